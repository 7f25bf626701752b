// A private display: who can open it, which number it takes, and what a killed process leaves on it.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { dirname } from "node:path";
import { makeTempFolder } from "@gui-agent/common";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import which from "which";
import { BusyError, openX11Screen, startDisplay } from "../index.js";
import { keysymOfCharacter } from "../keysyms.js";
import { Connection, socketOf } from "./connection.js";
import { Keymap } from "./keymap.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function start() {
  const display = await startDisplay({ width: 64, height: 64 });
  onTestFinished(display.close);
  return display;
}

test("this user's programs need only DISPLAY, and the cookie is private and goes with the display", async () => {
  const { name, authority, close } = await start();
  expect(spawnSync("xdpyinfo", { env: { PATH: process.env.PATH, DISPLAY: name } }).status).toBe(0);
  expect(statSync(authority).mode & 0o777).toBe(0o600);
  const x = await Connection.open(name);
  expect(await x.ask((reply) => x.client.ListHosts(reply))).toMatchObject({ mode: 1, hosts: [{ family: 5 }] });
  x.end("done");
  await close();
  expect(existsSync(authority)).toBe(false);
});

// Only root can run a program as someone else.
test.runIf(process.getuid() === 0)("another user is refused, unless given the cookie", async () => {
  const { name, authority } = await start();
  const asNobody = (more) =>
    spawnSync("xdpyinfo", { uid: 65534, env: { PATH: process.env.PATH, DISPLAY: name, ...more }, encoding: "utf8" });
  expect(asNobody()).toMatchObject({ status: 1, stderr: expect.stringContaining("Authorization required") });
  execFileSync("chown", ["-R", "65534", dirname(authority)]);
  expect(asNobody({ XAUTHORITY: authority }).status).toBe(0);
});

test("a socket that exists is never replaced", async () => {
  vi.spyOn(Math, "random").mockReturnValue(Math.random());
  const first = await start();
  await first.close();
  const path = socketOf(first.name.slice(1));
  const server = createServer().listen(path);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { ino } = statSync(path);
  expect((await start()).name).not.toBe(first.name);
  expect(statSync(path).ino).toBe(ino);
});

test("a TMPDIR that cannot be written is named", async () => {
  vi.stubEnv("TMPDIR", "/nowhere");
  await expect(start()).rejects.toThrow(/Cannot write to \/nowhere: it does not exist.*set TMPDIR/);
});

test("of several that ask at once, one may send input, and all may look", async () => {
  const { name } = await start();
  const asked = await Promise.allSettled([1, 2, 3, 4].map(() => openX11Screen(name, { exclusive: true })));
  expect(asked.filter(({ reason }) => reason instanceof BusyError)).toHaveLength(3);
  await (await openX11Screen(name)).close();
  await asked.find(({ value }) => value).value.close();
  await (await openX11Screen(name, { exclusive: true })).close();
});

test("key codes that a lost connection left lent are taken back", async () => {
  const { name } = await start();
  const layout = () => execFileSync("xkbcomp", ["-w", "0", name, "-"], { encoding: "utf8" });
  const screen = await openX11Screen(name);
  onTestFinished(screen.close);
  await screen.typeText("é");
  const before = layout();
  const x = await Connection.open(name);
  const keymap = await Keymap.read(x, await x.extension("xkb"));
  await keymap.lend(keymap.spare.map((_, index) => keysymOfCharacter(String.fromCodePoint(0x4e00 + index))));
  x.end("killed");
  expect(layout()).not.toBe(before);
  await screen.typeText("東京");
  expect(layout()).toBe(before);
});

const hasWayland = ["weston", "Xwayland"].every((program) => which.sync(program, { nothrow: true }));

test.runIf(hasWayland)("a Wayland session's display is refused, with the ways to drive it", async () => {
  const { name, close } = await start();
  await close();
  const folder = makeTempFolder("test", 0);
  onTestFinished(folder.close);
  const env = { PATH: process.env.PATH, XDG_RUNTIME_DIR: folder.path, WAYLAND_DISPLAY: "test" };
  async function run(socket, program, ...args) {
    const child = spawn(program, args, { env, stdio: "ignore" });
    const ended = once(child, "exit");
    onTestFinished(() => Promise.all([ended, child.kill()]));
    await expect.poll(() => existsSync(socket)).toBe(true);
  }
  await run(`${folder.path}/test`, "weston", "--backend=headless-backend.so", "--use-pixman", "--socket=test");
  await run(socketOf(name.slice(1)), "Xwayland", name, "-rootless", "-noreset");
  await expect(openX11Screen(name)).rejects.toThrow(/Wayland session.*--url/);
});
