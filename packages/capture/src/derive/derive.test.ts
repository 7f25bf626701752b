// Recordings as segments, with scenes that are given rather than perceived. tests/recording.test.ts has the real thing.

import { pngToFrame } from "@gui-agent/desktop";
import { keyFrom } from "@gui-agent/store";
import { expect, test } from "vitest";
import { region, Script } from "../../test/script.js";
import { deriveSegment } from "./derive.js";

const row = (at, label, kind = "field", text = "", ...states) => [
  region("text", [20, 40 * at + 6, 80, 16], label),
  region(kind, [110, 40 * at, 200, 28], text, ...states),
];
const tick = (at, kind, label, ...states) => [
  region(kind, [110, 40 * at, 16, 16], "", ...states),
  region("text", [132, 40 * at, 80, 16], label),
];
const SAVE = region("button", [110, 400, 80, 28], "Save");

const derive = (script, changes, options) => deriveSegment(script.recording(changes), script.eyes, options);
const kinds = ({ steps }) => steps.map(({ action }) => action.key ?? action.kind).join(" ");
const data = ({ task }) => Object.fromEntries(task.fields.map(({ key, value }) => [key, value]));

test("an action gets the last frame before it, never one that shows its effect, and DONE the final one", async () => {
  const script = new Script().show().show().click(9, 9);
  // Stamped at the very moment of the press, and while the button was still down.
  script.screens.push({ t: script.events[0].t, regions: [] }, { t: script.events[0].t + 5, regions: [] });
  script.type("a").show().type("b").show().drag([9, 9], [99, 9]).show().show();
  const { steps } = await derive(script);
  const shown = await Promise.all(steps.map(async ({ frame }) => (await pngToFrame(frame)).data[0]));
  expect(steps.map(({ action }, index) => `${action.kind} ${shown[index]}`)).toEqual([
    ...["click 1", "fill 3", "drag 5", "drag 5", "done 7"],
  ]);
});

test("keys come from accessibility, else from the label beside or above, else from the placeholder", async () => {
  const form = [...row(0, "E-mail"), ...row(1, "Post code: *"), region("text", [400, 100, 60, 16], "City")];
  form.push(region("field", [400, 120, 150, 28]), region("field", [400, 300, 150, 28], "Search", "placeholder"));
  const script = new Script().show(...form);
  script.click(120, 9).focus("plain", "Work e-mail (required)", form[1].box).type("a@b");
  script.click(120, 50).type("N1").click(410, 130).type("Oslo").click(410, 310).type("tea").click(9, 470).type("?");
  const segment = await derive(script, { instruction: " Order tea " });
  expect(data(segment)).toEqual({ work_e_mail: "a@b", post_code: "N1", city: "Oslo", search: "tea", text: "?" });
  expect(segment).toMatchObject({ task: { instruction: "Order tea" }, confidence: 1, labelledBy: "person" });
  expect(["Prénom", "姓名", "What's your name?", "__proto__"].map(keyFrom)).toEqual([
    "prénom",
    "姓名",
    "whats_your_name",
    "proto",
  ]);
});

test("secret or unknown text still gives a fill, with a count and no value", async () => {
  const script = new Script().show(...row(0, "User"), ...row(1, "Password"));
  script.click(120, 9).event({ type: "secret", count: 3, why: "unknown" });
  script.click(120, 50).focus("password").event({ type: "secret", count: 9, why: "password" });
  const segment = await derive(script);
  expect([kinds(segment), data(segment), segment.confidence]).toEqual([
    "click fill click fill done",
    { user: "", password: "" },
    0,
  ]);
  expect(segment.withheld).toEqual([
    { field: 0, count: 3, why: "unknown" },
    { field: 1, count: 9, why: "password" },
  ]);
});

test("going back to a field mends its value, but a second entry is a second field", async () => {
  const screen = (text) => [...row(0, "Item", "field", text), SAVE];
  const script = new Script()
    .show(...screen(""))
    .click(120, 9)
    .type("Gren")
    .show(...screen("Gren"));
  script
    .drag([200, 9], [112, 9])
    .type("Green")
    .show(...screen("Green"));
  script
    .pause(400)
    .click(250, 9)
    .type(" tea")
    .show(...screen("Green tea"))
    .click(120, 410)
    .show(...screen(""));
  const segment = await derive(script.click(120, 9).type("Milk"));
  expect(kinds(segment)).toBe("click fill click fill click fill click click fill done");
  expect(data(segment)).toEqual({ item: "Green tea", item_2: "Milk" });
});

test("typing in a select, a date or a text area is the one fill that the harness would make", async () => {
  const screen = (country, date) => [
    ...row(0, "Country", "select", country),
    ...row(1, "Born", "select", date),
    ...row(2, "Notes", "area"),
  ];
  const segmentAt = (x) => ({ x, y: 44, w: 20, h: 20 });
  const script = new Script()
    .show(...screen("Chad", "mm/dd/yyyy"))
    .click(120, 9)
    .type("nor")
    .press("Return");
  script
    .show(...screen("Norway", "mm/dd/yyyy"))
    .click(120, 50)
    .focus("plain", "Month Born", segmentAt(112), "spin button")
    .type("03");
  script
    .focus("plain", "Day Born", segmentAt(140), "spin button")
    .type("07")
    .press("Tab")
    .focus("plain", "Year Born", segmentAt(170), "spin button")
    .type("2024");
  script
    .show(...screen("Norway", "03/07/2024"))
    .click(120, 90)
    .type("a")
    .press("Return")
    .type("b")
    .press("Tab", "Return");
  const segment = await derive(script);
  expect(kinds(segment)).toBe("click fill click fill click fill TAB ENTER done");
  expect(data(segment)).toEqual({ country: "Norway", born: "03/07/2024", notes: "a\nb" });
});

test("an option that was typed in full is not replaced by a reading with a stray mark", async () => {
  const script = new Script().show(...row(0, "Country", "select", "Chad"));
  script.click(120, 9).type("Norway").press("Return");
  script.show(...row(0, "Country", "select", "[Norway"));
  expect(data(await derive(script))).toEqual({ country: "Norway" });
});

test("what was chosen by clicking becomes form data too", async () => {
  const radios = [
    region("text", [110, 216, 60, 16], "Size"),
    ...tick(6, "radio", "Small"),
    ...tick(7, "radio", "Large"),
  ];
  const screen = (country, gift = "", news = "checked") => [
    ...row(0, "Country", "select", country),
    ...[...tick(3, "checkbox", "Gift", gift), ...tick(4, "checkbox", "News", news), ...radios],
  ];
  const script = new Script().show(...screen("Chad")).click(120, 9);
  script.show(...screen("Chad"), region("option", [114, 60, 40, 16], "Peru")).click(290, 68);
  script.show(...screen("Peru")).click(115, 125);
  script.show(...screen("Peru", "checked")).click(150, 165);
  const segment = await derive(script.show(...screen("Peru", "checked", "")).click(115, 285));
  expect(kinds(segment)).toBe("click click click click click done");
  expect(data(segment)).toEqual({ country: "Peru", gift: true, news: false, size: "Large" });
  expect(segment.steps[1].labels.right[0].targets).toEqual([{ x: 114, y: 60, w: 40, h: 16 }]);
});

test("an icon is no radio button or checkbox, and a combo box is not named after its option", async () => {
  const screen = [
    ...row(0, "Payment", "select", "(none)"),
    ...tick(9, "radio", "Add"),
    ...tick(3, "checkbox", "Print"),
  ];
  const script = new Script()
    .show(...screen)
    .click(140, 365)
    .click(140, 125)
    .click(120, 9)
    .focus("none", "(none)", screen[1].box, "combo box");
  script.show(...screen, region("option", [114, 60, 40, 16], "□Cash")).click(120, 68);
  expect(data(await derive(script))).toEqual({ payment: "Cash" });
});

test("labels know each control's field and whether it is pending, through a scroll but not onto the next page", async () => {
  const page = (top, ...labels) => labels.flatMap((label, at) => row(top + at, label));
  const script = new Script()
    .show(...page(4, "Name", "Fax", "City"))
    .click(120, 170)
    .type("Ada")
    .wheel(1);
  script
    .show(...page(1, "Name", "Fax", "City"))
    .press("Tab", "Tab")
    .focus("plain", "City", row(3)[1].box)
    .type("Oslo");
  script.press("Return").show(...page(1, "Card", "Fax", "City tax"));
  const { steps } = await derive(script);
  const roles = steps.map(({ labels }) =>
    labels.roles
      .map((role) => `${role.source.field}@${role.box.y}${role.pending ? "!" : ""}`)
      .sort()
      .join(" "),
  );
  expect(roles).toEqual([
    "0@160! 1@240!",
    "0@160! 1@240!",
    "0@160 1@240!",
    "0@40 1@120!",
    "0@40 1@120!",
    "0@40 1@120!",
    "0@40 1@120",
    "",
  ]);
  expect(steps[0].labels.roles[0].label).toMatchObject({ x: 20, w: 80 });
  expect(steps[4].labels.right).toMatchObject([{ action: { key: "TAB" } }, { targets: [row(3)[1].box] }]);
});

test("waiting for the program is a WAIT, on the frame that was waited out; pausing to think is not", async () => {
  const loading = region("text", [20, 20, 80, 16], "Loading");
  const script = new Script()
    .show(SAVE)
    .click(120, 410)
    .show(loading)
    .pause(1500)
    .show(...row(0, "Name"), SAVE);
  script
    .click(120, 9)
    .pause(2000)
    .show(...row(0, "Name"), SAVE, region("text", [400, 9, 80, 16], "A tooltip"));
  const segment = await derive(script.click(120, 410));
  expect(kinds(segment)).toBe("click wait click click done");
  expect(segment.steps[1]).toMatchObject({ action: { ms: 1000 }, scene: { regions: [loading] } });
});

test("work that was cut off has no DONE, and leaving the program is no step", async () => {
  const script = new Script().show().click(9, 9);
  expect(kinds(await derive(script, { end: "length" }))).toBe("click");
  expect(kinds(await derive(script.press("ALT+Tab"), { end: "app" }))).toBe("click done");
  expect((await derive(new Script().show().press("ALT+k"))).steps).toEqual([]);
  await expect(derive(new Script().click(9, 9))).rejects.toThrow(/"r" has no frame/);
});

test("on a screen with large text, actions and frames are in the shrunken view that the harness would use", async () => {
  const frame = { width: 640, height: 480, data: new Uint8Array(640 * 480 * 4).fill(255) };
  for (let y = 100; y < 124; y++)
    for (let letter = 0; letter < 12; letter++)
      frame.data.fill(0, (y * 640 + 60 + letter * 20) * 4, (y * 640 + 72 + letter * 20) * 4);
  async function* frames() {
    yield { t: 0, frame };
  }
  const { width, steps } = await derive(new Script().show().click(400, 300), { frames });
  expect([width, (await pngToFrame(steps[0].frame)).width]).toEqual([320, 320]);
  expect(steps[0].action.at).toMatchObject({ x: 200, y: 150 });
});

test("with a task, typed text is found among its fields", async () => {
  const script = new Script()
    .show(...row(0, "Town"), ...row(1, "Note"))
    .click(120, 9)
    .type("Oslo")
    .click(120, 50)
    .type("hi");
  const fields = [
    { key: "name", value: "Ada" },
    { key: "city", value: "Oslo" },
  ];
  const segment = await derive(script, {}, { task: { instruction: "Order", fields } });
  expect(segment.steps.flatMap(({ action }) => action.field ?? [])).toEqual([1, 2]);
  expect(data(segment)).toEqual({ name: "Ada", city: "Oslo", note: "hi" });
});
