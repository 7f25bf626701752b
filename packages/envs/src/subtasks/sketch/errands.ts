// Subtasks on the pages that only a sketch can draw, and those that take several steps to say what they act on.
import { capital, inventValue, phrase, sentence } from "../../generated/text.js";
import { type Errand, icon, keys, menuItem, press } from "../commands.js";
import type { SubtaskDraft } from "../draft.js";
import { settingClause } from "../entries.js";
import type { Widget } from "../program.js";
import { CLICK, keyClause, pathClauses, RIGHT_CLICK, worded } from "../wording.js";

const SELECT = "select #|select #|click #|click on #|pick #|highlight #|choose #";

/** The dialog that is open at first, or the one that a command is there to open, with the clauses that do so. */
function enterDialog(d: SubtaskDraft): { dialog: Widget; opener?: Widget; clauses: string[] } | undefined {
  const { outline } = d;
  const [dialog] = outline.find(({ type, noun }) => type === "dialog" && noun);
  if (dialog.open) return { dialog, clauses: [] };
  const opener = d.choose(({ effect }) => effect?.opens === dialog.id);
  if (!opener || d.hasRival(opener)) return undefined;
  const clauses = pathClauses(d, d.stepsTo(opener), opener);
  d.show(dialog);
  return { dialog, opener, clauses };
}

const acceptIn = ({ outline }: SubtaskDraft, dialog: Widget): Widget =>
  outline.find(({ effect }) => effect?.ends === "accept", dialog)[0];

export const preference: Errand = (d) => {
  const { r, outline } = d;
  const { dialog, opener, clauses = [] } = enterDialog(d) ?? {};
  const isSetting = (one: Widget) => one.value !== undefined && one.label;
  const first = dialog && d.choose(isSetting, dialog);
  if (!dialog || !first) return undefined;
  const [step] = d.stepsTo(first);
  const placed = step && r.chance(0.6);
  const tab = placed ? d.quoted(d.mention(step.widget, step.widget.text as string).words, 0.25) : "";
  if (step && !placed && r.chance(0.85)) clauses.push(...pathClauses(d, [step]));
  const others = outline.find((one) => one !== first && isSetting(one), outline.within(first.id, "card"));
  const changes = [first, ...r.sample(others, r.pick([0, 0, 1, 2]))].map(
    (one) => settingClause(d, one, false, opener) as string,
  );
  const place = r
    .of("on the # tab|under #|in the # tab|on the # page|in the # preferences|in #")
    .replace("#", () => tab);
  if (placed) changes[0] = r.pick([`${place}, ${changes[0]}`, `${changes[0]} ${place}`]);
  d.ended = true;
  if (r.chance(0.15)) return [...clauses, ...changes];
  const accept = acceptIn(d, dialog);
  const closing = `${d.mention(accept, accept.text === "Close" ? "close" : r.of("confirm|apply|save")).words} ${r.of("the dialog|the window|the settings|it")}`;
  const ending = r.chance(0.65) ? worded(r, `${CLICK}|confirm with #|finish with #`, d.thing(accept)) : closing;
  d.goal({ do: "press", id: accept.id, how: "single" }, opener);
  return [...clauses, ...changes, ending];
};

export const pick: Errand = (d) => {
  const { r } = d;
  const { dialog, opener, clauses = [] } = enterDialog(d) ?? {};
  const row = dialog && d.choose(({ type, label }) => type === "row" && label, dialog);
  const button = dialog && d.choose(({ text, effect }) => text && effect && effect.ends !== "cancel", dialog);
  if (!row || !button) return undefined;
  d.ended = true;
  const double = r.chance(0.25);
  clauses.push(
    worded(r, double ? "double-click #|double click on #|open # with a double-click" : SELECT, d.thing(row)),
  );
  d.goal({ do: "press", id: row.id, how: double ? "double" : "single" }, opener);
  if (double || r.chance(0.1)) return clauses;
  clauses.push(worded(r, CLICK, d.thing(button)));
  d.goal({ do: "press", id: button.id, how: "single" }, opener);
  return clauses;
};

/** A command that acts on whatever is selected. */
const command = (d: SubtaskDraft): string[] => d.r.pick([menuItem, menuItem, icon, keys(true)])(d) ?? [];

export const actOnRow: Errand = (d) => {
  const { r } = d;
  const clauses: string[] = [];
  for (const how of r.pick([["single"], ["single"], ["double"], ["double", "double"], ["double", "single"]] as const)) {
    const row = d.choose(({ type, look }) => type === "row" && look === "files");
    if (!row) return undefined;
    clauses.push(
      ...pathClauses(d, d.stepsTo(row)),
      worded(r, how === "double" ? "double-click #|double click #|open #|go into #" : SELECT, d.thing(row)),
    );
    d.goal({ do: "press", id: row.id, how });
  }
  return r.chance(0.8) ? [...clauses, ...command(d)] : clauses;
};

/** Words that say to type something where the focus is. */
function typing(
  d: SubtaskDraft,
  field: Widget,
  value: string,
  opener?: Widget,
  ways = "type #|type #|type in #|enter #|write #",
): string {
  const clause = worded(d.r, ways, d.quoted(d.mention(field, value, "value").words, value.includes(" ") ? 0.9 : 0.4));
  d.goal({ do: "set", id: field.id, value }, opener);
  return clause;
}

function pressing(d: SubtaskDraft, key: Parameters<typeof keyClause>[1], field?: Widget, opener?: Widget): string {
  d.goal({ do: "key", key, id: field?.id }, opener);
  return keyClause(d.r, key);
}

export const edit: Errand = (d) => {
  const { r } = d;
  const editor = d.choose(({ type, open }) => type === "editor" && open);
  if (!editor || d.stepsTo(editor).length > 0) return undefined;
  const before = r.sample(["CTRL_END", "CTRL_HOME", "CTRL_A", "END", "ENTER", "CTRL_N"] as const, r.pick([0, 1, 1, 2]));
  const clauses = before.map((key) => pressing(d, key));
  const value = r.pick([sentence(r).replace(/["']/g, ""), capital(phrase(r, 1, 4)), inventValue(r, "word")]);
  clauses.push(
    typing(d, editor, value) + r.maybe(0.3, r.of(" in the editor| into the document| at the cursor| there")),
  );
  if (r.chance(0.2)) clauses.push(pressing(d, "ENTER"));
  return r.chance(0.5)
    ? [...clauses, pressing(d, "CTRL_S").replace(/^press/, r.of("press|save with|save it with"))]
    : [...clauses, ...(r.chance(0.6) ? command(d) : [])];
};

/** A word of a document is selected by a double click, and then typed over or given to a command. */
export const overtype: Errand = (d) => {
  const { r, outline } = d;
  const word = d.choose(({ look }) => look === "word");
  if (!word || d.stepsTo(word).length > 0) return undefined;
  const name = d.quoted(d.mention(word, outline.get(word.label as string).text as string).words, 0.8);
  const ways = "double-click the word #|double-click #|select the word # with a double click|double-click on #";
  const clause = worded(r, ways, name) + r.maybe(0.4, r.of(" in the text| in the first line| to select it"));
  d.goal({ do: "press", id: word.id, how: "double" });
  if (r.chance(0.3)) return [clause, ...command(d)];
  const editor = outline.get(word.of as string);
  const over = typing(
    d,
    editor,
    inventValue(r, "word"),
    undefined,
    "type #|type # over it|replace it with #|type # instead",
  );
  return [clause, over, ...(r.chance(0.7) ? [pressing(d, "CTRL_S")] : [])];
};

export const closeTab: Errand = (d) => {
  const { r, outline } = d;
  const cross = d.choose(({ icon, of }) => icon === "close" && of);
  if (!cross || d.stepsTo(cross).length > 0) return undefined;
  const { words, cue } = d.mention(cross, r.of("x|X|cross|close button|close icon|little x"));
  const tab = `the ${d.quoted(cue(outline.get(cross.of as string).text as string), 0.3)}${r.of(" tab| tab| tab|| panel| filter")}`;
  const clause = r.pick([
    `${r.of("close|close|remove|dismiss")} ${tab} ${r.of("with|using|by clicking")} its ${words}`,
    `${worded(r, CLICK, `the ${words}`)} ${r.of("on|of|next to")} ${tab}`,
  ]);
  return [clause, ...press(d, cross)];
};

/** The item of a tab's or a file's own menu, which the instruction may name the owner of first. */
export const ownMenu: Errand = (d) => {
  const { r } = d;
  const owner = d.choose(({ context }) => context);
  const item = owner && d.choose((one) => one.type === "item" && one.effect, owner.context);
  if (!owner || !item) return undefined;
  const way = pathClauses(d, d.stepsTo(owner));
  const thing = d.thing(owner);
  const about = `${thing} ${r.of("is no longer needed|needs attention|is the one I mean|has to change")}. ${capital(worded(r, RIGHT_CLICK, "it"))}`;
  const errand = `${item.text?.replace("...", "").toLowerCase()} ${thing}: ${worded(r, RIGHT_CLICK, r.of("it|it|its name|its entry"))}`;
  const clauses = [
    ...way,
    r.chance(0.45) ? r.pick([about, errand]) : worded(r, RIGHT_CLICK, thing),
    worded(r, "choose #|select #|pick #|click #", d.thing(item)),
  ];
  if (owner.type !== "row" || !item.text?.startsWith("Rename")) return [...clauses, ...press(d, item)];
  return [...clauses, ...renaming(d, item, "type #|type #|enter #|change the name to #|enter # as the new name")];
};

/** The clause with the new name, and one for the key or the button after it. */
function renaming(d: SubtaskDraft, item: Widget, ways: string): string[] {
  const dialog = d.outline.get(item.effect?.opens as string);
  const [field] = d.outline.find(({ type }) => type === "field", dialog);
  const clause = typing(d, field, inventValue(d.r, "word") + d.r.maybe(0.5, ".txt"), item, ways);
  const accept: Widget | undefined = acceptIn(d, dialog);
  d.ended = true;
  if (!accept) return [clause, pressing(d, "ENTER", field, item)];
  d.goal({ do: "press", id: accept.id, how: "single" }, item);
  return [clause, worded(d.r, `${CLICK}|confirm with #`, accept.text as string)];
}

/** An errand on a file that names no step, or only the menu that has it. */
export const fileErrand: Errand = (d) => {
  const { r } = d;
  const row = d.choose(({ type, context }) => type === "row" && context);
  const wanted = r.pick([/^Rename/, /^Rename/, /^(Delete|Remove|Move to)/, /^(?!Rename|Open$)/]);
  const item = row && d.choose(({ text, effect }) => effect && text && wanted.test(text), row.context);
  if (!row || !item) return undefined;
  const way = pathClauses(d, d.stepsTo(row));
  const caption = (item.text as string).replace("...", "");
  if (caption === "Rename") {
    const ways = "rename @ to #|rename @ to #|rename @ as #|change the name of @ to #|give @ the name #";
    return [...way, renaming(d, item, ways.replaceAll("@", d.thing(row)))[0]];
  }
  const ways = item.effect?.destroys
    ? "delete @|delete @|remove @|get rid of @|move @ to the trash"
    : "# @|# @ from its context menu|choose # in the context menu of @|use the right-click menu to # @|show the # of @";
  const verb = d.mention(item, r.chance(0.6) ? caption.toLowerCase() : caption).words;
  return [...way, worded(r, ways, verb).replace("@", d.thing(row)), ...press(d, item)];
};

export const cell: Errand = (d) => {
  const { r, outline } = d;
  const target = d.choose(({ look, value }) => look === "cell" && value);
  if (!target || d.stepsTo(target).length > 0) return undefined;
  const byName = target.label !== undefined && r.chance(0.45);
  const { words, cue } = d.mention(target, (byName ? target.noun : target.hint) as string);
  const row = byName ? d.quoted(cue(String(outline.get(target.label as string).value)), 0.3) : "";
  const place = byName
    ? `the ${words} ${r.of("cell|cell|value|column")} ${worded(r, "in the row for #|of #|in the # row|for #", row)}`
    : `${r.maybe(0.8, "cell ")}${words}`;
  const value = inventValue(r, r.pick(["count", "count", "word", "phrase"] as const));
  if (r.chance(0.25)) {
    const clause = typing(d, target, value, undefined, `type # into ${place}|enter # in ${place}|set ${place} to #`);
    return [clause, pressing(d, "ENTER", target)];
  }
  d.goal({ do: "press", id: target.id, how: "single" });
  const clause = worded(r, "click #|click #|select #|click on #|go to #", place);
  return r.chance(0.5) ? [clause, ...command(d)] : [clause, typing(d, target, value), pressing(d, "ENTER", target)];
};

/** A command of a menu that shows whether it is on. */
export const checkItem: Errand = (d) => {
  const { r } = d;
  const item = d.choose(
    (one) => one.type === "item" && one.effect && !one.effect.opens && d.outline.within(one.id, "menubar"),
  );
  if (!item) return undefined;
  const way = pathClauses(d, d.stepsTo(item));
  return [
    ...way,
    worded(r, "tick #|untick #|check #|uncheck #|turn on #|turn off #|toggle #|enable #", d.thing(item, "")),
    ...press(d, item),
  ];
};

/** A row is named first, and what to do with it afterwards. */
export const findRow: Errand = (d) => {
  const { r, outline } = d;
  const widget = d.choose(({ id, errands }) => errands && outline.within(id, "row"));
  if (!widget || d.hasRival(widget)) return undefined;
  const row = outline.within(widget.id, "row") as Widget;
  const way = pathClauses(
    d,
    d.stepsTo(widget).filter(({ opens }) => opens.type !== "menu"),
  );
  const [verb, rest] = r.pick(widget.errands ?? []).split("#");
  const { words, cue } = d.mention(widget, verb.trim());
  const finding = worded(
    r,
    "scroll down to #|find #|locate #|look for #|go down to #|# is further down",
    d.rowWords(row, cue, true),
  );
  return [...way, finding, `${words} ${r.pick(["it", "it", `that ${row.noun}`])}${rest}`, ...press(d, widget)];
};

/** An item of a menu that an icon opens. */
export const iconMenu: Errand = (d) => {
  const { r, outline } = d;
  const opener = d.choose(
    ({ id, icon, menu }) => menu && icon && /menu|more|ellipsis/.test(icon) && !outline.within(id, "row"),
  );
  const item = opener && d.choose(({ type, effect }) => type === "item" && effect, opener.menu);
  if (!opener || !item || d.stepsTo(opener).length > 0) return undefined;
  const names =
    opener.icon === "menu"
      ? "main menu|menu|hamburger menu|app menu"
      : "more menu|overflow menu|three-dot menu|actions menu";
  const menu = () => `the ${d.mention(opener, r.of(names)).words}`;
  const steps = () => pathClauses(d, d.stepsTo(item).slice(1), item);
  const clauses = r.chance(0.65) ? [worded(r, "open #|open #|click #|go to #", menu()), ...steps()] : steps();
  const last = d.isNamed(opener) ? "" : ` ${r.of("from|in")} ${menu()}`;
  return [...clauses.with(-1, clauses[clauses.length - 1] + last), ...press(d, item)];
};

/** A command in the caller's own words, with only its menu named. */
export const commandFrom: Errand = (d) => {
  const { r, outline } = d;
  const item = d.choose(
    ({ id, type, effect }) => type === "item" && effect && outline.within(id, "menubar") && !outline.within(id, "item"),
  );
  if (!item) return undefined;
  const title = outline.within(item.id, "tab") as Widget;
  const caption = (item.text as string).replace("...", "").toLowerCase();
  const errand = r.of("#|#|# now|turn on #|turn off #|show #|hide the #|toggle the #|bring up #|do a #");
  const clause = `${worded(r, errand, d.mention(item, caption).words)} ${r.of("from|via|using|with|through")} the ${d.mention(title, title.text as string).words} menu`;
  return [clause, ...press(d, item)];
};

/** Two commands of one menu, which has to be opened again for the second. */
export const sameMenu: Errand = (d) => {
  const { r, outline } = d;
  const isPlain = ({ id, type, effect }: Widget) =>
    type === "item" && effect && !effect.opens && outline.within(id, "menubar") && !outline.within(id, "item");
  const first = d.choose(isPlain);
  if (!first) return undefined;
  const clauses = [...pathClauses(d, d.stepsTo(first), first), ...press(d, first)];
  const second = d.choose(isPlain, outline.within(first.id, "menu"));
  if (!second) return undefined;
  const again =
    worded(r, "choose #|select #|#|pick #", d.thing(second, "")) +
    r.of(" from the same menu| in that menu| there too|");
  return [...clauses, again, ...press(d, second)];
};
