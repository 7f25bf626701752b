// Raw events as gestures, and typing with its corrections.
import { encodeAction } from "@gui-agent/actions";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Script } from "../../test/script.js";
import { typedText } from "./editing.js";
import { gesturesOf } from "./gestures.js";

function told({ events }) {
  return gesturesOf(events).map(({ action, typing, focus }) => {
    if (typing) return `${focus?.label ?? ""}=${typedText(typing).text}`;
    const { at, ...rest } = action;
    return [...Object.values(rest), ...(at ? [at.x, at.y] : [])].join(" ");
  });
}

const inField = () => new Script().focus("plain", "Name");

test("clicks of every kind, and drags", () => {
  const script = new Script().click(1, 1).pause(500).click(1, 1).click(50, 50).click(52, 51).pause(500);
  script.click(9, 9).click(9, 9).click(9, 9).drag([70, 70], [73, 72]).drag([10, 10], [90, 10]);
  script.click(5, 5, { button: "right" }).click(5, 5, { button: "middle" });
  script.click(5, 5, { modifiers: ["CTRL"] }).click(5, 5, { modifiers: ["SHIFT"] });
  script.event({ type: "down", button: "left", modifiers: [], x: 7, y: 8 });
  expect(told(script)).toEqual([
    ...["click single 1 1", "click single 1 1", "click double 50 50", "click single 9 9", "click single 70 70"],
    ...[
      "drag start 10 10",
      "drag end 90 10",
      "click right 5 5",
      "click ctrl 5 5",
      "click shift 5 5",
      "click single 7 8",
    ],
  ]);
});

test("notches merge until the wheel rests or turns back, into an amount that has a token", () => {
  const script = new Script().wheel(1).wheel(1).wheel(0, 1).wheel(1).wheel(-1).pause(900).wheel(-1).wheel(-1);
  expect(told(script.press("Home").wheel(0, -1).pause(900).wheel(999))).toEqual([
    ...["scroll 0 4", "scroll 0 -1", "scroll 0 -2", "key HOME", "scroll -1 0", "scroll 0 256"],
  ]);
});

test("chords get their names, and those with no token are dropped", () => {
  const script = new Script()
    .focus("none")
    .press("Return", "KP_Enter", "SHIFT+CTRL+z", "Next", "SHIFT+Tab", "ALT+Left");
  expect(told(script.press("CTRL+a", "CTRL+v", "space", "ALT+k", "BackSpace"))).toEqual(
    "ENTER ENTER CTRL_SHIFT_Z PAGE_DOWN SHIFT_TAB ALT_LEFT CTRL_A CTRL_V SPACE BACKSPACE"
      .split(" ")
      .map((key) => `key ${key}`),
  );
});

test.each([
  [inField().type("Adx").press("BackSpace").type("a"), "Ada"],
  [inField().type("da").press("Home").type("A").press("End").type("!"), "Ada!"],
  [inField().type("Axda").press("Left", "Left", "Left", "Delete"), "Ada"],
  [inField().type("wrong").press("CTRL+a").type("Ada"), "Ada"],
  [inField().type("Ada King ").press("CTRL+BackSpace").type("B"), "Ada B"],
  [inField().type("Adxx").press("SHIFT+Left", "SHIFT+Left").type("a"), "Ada"],
  [inField().type("Zo").event({ type: "text", text: "e\u0308" }).press("BackSpace").type("é"), "Zoé"],
  [inField().press("CTRL+a", "Delete"), ""],
  [inField().type("a").press("CTRL+v"), undefined],
])("typing with its corrections is one value: %#", (script, value) => {
  expect(told(script)).toEqual([`Name=${value}`]);
});

test("a late report of the focus names the run, and a field that passes the focus on ends it", () => {
  const script = inField().click(9, 9).type("1").focus("plain", "Area").type("23").focus("plain", "Number").type("45");
  expect(told(script.press("Tab").focus("plain", "City").type("Oslo").click(99, 99).type("x"))).toEqual([
    ...["click single 9 9", "Area=123", "Number=45", "key TAB", "City=Oslo", "click single 99 99", "=x"],
  ]);
});

test("any events give gestures in order, each with tokens", () => {
  const place = { x: fc.nat(30), y: fc.nat(30) };
  const modifiers = fc.subarray(["CTRL", "ALT", "SHIFT"]);
  const event = fc.oneof(
    fc.record({ type: fc.constantFrom("down", "up"), button: fc.constantFrom("left", "right"), modifiers, ...place }),
    fc.record({ type: fc.constant("wheel"), dx: fc.integer({ min: -2, max: 2 }), dy: fc.integer({ min: -2, max: 2 }) }),
    fc.record({
      type: fc.constant("key"),
      key: fc.constantFrom("a", "Tab", "Left", "Delete", "constructor"),
      modifiers,
    }),
    fc.record({ type: fc.constant("text"), text: fc.string({ minLength: 1 }) }),
    fc.record({ type: fc.constant("focus"), field: fc.constantFrom("plain", "none") }),
  );
  fc.assert(
    fc.property(fc.array(event, { size: "medium" }), (events) => {
      const gestures = gesturesOf(events.map((one, index) => ({ ...one, t: index * 90 })));
      expect(gestures).toEqual(gestures.toSorted((a, b) => a.t - b.t));
      for (const { action } of gestures) if (action) expect(encodeAction(action)).not.toEqual([]);
      expect(gestures.flatMap(({ typing = [] }) => typing.filter(({ text }) => text?.trim()))).toHaveLength(
        events.filter(({ text }) => text?.trim()).length,
      );
    }),
    { seed: 1 },
  );
});
