// What a caller needs in order to go on from a task that was not done: keys without a field, fields without a value, errors.

import { isTick } from "@gui-agent/form";
import { isEntry, type TextEncoder } from "@gui-agent/model";
import { shownErrors } from "./errors.js";
import type { Wording } from "./faults.js";
import type { Fit } from "./fit.js";
import { survey } from "./inspect.js";
import type { Control, Ledger, Run } from "./ledger.js";
import { namesOption } from "./read-back.js";
import { FITS, fieldFault, isEmpty } from "./values.js";

const MOST_NAMED = 6;
const REQUIRED = /\*\W*$|^\W*\*|\brequired\b/i;
const NOT_WANTED = /\b(?:optional|search|filter)\b/i;

/** Gives each key that was not entered the free control that fits it best, the best pairs first. */
function match({ task, others }: Ledger, pending: number[], fit: Fit): Map<number, Control> {
  const pairs = pending.flatMap((index) =>
    others.map((control) => {
      const { key, value } = task.fields[index];
      const bears = isTick(control.region) && namesOption(String(value), control.name);
      return { index, control, fit: bears ? 1 : fit(key, control.all) };
    }),
  );
  const matched = new Map<number, Control>();
  for (const { index, control } of pairs.filter((pair) => pair.fit >= FITS.loose).sort((a, b) => b.fit - a.fit)) {
    if (!matched.has(index) && ![...matched.values()].includes(control)) matched.set(index, control);
  }
  return matched;
}

function sentence(lead: string, names: string[]): string[] {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.length > 0 ? [`${lead}: ${names.slice(0, MOST_NAMED).join(", ")}${more}.`] : [];
}

/** `errors: false` leaves out the errors on the screen, for a summary that has quoted them already. */
export async function needsOf(
  run: Run,
  say: Wording,
  encoder?: TextEncoder,
  { errors = true } = {},
): Promise<string[]> {
  const { ledger, fit } = await survey(run, encoder);
  const { fields } = run.task;
  const pending = [...fields.keys()].filter((index) => fieldFault(ledger, index, fit)?.kind === "unentered");
  const matched = match(ledger, pending, fit);
  const keys = (found: boolean) =>
    pending.filter((index) => matched.has(index) === found).map((index) => say.key(fields[index].key));
  const taken = new Set(matched.values());
  const vacant = [...ledger.others, ...ledger.touches.filter(({ value }) => !value)].filter(
    (control) => isEntry(control.region.kind) && isEmpty(control.region) && control.name && !taken.has(control),
  );
  const required = vacant.filter(({ name }) => REQUIRED.test(name));
  const rest = vacant.filter(({ name, all }) => !REQUIRED.test(name) && !NOT_WANTED.test(all.join(" ")));
  const labels = (controls: Control[]) => [...new Set(controls.map(({ name }) => say.label(name)))];
  return [
    ...sentence("The screen shows an error", errors ? shownErrors(run.final).map((line) => say.screen(line)) : []),
    ...sentence("Keys that found no field", keys(false)),
    ...sentence("Required fields with no value", labels(required)),
    ...sentence("Keys not yet entered", keys(true)),
    // Many forms mark no field as required.
    ...sentence("Fields with no value", required.length === 0 && fields.length > 0 ? labels(rest) : []),
  ];
}
