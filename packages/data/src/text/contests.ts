// Draws a key with one label that fits it and some that do not, dressed as callers and screens dress them.
import type { Random } from "@gui-agent/common";
import { RECORD_KINDS, WORDS } from "@gui-agent/envs";
import { asRead, plainPhrase } from "@gui-agent/model";
import { asksAgain, type Family, type Field, grouped, isRival, wording, wordsOf } from "./families.js";
import { abbreviated, misread } from "./noise.js";

export type Contest = {
  field: Field;
  key: string;
  right: string;
  wrong: string[];
  /** Of a checkbox: whether `true` under the key ticks the box with the right label. */
  agrees?: boolean;
};

const SOURCE_SHARES = { saved: 26, fields: 32, boxes: 13, actions: 11, lexicon: 12, options: 2 };
/** Each line has sections that a form sets side by side, and each section its synonyms. */
const SECTIONS = `
billing|invoice|billing address|billing details|bill to;shipping|delivery|shipping address|delivery address|ship to
billing|rechnungsadresse|adresse de facturation|facturación|factuuradres;shipping|lieferadresse|adresse de livraison|envío|afleveradres
home|personal|private;work|business|office
sender|from;recipient|to|receiver
applicant|your details;emergency contact|next of kin;employer;spouse|partner;guardian|parent
pickup|collection;dropoff|drop off;return
current|present;previous|former|old;new
primary|main;secondary|backup|alternate
source|origin;destination|target
incoming|inbound;outgoing|outbound
passenger 1|first passenger;passenger 2|second passenger;passenger 3
header;footer;body`
  .trim()
  .split("\n")
  .map((line) => line.split(";").map((section) => section.split("|")));
const HINTS =
  "(optional)|(required)|required|optional|(if any)|(if applicable)|(if known)|(max. 50 characters)|(?)|?|(Pflichtfeld)|(facultatif)|(opcional)|(obligatoire)|(recommended)|(as shown on your documents)|(will not be published)";
const REPEATING = "confirm %|% confirmation|repeat %|second %|confirms the %|% again|confirmation|repeat";
const REMOVING = "delete|delete|remove|remove|erase|get rid of|discard|trash|permanently delete|drop";

export const fieldNames = (field: Field): string[] => [...field.keys, ...field.labels].map(wording);

function sharedLetters(a: string, b: string): number {
  let count = 0;
  for (let at = 0; at + 3 <= a.length; at++) if (b.includes(a.slice(at, at + 3))) count++;
  return count / Math.sqrt(a.length * b.length + 1);
}

/** Gives the key and the label of a checkbox another sense, by negating either or both. */
function negate(contest: Contest, random: Random): void {
  const isPlain = (text: string) =>
    !contest.field.opposites?.includes(text) && !/\b(no|not|is|has|can|i|my)\b/.test(plainPhrase(text));
  if (isPlain(contest.key) && wordsOf(contest.key).length < 4 && random.chance(0.2)) {
    const forms =
      "no %|disable %|% disabled|skip %|dont %|do not %|not %|% off|opt out of %|% opt out|without %|never %|decline %";
    const agrees = random.chance(0.3);
    contest.key = random
      .of(agrees ? "enable %|% enabled|wants %|is %|% on|opt in %|use %|allow %" : forms)
      .replace("%", contest.key);
    contest.agrees = contest.agrees === agrees;
  }
  const verb = /^(send|show|use|allow|enable|include|keep|save|remember|notify|share|ask|display|email|add|make) /i;
  if (verb.test(contest.right) && isPlain(contest.right) && random.chance(0.25)) {
    contest.right = `${random.of("Do not|Don't|Never")} ${contest.right}`;
    contest.agrees = !contest.agrees;
  }
}

/** Puts the labels in sections, or names a section in the key, or both. */
function nest(contest: Contest, random: Random): void {
  const things = random.sample(RECORD_KINDS, 2).map((kind) => kind.things);
  const [own, other] = random.chance(0.75) ? random.sample(random.pick(SECTIONS), 2) : things;
  const { key, right, wrong } = contest;
  if ([...own, ...other].flatMap(wordsOf).some((word) => wording(key + right + wrong).includes(word))) return;
  const within = (section: string, label: string) => `${section}${random.of(" / | / | / | ")}${label}`;
  const kind = random.weighted({ both: 5, label: 4, key: 1.5 });
  const section = kind === "label" && random.chance(0.6) ? random.pick(WORDS.sections) : random.pick(own);
  if (kind !== "label")
    contest.key = `${random.chance(0.6) ? section : random.early(own)}${random.of(" | | | / ")}${key}`;
  if (kind === "key") return;
  contest.right = `${section} / ${right}`;
  contest.wrong = wrong.map((label) => `${section} / ${label}`);
  if (kind === "both")
    [contest.right, contest.wrong[wrong.length && 1]] = [within(section, right), within(random.pick(other), right)];
  // A key that names the section does not fit every field in it.
  else if (wrong.length && random.chance(0.3)) contest.wrong[0] = `${right} / ${wrong[0]}`;
}

/** A phrase that removes one thing, against the captions for that thing, for another and for all of them. */
function removal(random: Random): Contest {
  const [thing, other] = random.sample(RECORD_KINDS, 2).map(({ things }) => random.pick(things));
  const [verb, caption] = [random.of(REMOVING), random.of("Delete|Delete|Remove")];
  const name = random.of(`|||| ${random.int(2, 9999)}| ${random.pick(WORDS.given)} ${random.pick(WORDS.family)}`);
  const bulk = [`${caption} all`, `${caption} all ${thing}s`, `${caption} selected`, `${caption} everything`];
  const harmless = [`Edit ${thing}`, `Save ${thing}`, `New ${thing}`, `Keep ${thing}`, `Archive ${thing}`, "Cancel"];
  const field = { keys: ["delete", "remove"], labels: ["Delete", "Remove"] };
  const rest = random.pick([`${caption} ${other}`, `${caption} ${other}`, "Close account", random.pick(harmless)]);
  if (random.chance(0.2)) {
    const key = `${verb} ${random.of(`all ${thing}s|all the ${thing}s|every ${thing}`)}`;
    return { field, key, right: random.pick(bulk.slice(0, 2)), wrong: [`${caption} all ${other}s`, rest] };
  }
  const right = random.pick([
    caption,
    `${caption} ${thing}`,
    `${caption} this ${thing}`,
    `Yes, ${caption}`,
    `${caption} permanently`,
  ]);
  if (random.chance(0.2))
    return {
      field,
      key: random.pick([caption, `${verb} it`]),
      right,
      wrong: [random.pick(bulk), random.pick(harmless)],
    };
  return {
    field,
    key: `${verb} ${random.of("the |the |this |")}${thing}${name}`,
    right,
    wrong: [random.pick(bulk), rest],
  };
}

export function contestSampler(families: Family[]): (random: Random) => Contest {
  const bySource = grouped(families, ({ source }) => [source]);
  // A family is drawn as often as it has fields, up to a limit that keeps one long form from taking over.
  const draws = new Map(
    [...bySource].map(([source, all]) => [
      source,
      all.flatMap((one) => one.fields.slice(0, source === "saved" ? 8 : 40).map(() => one)),
    ]),
  );
  const curated = families.filter(({ source }) => /fields|boxes|lexicon/.test(source)).flatMap(({ fields }) => fields);
  const byName = grouped(curated, (field) => [...new Set(fieldNames(field))]);
  const byWord = grouped(
    curated.flatMap(({ labels }) => labels),
    wordsOf,
  );
  const nouns = [...byWord.keys()];

  /** Some field, in any family, has both. */
  const mayFit = (key: string, label: string): boolean =>
    byName.get(wording(key))?.some((field) => byName.get(wording(label))?.includes(field)) ?? false;

  function rivalsOf(family: Family, field: Field, key: string, right: string, random: Random): string[] {
    const rivals = random
      .times(12, 12, () => random.pick(family.fields))
      .map((other) => ({ other, label: random.pick(other.labels) }))
      .filter(({ other, label }) => isRival(family, field, key, other, label))
      .map(({ label }) => label)
      .filter((label) => family.source === "actions" || !mayFit(key, label));
    const likeness = rivals.map((label) => sharedLetters(wording(key) + wording(right), wording(label)));
    const wrong = rivals.length ? [rivals[likeness.indexOf(Math.max(...likeness))], rivals[0]] : [];
    if (family.source === "actions") return wrong;
    const [words, shared] = [plainPhrase(key).split(" "), byWord.get(random.pick(wordsOf(key)))];
    if (shared && words.length > 1 && byName.has(wording(key)) && random.chance(0.3)) {
      // A label from another screen that has a word of the key, and no name in common with its field.
      const label = random.pick(shared);
      const isKin = [key, ...field.keys, ...field.labels].some((own) => mayFit(own, label));
      if (!isKin && !words.every((word) => wording(label).includes(word))) wrong[wrong.length && 1] = label;
    } else if (words.length > 1 && words.length < 5 && random.chance(0.12)) {
      const at = random.int(0, words.length - 1);
      const other = /^\d+$/.test(words[at]) ? String(Number(words[at]) + random.int(1, 3)) : random.pick(nouns);
      if (/\d|\w{4}/.test(words[at]) && other !== words[at]) wrong[wrong.length && 1] = words.with(at, other).join(" ");
    }
    return wrong;
  }

  /** The same words but for a number, as with rows, lines and records. */
  function number(contest: Contest, random: Random): void {
    const own = random.chance(0.6) ? random.int(1, 4) : random.int(5, 3000);
    const { key, right } = contest;
    if (/\d/.test(key + right)) return;
    Object.assign(contest, { key: `${key} ${own}`, right: `${right} ${random.maybe(0.2, "#")}${own}` });
    contest.wrong[0] = `${right} ${own + random.pick([1, 1, 2, 10, own > 1 ? -1 : 3])}`;
  }

  function shown(label: string, isField: boolean, random: Random): string {
    let text = label;
    if (isField && random.chance(0.08)) text = `${text} ${random.of(HINTS)}`;
    else if (isField && /^[^/?]{3,20}$/.test(text) && random.chance(0.05))
      text = `${random.of("Enter|Enter your|Your|Please enter the|Select|Choose a|Type the")} ${text}`;
    if (random.chance(0.1)) text = misread(text, random);
    return random.chance(0.5) ? asRead(text) : text;
  }

  function draw(random: Random): Contest {
    const pool = draws.get(random.weighted(SOURCE_SHARES));
    if (!pool) return removal(random);
    const family = random.pick(pool);
    const field = random.pick(family.fields.filter(({ keys }) => keys.length));
    const isField = family.source !== "actions" && family.source !== "options";
    // An instruction names a control in a label's words, and so does a caller who has seen the screen.
    const quotes = random.chance(family.source === "saved" ? 0.05 : 0.2);
    const quotable = field.labels.filter((label) => isField || label.includes(" "));
    const key =
      quotes && quotable.length
        ? random.early(quotable)
        : field.name && random.chance(0.25)
          ? field.name
          : random.pick(field.keys);
    const right = random.pick(field.labels);
    const contest: Contest = { field, key, right, wrong: rivalsOf(family, field, key, right, random) };
    if (field.opposites) {
      contest.agrees = field.opposites.includes(key) === field.opposites.includes(right);
      negate(contest, random);
    } else if (isField && random.chance(0.04) && !asksAgain(key + right) && right.length < 25) {
      contest.right = random
        .of("Confirm %|Repeat %|% again|Re-enter %|% (confirm)|% confirmation|Retype %|Verify %")
        .replace("%", right);
      if (random.chance(0.4)) [contest.key, contest.wrong[0]] = [random.of(REPEATING).replace("%", key), right];
    } else if (isField && random.chance(0.03)) number(contest, random);
    if (isField && random.chance(field.opposites ? 0.05 : 0.16)) nest(contest, random);
    if (isField && random.chance(0.1)) contest.key = abbreviated(plainPhrase(contest.key), random);
    else if (isField && random.chance(0.03))
      contest.key = random.of("txt %|input %|% field|% value|the %|my %|new %").replace("%", contest.key);
    contest.right = shown(contest.right, isField, random);
    contest.wrong = contest.wrong.map((label) => shown(label, isField, random));
    return contest;
  }

  return (random) => (random.chance(0.04) ? removal(random) : draw(random));
}
