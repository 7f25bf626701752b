// What a form is about, and so which questions it asks.

import type { Random } from "@gui-agent/common";
import {
  CONCEPTS,
  type Concept,
  type Consent,
  PURPOSES,
  type Purpose,
  RECORD_KINDS,
  type RecordKind,
  WORDS,
} from "../lexicon/index.js";
import { inventConcept } from "./invented-labels.js";
import { capital } from "./text.js";

export type Subject = Omit<Purpose, "concepts"> & {
  /** What the page calls the thing that the form makes or changes. */
  thing: string;
  /** Only a kind of record has them. */
  verbs?: string[];
  concepts: Concept[];
  flags: Consent[];
};

export const LONG_FORM = 12;
const BY_ID = new Map(CONCEPTS.map((concept) => [concept.id, concept]));
export const conceptOf = (id: string): Concept => BY_ID.get(id) as Concept;

export const subjectOf = (r: Random, purpose: Purpose): Subject => ({
  ...purpose,
  thing: r.pick(WORDS.common),
  concepts: purpose.concepts.map(conceptOf),
  flags: [],
});

function flagOf(r: Random, words: string[]): Consent {
  const worded = (forms: string) => words.map((one) => r.of(forms).replace("#", one));
  return {
    topics: [],
    labels: r.shuffle(words).map(capital),
    keys: r.shuffle(words),
    on: worded('mark it as #|with # on|turn on #|switch on "#"|set it to #|it should be #|choose #|# should be ticked'),
    off: worded('not #|with # off|turn off #|switch off "#"|it should not be #|without #|# should be unticked'),
  };
}

function recordSubject(r: Random, { topic, things, verbs, fields, flags }: RecordKind): Subject {
  const thing = r.early(things);
  const request = () =>
    `${r.chance(0.7) ? r.pick(verbs) : r.of("add|create|save|update|edit|enter|set up")} ${r.of("the|the|this|a|a new|my|our")} ${r.chance(0.7) ? thing : r.pick(things)}`;
  return {
    thing,
    verbs,
    topics: [topic],
    titles: ["New #", "Add #", "Edit #", "#", "# details", `${verbs[0]} #`].map((form) =>
      capital(form.replace("#", thing)),
    ),
    submits: ["Save", `${verbs[0]} ${thing}`, `Save ${thing}`, "Create", "Add", ...verbs].map(capital),
    requests: r.times(4, 4, request),
    concepts: fields.map(({ words, values }) => {
      const labels = (r.chance(0.5) ? words : r.shuffle(words)).map(capital);
      return { id: `${thing} ${words[0]}`, topics: [topic], labels, keys: r.shuffle(words), values, clashes: [] };
    }),
    flags: flags.map((words) => flagOf(r, words)),
  };
}

/** `records` is the share of subjects that are kinds of record. */
export const chooseSubject = (r: Random, records = 0.45): Subject =>
  r.chance(records) ? recordSubject(r, r.pick(RECORD_KINDS)) : subjectOf(r, r.early(PURPOSES));

/** Another form of the same site, which may ask some of the same things. */
export function relatedSubject(r: Random, { topics, titles }: Subject): Subject {
  const kin = PURPOSES.filter((purpose) => purpose.topics[0] === topics[0] && purpose.titles !== titles);
  return subjectOf(r, r.early(kin.length ? kin : PURPOSES));
}

export const sharesTopic = (a: Pick<Concept, "topics">, b: Pick<Concept, "topics">): boolean =>
  a.topics.some((topic) => b.topics.includes(topic));

const namesOf = ({ labels, keys }: Concept): string[] => [...labels, ...keys].map((name) => name.toLowerCase());

/** Whether a value that is meant for one could as well go into the other. */
export function overlaps(a: Concept, b: Concept): boolean {
  const names = namesOf(b);
  return a.clashes.includes(b.id) || namesOf(a).some((name) => names.includes(name));
}

export function chooseConcepts(r: Random, subject: Subject, most: number): Concept[] {
  const related = CONCEPTS.filter((concept) => sharesTopic(concept, subject));
  const usual = subject.concepts.filter(() => r.chance(0.88));
  const extra = () =>
    r.chance(0.15) ? inventConcept(r) : (r.chance(0.5) ? r.early : r.pick)(r.chance(0.7) ? related : CONCEPTS);
  const wanted = r.chance(subject.verbs ? 1 : 0.6)
    ? [...usual, ...r.times(usual.length ? 0 : 1, 2, extra)]
    : r.times(2, 7, extra);
  if (most > LONG_FORM) wanted.push(...r.times(8, 16, extra));
  const chosen: Concept[] = [];
  for (const next of r.chance(0.2) ? r.shuffle(wanted) : wanted)
    if (!chosen.some((other) => overlaps(other, next))) chosen.push(next);
  return chosen.slice(0, most);
}

/** Pages add the record's kind, a unit or a remark to their labels. */
export function withPaddedLabel(r: Random, concept: Concept, thing: string): Concept {
  if (r.chance(0.82) || concept.values === "password") return concept;
  const numeric = concept.values === "count" || concept.values === "amount";
  const form = r.chance(0.55)
    ? r.pick([
        `${thing} #`,
        `${thing} #`,
        `# of the ${thing}`,
        `# ${r.pick(WORDS.common)}`,
        `# ${r.of("field|input|text|box|value")}`,
      ])
    : r.of(
        numeric
          ? "# (max)|# in total|# (approx.)|# (units)|Default #|# (%)|Total #"
          : "New #|Your #|Default #|Main #|# (required)|# (if known)|Enter the #|Preferred #|Current #",
      );
  const short = concept.labels.filter((label) => label.split(" ").length <= 2 && !label.endsWith("?"));
  const labels = short.map((label) => capital(form.replace("#", label.toLowerCase())));
  return labels.length ? { ...concept, labels } : concept;
}
