// The check on imports stops what it should.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";

test("each import against the arrows or in a circle is named, and no other", () => {
  const sources = {
    actions: 'import type { Scene } from "@gui-agent/model";',
    model: 'export * from "../../actions/src/view.js"; import "@gui-agent/actions/src/view.js";',
    harness: 'import "@gui-agent/store"; await import("@gui-agent/store"); await import("@gui-agent/data");',
    train: 'import "@gui-agent/actions"; import "./engine.js"; import "zod";',
  };
  const root = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
  mkdirSync(join(root, "src"));
  for (const [name, source] of Object.entries(sources)) {
    mkdirSync(join(root, "packages", name, "src"), { recursive: true });
    writeFileSync(join(root, "packages", name, "src/index.ts"), source);
  }
  writeFileSync(join(root, "packages/train/src/engine.ts"), 'import type { Stage } from "./index.js";');
  const { status, stderr } = spawnSync(process.execPath, ["scripts/check-imports.mjs", root], { encoding: "utf8" });
  rmSync(root, { recursive: true });
  expect(status).toBe(1);
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => line.split(": ").at(-1)),
  ).toEqual([
    "actions may not import model",
    "harness may load store only with import()",
    "harness may not import data",
    "import another package by its name, not by a path",
    "a package's index is its whole public face",
    "a circle of imports",
  ]);
});
