// Segments and secrecy on a made-up clock, where an hour takes a second and every race can be staged.
import fc from "fast-check";
import { expect, test } from "vitest";
import { keysOf } from "../../test/recordings.js";
import { windowStateOf } from "./blocklist.js";
import { defaultConfig } from "./config.js";
import { blankFrame, wholePatch } from "./patch.js";
import { Segmenter } from "./segmenter.js";

const size = { width: 8, height: 8 };
const control = (label, field = "plain") => ({ id: label, process: "form", field, role: "entry", label });

function sightWith(name, changes = {}) {
  const app = { id: name.charCodeAt(0), class: name, instance: name, process: name, title: name };
  const box = { x: 0, y: 0, w: 8, h: 8 };
  const layers = [{ id: app.id, box, opaque: [box], kind: "window", app }];
  return windowStateOf(defaultConfig(), {
    ...size,
    layers,
    front: app,
    focusMoves: 0,
    heldSince: 0,
    trails: [],
    ...changes,
  });
}

function studio(options = {}) {
  const saved = [];
  const begin = (heading) => ({ frame() {}, finish: (ending) => saved.push({ ...heading, ...ending }) });
  const segmenter = new Segmenter({ trustedApps: [], accessible: true, indicator: 0, begin, onSaved() {}, ...options });
  const stage = {
    segmenter,
    saved,
    now: 0,
    windows: sightWith("form"),
    wait(ms) {
      for (const end = stage.now + ms; stage.now < end; ) {
        stage.now = Math.min(end, stage.now + 66);
        segmenter.add({ t: stage.now, windows: stage.windows });
        segmenter.add({ t: stage.now, delta: { size, patches: [wholePatch(blankFrame(8, 8))] } });
        segmenter.advance(stage.now);
      }
    },
    key: (key) => segmenter.add({ t: stage.now, input: { t: stage.now, type: "key", key, modifiers: [] } }),
    /** `into` tells of each character `lag` milliseconds later. */
    type(text, into, lag = 5) {
      for (const [index, added] of [...text].entries()) {
        stage.wait(10);
        segmenter.add({ t: stage.now, input: { t: stage.now, type: "text", text: added } });
        const echo =
          into?.field === "password"
            ? { kind: "dots", count: 1 }
            : { kind: "text", added, text: text.slice(0, index + 1) };
        if (into) segmenter.report({ t: stage.now + lag, control: into, ...echo });
      }
    },
    focus: (on, lag = 0) => segmenter.report({ t: stage.now + lag + 1, kind: "focus", control: on }),
    words() {
      stage.wait(9000);
      return keysOf(...saved).filter((word) => word !== "Tab");
    },
  };
  stage.wait(100);
  return stage;
}

test("segments end at idleness, an app switch, a blocked window and 300 s, and none is without input", () => {
  const stage = studio();
  stage.wait(10_000);
  for (const next of ["form", "other", "xterm", "form"]) {
    stage.key("Up");
    stage.wait(next === "form" ? 6000 : 500);
    stage.windows = sightWith(next);
    stage.wait(500);
  }
  for (let second = 0; second < 302; second++) {
    stage.key("Up");
    stage.wait(1000);
  }
  stage.wait(9000);
  expect(stage.saved.map(({ app, end }) => `${app} ${end}`)).toEqual([
    "form idle",
    "form app",
    "other blocked",
    "form length",
    "form idle",
  ]);
  expect([stage.saved[0].durationMs, stage.saved[3].durationMs]).toEqual([4001, 300_000]);
});

test("an hour of typing holds no more at its end than in its first segment", () => {
  const stage = studio();
  const peaks = Array(12).fill(0);
  while (stage.now < 3_600_000) {
    const part = Math.floor(stage.now / 300_000);
    stage.focus(control("Town"));
    stage.type("Portsmouth", control("Town"));
    stage.key("Tab");
    stage.wait(1900);
    peaks[part] = Math.max(peaks[part], stage.segmenter.size);
  }
  expect(stage.saved).toHaveLength(11);
  expect(Math.max(...peaks)).toBeLessThan(peaks[0] * 1.05);
});

test("however late an app tells of its fields, and whatever it leaves out, a password is only a count", () => {
  const flags = fc.record({ focus: fc.boolean(), dots: fc.boolean() });
  const property = fc.property(
    fc.nat(2500),
    flags,
    fc.constantFrom("admin", "adm", "zq7#Wvk2!"),
    (lag, told, password) => {
      const stage = studio();
      const [user, key, town] = [control("User"), control("Key", "password"), control("Town")];
      stage.focus(user, lag);
      stage.type("admin", user, lag);
      stage.key("Tab");
      if (told.focus) stage.focus(key, lag);
      stage.type(password, told.dots ? key : undefined, lag);
      stage.key("Tab");
      stage.focus(town, lag);
      stage.type("Oslo", town, lag);
      const secret = expect.stringMatching(`^${password.length} ${told.dots ? "password" : ""}`);
      expect(stage.words()).toEqual(["User=admin", secret, "Town=Oslo"]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("what was erased is not kept, since no field need have shown it", () => {
  const stage = studio();
  stage.type("hunter2");
  for (const _ of "unter2") stage.key("BackSpace");
  stage.key("Tab");
  stage.type("Perth", control("Town"));
  expect(stage.words().join()).not.toContain("unter2");
});

test("a value that its field formats is kept, and a character that could not be read is taken from the field", () => {
  const stage = studio();
  for (const [typed, text] of [
    ["5550100", "(555) 010-0"],
    ["Zo\ufffd", "Zoë"],
  ]) {
    stage.type(typed);
    stage.segmenter.report({ t: stage.now, kind: "text", control: control("Field"), text, added: text });
    stage.key("Tab");
  }
  expect(stage.words()).toEqual(["Field=5550100", "Field=Zoë"]);
});

test.each([
  ["nothing else happens", () => {}, "=abc"],
  ["a password field takes the focus late", (stage) => stage.focus(control("Key", "password"), 600), "3 unknown"],
  ["another program has the keyboard", (stage) => (stage.windows = sightWith("form", { grabbed: true })), "3 unknown"],
])("in a trusted app, when %s", (_, disturb, word) => {
  const stage = studio({ trustedApps: ["form"] });
  disturb(stage);
  stage.wait(100);
  stage.type("abc");
  expect(stage.words()).toEqual([word]);
});
