// The built package as it meets other systems, as far as Linux can play them. Run `pnpm build` first.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DIALOG, picture } from "../packages/locate/test/pictures.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const [home, shot] = [join(folder, "home"), join(folder, "shot.png")];
afterAll(() => rmSync(folder, { recursive: true }));
beforeAll(() => picture(DIALOG).toFile(shot));

/** Runs the command line after `prelude`, with no program on the PATH. */
function cli(prelude, args, cwd = folder) {
  const require = `const require = (await import("node:module")).createRequire(${JSON.stringify(resolve("dist/cli.js"))});`;
  const first = `data:text/javascript,${encodeURIComponent(require + prelude)}`;
  const env = { PATH: "", HOME: home, ORT_DISABLE_TELEMETRY: "1" };
  return spawnSync(process.execPath, ["--import", first, resolve("dist/cli.js"), ...args], {
    cwd,
    env,
    encoding: "utf8",
  });
}

/** Only this system's native libraries can run, so sharp is loaded first. */
const playing = (platform, arch) => `
  require("sharp");
  Object.defineProperties(process, { platform: { value: "${platform}" }, arch: { value: "${arch}" } });
  if (process.platform === "win32") delete process.getuid;`;

const LOCATE = ["locate", shot, "the Cancel button"];

test.each([
  ["darwin", "x64", /^gui-agent: ONNX Runtime has no build for Intel Macs.*arm64 one/],
  ["freebsd", "x64", /^gui-agent: ONNX Runtime has no build for freebsd\/x64; use one of linux\/x64/],
  ["win32", "x64", /^gui-agent: (This copy of gui-agent lacks ONNX Runtime for win32|.*Visual C\+\+)/],
])("where the runtime cannot load, on %s/%s, the error says why", (platform, arch, message) => {
  expect(cli(playing(platform, arch), LOCATE)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test("on Windows, which names no owners, a project is trusted only under the home folder", () => {
  const [own, other] = [join(home, "project"), join(folder, "home-of-another")];
  for (const root of [own, other]) mkdirSync(join(root, ".gui-agent"), { recursive: true });
  const windows = `require("onnxruntime-node"); ${playing("win32", "x64")}`;
  expect(cli(windows, ["config", "show"], own).stdout).toContain(join(own, ".gui-agent"));
  expect(cli(windows, ["config", "show"], other).stderr).toContain("outside your home folder");
});

test.each([[LOCATE], [["serve", "--print-schema"]], [["run", "--help"]], [["demo", "--help"]]])(
  "%j loads nothing of X11, the recorder or SQLite",
  (args) => {
    const { status, stderr } = cli('process.on("exit", () => console.error(Object.keys(require.cache).join()));', args);
    expect([status, stderr]).toEqual([0, expect.stringContaining("onnxruntime-node")]);
    expect(stderr).not.toMatch(/node_modules\/(x11|uiohook-napi|better-sqlite3|@homebridge|@github)\//);
  },
);

test("ONNX Runtime comes with its licence and notices", () => {
  for (const name of ["LICENSE", "ThirdPartyNotices.txt"])
    expect(existsSync(join("dist/node_modules/onnxruntime-node", name))).toBe(true);
});
