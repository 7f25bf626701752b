import { contains, encodeAction } from "@gui-agent/actions";
import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS, STATES } from "../scene.js";
import { decide, PLAIN, POINTING } from "./choices.js";
import { ElementTracker } from "./element-tracker.js";
import { stepFeatures } from "./features.js";
import { createSimilarity, NAME_CHANNELS, SIMILARITY_CHANNELS } from "./similarity.js";
import { keyWords, slotsOf } from "./slots.js";

const region = (kind, text, x, y, w = 200, h = 30) => ({
  kind,
  text,
  box: { x, y, w, h },
  scores: [...KINDS.map((other) => Number(other === kind)), ...STATES.map((state) => Number(state === "placeholder"))],
  background: [255, 255, 255],
  ink: [0, 0, 0],
});
const scene = (...regions) => ({ width: 1280, height: 800, regions });
const click = (x, y) => ({ kind: "click", how: "single", at: { x, y, space: "view" } });

test.each([
  ["phoneNumber", "phone number"],
  ["billingZIPCode2", "billing zip code 2"],
  ["user[first_name]", "user first name"],
  ["__proto__", "proto"],
])("the key %s reads as %s", (key, words) => expect(keyWords(key)).toBe(words));

test("a clause is not broken inside quotes or inside an address", () => {
  const { clauses } = slotsOf({ instruction: 'Type "salt, and pepper", mail a.b@c.de and stop.', fields: [] });
  expect([...new Set(clauses)]).toEqual(['Type "salt, and pepper"', "", "mail a.b@c.de", "stop"]);
});

test("ok is not Okay, and not quite OK", () => {
  const similarityOf = createSimilarity(slotsOf({ instruction: "Click ok", fields: [] }));
  const [same, cased, longer] = ["ok", "OK", "Okay"].map((text) =>
    [...similarityOf(text).channels.subarray(SIMILARITY_CHANNELS + NAME_CHANNELS)].slice(0, 2),
  );
  expect([same, cased]).toEqual([
    [255, 255],
    [255, 0],
  ]);
  expect(longer[0]).toBeLessThan(128);
});

test("a filled field is followed through a scroll past a fixed bar, and keeps its placeholder as its name", () => {
  const slots = slotsOf({ instruction: "Go", fields: [{ key: "mail", value: "ada@example.com" }] });
  const page = (text, dy) =>
    scene(
      region("link", "Home", 0, 0),
      region("link", "Help", 300, 0),
      region("text", "Details", 100, 560 + dy),
      region("field", text, 100, 600 + dy),
      region("field", "", 100, 700 + dy),
    );
  const tracker = new ElementTracker();
  tracker.record(page("Email", 0), click(150, 610));
  tracker.record(page("Email", 0), { kind: "fill", field: 0 });
  tracker.record(page("ada@example.com", 0), { kind: "scroll", dx: 0, dy: 4 });
  const after = page("ada@example.com", -100);
  const tracking = tracker.track(after);
  expect(tracking.elementOf.map((element) => element?.typed?.field)).toEqual([
    undefined,
    undefined,
    undefined,
    0,
    undefined,
  ]);
  expect(stepFeatures(slots, createSimilarity(slots), after, tracker, tracking).names).toEqual([
    "Home",
    "Help",
    "Details",
    "Email",
    "",
  ]);
});

test("elements do not carry over to another page", () => {
  const tracker = new ElementTracker();
  tracker.record(
    scene(region("text", "Step one", 0, 0), region("text", "Name", 0, 60), region("field", "", 0, 100)),
    click(10, 110),
  );
  const next = scene(region("text", "Almost there", 0, 0), region("text", "City", 0, 60), region("field", "", 0, 100));
  expect(tracker.track(next)).toMatchObject({ replaced: true, elements: [] });
});

test("whatever the logits, the action is well formed and points at something that exists", () => {
  const texts = fc.array(fc.constantFrom("Type", '"', "x", "東京", "1.5"), { maxLength: 5 });
  const check = (words, fields, count, seed) => {
    const slots = slotsOf({ instruction: words.join(" "), fields: fields.map((key) => ({ key, value: "v" })) });
    const shown = scene(
      ...Array.from({ length: count }, (_, index) => region("button", "", 250 * index + 3, 130 * index, 13, 13)),
    );
    const size = PLAIN.length + Math.max(1, count) * POINTING.length + slots.count;
    const logits = Float32Array.from(
      { length: size },
      (_, index) => 9 * Math.sin(seed * (index + 1)) + (index < PLAIN.length ? 0 : 4),
    );
    const { action, confidence } = decide(logits, logits.subarray(0, slots.count ** 2), shown, slots);
    expect(encodeAction(action).length).toBeGreaterThan(0);
    expect(confidence).toBeLessThanOrEqual(1);
    if ("at" in action) expect(shown.regions.some(({ box }) => contains(box, action.at))).toBe(true);
    if (action.kind === "fill") expect(action.field).toBeLessThan(fields.length);
    if (action.kind === "copy") expect(action.to).toBeLessThan(slots.words.length);
  };
  fc.assert(fc.property(texts, fc.array(fc.string(), { maxLength: 3 }), fc.nat(5), fc.nat(), check), {
    seed: 1,
    numRuns: 400,
  });
});
