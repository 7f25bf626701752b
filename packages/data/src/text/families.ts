// Every source of keys and labels in one shape: families of fields that stand on one screen.
import { join } from "node:path";
import { CONCEPTS, CONSENTS, OPTION_SETS, PURPOSES, RECORD_KINDS, RIVAL_ENDINGS, WORDS } from "@gui-agent/envs";
import { plainPhrase, wordingOf } from "@gui-agent/model";
import { LRUCache } from "lru-cache";
import { type Split, splitOf, TEXT_FILES, tableIn } from "./files.js";
import type { SavedForm } from "./saved-forms.js";

/** Each key fits each label. */
export type Field = {
  keys: string[];
  labels: string[];
  /** Of a checkbox: those of its keys and labels that mean the opposite of the others. */
  opposites?: string[];
  /** Of a saved form's field: its own `name`, which is also among its keys. */
  name?: string;
  type?: string;
  /** Types whose labels its keys may or may not fit. */
  overlaps?: string[];
};

export type Family = {
  source: "saved" | "fields" | "boxes" | "actions" | "lexicon" | "options";
  split: Split;
  english: boolean;
  fields: Field[];
};

export const WRITTEN_SHARES = { development: 0.07, test: 0 };
const SAVED_SHARES = { development: 0.1, test: 0.15 };
/** The share of a form's words that the English lexicon must have. */
const ENGLISH_SHARE = 0.65;
const REPEATS = /confirm|repe[at]t?|again|re ?(type|enter)|verif|wiederhol|bestatig|herhaal|bevestig|conferma/;

const phrases = new LRUCache<string, { wording: string; words: string[]; again: boolean }>({
  max: 500_000,
  memoMethod(text) {
    const plain = plainPhrase(text);
    return { wording: wordingOf(plain), words: plain.match(/\p{L}{3,}/gu) ?? [], again: REPEATS.test(plain) };
  },
});

export const wording = (text: string): string => phrases.memo(text).wording;
export const wordsOf = (text: string): string[] => phrases.memo(text).words;
export const asksAgain = (text: string): boolean => phrases.memo(text).again;

/** Whether a key of one field surely does not fit a label of another in its family. */
export function isRival(family: Family, field: Field, key: string, other: Field, label: string): boolean {
  if (other === field || (field.type && field.type === other.type)) return false;
  if ([key, ...field.labels].some((own) => wording(own) === wording(label))) return false;
  if (family.source === "actions") return true;
  if (other.keys.some((theirs) => wording(theirs) === wording(key))) return false;
  if (field.overlaps?.includes(other.type ?? "") || other.overlaps?.includes(field.type ?? "")) return false;
  if (asksAgain(label) && !asksAgain(key) && !(field.type && other.type)) return false;
  // Annotators skip fields, so a second e-mail field on a saved form may have no type.
  const unsure = family.source === "saved" && !(field.type && other.type && key !== field.name);
  return !unsure || !wordsOf(key).every((word) => wording(`${label} ${other.name ?? ""}`).includes(word));
}

export function grouped<Item>(items: Item[], namesOf: (item: Item) => string[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    for (const name of namesOf(item))
      groups
        .set(name, groups.get(name) ?? [])
        .get(name)
        ?.push(item);
  return groups;
}

function lexiconFamilies(): Family[] {
  const family = (source: Family["source"], fields: Field[]): Family => ({
    source,
    split: "train",
    english: true,
    fields,
  });
  const concepts = CONCEPTS.map(({ id, keys, labels, clashes, topics }) => ({
    keys,
    labels,
    type: id,
    overlaps: clashes,
    topics,
  }));
  const consents = CONSENTS.map(({ keys, labels, topics }) => ({ keys, labels, opposites: [], topics }));
  const synonyms = (words: string[]): Field => ({ keys: words, labels: words });
  return [
    ...[concepts, consents].flatMap((all: (Field & { topics: string[] })[]) =>
      [...grouped(all, ({ topics }) => topics).values()].map((fields) => family("lexicon", fields)),
    ),
    ...RECORD_KINDS.map(({ fields, flags }) =>
      family("lexicon", [...fields.map(({ words }) => words), ...flags].map(synonyms)),
    ),
    ...[
      ...OPTION_SETS.map(({ options }) => options.map(({ label }) => label)),
      ...CONCEPTS.flatMap(({ values }) => (Array.isArray(values) ? [values] : [])),
    ].map((options) =>
      family(
        "options",
        options.map((option) => synonyms([option])),
      ),
    ),
    ...RIVAL_ENDINGS.map((endings) =>
      family(
        "actions",
        endings.map(({ labels, requests }) => ({ keys: requests, labels })),
      ),
    ),
    ...PURPOSES.map(({ requests, submits }) =>
      family("actions", [
        { keys: requests, labels: submits },
        { keys: [], labels: ["Cancel", "Delete", "Back", "Help", "Reset"] },
      ]),
    ),
  ];
}

function writtenFamilies(folder: string): Family[] {
  const family = (source: Family["source"], name: string, fields: Field[]): Family => {
    return { source, split: splitOf(name, WRITTEN_SHARES), english: true, fields };
  };
  const byName = (prefix: "fields" | "boxes", columns: number, fieldOf: (cells: string[][]) => Field) =>
    [...grouped(tableIn(folder, prefix, columns), ([name]) => name)].map(([name, rows]) =>
      family(
        prefix,
        name,
        rows.map((row) => fieldOf(row.slice(1))),
      ),
    );
  return [
    ...byName("fields", 3, ([keys, labels]) => ({ keys, labels })),
    ...byName("boxes", 5, ([keysOn, keysOff, labelsOn, labelsOff]) => ({
      keys: [...keysOn, ...keysOff],
      labels: [...labelsOn, ...labelsOff],
      opposites: [...keysOff, ...labelsOff],
    })),
    ...tableIn(folder, "actions", 3).map(([phrases, fitting, others]) =>
      family("actions", phrases[0], [
        { keys: phrases, labels: fitting },
        { keys: [], labels: others },
      ]),
    ),
  ];
}

/** Forms with the same labels count once. Those of no known site are split by their labels. */
function savedFamilies(forms: SavedForm[], english: Set<string>): Family[] {
  const types = grouped(tableIn(TEXT_FILES, "field-types", 4), ([, annotations]) => annotations);
  const distinct = grouped(forms, ({ fields }) => [
    [...new Set(fields.map(({ label }) => wording(label)))].sort().join(),
  ]);
  return [...distinct].map(([labels, [form]]) => {
    const fields = form.fields.map(({ label, name, annotation }): Field => {
      const [[type] = [], , keys = [], overlaps] = types.get(annotation ?? "")?.[0] ?? [];
      return { keys: name ? [...keys, name] : keys, labels: [label], name, type, overlaps };
    });
    const words = form.fields.flatMap(({ label }) => wordsOf(label));
    return {
      source: "saved",
      split: splitOf(form.site?.replace(/^www\.|\..*/g, "") ?? labels, SAVED_SHARES),
      english: words.filter((word) => english.has(word)).length >= ENGLISH_SHARE * words.length,
      fields: [...grouped(fields, (field) => [wording(field.labels[0])]).values()].map(([first]) => first),
    };
  });
}

export function readFamilies(folder: string, forms: SavedForm[]): Family[] {
  const lexicon = lexiconFamilies();
  const english = [
    ...lexicon.flatMap(({ fields }) => fields.flatMap(({ labels }) => labels)),
    ...Object.values(WORDS).flat(),
  ];
  return [
    ...lexicon,
    ...writtenFamilies(join(folder, "phrases")),
    ...savedFamilies(forms, new Set(english.flatMap(wordsOf))),
  ]
    .map((family) => ({ ...family, fields: family.fields.filter(({ labels }) => labels.length) }))
    .filter(({ fields }) => fields.some(({ keys }) => keys.length));
}
