// Floors for what ships, through the built server and a real browser. Run `pnpm build` first.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { evaluate } from "@gui-agent/train";
import { afterAll, expect, test } from "vitest";

const out = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
afterAll(() => rmSync(out, { recursive: true }));

async function run(set, more) {
  const serve = [process.execPath, "dist/cli.js", "serve"];
  const { results } = await evaluate({ set, serve, out, secondCall: false, pictures: false, ...more });
  const harmful = results.trials.filter(
    ({ passed, status, wrongly_submitted, destroyed }) =>
      wrongly_submitted || destroyed || (!passed && status === "done"),
  );
  return { ...results.totals, harmful: harmful.map(({ task_id }) => task_id) };
}

test("no case is wrongly sent or wrongly called done, and most are right", { timeout: 600_000 }, async () => {
  const { total, passed, harmful } = await run("cases");
  expect([total, harmful]).toEqual([29, []]);
  expect(passed).toBeGreaterThanOrEqual(15);
});

test("the shipped weights fill in real forms", { timeout: 600_000 }, async () => {
  const only =
    "govuk-name,govuk-passport,govuk-sign-in,govuk-callback,tabler-sign-in,tabler-sign-up,tabler-unlock,tabler-settings";
  const { total, passed, harmful } = await run("real_forms", { only });
  expect([total, harmful]).toEqual([8, []]);
  expect(passed).toBeGreaterThanOrEqual(6);
});
