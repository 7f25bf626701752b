// The demo's verdict comes from the page, whatever the policy claims.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { DONE, fill, key, scripted } from "../packages/harness/test/script.js";
import { runDemo } from "../src/demo.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
vi.stubEnv("XDG_STATE_HOME", folder);
afterAll(() => rmSync(folder, { recursive: true }));

const TAB = key("TAB");
const byKeyboard = (first, last) => [
  ...[TAB, fill(first), TAB, fill(last), TAB, fill(0), TAB, TAB],
  ...[...Array(4).fill(key("DOWN")), TAB, key("SPACE"), TAB, key("ENTER"), DONE],
];

test.each([
  ["the right values", byKeyboard(2, 1), 1, true],
  ["swapped names", byKeyboard(1, 2), 1, false],
  ["a bare DONE", [DONE], 0, false],
])("%s", async (_, script, submissions, passed) => {
  const reply = { summary: expect.stringMatching(/is finished|success_criteria/) };
  expect(await runDemo({ policy: scripted(script), gate: false })).toMatchObject({ reply, submissions, passed });
});
