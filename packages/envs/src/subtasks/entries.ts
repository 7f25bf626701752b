// Subtasks that change a value: settings, searches, editors, and errands that end in a dialog.
import { capital, inventValue, phrase, sentence, styleKey } from "../generated/text.js";
import { type Errand, press } from "./commands.js";
import type { SubtaskDraft } from "./draft.js";
import type { Widget } from "./program.js";
import { CLICK, keyClause, pathClauses, worded } from "./wording.js";

const ON =
  "turn on #|enable #|switch on #|turn # on|check #|tick #|activate #|toggle # on|make sure # is on|set # to on";
const OFF =
  "turn off #|disable #|switch off #|turn # off|uncheck #|untick #|deactivate #|toggle # off|make sure # is off|set # to off";
const SAVE =
  "save|save|save the changes|save the settings|apply the change|save it|save that section|save your changes";

const labelOf = (d: SubtaskDraft, { label }: Widget): string => d.outline.get(label as string).text as string;

/** The words for a value: itself, or where it goes into form_data, `unsaid`. `cue` marks the name of its control. */
function valueWords(d: SubtaskDraft, widget: Widget, value: string, keys: string[], unsaid: string) {
  const { r } = d;
  if (r.chance(0.3)) {
    d.supply(widget, r.shuffle(keys), value);
    return { words: `the ${r.of("given|provided|supplied")} ${unsaid}`, cue: (text: string) => text };
  }
  const { words, cue } = d.mention(widget, value, "value");
  return { words: d.quoted(words, /^[\w@.-]+$/.test(value) ? 0.5 : 1), cue };
}

/** `opener` brings up the dialog that the control is in. */
export function settingClause(d: SubtaskDraft, control: Widget, keyed: boolean, opener?: Widget): string | undefined {
  const { r } = d;
  const label = labelOf(d, control);
  const options = control.menu?.children?.filter(({ text }) => text !== control.value);
  const option = options && r.pick(options);
  const value =
    control.type === "tick"
      ? r.chance(0.92)
        ? !control.value
        : Boolean(control.value)
      : (option?.text ?? inventValue(r, /^\d+$/.test(String(control.value)) ? "count" : "word"));
  let clause: string | undefined;
  if (keyed) d.supply(control, [styleKey(label.toLowerCase(), r.of("snake|spaced|title")), label], value);
  else if (typeof value === "boolean") {
    const name = d.quoted(d.mention(control, d.spelt(label), value ? "target" : "avoid").words, 0.55);
    clause = worded(
      r,
      value ? ON : OFF,
      r.chance(0.25)
        ? `the ${name} ${r.of(control.look === "switch" ? "switch|toggle|setting|option" : "checkbox|box|option|setting")}`
        : name,
    );
  } else {
    const { words, cue } = d.mention(control, value, "value");
    clause = `${r.of("set|change")} ${d.quoted(cue(d.spelt(label)), 0.3)} to ${d.quoted(words)}`;
  }
  d.goal({ do: "set", id: control.id, value }, opener);
  return clause;
}

export const setting: Errand = (d) => {
  const { r, outline } = d;
  const isSetting = (one: Widget) => one.value !== undefined && one.label && outline.within(one.id, "card");
  const first = d.choose((one) => one.type === "tick" && isSetting(one));
  const section = first && outline.within(first.id, "card");
  if (!first || !section) return undefined;
  const steps = d.stepsTo(first);
  const tab = steps.at(-1)?.widget;
  // Where the instruction leaves out the tab, it has to be looked for.
  const before = pathClauses(d, tab?.type === "tab" && !tab.look && r.chance(0.25) ? steps.slice(0, -1) : steps);
  const others = r.sample(
    outline.find((one) => one !== first && isSetting(one), section),
    r.pick([0, 0, 0, 1, 1, 2]),
  );
  const keyed = r.chance(0.15);
  const clauses = r.shuffle([first, ...others]).flatMap((control) => settingClause(d, control, keyed) ?? []);
  if (keyed)
    clauses.push(r.of("change these settings|update the settings|set the options as given|adjust the preferences"));
  const title = labelOf(d, section);
  if (r.chance(0.3))
    clauses[0] = r.pick([`under ${d.quoted(title)}, ${clauses[0]}`, `${clauses[0]} in the ${d.quoted(title)} section`]);
  const saves = ({ noun }: Widget) => noun === "settings";
  const [save] = [section, outline.within(section.id, "main")].flatMap((inside) => outline.find(saves, inside));
  d.ended = true;
  if (!save || r.chance(0.08))
    return [
      ...before,
      ...clauses,
      ...(save && r.chance(0.7) ? [r.of("do not save|don't save yet|leave it unsaved")] : []),
    ];
  const named = () =>
    worded(r, CLICK, d.thing(save)) +
    r.maybe(0.25, r.of(" in that section| for that section| below it| in the same section"));
  return [...before, ...clauses, r.chance(0.5) ? named() : r.of(SAVE), ...press(d, save)];
};

export const search: Errand = (d) => {
  const { r, outline } = d;
  const boxes = outline.find(({ look }) => look === "search");
  const box = boxes.length === 1 ? d.choose((one) => one === boxes[0]) : undefined;
  if (!box) return undefined;
  const before = pathClauses(d, d.stepsTo(box));
  const value = inventValue(r, r.pick(["word", "word", "phrase", "fullName", "code", "city", "email"] as const));
  const { words, cue } = valueWords(
    d,
    box,
    value,
    ["query", "search", "search_term", "keywords", "q"],
    r.of("query|term|text"),
  );
  const place = `the ${cue("search")} ${r.of("box|field|bar")}`;
  const typing = `${r.of("type|enter|put")} ${words} ${r.of("in|into")} ${place}`;
  const entered = r.chance(0.92);
  const ways = [
    [typing, keyClause(r, "ENTER")],
    [typing, keyClause(r, "ENTER")],
    [`click ${place}`, `type ${words}`, keyClause(r, "ENTER")],
    [`${cue("search")} for ${words}`],
    [`${cue("search")} for ${words}`],
    [`use ${place} to ${r.of("find|look up|search for")} ${words}`],
    [`${r.of("look up|run a search for|do a search for")} ${words}`],
    [typing, r.of("submit the search|run the search|submit it")],
  ];
  d.goal({ do: "set", id: box.id, value });
  if (entered) d.goal({ do: "key", key: "ENTER", id: box.id });
  d.ended = true;
  return [...before, ...(entered ? r.pick(ways) : [typing, r.of("do not press Enter|don't submit it|stop there")])];
};

export const write: Errand = (d) => {
  const { r, outline } = d;
  const editor = d.choose(({ type }) => type === "editor");
  if (!editor) return undefined;
  const before = pathClauses(d, d.stepsTo(editor));
  const noun = editor.noun as string;
  const value = r.chance(0.6) ? sentence(r).replace(/["']/g, "") : capital(phrase(r, 2, 5));
  const { words, cue } = valueWords(d, editor, value, [noun, "text", "body", "content"], noun);
  const [send] = outline.find((one) => one.type === "button" && one.noun === noun);
  const place = `the ${cue(send ? `${noun} ${r.of("box|field")}` : r.of("editor|editor|document|text area"))}`;
  const typing = `${r.of("type|type|write|enter")} ${words} ${r.of("in|into")} ${place}`;
  d.goal({ do: "set", id: editor.id, value });
  if (!send || r.chance(0.1)) return [...before, typing];
  if (r.chance(0.3))
    return [
      ...before,
      typing,
      r.chance(0.6) ? worded(r, CLICK, d.thing(send)) : r.of("post it|send it|submit it"),
      ...press(d, send),
    ];
  const verb = r.of(noun === "reply" || noun === "message" ? "send|post" : "add|add|post|leave");
  const errand = words.startsWith("the ")
    ? `${verb} ${r.pick([words, `a ${noun}`])}`
    : `${verb} ${r.pick([`a ${cue(noun)} saying`, `the ${cue(noun)}`, `a ${cue(noun)}:`, `this ${cue(noun)}:`])} ${words}`;
  return [...before, errand, ...press(d, send)];
};

/** Gives a thing its name in the dialog that `opener` brings up. `errand` words all of that at once. */
function naming(d: SubtaskDraft, opener: Widget, errand: (name: () => string) => string): string[] {
  const { r, outline } = d;
  const dialog = outline.get(opener.effect?.opens as string);
  const [[field], [accept]] = [
    outline.find(({ type }) => type === "field", dialog),
    outline.find(({ effect }) => effect?.ends === "accept", dialog),
  ];
  const [label, value] = [labelOf(d, field), inventValue(r, r.pick(["phrase", "phrase", "word", "code"] as const))];
  const name = () => valueWords(d, field, value, [label.toLowerCase(), "name"], label.toLowerCase());
  const steps = d.stepsTo(opener);
  const spelt = r.chance(0.45);
  const clauses = spelt
    ? pathClauses(d, steps, opener)
    : pathClauses(
        d,
        steps.filter(({ opens }) => opens.type !== "menu"),
      );
  if (spelt) {
    const { words, cue } = name();
    clauses.push(
      r.pick([
        `set ${cue(label)} to ${words}`,
        `enter ${words} as the ${cue(label.toLowerCase())}`,
        `type ${words} in the ${cue(label)} field`,
      ]),
    );
  } else clauses.push(errand(() => name().words));
  d.goal({ do: "set", id: field.id, value }, opener);
  if (spelt)
    clauses.push(r.chance(0.6) ? worded(r, CLICK, d.thing(accept)) : r.of("save|confirm|save it|submit the dialog"));
  d.goal({ do: "press", id: accept.id, how: "single" }, opener);
  d.ended = true;
  return clauses;
}

export const create: Errand = (d) => {
  const { r } = d;
  const opener = d.choose(({ noun, effect }) => noun && effect?.opens && !effect.about);
  if (!opener || d.hasRival(opener)) return undefined;
  const making = () =>
    d.mention(opener, `${r.of("create|add|make|set up")} a ${r.maybe(0.6, "new ")}${opener.noun}`).words;
  return naming(d, opener, (name) =>
    `${making()} ${r.of("called|named|with the name")} ${name()}`.replace(
      /(called|named|with the name) the /,
      "with the ",
    ),
  );
};

export const rename: Errand = (d) => {
  const { outline } = d;
  const opener = d.choose(
    ({ errands, effect }) =>
      errands?.some((one) => /^(edit|rename) #/.test(one)) &&
      effect?.opens &&
      outline.find(({ type }) => type === "field", outline.get(effect.opens)).length > 0,
  );
  const row = opener && outline.within(opener.id, "row");
  if (!opener || !row || d.hasRival(opener)) return undefined;
  return naming(d, opener, (name) => {
    const { words, cue } = d.mention(opener, d.r.of("rename|rename|change the name of"));
    return `${words} ${d.rowWords(row, cue, true)} to ${name()}`;
  });
};
