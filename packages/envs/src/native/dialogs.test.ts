import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { centre, contains, grown } from "@gui-agent/actions";
import { closing } from "@gui-agent/common";
import { pngToFrame } from "@gui-agent/desktop";
import { isLine } from "@gui-agent/model";
import { afterAll, describe, expect, test } from "vitest";
import { openDesk } from "../desk/desk.js";
import { sampledSet } from "../sampling/sampled-env.js";
import { openDialogDemonstrator } from "./demonstrator.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const demonstrator = await openDialogDemonstrator([]);
afterAll(async () => {
  await demonstrator.close();
  rmSync(folder, { recursive: true });
});

const gtkWidget = (kind, settings = {}, inside = "") =>
  `<object class="${kind}">${Object.entries({ visible: true, ...settings })
    .map(([name, value]) => `<property name="${name}">${value}</property>`)
    .join("")}${inside}</object>`;
const gtkPage = (...widgets) =>
  `<interface>${gtkWidget("GtkBox", { orientation: "vertical", spacing: 6 }, widgets.map((one) => `<child>${one}</child>`).join(""))}</interface>`;
const gtkLabel = (label) => gtkWidget("GtkLabel", { label, xalign: 0, use_underline: true });
const qtWidget = (kind, text) =>
  `<item><widget class="${kind}">${text ? `<property name="text"><string>${text}</string></property>` : ""}</widget></item>`;

/** A starred field is always asked for. Each has a text box of its program's own class. */
const FILES = {
  gtk: gtkPage(
    gtkLabel("_Town *"),
    gtkWidget("OwnEntry", { own_setting: 1 }),
    gtkLabel("Font *"),
    gtkWidget("GtkComboBoxText"),
    gtkLabel("Copies *"),
    gtkWidget("GtkSpinButton", { digits: 2 }),
    gtkWidget("GtkCheckButton", { label: "Wrap *", inconsistent: true }),
  ),
  qt: `<ui version="4.0"><widget class="QWidget" name="Form"><property name="geometry"><rect><x>0</x><y>0</y><width>240</width>
    <height>200</height></rect></property><layout class="QVBoxLayout">${[
      qtWidget("QLabel", "Town *"),
      qtWidget("OwnEdit"),
      qtWidget("QLabel", "Font *"),
      qtWidget("QComboBox"),
      qtWidget("QLabel", "Copies *"),
      qtWidget("QDoubleSpinBox"),
      qtWidget("QCheckBox", "&amp;Wrap *"),
    ].join("")}</layout></widget><customwidgets><customwidget><class>OwnEdit</class><extends>QLineEdit</extends>
    <header>absent</header></customwidget></customwidgets></ui>`,
};

function dialogOf(toolkit, text = FILES[toolkit]) {
  const file = join(mkdtempSync(join(folder, toolkit)), "dialog.ui");
  writeFileSync(file, text);
  const theme = toolkit === "gtk" ? "Adwaita" : "Fusion #efefef";
  const look = { theme, font: "DejaVu Sans", points: 10, titled: true, stretch: 1, page: 0, x: 0.3, y: 0.3 };
  return { toolkit, file, index: 0, look };
}

/** The dark pixels within `area`. */
function inkIn({ data, width }, area) {
  const found = [];
  for (let y = Math.ceil(area.y); y < area.y + area.h; y++)
    for (let x = Math.ceil(area.x); x < area.x + area.w; x++) if (data[(y * width + x) * 4] < 120) found.push({ x, y });
  return found;
}

describe.each(["gtk", "qt"])("%s", (toolkit) => {
  test("the expert fills each kind of widget, and the boxes lie on what is drawn", async () => {
    const { steps } = await demonstrator.segmentOf(dialogOf(toolkit), 1, { pictured: (index) => index === 0 });
    expect(steps.map(({ action }) => action.kind.replace("copy", "fill")).join(" ")).toBe(
      "click fill click click click fill click click done",
    );
    const [{ elements, labels, frame }] = steps;
    const kinds = elements.map(({ kind }) => kind).filter((kind) => !isLine(kind) && !/icon|close/.test(kind));
    expect(kinds.sort()).toEqual(["button", "button", "checkbox", "field", "field", "select"]);
    const names = labels.roles.flatMap(({ label }) => label ?? []);
    const textAt = (name) => elements.find(({ box, text }) => text && contains(box, centre(name))).text;
    expect(names.map(textAt)).toEqual(["Town *", "Font *", "Copies *", "Wrap *"]);
    const pixels = await pngToFrame(frame);
    for (const box of names) {
      const ink = inkIn(pixels, { ...box, w: box.w + 20 });
      expect(ink.every((at) => contains(grown(box, 1), at))).toBe(true);
      expect(Math.max(...ink.map(({ x }) => x))).toBeGreaterThan(box.x + box.w - 4);
    }
    // With its list open, the one right action is a click on an option.
    const [{ action }, ...others] = steps[3].labels.right;
    const options = steps[3].elements.filter(({ kind }) => kind === "option");
    const row = options.filter(({ box }) => contains(box, { x: box.x, y: action.at.y }));
    expect([row.length, others]).toEqual([1, []]);
    expect(steps.at(-1).elements).toEqual([]);
  });

  test("a file that does not load is dropped", async () => {
    await expect(demonstrator.segmentOf(dialogOf(toolkit, "<ui"), 1, {})).rejects.toMatchObject({
      reason: "page did not open",
    });
  });
});

test("a dialog whose text cannot be placed is dropped", async () => {
  const turned = gtkPage(gtkWidget("GtkLabel", { label: "Town", angle: 90 }), gtkWidget("GtkEntry"));
  await expect(demonstrator.segmentOf(dialogOf("gtk", turned), 1, {})).rejects.toMatchObject({
    reason: "drawing not described",
  });
});

test("an evaluation task starts on an untouched dialog, and sending that is a wrong submission", async () => {
  const sources = { own: { share: 1, pages: async () => ["one"], open: async () => dialogOf("qt") } };
  const { envs, ...set } = sampledSet({ first: 4, count: 1 }, { types: [] }, sources, sources);
  await using desk = closing(await openDesk(set));
  const episode = await envs.find(({ tags }) => tags.includes("native")).reset(desk);
  expect((await episode.judge({ status: "done" })).faults).toHaveLength(5);
  await desk.screen.click({ ...centre(await episode.box(episode.sampled.submit)), space: "screen" });
  await expect.poll(() => episode.judge({ status: "done" })).toMatchObject({ wronglySubmitted: true, over: true });
});
