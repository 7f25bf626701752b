// The blocklist, its file, and what is painted over.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contains } from "@gui-agent/actions";
import fc from "fast-check";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { blocksLayer, windowStateOf } from "./blocklist.js";
import { defaultConfig, loadConfig } from "./config.js";
import { FrameEncoder } from "./frame-encoder.js";
import { applyPatch, blankFrame, COVER_GREY } from "./patch.js";

const dir = mkdtempSync(join(tmpdir(), "config-"));
afterAll(() => rmSync(dir, { recursive: true }));

function configOf(text) {
  writeFileSync(join(dir, "capture.toml"), text);
  return loadConfig(join(dir, "capture.toml"));
}
const app = (name, title = "") => ({ id: 1, class: name, instance: name, process: name, title });
const stackOf = (layers) => ({ width: 16, height: 16, layers, trails: [] });

test("the file adds to the defaults, and lifts them only by whole names", () => {
  const config = configOf(
    '\ufeffblock_apps = ["Mail"]\r\n\r\nblock_titles = ["PAYROLL"]\r\nallow_apps = ["XTerm", "keep"]\r\nallow_titles = ["PayPal"]',
  );
  const blocked = (...names) => blocksLayer(config, { kind: "window", app: app(...names) });
  expect([
    blocked("KMail"),
    blocked("KeePassXC"),
    blocked("firefox", "Private Browsing"),
    blocked("firefox", "Online\u00a0Banking"),
    blocked("XTerm", "payroll"),
  ]).not.toContain(false);
  expect([blocked("XTerm"), blocked("firefox", "PayPal")]).toEqual([false, false]);
  for (const kind of ["notification", "panel", "stray"])
    expect(blocksLayer(config, { kind, app: app("firefox") })).toBe(true);
  expect(blocksLayer(config, { kind: "window" })).toBe(true);
});

test("messengers are blocked as programs and by their titles in a browser, and words that resemble them are not", () => {
  const blocked = (config) => (names) => blocksLayer(config, { kind: "window", app: app(...names) });
  const inBrowser = (title) => ["firefox", `${title} — Mozilla Firefox`];
  const programs = [["Slack", "general - Acme - Slack"], ["teams-for-linux"], ["Element", "Element | Lobby"]];
  const pages = [
    "(3) WhatsApp",
    "Telegram Web",
    "general - Acme - Slack",
    "Chat | Microsoft Teams",
    "Element [2] | Lobby",
  ];
  const others = [["io.elementary.files"], ...["Slackware", "The input element", "Teams - Admin"].map(inBrowser)];
  expect([...programs, ...pages.map(inBrowser), ...others].filter(blocked(defaultConfig()))).toEqual([
    ...programs,
    ...pages.map(inBrowser),
  ]);
  const allowing = configOf('allow_apps = ["slack"]\nallow_titles = ["whatsapp"]');
  expect([programs[0], inBrowser("WhatsApp")].filter(blocked(allowing))).toEqual([]);
});

test.each([
  ['block_apps = "mail"', /block_apps: .*array/],
  ['block_titles = [""]', /block_titles.0/],
  ['\nblock_apps = ["mail', /capture.toml line 2/],
  ['pause_key = "L"', /are the same/],
])("%j is refused", (text, message) => {
  expect(() => configOf(text)).toThrow(message);
});

test("a config file that was named must exist", () => {
  expect(() => loadConfig(join(dir, "none.toml"))).toThrow(/none.toml: ENOENT/);
  expect(() => loadConfig("")).toThrow(/ENOENT/);
});

test("the default file may be missing, but not a link to one that is", () => {
  vi.stubEnv("XDG_CONFIG_HOME", dir);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(loadConfig()).toEqual(defaultConfig());
  mkdirSync(join(dir, "gui-agent"));
  symlinkSync(join(dir, "unmounted.toml"), join(dir, "gui-agent", "capture.toml"));
  expect(() => loadConfig()).toThrow(/capture.toml: ENOENT/);
});

test("a pixel is hidden exactly when a blocked window can be seen there", () => {
  const [place, side] = [fc.integer({ min: -4, max: 15 }), fc.integer({ min: 1, max: 14 })];
  const window = fc.record({
    box: fc.record({ x: place, y: place, w: side, h: side }),
    blocked: fc.boolean(),
    clear: fc.boolean(),
  });
  const property = fc.property(fc.array(window, { maxLength: 5 }), (windows) => {
    const layers = windows.map(({ box, blocked, clear }, id) => ({
      id,
      box,
      kind: "window",
      opaque: clear ? [] : [box],
      app: app(blocked ? "xterm" : "form"),
    }));
    const { hidden } = windowStateOf(defaultConfig(), stackOf(layers));
    const pixels = Array.from({ length: 256 }, (_, at) => ({ x: at % 16, y: at >> 4 }));
    const seen = (at) =>
      windows.findLast(({ box, blocked, clear }) => contains(box, at) && (blocked || !clear))?.blocked ?? false;
    expect(pixels.map((at) => hidden.some((box) => contains(box, at)))).toEqual(pixels.map(seen));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("where a blocked window was stays covered until what is beneath has been drawn", () => {
  const box = { x: 0, y: 0, w: 4, h: 4 };
  const [shown, gone] = [[{ id: 1, box, kind: "window", opaque: [box], app: app("xterm") }], []].map((layers) =>
    windowStateOf(defaultConfig(), stackOf(layers)),
  );
  const [encoder, stored] = [new FrameEncoder(), blankFrame(16, 16)];
  const corner = (windows, now, value) => {
    encoder.plan(windows, now);
    const frame = blankFrame(16, 16);
    frame.data.fill(value);
    for (const patch of encoder.encode({ top: 0, frame }, now)?.patches ?? []) applyPatch(stored, patch);
    return stored.data[0];
  };
  const whileStale = [corner(shown, 0, 1), corner(gone, 100, 1), corner(gone, 9000, 1), corner(gone, 9100, 2)];
  expect([...whileStale, corner(gone, 9200, 2)]).toEqual([...Array(4).fill(COVER_GREY), 2]);
});
