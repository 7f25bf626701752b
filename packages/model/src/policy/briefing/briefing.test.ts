import { expect, test } from "vitest";
import { KINDS, STATES } from "../../scene.js";
import { sharedTextModel } from "../../text/shared.js";
import { PLAIN } from "../choices.js";
import { slotsOf } from "../slots.js";
import { loadTextEncoder } from "../text-encoder.js";
import { aimsOf } from "./aims.js";
import { Briefing } from "./briefing.js";
import { calendarMatch, dayOf } from "./calendar.js";
import { fitsOf } from "./fits.js";
import { needsOf } from "./needs.js";

const [text, encoder] = [await sharedTextModel(), await loadTextEncoder({ threads: 1, cacheSize: 1000 })];

const region = (kind, text, x, y, w = 60, h = 20) => ({
  ...{ kind, text, box: { x, y, w, h }, background: [255, 255, 255], ink: [0, 0, 0] },
  scores: [...KINDS.map((other) => Number(other === kind)), ...STATES.map(() => 0)],
});
const scene = (...regions) => ({ width: 1280, height: 800, regions });
const control = (kind, name, more = {}) => ({
  ...{ kind, name, box: { x: 0, y: 0, w: 200, h: 30 }, widerNames: [], asides: [], options: [] },
  ...{ required: false, touched: false, holds: "", ...more },
});
const taskOf = (instruction, data = {}) =>
  slotsOf({ instruction, fields: Object.entries(data).map(([key, value]) => ({ key, value })) });
const fitsFor = (data, controls) => fitsOf(needsOf(taskOf("", data), []), controls, text);

test("a key's share goes to the control that fits it, and nowhere if there is none", async () => {
  const [house, phone] = [control("field", "House number"), control("field", "Telephone")];
  const [[withRival, own]] = await fitsFor({ phone: "555 0100" }, [house, phone]);
  const [[alone]] = await fitsFor({ iban: "DE02" }, [control("field", "First name")]);
  expect([withRival.share < 0.1, own.share > 0.8, alone.share < 0.2]).toEqual([true, true, true]);
});

test("a box is wanted as its key says, turned round by a negation, and an option by its label", async () => {
  const box = control("checkbox", "Send me the newsletter", { ticked: true });
  const [[plain], [negated]] = [
    ...(await fitsFor({ newsletter: true }, [box])),
    ...(await fitsFor({ no_newsletter: true }, [box])),
  ];
  expect([plain.tick > 0.5, plain.holds, negated.tick < -0.5, negated.holds]).toEqual([true, 1, true, 0]);
  const sizes = ["Small", "Large"].map((name) => control("radio", name, { ticked: false, widerNames: ["Size"] }));
  const [[small, large]] = await fitsFor({ size: "Large" }, sizes);
  expect([small.share < 0.05, large.share > 0.9]).toEqual([true, true]);
});

test("of two like buttons, the one in the row that the goal names is marked", async () => {
  const slots = taskOf("Click Edit in the row of Grace Hopper.");
  const rows = ["Ada Lovelace", "Grace Hopper"].flatMap((name, at) => [
    region("text", name, 10, 40 * at),
    region("button", "Edit", 400, 40 * at),
  ]);
  const [aims] = await aimsOf(needsOf(slots, await text.goals(slots.task.instruction)), scene(...rows), encoder, text);
  expect(aims.map(({ match, inRow }) => match * inRow > 0.8)).toEqual([false, false, false, true]);
});

test("a named key is asked for only once the goals before it are met", async () => {
  const briefing = await Briefing.of(taskOf('Click "Notes", then press Ctrl+B.'), { text, encoder });
  const shown = scene(region("tab", "Notes", 10, 10));
  const asked = async () => PLAIN[(await briefing.step(shown)).asked.indexOf(1)]?.key;
  expect(await asked()).toBeUndefined();
  briefing.record(shown, { kind: "click", how: "single", at: { x: 20, y: 20, space: "view" } });
  expect(await asked()).toBe("CTRL_B");
});

test.each([
  ["2027-03-02", 0, 3],
  ["2027-03-28", 0, 29],
  ["5 January 2027", -2, 6],
  ["2028-04-01", 13, 2],
])("on a calendar of March 2027, %s is %i months ahead", (value, monthsAhead, place) => {
  const days = [27, 28, ...Array.from({ length: 31 }, (_, day) => day + 1), 1, 2];
  const cells = days.map((day, at) => region("option", `${day}`, 30 * (at % 7), 60 + 30 * Math.floor(at / 7), 14));
  const shown = scene(region("text", "März", 50, 10), region("text", "2027", 120, 10), ...cells);
  expect(calendarMatch(shown, dayOf(value))).toMatchObject({ monthsAhead, cell: cells[place] });
});

test("a table of numbers is no calendar", () => {
  const cells = Array.from({ length: 30 }, (_, at) => region("text", `${at}`, 30 * (at % 7), 60 + 5 * at, 14));
  expect(calendarMatch(scene(region("text", "Stock", 50, 10), ...cells), dayOf("2027-03-02"))).toBeUndefined();
});
