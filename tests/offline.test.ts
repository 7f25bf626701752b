// A task with the shipped weights tries to reach no host, and leaves no file but its audit log. Run `pnpm build` first.
import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../packages/harness/test/stage.js";

/** Where the kernel allows it there is no network at all. The trace shows an attempt either way. */
const OFFLINE = spawnSync("unshare", ["-rn", "true"]).status === 0 ? ["unshare", "-rn"] : [];

/** ONNX Runtime sends its first events some nine seconds after it loads. */
const LINGER = "data:text/javascript,setTimeout(() => {}, 15000)";

test("a task opens no Internet socket, and writes nothing into the home folder", async () => {
  const stage = await openStage();
  onTestFinished(stage.close);
  await stage.show("<label>Name <input></label>");
  const [home, trace] = [join(stage.folder, "home"), join(stage.folder, "trace")];
  mkdirSync(home);

  const [program, ...args] = [
    ...[...OFFLINE, "strace", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", trace],
    ...[process.execPath, "--import", LINGER, "dist/cli.js", "run", "Enter the name.", "--field", "name=Ada"],
    ...["--audit-log", stage.auditLog],
  ];
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: stage.display.name, GUI_AGENT_SANDBOX: "1" };
  await promisify(execFile)(program, args, { env }).catch((error) => expect(error.stdout).toContain("rollout_id"));

  expect(await stage.values()).toEqual(["Ada"]);
  expect(new Set(readFileSync(trace, "utf8").match(/AF_(UNIX|INET6?)/g))).toEqual(new Set(["AF_UNIX"]));
  const files = spawnSync("find", [home, "-mindepth", "1", "-printf", "%P "], { encoding: "utf8" }).stdout;
  expect(files).toBe("");
});
