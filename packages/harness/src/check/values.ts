// Whether each of a task's values reached a control, the right one, and stayed there.
import type { Task, Value } from "@gui-agent/actions";
import { alike, isTick, showsPlaceholder, skeleton, wordsOf } from "@gui-agent/form";
import { isEntry, isLine, type Region, stateScore } from "@gui-agent/model";
import type { Fault } from "./faults.js";
import type { Fit } from "./fit.js";
import type { Control, Ledger, Touch } from "./ledger.js";
import { namesOption, readBack } from "./read-back.js";

/** A label that fits a key this well is taken to be its own, and one that fits worse than `loose` to be another's. */
export const FITS = { well: 0.6, loose: 0.35, margin: 0.2 };
const AGAIN = /\b(?:confirm(?:ation)?|repeat|re-?(?:enter|type)|verify|again)\b/i;

const TICKS = /\b(?:tick|check|enable|turn on|switch on|agree|agreeing|accept|opt in|subscribe|sign \w+ up)\b/i;
const REFUSES = /\b(?:no|not|never|without|except|off|out|leave|decline|disable|un(?:tick|check|subscribe))\b|n't\b/i;

/** The clauses of an instruction that ask for something to be switched on. */
export const clausesOf = (instruction: string): string[] =>
  instruction
    .split(/[.;!] /, 32)
    .filter((sentence) => !REFUSES.test(sentence))
    .flatMap((sentence) => sentence.split(/, | and | then /, 16))
    .filter((clause) => TICKS.test(clause));

type Field = Task["fields"][number];

/** What a value means to a checkbox, if anything. */
export function truthOf(value: Value): boolean | undefined {
  if (/^(?:true|yes|on|checked)$/i.test(String(value))) return true;
  return /^(?:false|no|off|unchecked)$/i.test(String(value)) ? false : undefined;
}

export const isEmpty = (region: Region): boolean =>
  isEntry(region.kind) && (region.text === "" || showsPlaceholder(region) || /^(?:mm|dd|yy|--)/.test(region.text));

/** Undefined where the finder is unsure, or the box was not seen again. */
export function tickedAtEnd(control: Control | Touch): boolean | undefined {
  const last = "readings" in control ? control.readings.findLast(isTick) : control.region;
  const score = last ? stateScore(last, "checked") : 0.5;
  return Math.abs(score - 0.5) > 0.3 ? score > 0.5 : undefined;
}

const wordingOf = (value: Value): string => (typeof value === "boolean" ? (value ? "Yes" : "No") : String(value));

/** The touches that gave field `index` its value: by typing it, or by clicking something that bears it. */
export function homesOf({ task, touches }: Ledger, index: number): Touch[] {
  const text = wordingOf(task.fields[index].value);
  const typed = touches.filter(
    ({ value }) => value?.field === index || (value && !value.picked && value.text === text),
  );
  if (typed.length > 0) return typed;
  const bears = (label: string) => [text, ...text.split(/[,;]/, 9)].some((part) => namesOption(part.trim(), label));
  return touches.filter(({ value, region, name }) =>
    value ? value.picked && bears(value.text) : !isEntry(region.kind) && bears(name),
  );
}

/** Whether the page had the value from the start. */
function alreadyThere({ others, touches, scenes }: Ledger, { value }: Field): boolean {
  const text = wordingOf(value);
  const holds = (control: Control) =>
    isTick(control.region)
      ? tickedAtEnd(control) !== false && namesOption(text, control.name)
      : readBack({ ...control, clicks: 0, value: { text, field: 0 }, readings: [control.region], echoes: [] }) ===
        "shown";
  const chosen = (region: Region) =>
    (isLine(region.kind) || region.kind === "button") &&
    stateScore(region, "checked") > 0.5 &&
    namesOption(text, region.text);
  return [...others, ...touches.filter((touch) => !touch.value)].some(holds) || scenes[0].regions.some(chosen);
}

/** A click on an option that no value spells, as "Male" for "M", may still be meant for one. */
function chosenLoosely({ touches }: Ledger, { key, value }: Field, fit: Fit): boolean {
  const text = wordingOf(value);
  return touches.some(({ region, value: given, name, all }) => {
    const option = given?.picked ? given.text : isTick(region) || region.kind === "option" ? name : undefined;
    if (option === undefined) return false;
    const [wanted, shown] = [skeleton(text), skeleton(option)];
    // In another script the option cannot be read at all.
    if (!wanted || !shown) return true;
    const akin = shown.startsWith(wanted) || wanted.startsWith(shown) || alike(wanted, shown, 3);
    return akin && !/\d/.test(text) && (wanted.length > 3 || fit(key, all) > FITS.loose);
  });
}

function tickFault(ledger: Ledger, field: Field, wanted: boolean, fit: Fit): Fault | undefined {
  const { key } = field;
  const boxes = [...ledger.touches, ...ledger.others].filter(({ region }) => region.kind === "checkbox");
  const [best, next] = boxes.map((box) => ({ box, fit: fit(key, [box.name]) })).sort((a, b) => b.fit - a.fit);
  if (best && best.fit >= FITS.loose && best.fit - (next?.fit ?? 0) >= FITS.margin / 2) {
    return tickedAtEnd(best.box) === !wanted ? { kind: "tick", key, label: best.box.name } : undefined;
  }
  const switched = ledger.touches.some(({ region, value }) => isTick(region) || value?.picked);
  const stands = !wanted || boxes.some((box) => tickedAtEnd(box) !== false);
  return switched || stands || alreadyThere(ledger, field) ? undefined : { kind: "unentered", key };
}

/** The label without the word that asks for the value a second time. */
const once = (label: string): string =>
  wordsOf(label.replace(AGAIN, ""))
    .filter((word) => word !== "your")
    .join("");

function placeFault(ledger: Ledger, index: number, home: Touch, fit: Fit): Fault | undefined {
  // "Login password" is confirmed by "Confirm password", unless another field has been given the value.
  const alone = homesOf(ledger, index).length === 1;
  const sameThing = (a: string, b: string) => alike(a, b, 6) || (alone && b !== "" && (a.endsWith(b) || b.endsWith(a)));
  const { key } = ledger.task.fields[index];
  const own = fit(key, home.all);
  const vacant = ledger.others.filter(({ region }) => isEntry(region.kind));
  const twin = vacant.find(
    ({ name, region }) =>
      isEmpty(region) &&
      AGAIN.test(name) !== AGAIN.test(home.name) &&
      once(name) &&
      sameThing(once(name), once(home.name)),
  );
  if (twin) return { kind: "twin", key, label: twin.name };
  if (home.all.length === 0) return undefined;
  // A control that holds another value is a rival only if that value would be no worse off in this one's place.
  const rivals = ledger.touches.filter(({ value, region }) => {
    if (value?.field === undefined || !isEntry(region.kind)) return false;
    return value.field === index ? !AGAIN.test(home.all.join(" ")) && own < FITS.loose : true;
  });
  const better = [...vacant, ...rivals].find((control) => {
    const there = fit(key, [control.name]);
    const holder = "value" in control ? (control as Touch).value?.field : undefined;
    const other = holder === undefined || holder === index ? undefined : ledger.task.fields[holder].key;
    const theirs = other === undefined ? 0 : fit(other, control.all);
    const gain = other === undefined ? 0 : fit(other, home.all) - theirs;
    if (gain < -FITS.margin / 4) return false;
    // Where both values would gain by changing places, neither label need fit well.
    if (Math.min(gain, there - own) >= FITS.margin / 2 && gain + there - own >= 2 * FITS.margin) return true;
    return control !== home && there >= FITS.well && there - Math.max(own, theirs) >= FITS.margin;
  });
  return better && { kind: "misplaced", key, label: home.name, better: better.name };
}

export function fieldFault(ledger: Ledger, index: number, fit: Fit): Fault | undefined {
  const field = ledger.task.fields[index];
  const homes = homesOf(ledger, index);
  const truth = truthOf(field.value);
  if (homes.length > 0) {
    const entered = homes.filter(({ value, region }) => value && isEntry(region.kind));
    const own = entered.filter(({ value }) => value?.field === index || value?.picked);
    return own.map((home) => placeFault(ledger, index, home, fit)).find(Boolean);
  }
  if (truth !== undefined) return tickFault(ledger, field, truth, fit);
  const settled = field.value === "" || alreadyThere(ledger, field) || chosenLoosely(ledger, field, fit);
  return settled ? undefined : { kind: "unentered", key: field.key };
}

/** A box that a clause of the instruction names, which is off though the clause is not a refusal. */
export function untickedFault({ task, touches, others }: Ledger, fit: Fit): Fault | undefined {
  const boxes = [...touches, ...others].filter(({ region }) => region.kind === "checkbox");
  for (const clause of clausesOf(task.instruction)) {
    const fitOf = ({ name }: Control) => fit(clause, [name]);
    const best = Math.max(...[...touches, ...others].map(fitOf));
    const box = boxes.find((control) => fitOf(control) === best);
    const keyed = box && task.fields.some(({ key }) => fit(key, [box.name]) >= FITS.well);
    if (box && !keyed && best >= FITS.well && others.includes(box) && tickedAtEnd(box) === false)
      return { kind: "unticked", label: box.name };
  }
}

/** What the controls themselves show to be amiss, whichever value they were given. */
export function touchFault({ task, touches }: Ledger, touch: Touch): Fault | undefined {
  const { region, value, clicks, name: label } = touch;
  const key = value?.field === undefined ? undefined : task.fields[value.field].key;
  if (value) {
    // Typing that went nowhere was mended if the same text then showed somewhere else.
    const mended = (other: Touch) => other.value?.text === value.text && readBack(other, key) === "shown";
    const lost = touch.readings.every(({ text }) => text === region.text) && !AGAIN.test(label);
    const differs = readBack(touch, key) === "differs" && !(lost && touches.slice(touches.indexOf(touch)).some(mended));
    return differs ? { kind: "differs", key, label } : undefined;
  }
  const before = tickedAtEnd({ ...touch, readings: [region] });
  const undone = region.kind === "checkbox" && clicks > 1 && before !== undefined && tickedAtEnd(touch) === before;
  return undone ? { kind: "undone", label } : undefined;
}
