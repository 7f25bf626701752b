// Plays the caller after a stop: it gives each value again, under the name that the reply has for its control.
import { bare, type Control, type Request } from "@gui-agent/envs";
import { distance } from "fastest-levenshtein";
import type { Reply } from "./client.js";

type Field = NonNullable<Reply["fields"]>[number];

/** A name is read from the screen, so it may differ from the page's own label by a slip or a hint. */
const LEAST_LIKENESS = 0.7;

function likeness(name: string, label = ""): number {
  const [a, b] = [bare(name), bare(label)];
  if (!a || !b) return 0;
  const begins = Math.min(a.length, b.length) > 3 && (a.startsWith(b) || b.startsWith(a));
  return Math.max(1 - distance(a, b) / Math.max(a.length, b.length), begins ? LEAST_LIKENESS : 0);
}

function fit({ name, options = [] }: Field, { labels, group, choices = {} }: Control): number {
  const [own, section = ""] = name.split(" / ").reverse();
  const byLabel = labels.map((label, rank) => Math.max(likeness(own, label), likeness(name, label)) - rank / 100);
  const shared = Object.values(choices).filter((choice) => options.some((option) => bare(option) === bare(choice)));
  const best = Math.max(...byLabel, shared.length > 1 ? 0.9 : 0);
  return best < LEAST_LIKENESS - 0.05 ? 0 : best + likeness(section, group) / 10;
}

/** The best pairs first, and among equals in the order of the page. */
function namesOf(controls: Control[], fields: Field[]): Map<Control, string> {
  const pairs = controls.flatMap((control) => fields.map((field) => ({ control, field, score: fit(field, control) })));
  const names = new Map<Control, string>();
  for (const { control, field, score } of pairs.sort((a, b) => b.score - a.score)) {
    if (score > 0 && !names.has(control) && ![...names.values()].includes(field.name)) names.set(control, field.name);
  }
  return names;
}

type Entry = [string, NonNullable<Request["form_data"]>[string]];

/** A nested key reads "Billing / City", as it does to the server. */
const flattened = (data: object): Entry[] =>
  Object.entries(data).flatMap(([key, value]): Entry[] =>
    typeof value === "object" && value && !Array.isArray(value)
      ? flattened(value).map(([inner, held]) => [`${key} / ${inner}`, held])
      : [[key, value]],
  );

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;

/** Several choices may come in any order, and a date in words. */
function isSame(given: Entry[1], wanted: Entry[1]): boolean {
  if (ISO_DATE.test(String(wanted)) && Date.parse(`${given} UTC`) === Date.parse(String(wanted))) return true;
  return bare([given].flat().sort()) === bare([wanted].flat().sort());
}

/** A value whose control the reply does not name keeps its first key. */
export function secondRequest(first: Request, fields: Field[], controls: Control[], submit?: boolean): Request {
  const given = flattened(first.form_data ?? {});
  const names = namesOf(controls, fields);
  const ticks = controls.filter(({ wanted }) => typeof wanted === "boolean");
  // Nothing tells which boolean was for which box, so they are renamed all together or not at all.
  const ticksNamed = ticks.length > 0 && ticks.every((tick) => names.has(tick) || tick.value === tick.wanted);
  const isTick = (value: unknown) =>
    typeof value === "boolean" ||
    String(value)
      .split(",")
      .every((item) => ticks.some(({ labels }) => bare(labels[0]) === bare(item)));
  const renamed: typeof given = [];
  const placed = new Set(ticksNamed ? given.filter(([, value]) => isTick(value)) : []);
  for (const control of controls) {
    const name = names.get(control);
    if (name === undefined || control.wanted === undefined) continue;
    if (typeof control.wanted === "boolean") {
      if (ticksNamed && control.value !== control.wanted) renamed.push([name, control.wanted]);
      continue;
    }
    const one = control.choices?.[String(control.wanted)] ?? control.wanted;
    const wanted = control.multiple ? String(one).split("\n") : one;
    const alike = given.filter(([, value]) => isSame(value, wanted));
    const entry = alike.find((one) => !placed.has(one)) ?? alike[0];
    if (entry) placed.add(entry);
    // A value that is under no key stands in the instruction.
    if (entry || control.value !== control.wanted) renamed.push([name, entry?.[1] ?? wanted]);
  }
  const form_data = Object.fromEntries([...given.filter((entry) => !placed.has(entry)), ...renamed]);
  return { ...first, form_data, submit: first.submit ?? submit };
}
