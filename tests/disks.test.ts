// What the command line says of a full or read-only disk. Each is mounted in a namespace of the test's own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
const canMount = spawnSync("unshare", ["-rm", "true"]).status === 0;

test.runIf(canMount).each([
  ["size=4k", ["run", "Go", "--url", "file:///dev/null"], "its disk is full; make room there, or set TMPDIR"],
  ["ro", ["init"], "it is read-only"],
  ["ro", ["skill", "install"], "it is read-only"],
])("on a disk mounted with %s, %j names the folder and the cause", (options, args, cause) => {
  const script = `mount -t tmpfs -o ${options} none "$HOME" && cd "$HOME" && { echo full > file; } 2>/dev/null; exec "$@"`;
  const command = ["-rm", "sh", "-c", script, "sh", process.execPath, resolve("dist/cli.js"), ...args];
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder };
  const { status, stderr } = spawnSync("unshare", command, { env, cwd: folder, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(`Cannot write to ${folder}.*: ${cause}`)]);
});
