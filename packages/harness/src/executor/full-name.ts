// A person's name that is given whole, on a form that asks for it in two boxes.
import { bareLabel, type Entered } from "@gui-agent/form";
import { FIT } from "../gate/label-fit.js";
import type { Progress } from "../gate/progress.js";

const NAMES = ["first name", "last name", "full name"];
/** Of three words, nothing tells which box the middle one is for. */
const TWO_WORDS = /^(\p{Lu}[\p{L}'’-]+) (\p{Lu}[\p{L}'’-]+)$/u;

/** Its parts, if the focus is in one of the two boxes and the request has no value of its own for the other. */
export async function nameParts(value: string, { form, intent, text }: Progress): Promise<Entered["parts"]> {
  const [, ...words] = TWO_WORDS.exec(value) ?? [];
  const { focus, fields } = form;
  if (words.length === 0 || focus?.kind !== "field") return undefined;
  /** The place in `NAMES` of what each phrase is, or -1. */
  async function meanings(phrases: string[]): Promise<number[]> {
    const logits = await text.fit(NAMES, phrases.map(bareLabel));
    return phrases.map((_, at) => {
      const own = logits.map((row) => row[at]);
      return Math.max(...own) >= FIT.margin ? own.indexOf(Math.max(...own)) : -1;
    });
  }
  const [own] = await meanings([focus.name]);
  const asked = await meanings(intent.entries.map(({ name }) => name));
  if ((own !== 0 && own !== 1) || asked.includes(0) || asked.includes(1)) return undefined;
  const at = fields.indexOf(focus);
  const near = [fields[at + 1], fields[at - 1], fields[at + 2], fields[at - 2]].filter(
    (field) => field?.kind === "field" && field.region && !field.entered,
  );
  const other = near[(await meanings(near.map(({ name }) => name))).indexOf(1 - own)];
  return other && (own === 0 ? [focus, other] : [other, focus]).map((field, part) => ({ field, text: words[part] }));
}
