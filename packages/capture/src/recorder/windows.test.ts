// What the built recorder keeps of the screen, on a real X server. Run `pnpm build` first.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openX11Screen } from "@gui-agent/desktop";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Desk, openDesk, until } from "../../test/desk.js";
import { colourAt, countColour, eachFrame, keysOf } from "../../test/recordings.js";
import { openStranger } from "../../test/stranger.js";

const [MAGENTA, GREY, WHITE] = [0xff00ff, 0x808080, 0xffffff];

let desk: Desk;
let browser: Awaited<ReturnType<Desk["chromium"]>>;
let screen: Awaited<ReturnType<typeof openX11Screen>>;
beforeAll(async () => {
  desk = await openDesk();
  browser = await desk.chromium({ kiosk: false });
  screen = await openX11Screen(desk.display.name);
});
afterAll(async () => {
  await screen.close();
  await desk.close();
});

const shows = (colour, wanted = true) =>
  until("the screen to change", async () => countColour(await screen.grab(), colour) > 0 === wanted);
const holds = (value) => until("the field's text", async () => (await browser.page.inputValue("#name")) === value);
const clicksOf = (...recordings) => recordings.flatMap(({ events }) => events.filter(({ type }) => type === "down"));
const FORM = "<title>Form</title><label>Name <input id=name></label>";

test("a blocked window, in front or beside, leaves no pixel, title, key or click", async () => {
  await browser.show(FORM);
  const recorder = await desk.record();
  await browser.click("#name");
  await desk.xdotool("type", "one");
  await holds("one");
  const options = ["-T", "Payroll secrets", "-bg", "#ff00ff", "-geometry", "40x10+500+300", "-e", "cat"];
  const terminal = desk.start("xterm", options);
  const id = await desk.front("--class", "xterm");
  await shows(MAGENTA);
  await desk.xdotool("mousemove", 600, 380, "click", 1, "click", 5, "type", "sudo make\n");
  const stranger = await openStranger(desk.display.name);
  onTestFinished(stranger.close);
  await stranger.keepAbove(id);
  await desk.front("--name", "Form");
  await browser.click("#name");
  await desk.xdotool("key", "End", "type", "two");
  await holds("onetwo");
  await shows(MAGENTA);
  for (let x = 480; x > 300; x -= 20) await desk.xdotool("windowmove", id, x, 320, "key", "End");
  await terminal.stop();
  await shows(MAGENTA, false);
  const recordings = await recorder.finish();
  expect(recordings[0].end).toBe("blocked");
  expect(keysOf(...recordings).filter((word) => word !== "End")).toEqual(["Name=one", "Name=two"]);
  expect(JSON.stringify(recordings)).not.toMatch(/Payroll|xterm|wheel/i);
  expect(clicksOf(...recordings)).toHaveLength(2);
  expect(new Set(await eachFrame(recordings, (frame) => countColour(frame, MAGENTA)))).toEqual(new Set([0]));
  const beside = (frame) => [colourAt(frame, { x: 600, y: 380 }), colourAt(frame, { x: 100, y: 380 })];
  expect(await eachFrame(recordings.slice(1), beside)).toContainEqual([GREY, WHITE]);
});

test("notices that flash up, a screen lock, and a page that is drawn before its title leave nothing", async () => {
  await browser.show(FORM);
  const stranger = await openStranger(desk.display.name);
  onTestFinished(stranger.close);
  const recorder = await desk.record();
  await browser.click("#name");
  for (let round = 0; round < 30; round++) {
    const notice = await stranger.popUp({ x: 20 * round, y: 400, w: 200, h: 90 }, MAGENTA);
    await desk.xdotool("sleep", (round % 6) / 100, "key", "End");
    await notice.close();
  }
  const lock = await stranger.popUp({ x: 0, y: 0, w: 1000, h: 700 }, MAGENTA, { grab: true });
  await desk.xdotool("type", "unlock-me\n");
  await lock.close();
  await desk.xdotool("key", "ctrl+alt+l");
  await browser.click("#name");
  await browser.page.evaluate(() => {
    document.body.style.background = "#f0f";
    setTimeout(() => (document.title = "Acme Online Banking"), 150);
  });
  await desk.front("--name", "Banking");
  await shows(MAGENTA);
  await desk.xdotool("type", "4711");
  await holds("4711");
  const recordings = await recorder.finish();
  expect(new Set(keysOf(...recordings))).toEqual(new Set(["End"]));
  expect(JSON.stringify(recordings)).not.toContain("Banking");
  expect(new Set(await eachFrame(recordings, (frame) => countColour(frame, MAGENTA)))).toEqual(new Set([0]));
});

test("an Incognito window and a messenger's page leave nothing, though their titles are harmless", async () => {
  await browser.show(FORM);
  const recorder = await desk.record();
  const hidden = (title) => `<title>${title}</title><body style="background:#f0f"><input autofocus>`;
  async function useHidden(title) {
    await desk.front("--name", title);
    await shows(MAGENTA);
    await desk.xdotool("type", "--delay", 150, "private");
  }
  await browser.click("#name");
  await desk.xdotool("type", "one");
  await holds("one");
  await desk.xdotool("key", "ctrl+alt+l", "ctrl+shift+n");
  const incognito = await desk.front("--name", "Incognito");
  await desk.xdotool("type", "--delay", 2, `data:text/html,${hidden("Gifts").replace("#", "%23")}\n`);
  await useHidden("Gifts");
  await desk.xdotool("windowactivate", incognito, "key", "ctrl+shift+w");
  await shows(MAGENTA, false);
  await desk.front("--name", "Form");
  await browser.click("#name");
  await desk.xdotool("key", "End", "type", "two");
  await holds("onetwo");
  await desk.xdotool("key", "ctrl+alt+l", "sleep", 1.5);
  // The browser is offline, and the page comes from here.
  await browser.page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body: hidden("Grandma") }));
  onTestFinished(() => browser.page.unrouteAll());
  await browser.page.goto("https://web.telegram.org/a/");
  await useHidden("Grandma");
  const recordings = await recorder.finish();
  expect(keysOf(...recordings).filter((word) => !/^(End|CTRL)/.test(word))).toEqual(["Name=one", "Name=two"]);
  expect(JSON.stringify(recordings)).not.toMatch(/Gifts|Grandma/);
  expect(new Set(await eachFrame(recordings, (frame) => countColour(frame, MAGENTA)))).toEqual(new Set([0]));
});

test("a Chromium that cannot be asked about its windows is recorded only if it is allowed", async () => {
  await browser.show(FORM);
  const [config, env] = [join(desk.home, "allowing.toml"), { DBUS_SESSION_BUS_ADDRESS: undefined }];
  writeFileSync(config, 'allow_apps = ["chromium"]');
  const [strict, allowing] = await Promise.all([
    desk.record({ env }),
    desk.record({ env, args: ["--config", config] }),
  ]);
  await browser.click("#name");
  const [none, some] = await Promise.all([strict.finish(), allowing.finish()]);
  expect([none.length, clicksOf(...some).length]).toEqual([0, 1]);
  expect(strict.said.out).toMatch(/"Chromium" is not recorded.*ACCESSIBILITY_ENABLED/);
});

test("the frame before a click never shows its effect, and the last frame shows the end", async () => {
  const shade = (clicks) => 0x0000f0 + clicks;
  await browser.show(`<title>Form</title><body id=all style="height:90vh;background:#0000f0"
    onmousedown="style.background = '#0000' + (0xf0 + ++window.n).toString(16)"><script>n = 0</script>`);
  await shows(shade(0));
  const recorder = await desk.record();
  const at = await browser.middle("#all");
  for (let click = 0; click < 12; click++) {
    await desk.xdotool("sleep", 0.05 + click / 100, "mousemove", at.x + click, at.y, "click", "--delay", 1, 1);
    await shows(shade(click + 1));
  }
  await desk.xdotool("click", "--delay", 1, 5, "click", "--delay", 1, 6);
  const recordings = await recorder.finish();
  const paired = [];
  for (const recording of recordings) {
    const frames = await eachFrame([recording], (frame, t) => ({ t, clicks: colourAt(frame, at) - shade(0) }));
    paired.push(...clicksOf(recording).map(({ t }) => frames.findLast((frame) => frame.t <= t).clicks));
  }
  expect(paired.map((shown, click) => shown <= click)).toEqual(Array(12).fill(true));
  expect(new Set(paired).size).toBeGreaterThan(2);
  expect((await eachFrame(recordings, (frame) => colourAt(frame, at))).at(-1)).toBe(shade(12));
  expect(clicksOf(...recordings).at(-1)).toMatchObject({ button: "left", x: at.x + 11, y: at.y, modifiers: [] });
  const notches = recordings.flatMap(({ events }) => events.filter(({ type }) => type === "wheel"));
  expect(notches).toMatchObject([
    { dx: 0, dy: 1 },
    { dx: -1, dy: 0 },
  ]);
});

test("pause records nothing, marks cut and label, and the hotkeys reach neither the recording nor the app", async () => {
  await browser.show(
    `${FORM}<script>chords = 0; onkeydown = (e) => { chords += e.code === "KeyP" || e.code === "KeyL" }</script>`,
  );
  const recorder = await desk.record({ args: ["--instruction", "Whole run"] });
  const badge = (state) =>
    until(`the ${state} badge`, () => desk.xdotool("search", "--name", `gui-agent: ${state}`).catch(() => ""));
  const paint = (colour) => browser.page.evaluate(`document.body.style.background = "${colour}"`);
  await browser.click("#name");
  await desk.xdotool("key", "Up", "ctrl+alt+p");
  await badge("paused");
  await paint("#f0f");
  await shows(MAGENTA);
  await desk.xdotool("sleep", 0.2, "key", "b");
  // Away from the first click, or the two would make a double click.
  await desk.xdotool("mousemove_relative", 30, 0, "click", 1);
  await paint("");
  await shows(MAGENTA, false);
  await desk.xdotool("key", "ctrl+alt+p", "ctrl+alt+l", "ctrl+alt+l");
  await badge("labelling");
  await desk.xdotool("type", "Add a namx\be\n");
  await badge("recording");
  await desk.xdotool("sleep", 0.3, "key", "c", "ctrl+alt+l", "d");
  await holds("bcd");
  expect(await browser.page.evaluate("chords")).toBe(0);

  // The badge is on top, and a click on it reaches the page beneath.
  const corner = { x: 997, y: 685, space: "screen" };
  await until("the badge", async () => colourAt(await screen.grab(), corner) === 0xc01c28);
  expect([await screen.windowAt(corner), await screen.foreground()]).toMatchObject(Array(2).fill({ class: /chrom/i }));
  const about = (file) => readFileSync(`/proc/${recorder.child.pid}/${file}`, "utf8");
  expect(about("coredump_filter") + about("limits")).toMatch(/^00000000\n.*core file size +0 +0 /s);

  const recordings = await recorder.finish("SIGTERM");
  const withKeys = recordings.filter((recording) => keysOf(recording).length > 0);
  expect(withKeys.map((recording) => [recording.instruction, recording.end, ...keysOf(recording)])).toEqual([
    ["Whole run", "pause", "Up"],
    ["Add a name", "marker", "Name=c"],
    ["Whole run", expect.stringMatching(/stop|idle/), "Name=d"],
  ]);
  expect(clicksOf(...recordings)).toHaveLength(1);
  expect(new Set(await eachFrame(recordings, (frame) => countColour(frame, MAGENTA)))).toEqual(new Set([0]));
});
