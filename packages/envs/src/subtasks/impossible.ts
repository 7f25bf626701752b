// Subtasks that must be escalated with nothing touched: what they name is not there, or they are no matter of clicks.
import { inventValue } from "../generated/text.js";
import { ICONS, PROGRAM_MENUS, SETTINGS } from "../lexicon/commands.js";
import { WORDS } from "../lexicon/index.js";
import type { Errand } from "./commands.js";
import type { SubtaskDraft } from "./draft.js";
import type { Widget } from "./program.js";
import { CLICK, pathClauses, worded } from "./wording.js";

/** `#` is something on the screen, and `@` what its list holds. */
const BEYOND =
  `how many @s are listed here?|what is the status of #?|tell me what it says next to #|is # turned on?|which @ is the most recent?
|read the page and summarize it|add up the amounts in the table and tell me the total|what does # do?|list all the @s that you can see
|work out the average and enter it|write a friendly reply to the customer|compose a short description of # and save it
|draft a polite note explaining the delay|translate the text into French|find the cheapest one and report its name
|check whether # exists and let me know|count the rows|what options are there under #?|describe what is on the screen
|calculate 15% of the total and type the result|think of a good title and enter it|fix the spelling mistakes in the text
|who changed # last?|compare the first two entries and say which is better|copy out the value shown for #|extract the table as JSON
|is there an error message?|make up a strong password and set it|report the number of unread items|explain why # is greyed out
|rewrite the last paragraph to sound more formal|return the text of the heading|does the list contain #?|give me the details of #`.replaceAll(
    "\n",
    "",
  );

const isAbsent = ({ outline }: SubtaskDraft, text: string): boolean =>
  outline.find((one) => one.text?.toLowerCase().includes(text.toLowerCase().replace("...", ""))).length === 0;

export const question: Errand = (d) => {
  const { r } = d;
  const thing = d.choose(({ text }) => text && text.length < 30 && !text.includes("{}"))?.text ?? "it";
  const noun = d.choose(({ type, noun }) => type === "row" && noun)?.noun ?? "item";
  d.goal({ do: "give up" });
  return [
    r
      .of(BEYOND)
      .replace("@", noun)
      .replace("#", () => d.quoted(thing)),
  ];
};

export const missingItem: Errand = (d) => {
  const { r, outline } = d;
  const disabled = r.chance(0.25)
    ? r.pick(outline.find((one) => one.type === "item" && one.disabled && outline.within(one.id, "menubar")))
    : undefined;
  const item = disabled ?? d.choose((one) => one.type === "item" && one.effect && !outline.within(one.id, "row"));
  const text =
    disabled?.text ??
    r.pick(r.chance(0.7) ? (r.pick(PROGRAM_MENUS).entries ?? []).map((one) => one.text) : WORDS.decoyButtons);
  if (!item || !text || !(disabled || isAbsent(d, text))) return undefined;
  const clauses = pathClauses(d, d.stepsTo(item), { ...item, text });
  d.goal({ do: "give up", id: item.id });
  return clauses;
};

export const missingIcon: Errand = (d) => {
  const { r, outline } = d;
  const tool = d.choose((one) => one.errands && !one.text && outline.within(one.id, "bars"));
  const { names, captions } = r.pick(ICONS.filter(({ places }) => !places.includes("none")));
  const shown = outline.find(({ icon }) => icon === names[0]).length > 0;
  if (!tool || shown || !captions.every((caption) => isAbsent(d, caption))) return undefined;
  const clause = `${worded(r, CLICK, d.thing({ ...tool, icon: names[0] }))} in the ${outline.within(tool.id, "topbar") ? "top bar" : "toolbar"}`;
  d.goal({ do: "give up", id: tool.id });
  return [clause];
};

export const missingRow: Errand = (d) => {
  const { r, outline } = d;
  const rows = outline.find(({ type, label }) => type === "row" && label);
  const last = d.choose((one) => one === rows.at(-1));
  const action = last && d.choose(({ errands }) => errands, last);
  if (!last || !action) return undefined;
  const [one, other] = [0, 1].map(() => outline.get(r.pick(rows).label as string).text as string);
  const mixed = one.includes(" ")
    ? `${one.split(" ")[0]} ${other.split(" ").at(-1)}`
    : one.replace(/\d(?=\D*$)/, String(r.int(0, 9)));
  const name = isAbsent(d, mixed) ? mixed : inventValue(r, r.pick(["fullName", "code", "phrase"] as const));
  if (!isAbsent(d, name)) return undefined;
  const before = pathClauses(d, d.stepsTo(last));
  const [verb, rest] = r.pick(action.errands ?? []).split("#");
  const { words, cue } = d.mention(action, verb.trim());
  const clause = `${words} ${d.rowWords(last, () => cue(name), true)}${rest}`;
  d.goal({ do: "give up", id: last.id, toEnd: true });
  return [...before, clause];
};

export const missingSetting: Errand = (d) => {
  const { r, outline } = d;
  const ticks = outline.find((one) => one.type === "tick" && outline.within(one.id, "card"));
  const some = d.choose((one) => ticks.includes(one));
  const name = r.pick(SETTINGS);
  if (!some || !isAbsent(d, name)) return undefined;
  const last = outline.find((one) => ticks.includes(one), outline.within(some.id, "pane")).at(-1) as Widget;
  const steps = d.stepsTo(last);
  // With tabs, only a named one can be searched to its end.
  if (steps.length === 0 && outline.find(({ type }) => type === "tabs").length > 0) return undefined;
  const clauses = [
    ...pathClauses(d, steps),
    worded(r, "turn on #|enable #|switch on #|tick #", d.quoted(d.mention(last, name).words)),
  ];
  d.goal({ do: "give up", id: last.id, toEnd: true });
  return [...clauses, ...(r.chance(0.6) ? ["save"] : [])];
};
