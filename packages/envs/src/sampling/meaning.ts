// What a field asks for: the keys that a caller might give it, and the shape of its value.
import { plainPhrase } from "@gui-agent/model";
import { bare } from "../forms/expert.js";
import { bareLabel } from "../generated/rows.js";
import { CONCEPTS, CONSENTS, type Concept } from "../lexicon/index.js";
import type { Field, FieldType } from "./survey.js";

export type Meaning = {
  /** The label, as the words of a key. */
  own: string;
  /** Other words for it. */
  keys: string[];
  values?: Concept["values"];
  /** The id of its field type or concept. */
  type?: string;
  /** It asks again for the value of an earlier field, which has this type. */
  repeats?: string;
};

/** The lexicon's concept for each field type whose id is not one already. */
const CONCEPT_OF_TYPE: Record<string, string> = {
  repeat_email: "email",
  login: "email",
  nickname: "username",
  repeat_password: "password",
  name: "full_name",
  phone_part: "extension",
  street: "address1",
  street_name: "address1",
  apartment: "house_number",
  postcode_city: "postcode",
  birth_day: "day",
  birth_month: "month",
  birth_year: "year",
  card_code: "cvc",
  vat_number: "tax_id",
  id_number: "national_id",
  one_time_code: "verification_code",
  captcha: "invite_code",
  time_zone: "timezone",
};
const TYPE_OF_FORMAT: Record<string, string> = { email: "email", tel: "phone", password: "password", url: "website" };
const EMAIL = /mail|correo|courriel|post|pošt|pocz|@/i;
const COMMON_CONCEPTS = 60;
const MOST_KEY_WORDS = 6;

/** Where two entries share a word, the earlier and commoner one has it. */
function index<Entry>(entries: Entry[], words: (entry: Entry) => string[]): Map<string, Entry> {
  return new Map(entries.flatMap((entry) => words(entry).map((word) => [bare(word), entry] as const)).reverse());
}

const BY_ID = new Map(CONCEPTS.map((concept) => [concept.id, concept]));
// A rare concept's later labels, such as "Physical address", usually mean something else.
const BY_LABEL = index(CONCEPTS, (concept) =>
  concept.labels.slice(0, CONCEPTS.indexOf(concept) < COMMON_CONCEPTS ? undefined : 1).map(bareLabel),
);
const BY_PLAIN_LABEL = index(CONCEPTS.slice(0, COMMON_CONCEPTS), ({ labels }) => [bareLabel(labels[0])]);
const BY_KEY = index(CONCEPTS, ({ keys }) => keys);
const KEY_WORDS = new Set(CONCEPTS.flatMap(({ keys }) => keys.flatMap((key) => key.split(" "))));
const CONSENT_BY_LABEL = index(CONSENTS, ({ labels }) => labels);

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** A long label's key is its first clause, or else its first words. */
export function keyWords(label: string): string {
  const words = [bareLabel(label), label].map(wordsOf).find((found) => found.length > 0) ?? [];
  if (words.length <= MOST_KEY_WORDS) return words.join(" ");
  const clause = wordsOf(label.split(/[.,;:(?!*]/)[0]);
  const first = (clause.length > 0 ? clause : words).slice(0, MOST_KEY_WORDS).join(" ");
  return first.replace(/( (a|an|the|to|of|for|and|or|by|in|on|with|my|your|our|that|which))+$/, "");
}

/** The last part of a name such as `ctl00$Main$txtCity` or `user[city]`. */
function nameWords(name = ""): string {
  const last = name.split(/[$[\].:]/).findLast(Boolean) ?? "";
  return wordsOf(plainPhrase(last))
    .join(" ")
    .replace(/^(txt|tb|ddl|chk|cb|sel|inp|input|fld|field|form|your) /, "");
}

/** Many names, such as `field7`, say nothing. One says something if it shares a stem with the label, and has only real words. */
function resembles(name: string, label: string): boolean {
  const words = name.split(" ");
  const shared = (word: string) =>
    word.length > 3 && wordsOf(label).some((own) => own.length > 3 && (own.startsWith(word) || word === `${own}s`));
  return words.length <= 3 && words.some(shared) && words.every((word) => shared(word) || KEY_WORDS.has(word));
}

export function meaningOf(
  { kind, labels: [label = ""], name, annotation, choices, format = "", jargon }: Field,
  types: FieldType[],
): Meaning {
  const [own, named] = [keyWords(label), nameWords(name)];
  const fromName = resembles(named, label) ? [named] : [];
  const annotated = types.find(({ annotations }) => annotation && annotations.includes(annotation));
  if (kind === "checkbox") {
    return { own, keys: [...((CONSENT_BY_LABEL.get(bare(label)) ?? annotated)?.keys ?? []), ...fromName] };
  }
  const type = annotated ?? types.find(({ id }) => id === TYPE_OF_FORMAT[format]);
  const typical = type && BY_ID.get(CONCEPT_OF_TYPE[type.id] ?? type.id);
  // A name is trusted only where nothing else speaks, since `name` is also that of usernames and of things.
  const usual = BY_LABEL.get(bare(own)) ?? (type || named.length < 5 ? undefined : BY_KEY.get(bare(named)));
  const found = jargon ? BY_PLAIN_LABEL.get(bare(own)) : usual;
  // A list called "Title" is not the title of a post.
  const known = choices && (found?.values === "phrase" || found?.values === "sentence") ? undefined : found;
  const concept = annotated ? typical : (known ?? typical);
  const again = /confirm|repeat|re-?(type|enter)|again|verif/i.test(`${label} ${name}`);
  const twice = /^repeat_(.*)/.exec(type?.id ?? "")?.[1] ?? (again ? /email|password/.exec(type?.id ?? "")?.[0] : "");
  const repeated = twice ? types.find(({ id }) => id === `repeat_${twice}`) : undefined;
  const keys = (repeated ?? annotated ?? known ?? type)?.keys ?? [];
  // The lexicon has more words for a type, if the label agrees with the annotation.
  const more = !repeated && known === typical ? (known?.keys ?? []) : [];
  return {
    own,
    // Annotators also call a box "email" that only accepts one, and whose label says nothing of it.
    keys: [...new Set([...keys, ...fromName, ...more])].filter((key) => !key.includes("mail") || EMAIL.test(label)),
    // "Newsletter email" takes what "email" does.
    values: (
      concept ??
      own
        .split(" ")
        .map((word) => BY_LABEL.get(word))
        .findLast(Boolean)
    )?.values,
    type: repeated?.id ?? type?.id ?? concept?.id,
    repeats: twice || undefined,
  };
}
