// The pages and dialogs of desktop programs, which only a sketch can draw: documents, a folder, a sheet, preferences.
import { capital, distinct, inventValue, phrase, sentence } from "../../generated/text.js";
import { RECORD_KINDS, WORDS } from "../../lexicon/index.js";
import { type Page, settingsPage } from "../pages.js";
import type { Parts } from "../parts.js";
import type { Widget } from "../program.js";

const menuOf = (parts: Parts, written: string): Widget => parts.menu(written.split("|").map((text) => ({ text })));

export const fileNames = ({ r }: Parts, count: number): string[] =>
  distinct(count, () => {
    const stem = r.pick([
      r.pick(WORDS.common),
      capital(r.pick(WORDS.common)),
      phrase(r, 2, 2).replace(" ", r.of("-|_| ")),
    ]);
    return stem + r.maybe(0.7, `.${r.of("txt|md|py|c|pdf|png|csv|odt|json|zip")}`);
  });

/** Files in tabs that can be closed, over an editor that has no outline and has the focus. */
export function documentsPage(parts: Parts): Page {
  const { r, make, group, text } = parts;
  const names = fileNames(parts, r.int(2, 6));
  const first = r.int(0, names.length - 1);
  const panes = names.map((_, at) => {
    const children = r.times(2, 14, () => text(sentence(r)));
    const editor = make("editor", { value: "", look: "bare", noun: "text", open: at === first, children });
    const word = text(r.pick(WORDS.common));
    const selectable = group("row", [word], { label: word.id, look: "word", of: editor.id, effect: {} });
    const line = group("line", [text(capital(phrase(r, 1, 4))), selectable, text(phrase(r, 1, 3))], { look: "close" });
    return group("pane", [line, editor], { open: at === first });
  });
  const tabs = names.map((name, at) => {
    const context = menuOf(parts, "Close|Close Others|Close All||Copy Path|Pin Tab|Move to New Window|Reload");
    const tab = make("tab", { text: name, shows: panes[at].id, context });
    const cross = make("button", { icon: "close", look: "bare", of: tab.id, effect: {} });
    const both = group("line", [tab, cross], { look: "close" });
    cross.effect = { removes: both.id };
    return both;
  });
  return { title: names[first], children: [group("tabs", tabs), ...panes] };
}

/** Rows that are selected by a click and opened by a double click. With `menus` they can be renamed. */
function files(parts: Parts, count: number, menus: boolean): Widget {
  const { r, make, group, text } = parts;
  const [grid, pictured, noun] = [menus && r.chance(0.5), r.chance(0.8), r.of("file|file|item|entry")];
  const removing = r.of("Delete|Move to Trash|Remove");
  const field = make("field", { value: r.maybe(0.7, r.pick(fileNames(parts, 1))), open: true });
  const inline = !menus || r.chance(0.4);
  const renaming = inline
    ? group("dialog", [field], { look: "inline" })
    : parts.dialog("Rename", [parts.labelled(r.of("Name:|New name|Enter the new name:"), field)], r.of("OK|Rename"));
  if (menus && inline) parts.dialogs.push(renaming);
  const rows = fileNames(parts, count).map((name) => {
    const title = text(name);
    const context = menus
      ? menuOf(parts, `Open|Open With...||Cut|Copy|Duplicate|Make Link||Compress...|${removing}|Properties`)
      : undefined;
    context?.children?.splice(
      r.int(1, 4),
      0,
      make("item", { text: r.of("Rename|Rename..."), effect: { opens: renaming.id } }),
    );
    const icon = (grid || pictured) && make("icon", { icon: name.includes(".") ? "file" : "folder" });
    const cells = grid ? [] : [text(`${r.int(1, 900)} ${r.of("kB|MB|bytes")}`), text(inventValue(r, "date"))];
    const effect = { says: r.maybe(0.7, name) };
    return group("row", [icon, title, ...cells], { noun, label: title.id, look: "files", context, effect });
  });
  const head = group("row", [pictured && text(""), text("Name"), text("Size"), text("Modified")], { look: "head" });
  return grid ? group("cards", rows, { look: "grid" }) : group("table", [head, ...rows]);
}

export const folderPage = (parts: Parts): Page => ({
  title: capital(parts.r.pick(WORDS.common)),
  children: [files(parts, parts.r.int(4, 24), true)],
});

/** A cell has its address for a `hint`, and its row's name for a `label`. */
export function sheetPage(parts: Parts): Page {
  const { r, make, group, text } = parts;
  const columns = r.sample(r.pick(RECORD_KINDS).fields, r.int(2, 5)).filter(({ values }) => values !== "sentence");
  const headings = ["Name", ...columns.map(({ words }) => capital(words[0]))];
  const shape = r.pick(["fullName", "city", "word"] as const);
  const records = distinct(r.int(4, 34), () => capital(inventValue(r, shape))).map((name) => [
    name,
    ...columns.map(({ values }) => inventValue(r, r.chance(0.5) ? "count" : values).slice(0, 20)),
  ]);
  const letters = [..."ABCDEFGHI"];
  const rows = [headings, ...records].map((values, row) => {
    const cells = values.map((value, column) =>
      make("field", { look: "cell", value, hint: `${letters[column]}${row + 1}`, noun: headings[column] }),
    );
    for (const cell of row > 0 ? cells.slice(1) : []) cell.label = cells[0].id;
    return group("line", [text(String(row + 1)), ...cells]);
  });
  const head = group("line", [text(""), ...letters.map((letter) => text(letter, "centred"))]);
  return { title: capital(phrase(r, 1, 2)), children: [group("table", [head, ...rows])] };
}

/** Its settings hold as soon as they are changed, so whatever closes it accepts it. */
function preferences(parts: Parts): Widget {
  const { title, children } = settingsPage(parts, true);
  const dialog = parts.dialog(title, children, parts.r.of("Close|Close|OK|OK|Apply|Done|Save"));
  const buttons = dialog.children?.at(-1) as Widget;
  const closes = buttons.children?.some(({ text, effect }) => text === "Close" && effect?.ends === "accept");
  if (closes) buttons.children = buttons.children?.filter(({ effect }) => effect?.ends !== "cancel");
  return dialog;
}

function picker(parts: Parts): Widget {
  const { r, group } = parts;
  const buttons = r.sample(["Rename", "Remove", "Edit", "Move Up", "Duplicate", "Import"], r.pick([0, 0, 2, 3]));
  const name = r.chance(0.4) && parts.labelled("File name:", parts.make("field", { value: "" }), true);
  const body = [
    files(parts, r.int(3, 14), false),
    group("line", [name, ...buttons.map((text) => parts.make("button", { text, effect: {} }))]),
  ];
  return parts.dialog(r.of("Open|Choose a file|Select|Manage|Insert"), body, r.of("Open|Open|OK|Select|Insert|Load"));
}

export const DIALOGS = { preferences, picker };
export type DialogKind = keyof typeof DIALOGS;
