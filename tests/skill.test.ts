// The skill's file: what is written, and what is never destroyed.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { installSkill, removeSkill, skillPath, skillState, stamped } from "../src/skill/file.js";
import { SKILL_TEXT } from "../src/skill/text.js";

let [home, path] = ["", ""];
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
  path = skillPath(join(home, ".claude/skills"));
});
afterEach(() => rmSync(home, { recursive: true }));

function put(content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

test("the command installs a skill that meets the specification, tells of it, and removes it", () => {
  const cli = (verb) =>
    spawnSync(process.execPath, ["dist/cli.js", "skill", verb], {
      env: { ...process.env, HOME: home },
      encoding: "utf8",
    });
  expect(cli("install").stdout).toContain(path);
  // A plain YAML scalar can hold neither ": " nor " #".
  expect(readFileSync(path, "utf8")).toMatch(/^---\nname: gui-agent\ndescription: \w((?!: | #).){1,1023}\n---\n/);
  expect(cli("status")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^current/) });
  expect(cli("remove").status).toBe(0);
  expect(readdirSync(join(home, ".claude/skills"))).toEqual([]);
  expect(cli("status")).toMatchObject({ status: 1, stdout: expect.stringMatching(/^absent/) });
});

test("an older release's skill is updated, whatever its line endings, and a file beside it stays", () => {
  put(`\uFEFF${stamped("An older text.\n").replaceAll("\n", "\r\n")}\r\n`);
  writeFileSync(join(dirname(path), "notes.md"), "mine");
  expect([installSkill(path), installSkill(path), removeSkill(path)]).toEqual(["outdated", "current", "current"]);
  expect(readdirSync(dirname(path))).toEqual(["notes.md"]);
});

test.each([
  ["edited", stamped(SKILL_TEXT).replace("Take care", "Take great care")],
  ["edited", `${stamped(SKILL_TEXT)}My own note.\n`],
  ["foreign", SKILL_TEXT],
  ["foreign", ""],
  ["newer", stamped(SKILL_TEXT).replace("format 1", "format 2")],
])("a file that is %s is left alone", (state, content) => {
  put(content);
  for (const change of [installSkill, removeSkill]) expect(() => change(path)).toThrow("left alone");
  expect([skillState(path), readFileSync(path, "utf8")]).toEqual([state, content]);
});

test("a link is left alone, and nothing is written through it", () => {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(join(home, "elsewhere.md"), path);
  for (const change of [installSkill, removeSkill]) expect(() => change(path)).toThrow("not written by gui-agent");
  expect(existsSync(join(home, "elsewhere.md"))).toBe(false);
});
