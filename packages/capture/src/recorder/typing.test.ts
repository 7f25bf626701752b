// What the built recorder keeps of typing, on a real X server. Run `pnpm build` first.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { watchControls } from "@gui-agent/desktop";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Desk, openDesk, until } from "../../test/desk.js";
import { everythingIn, keysOf } from "../../test/recordings.js";
import { openInbox } from "../index.js";

let desk: Desk;
let browser: Awaited<ReturnType<Desk["chromium"]>>;
beforeAll(async () => {
  desk = await openDesk();
  browser = await desk.chromium();
});
afterAll(() => desk.close());

const type = (text, delay = 12) => desk.xdotool("type", "--delay", delay, text);
const holds = (selector, value) => expect.poll(() => browser.page.inputValue(selector)).toBe(value);

const LOGIN = `<title>Harbour login</title><style>label{display:block;margin:9px}</style>
  <label>User <input id=user></label><label>Key <input id=key type=password></label><label>Town <input id=town></label>`;

test("a password field keeps only the count, and nothing is on disk in the clear", async () => {
  await browser.show(`${LOGIN}<label>Country <select><option>Austria<option>Germany<option>Ghana</select></label>
    <label><input type=checkbox>Agree</label><label>Born <input id=born type=date></label>`);
  const recorder = await desk.record({ args: ["--instruction", "Sign in to Harbour"] });
  let focused = "";
  const controls = await watchControls(desk.env.DBUS_SESSION_BUS_ADDRESS, {
    listening: () => true,
    onReport: ({ kind, control }) => (focused = kind === "focus" ? control.label : focused),
  });
  onTestFinished(controls.close);
  const entries = {
    User: "Ada Lovelx\bace",
    Key: "zq7#Wvk2!x\b",
    Town: "New York",
    Country: "Ger",
    Agree: " ",
    Born: "03072024",
  };
  for (const [label, text] of Object.entries(entries)) {
    await (label === "User" ? browser.click("#user") : type("\t"));
    await until(`the focus to reach ${label}`, () => focused.includes(label));
    await type(text, 25);
  }
  await holds("#born", "2024-03-07");
  const recordings = await recorder.finish();
  expect(keysOf(...recordings).filter((word) => word !== "Tab")).toEqual([
    "User=Ada Lovel\ufffd",
    "BackSpace",
    "User=ace",
    "9 password",
    "Town=New York",
    "Country=Ger",
    "space",
    expect.stringMatching(/Born=03072024$/),
  ]);
  expect(recordings.at(-1)).toMatchObject({ end: "stop", instruction: "Sign in to Harbour", width: 1000 });
  expect(recordings[0].events[0]).toMatchObject({ type: "title", title: expect.stringContaining("Harbour login") });
  expect(everythingIn(recorder.pool) + recorder.said.out).not.toMatch(/Lovel|zq7#|New York|Harbour|\x89PNG/);
});

test("a password is kept back when no event of the focus warns of it", async () => {
  await browser.show(`${LOGIN}<label>Code <input id=code oninput="value.length > 3 && pin.focus()"></label>
    <input id=pin type=password><label>Password <input id=shown></label>`);
  const recorder = await desk.record();
  await browser.click("#user");
  // As a password manager types: through the field before Chromium has told of it. Then the page moves the focus.
  await type("admin\tzq7#W\tOslo\t1234wxyz\tqjqj", 1);
  await holds("#shown", "qjqj");
  expect(await browser.page.inputValue("#pin")).toBe("wxyz");
  const words = keysOf(...(await recorder.finish())).filter((word) => word !== "Tab");
  const secret = (count) => expect.stringMatching(`^${count} (password|unknown)$`);
  // At this speed an ordinary field may be withheld too.
  const either = (word, count) => expect.stringMatching(`^(${word}|${count} \\w+)$`);
  expect(words).toEqual([either("User=admin", 5), secret(5), either("Town=Oslo", 4), secret(8), secret(4)]);
});

test("dead keys, Compose, AltGr, Caps Lock and another layout give the text that was written", async () => {
  await browser.show(LOGIN);
  const recorder = await desk.record();
  await desk.run("setxkbmap", "de", "-option", "compose:menu");
  onTestFinished(() => desk.run("setxkbmap", "us", "-option", ""));
  await browser.click("#user");
  // The window manager holds a click back while it takes in a new layout, and a key would overtake it.
  await browser.page.waitForFunction("document.hasFocus() && document.activeElement === user");
  const [acute, e, compose, s, z, altGr, q, less, caps, a] = [21, 26, 135, 39, 29, 108, 24, 94, 66, 38];
  // Chromium drops a pending accent as it takes in the focus and the new layout, so a plain key goes first.
  await desk.xdotool("key", z);
  await holds("#user", "z");
  await browser.drawn();
  await desk.xdotool("key", acute, e, compose, s, s, `${altGr}+${q}`, less, caps, a, caps, a);
  await holds("#user", "zéß@<Aa");
  await desk.xdotool("key", "ctrl+a", "shift+Tab");
  expect(keysOf(...(await recorder.finish()))).toEqual(["User=zéß@<Aa", "CTRL+a", "SHIFT+Tab"]);
});

test("typing in an app that tells nothing is secret, unless the user opted in for that app", async () => {
  const config = join(desk.home, "trusting.toml");
  writeFileSync(config, 'trust_typing_in = ["zenity"]');
  const recorders = await Promise.all([
    desk.record(),
    desk.record({ args: ["--config", config] }),
    desk.record({ env: { DBUS_SESSION_BUS_ADDRESS: undefined } }),
  ]);
  const ask = async (title, args, env, text) => {
    const dialog = await desk.zenity(title, ["--entry", "--text=Name", ...args], env);
    // Keys that reach a window before a recorder has seen it are never trusted.
    const since = Date.now();
    const begun = ({ pool }) =>
      openInbox(pool)
        .list()
        .some(({ startedAt }) => startedAt >= since);
    await until("every recorder to begin a segment", async () => {
      await desk.xdotool("key", "Home");
      return recorders.every(begun);
    });
    await desk.xdotool("type", text);
    await desk.xdotool("key", "Return");
    await dialog.ended;
    expect(dialog.said.out).toBe(`${text}\n`);
    await desk.xdotool("key", "ctrl+alt+l");
  };
  await ask("Silent", [], { NO_AT_BRIDGE: "1" }, "Grace");
  await ask("Speaking", [], {}, "Hopper");
  await ask("Hidden", ["--hide-text"], {}, "zq7#Wvk2!");
  const typed = async (recorder) =>
    keysOf(...(await recorder.finish())).filter((word) => !/^(Home|Return)$/.test(word));
  expect(await Promise.all(recorders.map(typed))).toEqual([
    ["5 unknown", "Name=Hopper", "9 password"],
    ["=Grace", "Name=Hopper", "9 password"],
    ["5 unknown", "6 unknown", "9 unknown"],
  ]);
  expect(recorders[2].said.out).toContain("all typing is secret");
});
