// Which machines count as a sandbox, by the files that each kind has.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { isIsolated } from "./sandbox.js";

const WSL = { "proc/cpuinfo": "flags\t: hypervisor", "proc/version": "Linux 5.15-microsoft-standard-WSL2" };

test.each([
  [{ "proc/cpuinfo": "flags\t: fpu sse2" }, false],
  [{ "proc/cpuinfo": "flags\t: fpu hypervisor sse2" }, true],
  [WSL, false],
  [{ ...WSL, "run/systemd/container": "wsl\n" }, false],
  [{ ...WSL, ".dockerenv": "", "run/WSL/1_interop": "" }, false],
  [{ ...WSL, ".dockerenv": "" }, true],
  [{ "run/systemd/container": "systemd-nspawn\n" }, true],
  [{ "run/.containerenv": "" }, true],
  [{ "run/.containerenv": "", "run/.toolboxenv": "" }, false],
  [{ ".dockerenv": "", "run/host/usr/bin/env": "" }, false],
  [{ ".dockerenv": "" }, true],
  [{ "proc/1/cgroup": "0::/kubepods/pod1" }, true],
])("a machine with %j is isolated: %s", (files, isolated) => {
  const root = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  expect(isIsolated(root)).toBe(isolated);
  rmSync(root, { recursive: true });
});
