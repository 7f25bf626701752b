import { KINDS, type Kind, type Region, type Rgb, type Scene, STATES, type State } from "@gui-agent/model";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { labelLines, labelRegions, labelsOf, takesValue } from "./labels.js";

const GREY: Rgb = [120, 120, 120];

type Look = Partial<Region> & { state?: State };

function region(kind: Kind, x: number, y: number, w: number, h: number, { state, ...more }: Look = {}): Region {
  const scores = [...KINDS, ...STATES].map((name) => Number(name === kind || name === state));
  return { kind, box: { x, y, w, h }, scores, text: "", background: [255, 255, 255], ink: [0, 0, 0], ...more };
}

const text = (words: string, x: number, y: number, look: Look = {}, h = 18) =>
  region("text", x, y, 0.4 * h * words.length, h, { text: words, ...look });
const field = (x: number, y: number, look: Look = {}, w = 240) => region("field", x, y, w, 30, look);
const radio = (words: string, x: number, y: number) => [region("radio", x, y + 2, 14, 14), text(words, x + 20, y)];
const sceneOf = (...regions: (Region | Region[])[]): Scene => ({ width: 1280, height: 800, regions: regions.flat() });
const labels = (scene: Scene) => scene.regions.filter(takesValue).map((control) => labelsOf(control, scene));
const names = (scene: Scene) => labels(scene).map(({ name }) => name);

describe("a control's own label", () => {
  it("is the one at its left, and not the heading over it or the hint of the field before", () => {
    const scene = sceneOf(
      text("Konto", 200, 70, {}, 26),
      [text("Name", 20, 106), field(200, 100), text("Wie im Ausweis", 200, 133, { ink: GREY })],
      [text("Ort *", 20, 162), field(200, 156)],
    );
    expect(labels(scene)).toEqual([
      { name: "Name", all: ["Name", "Wie im Ausweis"], section: "Konto", required: false },
      { name: "Ort *", all: ["Ort *"], section: "Konto", required: true },
    ]);
  });

  it("is over its hint and its error", () => {
    const notes = [text("Nine digits", 20, 122, { ink: GREY }), text("Too short", 20, 144, { state: "error" })];
    expect(names(sceneOf(text("Passport", 20, 100), notes, field(20, 168)))).toEqual(["Passport"]);
  });

  it("is whole when it wraps or was cut into pieces", () => {
    const scene = sceneOf(
      [text("Name of your", 20, 100), field(200, 100), text("employer", 20, 119)],
      [text("Post", 20, 166), text("code", 54, 166), text("*", 87, 166), field(200, 160)],
    );
    expect(names(scene)).toEqual(["Name of your employer", "Post code *"]);
  });

  it("is never an add-on", () => {
    const addOn = text("https://", 30, 128, { background: [233, 236, 239] });
    expect(names(sceneOf(text("Site", 20, 100), addOn, field(96, 122)))).toEqual(["Site"]);
  });

  it("is a placeholder or a floating label, but never a value", () => {
    const scene = sceneOf(
      text("Sign up", 20, 50, {}, 32),
      field(20, 100, { text: "Email", state: "placeholder" }),
      field(20, 150, { text: "City Lyon", labelLength: 4 }),
      field(20, 200, { text: "Maria Rossi" }),
    );
    expect(names(scene)).toEqual(["Email", "City", ""]);
  });

  it("is on either side of a switch", () => {
    const rows = ["Alerts", "Digest"].map((words, at) => [
      text(words, 20, 100 + 40 * at),
      region("checkbox", 400, 100 + 40 * at, 36, 18),
    ]);
    expect(names(sceneOf(...rows, radio("Weekly", 20, 300)))).toEqual(["Alerts", "Digest", "Weekly"]);
  });

  it("is no other control's, wherever loose controls stand", () => {
    const place = fc.tuple(fc.constantFrom<Kind>("text", "text", "field", "radio", "select"), fc.nat(400), fc.nat(300));
    fc.assert(
      fc.property(fc.array(place, { maxLength: 30 }), (places) => {
        const scene = sceneOf(
          places.map(([kind, x, y]) => (kind === "text" ? text("Some label", x, y) : region(kind, x, y, 60, 20))),
        );
        const lines = scene.regions.flatMap((control) => labelLines(control, scene));
        expect(new Set(lines).size).toBe(lines.length);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe("what controls share", () => {
  it("names a table's cells by their column and their row", () => {
    const rows = ["Tea", "Rice"].map((item, at) => [
      text(item, 20, 136 + 40 * at),
      field(200, 130 + 40 * at, {}, 80),
      field(320, 130 + 40 * at, {}, 80),
    ]);
    const cells = labels(sceneOf(text("Amount", 200, 100), text("Price", 320, 100), ...rows));
    expect(cells.map(({ group, name }) => `${group} ${name}`)).toEqual([
      "Tea Amount",
      "Tea Price",
      "Rice Amount",
      "Rice Price",
    ]);
  });

  it("gives each radio button its question and its fellows", () => {
    const scene = sceneOf(
      [text("Size *", 20, 100), ...radio("S", 20, 124), ...radio("Large", 20, 146)],
      [text("Crust", 20, 172), ...radio("Thin", 20, 196), ...radio("Deep", 120, 196)],
    );
    expect(labels(scene).map(({ group, name, required }) => `${group} ${name} ${required}`)).toEqual([
      "Size * S true",
      "Size * Large true",
      "Crust Thin false",
      "Crust Deep false",
    ]);
    const radios = scene.regions.filter(takesValue);
    expect(labelRegions(radios[3], scene).members).toEqual(radios.slice(2));
  });

  it("gives the boxes of one value their question", () => {
    const parts = ["Day", "Month"].map((words, at) => [
      text(words, 20 + 70 * at, 126),
      field(20 + 70 * at, 148, {}, 50),
    ]);
    const phone = [text("Phone", 20, 220), field(20, 242, {}, 50), field(80, 242, {}, 50)];
    expect(
      labels(sceneOf(text("Born", 20, 100), ...parts, phone)).map(({ group, name }) => `${group}/${name}`),
    ).toEqual(["Born/Day", "Born/Month", "Phone/Phone", "Phone/"]);
  });

  it("tells namesakes apart by their sections, side by side or one under the other", () => {
    const part = (heading: string, x: number, y: number) => [
      text(heading, x, y, {}, 24),
      text("City", x, y + 40),
      field(x, y + 62),
    ];
    const scene = sceneOf(part("Billing", 20, 50), part("Shipping", 400, 50), part("Returns", 20, 200));
    expect(labels(scene).map(({ section, name }) => `${section} / ${name}`)).toEqual([
      "Billing / City",
      "Shipping / City",
      "Returns / City",
    ]);
  });
});
