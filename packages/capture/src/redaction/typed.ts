// Redacts what was typed or given: the values and keys of the fields, and the instruction.
import { type Action, splitWords, type Task } from "@gui-agent/actions";
import type { Segment, Source, Withheld } from "@gui-agent/store";
import { luhn } from "./checksums.js";
import { type KnownSecrets, replaced, type SecretMatch } from "./known-secrets.js";
import { joined, kindOfField } from "./patterns.js";

/** Forms that give a number several boxes: a card, a social security number, a phone number. */
const SPLITS: Record<string, Withheld["why"]> = {
  "4,4,4,4": "card",
  "4,6,5": "card",
  "3,2,4": "national-id",
  "3,3,4": "phone",
};

export const findingsIn = (text: string, secrets: KnownSecrets, label?: string): SecretMatch[] =>
  joined([...secrets.discover(text, { label }), ...secrets.recognise(text, false)]);

export const redactText = (text: string, secrets: KnownSecrets): string => replaced(text, findingsIn(text, secrets));

function splitNumbers(values: string[]): Map<number, Withheld["why"]> {
  const parts = new Map<number, Withheld["why"]>();
  for (const first of values.keys()) {
    for (const boxes of [values.slice(first, first + 4), values.slice(first, first + 3)]) {
      const why = boxes.every((box) => /^\d+$/.test(box)) && SPLITS[boxes.map((box) => box.length).join()];
      if (why && (why !== "card" || luhn(boxes.join("")))) for (const at of boxes.keys()) parts.set(first + at, why);
    }
  }
  return parts;
}

/** The secrets in each field's value. They are added to `secrets`. */
export function discoverInFields({ fields }: Task, secrets: KnownSecrets): SecretMatch[][] {
  const values = fields.map(({ value }) => (typeof value === "boolean" ? "" : String(value)));
  const parts = splitNumbers(values);
  return values.map((value, field) => {
    if (!value) return [];
    const { key } = fields[field];
    const why = parts.get(field) ?? kindOfField(key, value);
    if (!why) return secrets.discover(value, { label: key });
    return [{ start: 0, end: value.length, secret: secrets.note(value, why, true) }];
  });
}

/** A key is made from a label, which may name a secret, with underscores for its punctuation. */
export function redactKeys(keys: string[], secrets: KnownSecrets): string[] {
  const taken = new Set(keys);
  return keys.map((key) => {
    const findings = joined([...secrets.discover(key.replace(/_/g, " ")), ...secrets.recognise(key, true)]);
    if (findings.length === 0) return key;
    const stem = replaced(key, findings).replace(/[[\]]/g, "").replace(/[ -]/g, "_");
    let fresh = stem;
    for (let count = 2; taken.has(fresh); count++) fresh = `${stem}_${count}`;
    taken.add(fresh);
    return fresh;
  });
}

/** Redacts the instruction and written text, and updates every word index that points into the instruction. */
export function redactInstruction(segment: Segment, secrets: KnownSecrets): Segment {
  const before = segment.task.instruction;
  const findings = findingsIn(before, secrets);
  const instruction = replaced(before, findings);
  const [old, fresh] = [splitWords(before), splitWords(instruction)];

  function moved(word: number, side: "start" | "end"): number {
    if (findings.length === 0 || !old[word]) return word;
    const inside = findings.find(({ start, end }) => start < old[word].end && end > old[word].start);
    const place = (inside ?? old[word])[side];
    const passed = findings.filter(({ end }) => end <= place);
    const to = passed.reduce((sum, { start, end, secret }) => sum + secret.standIn.length - (end - start), place);
    return Math.max(
      0,
      fresh.findLastIndex(({ start }) => start < to + Number(side === "start")),
    );
  }
  const span = <T extends Source>(words: T): T =>
    "from" in words ? { ...words, from: moved(words.from, "start"), to: moved(words.to, "end") } : words;
  const act = (action: Action): Action => {
    if (action.kind === "copy") return span(action);
    if (action.kind !== "write" || !("text" in action) || typeof action.text !== "string") return action;
    const text = redactText(action.text, secrets);
    // The tokens spell the text too.
    return text === action.text ? action : Object.assign({}, action, { text, tokens: [] });
  };

  return {
    ...segment,
    task: { ...segment.task, instruction },
    mentions: segment.mentions?.map((one) => ({ ...span(one), cue: one.cue.map((word) => moved(word, "start")) })),
    steps: segment.steps.map(({ labels, ...step }) => ({
      ...step,
      action: act(step.action),
      labels: labels && {
        right: labels.right.map((right) => ({ ...right, action: act(right.action) })),
        roles: labels.roles.map((role) => ({ ...role, source: role.source && span(role.source) })),
      },
    })),
  };
}
