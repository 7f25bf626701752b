// What only an X display has: layouts, locks, other windows, and a server that can die.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { chordOf, KEY_NAMES } from "@gui-agent/actions";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { at, type Desk, openDesk } from "../../test/desk.js";
import { DisplayError, FocusLostError, openX11Screen, startDisplay } from "../index.js";
import { keysymOfKey } from "../keysyms.js";
import { Connection } from "./connection.js";
import type { Extensions } from "./protocol.js";

const soon = (read) => expect.poll(read, { timeout: 10_000 });
const envOf = (display) => ({ ...process.env, DISPLAY: display.name, LC_ALL: "C.UTF-8" });
const runOn = (display, ...command) =>
  execFileSync(command[0], command.slice(1), { env: envOf(display), encoding: "utf8", stdio: "pipe" });

/** An xterm in the bottom right corner, and the lines that were typed into it. */
async function openTerminal(desk) {
  const args = ["-geometry", "30x8+500+400", "-T", "Reset password", "-e", "sh", "-c", "exec cat >&3"];
  const child = spawn("xterm", args, { env: envOf(desk.display), stdio: ["ignore", "ignore", "ignore", "pipe"] });
  let typed = "";
  child.stdio[3].setEncoding("utf8").on("data", (text) => {
    typed += text;
  });
  await soon(async () => (await desk.screen.windowAt(at(560, 460)))?.class).toBe("XTerm");
  const close = () => Promise.all([once(child, "exit"), child.kill()]);
  return { window: await desk.screen.windowAt(at(560, 460)), typed: () => typed, close };
}

test("every key name has a keysym", () => {
  for (const name of KEY_NAMES) expect(keysymOfKey(chordOf(name).key)).toBeGreaterThan(0);
});

describe("keyboards", () => {
  let desk: Desk;
  let x: Connection;
  let xkb: Extensions["xkb"];
  const locks = async () => {
    const { lockedMods, lockedGroup } = await x.ask((reply) => xkb.GetState(xkb.UseCoreKbd, reply));
    return [lockedMods, lockedGroup];
  };
  const lock = (mods, group) => {
    xkb.LatchLockState(xkb.UseCoreKbd, 0xff, mods, true, group, 0, 0, false, 0);
    return x.sync();
  };
  const layout = () => runOn(desk.display, "xkbcomp", "-w", "0", desk.display.name, "-");

  beforeAll(async () => {
    desk = await openDesk("bare");
    x = await Connection.open(desk.display.name);
    xkb = await x.extension("xkb");
  });
  afterEach(async () => {
    await lock(0, 0);
    runOn(desk.display, "setxkbmap", "us");
  });
  afterAll(() => {
    x.end("done");
    return desk.close();
  });

  // First, while the server still shows the layout that it started with.
  test("XTEST's keyboard may have a layout of its own", async () => {
    const XTEST_KEYBOARD = "5";
    runOn(desk.display, "setxkbmap", "-device", XTEST_KEYBOARD, "de");
    await desk.show("<input id=f>");
    await desk.screen.typeText("zy/");
    await soon(desk.value).toBe("zy/");
  });

  test.each(["ru", "dvorak"])("layout %s: the text is exact, and the layout is unchanged", async (name) => {
    runOn(desk.display, "setxkbmap", name);
    await desk.show("<input id=f value=old>");
    const before = layout();
    const text = "zy@example.com/a_1 ^~`{} é Ж";
    await desk.screen.key("CTRL_A");
    await desk.screen.typeText(text);
    await soon(desk.value).toBe(text);
    expect(layout()).toBe(before);
  });

  test("a chord whose letter the layout lacks works long after the layout was set", async () => {
    runOn(desk.display, "setxkbmap", "ru");
    await desk.show("<input id=f>");
    await desk.screen.typeText("ж");
    await soon(desk.value).toBe("ж");
    await desk.screen.key("CTRL_A");
    await desk.screen.typeText("я");
    await soon(desk.value).toBe("я");
  });

  test("Caps Lock and a second group change nothing, and are left as found", async () => {
    runOn(desk.display, "setxkbmap", "us,ru");
    await desk.show("<input id=f value=old>");
    await lock(2, 1);
    await desk.screen.key("CTRL_A");
    await desk.screen.typeText("Pa55word é");
    await soon(desk.value).toBe("Pa55word é");
    expect(await locks()).toEqual([2, 1]);
  });

  test("closing in mid-text restores the layout and the lock, and leaves no key down", async () => {
    await desk.show("<input id=f>");
    await lock(2, 0);
    const before = layout();
    const screen = await openX11Screen(desk.display.name);
    const typing = expect(screen.typeText("Жa東", { delayMs: 600_000 })).rejects.toThrow(/released/);
    await soon(desk.value).toBe("Ж");
    await soon(layout).not.toBe(before);
    await screen.close();
    await typing;
    expect(layout()).toBe(before);
    expect(await locks()).toEqual([2, 0]);
    expect(await x.ask((reply) => x.client.QueryKeymap(reply))).toEqual(Buffer.alloc(32));
    await expect(screen.grab()).rejects.toThrow(/was closed/);
  });
});

describe.each(["bare", "openbox"])("windows: %s", (kind) => {
  let desk: Desk;
  beforeAll(async () => {
    desk = await openDesk(kind, { kiosk: false });
  });
  afterAll(() => desk.close());

  test("a select's list and a context menu belong to the browser", async () => {
    await desk.page.setContent(`<title>Zoë</title><select id=s style="position:fixed;inset:0;width:400px;height:200px">
      ${"<option>an option".repeat(8)}</select>`);
    const browser = await vi.waitFor(async () => {
      const window = await desk.screen.windowAt(at(100, 200));
      expect(window).toMatchObject({ class: "Chromium", process: "chromium", title: expect.stringMatching(/^Zoë/) });
      return window;
    }, 10_000);
    await desk.drawn();
    const x = await Connection.open(desk.display.name);
    const topAt = async (point) =>
      (await x.ask((reply) => x.client.TranslateCoordinates(x.root, x.root, point.x, point.y, reply))).child;
    for (const [button, on, popup] of [
      ["left", at(100, 200), at(100, 360)],
      ["right", at(500, 200), at(540, 230)],
    ]) {
      const behind = await topAt(popup);
      await desk.screen.click(on, { button });
      await soon(() => topAt(popup)).not.toBe(behind);
      await desk.screen.move(popup);
      expect(await desk.screen.windowAt(popup)).toEqual(browser);
      expect(await desk.screen.foreground()).toEqual(browser);
      await desk.screen.key("ESCAPE");
      await soon(() => topAt(popup)).toBe(behind);
    }
    x.end("done");
  });

  test("a window that takes the focus in mid-text gets no key of it", async () => {
    await desk.page.setContent("<textarea id=f style='position:fixed;inset:0;width:400px;height:200px'></textarea>");
    const terminal = await openTerminal(desk);
    try {
      expect(terminal.window).toMatchObject({ instance: "xterm", process: "xterm", title: "Reset password" });
      await desk.drawn();
      const browser = await desk.screen.windowAt(at(100, 200));
      const focus = ({ id }) => runOn(desk.display, "xdotool", "windowfocus", "--sync", String(id));
      focus(browser);
      await desk.screen.click(at(100, 200));
      let keys = 0;
      const steal = async () => {
        if (++keys < 4) return;
        await soon(desk.value).toBe("abc");
        focus(terminal.window);
      };
      await expect(desk.screen.typeText("abcdef", { beforeKey: steal })).rejects.toThrow(FocusLostError);
      expect(await desk.screen.foreground()).toEqual(terminal.window);
      // xterm cannot say when it has read its keys, so this also covers the wait that is then made blind.
      await desk.screen.typeText("Zoë 東京\n");
      await soon(terminal.typed).toBe("Zoë 東京\n");
    } finally {
      await terminal.close();
    }
  });
});

describe("displays", () => {
  test.each([false, true])("an empty one has no window (window manager: %s)", async (windowManager) => {
    const display = await startDisplay({ width: 333, height: 201, windowManager });
    const screen = await openX11Screen(display.name);
    expect(await screen.grab()).toMatchObject({ width: 333, height: 201, data: { length: 333 * 201 * 4 } });
    expect([await screen.foreground(), await screen.windowAt(at(5, 5))]).toEqual([undefined, undefined]);
    await screen.close();
    await display.close();
    expect(() => process.kill(display.pid, 0)).toThrow(/ESRCH/);
  });

  test("a name that is unset, malformed or not running says so", async () => {
    await expect(openX11Screen("")).rejects.toThrow(/DISPLAY is not set/);
    await expect(openX11Screen("nonsense")).rejects.toThrow(/"nonsense" is not an X display/);
    await expect(openX11Screen(":59123")).rejects.toThrow(/There is no X display :59123/);
    await expect(startDisplay({ width: 0, height: 1.5 })).rejects.toThrow(/cannot be 0x1.5/);
  });

  test("when the server dies, every call gives DisplayError and nothing stays open", async () => {
    const descriptors = () => readdirSync("/proc/self/fd").length;
    const before = descriptors();
    const display = await startDisplay({ width: 320, height: 200 });
    await expect(openX11Screen(`${display.name}.7`)).rejects.toThrow(/no such screen/);
    const screen = await openX11Screen(display.name);
    await expect(screen.typeText("abc", { beforeKey: display.close })).rejects.toThrow(DisplayError);
    for (const call of ["grab", "pointer", "foreground", "releaseAll"]) {
      await expect(screen[call]()).rejects.toThrow(`The X display ${display.name} has gone`);
    }
    await expect(screen.click(at(1, 1))).rejects.toThrow(DisplayError);
    await screen.close();
    await soon(descriptors).toBeLessThanOrEqual(before);
  });
});
