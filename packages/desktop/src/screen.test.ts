// What every Screen must do, against a real Chromium: one suite, on every back end.
import { createView, decodePoint, encodePoint, toScreen } from "@gui-agent/actions";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { BACK_ENDS } from "../test/back-ends.js";
import { at, type Desk, openDeskOn } from "../test/desk.js";
import { ChangeFilter, copyFrame, DisplayError, frameToView } from "./index.js";

const soon = (read) => expect.poll(read, { timeout: 10_000 });
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CJK = String.fromCodePoint(...Array.from({ length: 60 }, (_, index) => 0x4e00 + 7 * index));

function middleOfRed({ width, data }) {
  const red = [];
  for (let index = 0; index < data.length; index += 4) {
    if (data[index + 2] > 200 && data[index + 1] < 50) red.push(index / 4);
  }
  const mean = (values) => values.reduce((sum, value) => sum + value + 0.5, 0) / values.length;
  return { x: mean(red.map((p) => p % width)), y: mean(red.map((p) => Math.floor(p / width))), space: "view" };
}

const KEYBOARDS = ["openbox", "xvnc", "wayvnc"];
const VNC = ["xvnc", "wayvnc"];

describe.each(["openbox", "headless", "port", "xvnc", "wayvnc"])("%s", (kind) => {
  let host: Awaited<ReturnType<(typeof BACK_ENDS)["openbox"]>>;
  let desk: Desk;
  beforeAll(async () => {
    host = await BACK_ENDS[kind]();
    desk = await openDeskOn(host);
  });
  afterAll(() => desk.close().finally(host.close));

  test("the page fills the screen, and pixels are blue, green, red", async () => {
    await desk.show("<body style='background:#102030'>");
    expect(desk.screen.bounds).toEqual({ x: 0, y: 0, w: 800, h: 600 });
    const corners = ({ data }) => [...data.subarray(0, 3), ...data.subarray(-4, -1)];
    await soon(async () => corners(await desk.screen.grab())).toEqual([0x30, 0x20, 0x10, 0x30, 0x20, 0x10]);
  });

  // A headless sway paints the pointer into its picture, before wayvnc gets that.
  test.skipIf(kind === "wayvnc")("the pointer is in no frame", async () => {
    await desk.show("<body style='background:#808080'>");
    await desk.screen.move(at(400, 300));
    const strays = ({ data }) => data.filter((byte, index) => index % 4 < 3 && byte !== 0x80).length;
    await soon(async () => strays(await desk.screen.grab())).toBe(0);
  });

  test("a frame survives the next grab", async () => {
    await desk.show("<body style='background:#000001'>");
    await soon(async () => (await desk.screen.grab()).data[0]).toBe(1);
    let [before, after] = [undefined, await desk.screen.grab()];
    await desk.page.evaluate("document.body.style.background = '#000002'");
    while (after.data[0] === 1) [before, after] = [after, await desk.screen.grab()];
    expect([before.data[0], after.data[0]]).toEqual([1, 2]);
  });

  test.each([
    ["all of ASCII", ASCII],
    ["characters that are not on the keyboard", "Zoë Müller-Ångström 東京 €5 @#\\"],
    ["more of them than there are spare key codes", CJK],
    ["other scripts", "Жанна Ωμέγα שלום مرحبا नमस्ते 😀 e\u0301 ß ẞ İı"],
  ])("replaces old text with %s", async (_, text) => {
    await desk.show("<input id=f value=old@example.com>");
    await desk.screen.key("CTRL_A");
    await desk.screen.typeText(text);
    await soon(desk.value).toBe(text);
  });

  /** wayvnc restarts for it, so the screen is opened again. */
  async function setLayout(layout) {
    await desk.screen.close();
    await host.setLayout(layout);
    desk.screen = await host.connect(desk.page);
  }

  // A browser's keys come over its own protocol, so no layout or lock is involved.
  test.runIf(KEYBOARDS.includes(kind)).each(["de", "fr"])("layout %s changes nothing", async (layout) => {
    await desk.show("<input id=f value=old>");
    await setLayout(layout);
    onTestFinished(() => setLayout("us"));
    const text = "zy@example.com/a_1 ^~`{} é Ж";
    await desk.screen.key("CTRL_A");
    await desk.screen.typeText(text);
    await soon(desk.value).toBe(text);
  });

  test.runIf(KEYBOARDS.includes(kind))("Caps Lock changes nothing, and is left as found", async () => {
    await desk.show("<input id=f onmousemove=\"window.caps = event.getModifierState('CapsLock')\">");
    const lockIs = (on) =>
      soon(async () => {
        for (const x of [40, 50]) await desk.screen.move(at(x, 30));
        return desk.page.evaluate("window.caps");
      }).toBe(on);
    await host.toggleCapsLock();
    onTestFinished(async () => {
      await host.toggleCapsLock();
      await lockIs(false);
    });
    await lockIs(true);
    // wayvnc 0.5 does not report the lock, and under it drops Control from a letter.
    if (kind !== "wayvnc") await desk.screen.typeText("old").then(() => desk.screen.key("CTRL_A"));
    await desk.screen.typeText("Pa55word é");
    await soon(desk.value).toBe("Pa55word é");
    await lockIs(true);
  });

  test("every kind of line break is one Enter, and a tab is Tab", async () => {
    await desk.show("<textarea id=f></textarea><input id=next>");
    await desk.screen.typeText("a\nb\r\nc\rd\te");
    await soon(() => desk.page.inputValue("#next")).toBe("e");
    expect(await desk.value()).toBe("a\nb\nc\nd");
  });

  test("refuses a control character before any key", async () => {
    await desk.show("<input id=f>");
    for (const text of ["secret\u001b", "secret\0", "secret\ud800"]) {
      await expect(desk.screen.typeText(text)).rejects.toThrow(/^Character 7 of the text is a control character/);
    }
    await desk.screen.typeText("x");
    await soon(desk.value).toBe("x");
  });

  test("types into a select's open list, and into a date's segments", async () => {
    await desk.show("<select id=f><option>Anna<option>Edith<option>Émile<option>東京</select>");
    if (KEYBOARDS.includes(kind)) await soon(() => desk.page.evaluate("f.matches(':open')")).toBe(true);
    // A list takes no paste, and a key that the layout lacks is lost: always by wayvnc, and at times by Xvnc.
    const [keys, option] = VNC.includes(kind) ? ["Ed", "Edith"] : ["東", "東京"];
    await desk.screen.typeText(`${keys}\n`, { keysOnly: true });
    await soon(desk.value).toBe(option);
    await desk.show("<input id=f type=date style='padding-left:22px'>");
    await desk.screen.typeText("03072024");
    await soon(desk.value).toBe("2024-03-07");
  });

  test("chords and clicks carry their modifiers, and leave none down", async () => {
    await desk.show("<div id=f oncontextmenu='return false'></div>");
    await desk.screen.key("CTRL_SHIFT_Z");
    await desk.screen.click(at(100, 30), { modifier: "CTRL" });
    await desk.screen.click(at(200, 30), { button: "right" });
    await desk.screen.click(at(300, 30), { count: 2 });
    await desk.screen.key("PAGE_DOWN");
    const presses = async () => (await desk.log()).filter((line) => !/up |Control|Shift/.test(line));
    await soon(async () => (await presses()).map((line) => line.toLowerCase())).toEqual([
      ...["keydown ctrl shift z", "mousedown ctrl 0", "mousedown 2"],
      ...["mousedown 0", "mousedown 0", "dblclick 0", "keydown pagedown"],
    ]);
  });

  test("keys never overtake the click before them", async () => {
    await desk.show("<input id=f><input id=g style='display:block;height:60px'>");
    await desk.screen.typeText("Александр");
    await desk.screen.click(at(30, 100));
    await desk.screen.typeText("second");
    await soon(() => desk.page.inputValue("#g")).toBe("second");
    expect(await desk.value()).toBe("Александр");
  });

  // Over VNC the far side decides how long a notch is, and wayvnc 0.5 has no sideways wheel.
  const [notch, sideways] = kind === "wayvnc" ? [180, 0] : [120, 240];
  test(`a notch of the wheel is ${notch} px`, async () => {
    await desk.show("<div id=f style='width:3000px;height:3000px'></div>");
    await desk.screen.wheel(0, 3);
    await soon(() => desk.page.evaluate("scrollY")).toBe(3 * notch);
    await desk.screen.wheel(2, -1);
    await soon(() => desk.page.evaluate("[scrollX, scrollY]")).toEqual([sideways, 2 * notch]);
  });

  test("a signal or a throwing hook stops typing before the next key", async () => {
    await desk.show("<input id=f>");
    const [stopper, reason] = [new AbortController(), new Error("stop")];
    let keys = 0;
    const abort = () => (++keys === 3 ? stopper.abort(reason) : undefined);
    await expect(desk.screen.typeText("ABCDEF", { signal: stopper.signal, beforeKey: abort })).rejects.toBe(reason);
    await expect(desk.screen.typeText("G", { beforeKey: () => Promise.reject(reason) })).rejects.toBe(reason);
    await desk.screen.typeText("z");
    await soon(desk.value).toBe("ABz");
  });

  test("releaseAll ends slow typing and a drag", async () => {
    await desk.show("<input id=f>");
    const typing = expect(desk.screen.typeText("abc", { delayMs: 600_000 })).rejects.toThrow(/released/);
    await soon(desk.value).toBe("a");
    await desk.screen.releaseAll();
    await typing;
    await desk.screen.move(at(500, 300));
    await desk.screen.button("left", "down");
    await desk.screen.releaseAll();
    await soon(desk.log).toEqual(["keydown a", "keyup a", "mousedown 0", "mouseup 0"]);
    expect(await desk.screen.pointer()).toEqual(at(500, 300));
  });

  test("a point off the screen is refused", async () => {
    await expect(desk.screen.click(at(800, 10))).rejects.toThrow(/outside the 800x600 screen/);
    await expect(desk.screen.move(at(Number.NaN, 10))).rejects.toThrow(RangeError);
    expect(await desk.screen.windowAt(at(-1, 10))).toBeUndefined();
  });

  // It is slow, and the other two grab with the same code as one of these.
  test.runIf(["openbox", "headless", "xvnc"].includes(kind))(
    "a caret and a spinner are no change, but each typed character is",
    async () => {
      await desk.show(`<input id=f><style>@keyframes turn{to{rotate:1turn}}</style><div style="margin:100px;width:40px;
      height:40px;border:4px solid #ddd;border-top-color:blue;border-radius:50%;animation:turn 1s linear infinite">`);
      const filter = new ChangeFilter();
      let frame = await desk.screen.grab();
      // The filter's clock is counted in looks, so that a busy machine gives the same result.
      let clock = 0;
      const watch = async (ms) => {
        const boxes = [];
        for (const end = clock + ms; clock < end; clock += 50) {
          await new Promise((resolve) => setTimeout(resolve, 35));
          const next = await desk.screen.grab();
          boxes.push(...filter.see(frame, next, clock));
          frame = next;
        }
        return boxes;
      };
      await watch(1200);
      expect(await watch(1200)).toEqual([]);
      for (const character of "l.") {
        await desk.screen.typeText(character);
        filter.acted();
        await vi.waitFor(async () => expect((await watch(200)).some((box) => box.y < 60)).toBe(true), 5000);
      }
    },
  );

  // So the guard's blocklist and its watch on the focus cannot hold over VNC. x11-screen.test.ts has other windows.
  test(VNC.includes(kind) ? "the whole screen is one nameless window" : "the window is named", async () => {
    expect((await desk.screen.windowAt(at(5, 5))).class).toMatch(VNC.includes(kind) ? /^VNC$/ : /chrom/i);
    expect(await desk.screen.foreground()).toEqual(await desk.screen.windowAt(at(5, 5)));
  });

  test.each([1, 1.25, 1.5, 2])(
    "at scale %d, a 12 px square seen in a crop of a scrolled page is hit",
    async (scale) => {
      if (scale !== 1) {
        await desk.close();
        // On Wayland the compositor scales, from a window that is drawn at the next whole scale.
        host.setScale?.(scale);
        desk = await openDeskOn(host, { scale: host.setScale ? Math.ceil(scale) : scale });
      }
      await desk.show(`<div style="height:3000px"></div><div onclick="window.hit=true"
      style="position:absolute;left:301px;top:1203px;width:12px;height:12px;background:red"></div>`);
      await soon(() => desk.page.evaluate("innerHeight")).toBeLessThanOrEqual(Math.ceil(600 / scale));
      await desk.page.evaluate("scrollTo(0, 1000)");
      const view = createView({ x: 101, y: 53, w: 600, h: 500 }, scale);
      const seen = await vi.waitFor(async () => {
        const middle = middleOfRed(await frameToView(copyFrame(await desk.screen.grab()), view, desk.screen.bounds));
        return decodePoint(encodePoint(middle));
      }, 10_000);
      await desk.screen.click(toScreen(view, seen));
      await soon(() => desk.page.evaluate("window.hit")).toBe(true);
    },
  );

  test("when the far end dies in mid-text, that call and every later one gives DisplayError", async () => {
    await desk.show("<input id=f>");
    let keys = 0;
    const die = async () => void (++keys === 2 && (await host.kill(desk.page)));
    await expect(desk.screen.typeText("abc", { beforeKey: die })).rejects.toThrow(DisplayError);
    await expect(desk.screen.grab()).rejects.toThrow(DisplayError);
    await expect(desk.screen.click(at(1, 1))).rejects.toThrow(DisplayError);
  });
});
