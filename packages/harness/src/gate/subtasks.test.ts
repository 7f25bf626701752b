// The gate's rules for menus, rows, icons and settings.
import type { Kind } from "@gui-agent/model";
import { describe, expect, test } from "vitest";
import { at, begin } from "../../test/scenes.js";

describe("in a list", () => {
  const NAMES = ["Ada Jones", "Ada Smith", "Grace Smith", "Alan Turing"];
  const names = NAMES.map((name, row) => at("text", name, 40, 120 + 44 * row));
  const column = (kind: Kind, caption: string, x: number) =>
    names.map((_, row) => at(kind, caption, x, 120 + 44 * row));
  const [shares, bins, dots] = [
    column("link", "Share", 500),
    column("icon", "trash", 600),
    column("icon", "more", 650),
  ];
  const bulk = at("button", "Delete", 40, 50);
  const list = [bulk, ...names, ...shares, ...bins, ...dots];
  const told = at("text", "The change was saved successfully.", 300, 600);

  test.each([
    ["Delete the user Ada Smith.", bins],
    ["Click the Delete icon in the row of Ada Smith.", bins],
    ["Find 'Ada Smith' and click its Share link.", shares],
    ["Share 'Ada Smith'.", shares],
  ])("%j is done in that row only", async (instruction, controls) => {
    const task = await begin(instruction);
    for (const row of [0, 2]) expect(await task.click(list, controls[row])).not.toBe("pass");
    expect(await task.isDone(list)).toBe(false);
    expect(await task.click(list, controls[1])).toBe("pass");
    expect(await task.isDone([...list, told])).toBe(true);
  });

  test("a row that only resembles the one that is missing is left alone", async () => {
    const task = await begin("Delete the user Grace Jones.");
    for (const bin of bins) expect(await task.click(list, bin)).toContain("not in the row");
  });

  test.each(["Delete the user Ada Smith.", "Click Delete in the row of Ada Smith."])(
    "%j is not the bulk action",
    async (instruction) => {
      expect(await (await begin(instruction)).click(list, bulk)).toContain("not in the row");
    },
  );

  test("a row's menu is opened unasked, but only on that row", async () => {
    const task = await begin("Delete the user Ada Smith.");
    const [rename, remove] = [at("option", "Rename", 680, 190), at("option", "Delete", 680, 220)];
    expect(await task.click(list, dots[0])).toContain("not in the row");
    expect(await task.click(list, dots[1])).toBe("pass");
    expect(await task.click([...list, rename, remove], rename)).not.toBe("pass");
    expect(await task.click([...list, rename, remove], remove)).toBe("pass");
  });

  test("a card's button goes by the title over it, whatever a side bar has beside it", async () => {
    const places = NAMES.map((_, card) => ({ x: 280 + 350 * (card % 2), y: 120 + 200 * (card >> 1) }));
    const buttons = places.map(({ x, y }) => at("icon", "more", x, y + 140));
    const side = [...Array(14).keys()].map((row) => at("link", `Page ${row}`, 20, 40 + 36 * row));
    const cards = [...side, ...buttons, ...places.map(({ x, y }, card) => at("link", NAMES[card], x + 28, y))];
    const task = await begin("Click the three dots on the card of Grace Smith, then choose Share.");
    for (const card of [0, 3]) expect(await task.click(cards, buttons[card])).toContain("not in the row");
    expect(await task.click(cards, buttons[2])).toBe("pass");
  });

  test("a drag is done only once it has ended on its place", async () => {
    const [team, guests] = [at("section", "Team", 800, 300), at("section", "Guests", 800, 330)];
    const [task, screen] = [await begin("Drag Alan Turing onto Guests."), [...names, team, guests]];
    expect(await task.drag(screen, names[3], "start")).toBe("pass");
    expect([await task.isDone(screen), await task.drag(screen, team, "end")]).toEqual([
      false,
      expect.stringContaining("not about"),
    ]);
    expect([await task.drag(screen, guests, "end"), await task.isDone(screen)]).toEqual(["pass", true]);
  });
});

describe("in menus and bars", () => {
  const [file, view] = [at("tab", "File", 10, 15), at("tab", "View", 60, 15)];
  const [save, print, csv] = ["Save", "Print", "Export as CSV"].map((item, row) =>
    at("option", item, 20, 50 + 28 * row),
  );
  const [bold, gear, moon] = ["bold", "gear", "moon"].map((name, place) => at("icon", name, 400 + 40 * place, 15));
  const bars = [file, view, bold, gear, moon];

  test("each goal of a path is needed", async () => {
    const task = await begin("Open the View menu and choose Zoom, then select 150%.");
    const zoom = at("option", "Zoom", 70, 50);
    const sizes = ["100%", "150%"].map((size, row) => at("option", size, 250, 50 + 28 * row));
    expect([await task.click(bars, view), await task.click([...bars, zoom], zoom)]).toEqual(["pass", "pass"]);
    const open = [...bars, zoom, ...sizes];
    expect([await task.isDone(open), await task.click(open, sizes[0])]).toEqual([
      false,
      expect.stringContaining("Nothing asks"),
    ]);
    expect([await task.click(open, sizes[1]), await task.isDone(bars)]).toEqual(["pass", true]);
  });

  test.each([
    ["Save As", save],
    ["Export as PDF", csv],
  ])("an item that is nearly %j does not stand in for it", async (wanted, item) => {
    const task = await begin(`Open the File menu and click ${wanted}.`);
    expect(await task.click(bars, file)).toBe("pass");
    expect(await task.click([...bars, save, print, csv], item)).not.toBe("pass");
  });

  test("an icon is pressed by what it is for, and its neighbours are not", async () => {
    const task = await begin("Click the Settings button in the top bar.");
    for (const icon of [bold, moon]) expect(await task.click(bars, icon)).toContain("Nothing asks");
    expect([await task.click(bars, gear), await task.isDone(bars)]).toEqual(["pass", true]);
  });

  test("a menu's button stands for a goal on the way, and never for the last", async () => {
    const [task, dots] = [await begin("Choose the Merge item."), at("icon", "more", 600, 15)];
    expect([await task.click([...bars, dots], dots), await task.isDone([...bars, dots])]).toEqual(["pass", false]);
  });

  test("a shortcut is pressed only as it is named", async () => {
    const task = await begin("Press Ctrl-Shift-Z, then hit Page Down.");
    expect(await task.key(bars, "CTRL_Z")).toContain("Nothing asks");
    expect([await task.key(bars, "CTRL_SHIFT_Z"), await task.isDone(bars)]).toEqual(["pass", false]);
    expect([await task.key(bars, "PAGE_DOWN"), await task.isDone(bars)]).toEqual(["pass", true]);
  });
});

describe("among settings", () => {
  const section = (title: string, labels: string[], y: number, on: string) => [
    at("text", title, 40, y),
    ...labels.flatMap((label, row) => [
      at("text", label, 40, y + 40 * (row + 1)),
      at("checkbox", "", 880, y + 40 * (row + 1), label === on ? "checked" : ""),
    ]),
    at("button", "Save", 40, y + 130),
  ];
  const page = (on = "") => [
    ...section("Editor", ["Word wrap", "Line numbers"], 70, on),
    ...section("Mail", ["Weekly digest", "Read receipts"], 280, on),
  ];
  const [switches, saves] = ["checkbox", "button"].map((kind) => page().filter((one) => one.kind === kind));

  test.each([
    ["Word wrap", 0, 0],
    ["Read receipts", 3, 1],
  ])("%j is saved by its own section's Save", async (label, place, own) => {
    const task = await begin(`Turn on ${label} and save.`);
    expect(await task.click(page(), saves[own])).toContain("is not yet as");
    expect(await task.click(page(), switches[place])).toBe("pass");
    expect(await task.click(page(label), saves[1 - own])).toContain("another form");
    expect(await task.click(page(label), saves[own])).toBe("pass");
  });

  test("a form that is unchanged is not saved beside an errand that was not understood", async () => {
    const faint = {
      verb: "submit",
      confidence: 0.2,
      optional: false,
      phrase: { start: 0, end: 15, text: "Do as we agreed" },
    };
    const task = await begin("Do as we agreed, then save.", [faint]);
    expect(await task.click(page(), saves[0])).toContain("give it as a key");
  });
});

test("the last command waits for the step that selects what it acts on", async () => {
  const [name, archive] = [at("link", "Invoices", 40, 200), at("button", "Archive", 400, 50)];
  const task = await begin('Click "Invoices", then click "Archive".');
  expect(await task.click([name, archive], archive)).toContain("first asks for");
  expect(await task.click([name, archive], name)).toBe("pass");
  expect(await task.click([name, archive], archive)).toBe("pass");
});

test("a setting that is named in full is not one that only sounds like it, nor a box with no label", async () => {
  const setting = (label: string, y: number) => [at("checkbox", "", 40, y), at("text", label, 84, y)];
  const page = [...setting("Send me a digest of notifications", 100), ...setting("Email me a weekly summary", 140)];
  const task = await begin('Turn on "Email me a weekly summary".');
  expect(await task.click(page.slice(0, 2), page[0])).not.toBe("pass");
  expect(await task.click(page, page[2])).toBe("pass");
  expect(await (await begin('Untick "Status Bar".')).isDone([at("checkbox", "", 40, 100)])).toBe(false);
});
