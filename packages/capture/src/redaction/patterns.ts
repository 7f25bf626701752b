// Finds secrets in one text by their shapes, their check digits and the words that stand before them.
import type { SecretKind } from "@gui-agent/store";
import { cpfChecks, digitsOf, ibanChecks, luhn } from "./checksums.js";

export type TextSpan = { start: number; end: number };
export type PatternMatch = TextSpan & { kind: SecretKind };

export type TextContext = {
  /** The text comes from the reader, which confuses letters and drops some, so check digits prove nothing. */
  misread?: boolean;
  /** The name of the field, or the text beside this one. */
  label?: string;
};

/** `cue` is the label, and the words just before the match. */
type MatchContext = { cue: string; misread: boolean };
type Pattern = {
  kind: SecretKind;
  shape: RegExp;
  holds?(match: string, clues: MatchContext): boolean;
  numeric?: boolean;
};

const CUE_LENGTH = 32;
const CUES = {
  card: /\b(card|cc|pan|visa|mastercard|amex|\w*karte\w*|carte|tarjeta)\b|cardn/i,
  iban: /\b[il]ban\b|\bbank|\baccount (n|#)|\bkonto/i,
  id: /\b(ssn|sin|nino|ni|dni|nie|nif|nir|bsn|cpf|pesel|aadhaa?r|tin|itin|curp|nric|passport|personnummer|steuer\w*|codice)\b|social (sec|ins)|national|\btax ?(id|n|payer)|\bidentity|\bid (card|n)|\b(citizen|personal|resident) (id|n|s)|s[ée]curit[ée] soc|driv\w+\W?s? licen/i,
  phone: /phone|\b(tel|tél|mobile?|cell|fax|call|text|sms|whatsapp|handy|m[oó]vil|landline|contact n\w*)\b|tel[eé]f/i,
  email: /\be ?-?mail/i,
  key: /\b(api|access|secret|private|licen[cs]e|signing) ?key|\b(token|secret|bearer|apikey|credentials?)\b/i,
  /** Long numbers that are no secret. This only counts right before one, since it turns a rule off. */
  reference:
    /\b(order|invoice|ref\w*|sku|isbn|ean|track\w*|ticket|serial|part|item|batch|total|amount|size)( ?(number|no|id))?\W*$/i,
};

/** Whole tokens only: a match may not start or end inside a longer word or number. */
const token = (source: string, flags = ""): RegExp =>
  new RegExp(String.raw`(?<![A-Za-z0-9]|\d[.,-])(?:${source})(?![A-Za-z0-9]|[.,-]\d)`, `g${flags}`);

const between = (count: number, least: number, most: number): boolean => count >= least && count <= most;

const BRANDS = /^(4|5[1-5]|2[2-7]|3[04-8]|6[0245])/;
const GROUPED = /^\d{3,5}([ .-]{1,2}\d{3,7}){2,3}([ .-]{1,2}\d{1,4})?$/;

function isCard(match: string, { cue, misread }: MatchContext): boolean {
  const digits = digitsOf(match);
  if (CUES.card.test(cue)) return between(digits.length, 12, 20);
  const shaped = /^[2-6]/.test(digits) && (digits === match || GROUPED.test(match));
  if (shaped && between(digits.length, 13, 19) && luhn(digits)) return digits !== match || !CUES.reference.test(cue);
  if (CUES.reference.test(cue)) return false;
  // One wrong digit leaves the others as private as they were.
  if (!misread) return shaped && /^\d{4}( \d{4}){3}$/.test(match);
  // The reader drops spaces as well as digits.
  if (/^\d{4,}( \d{3,})*$/.test(match) && BRANDS.test(digits) && between(digits.length, 14, 17)) return true;
  return digits !== match && shaped && digits.length >= 14;
}

function isIban(match: string, { cue, misread }: MatchContext): boolean {
  const account = match.replace(/[ -]/g, "");
  const digits = digitsOf(account).length;
  // Prose such as "is 1234 right" has the same shape, and one in 97 has the right check digits.
  if (/^[A-Z][a-km-z]|^[a-z]{2} |\b[A-Za-z][a-z]{4,}\b/.test(match)) return false;
  if (between(account.length, 15, 34) && digits >= 4 && ibanChecks(account)) return true;
  if (CUES.iban.test(cue)) return digits >= 8;
  const capitals = /^[A-Zl]{2}/.test(account) && account.replace(/[^A-Z\d]/g, "").length >= account.length - 3;
  return misread && capitals && between(account.length, 15, 36) && digits >= 9 && !CUES.reference.test(cue);
}

const DATE = /^(\d\d?[ ./-]\d\d?[./-]\d{4}|\d{4}[./-]\d\d[./-]\d\d)(?!\d|[./-]\d)/;
const ADDRESS = /^\d{1,3}(\.\d{1,3}){3}$/;
const NATIONAL_PHONES = [
  /^(1[ .-]{0,2})?\(\d{2,5}\)[\d ./-]{6,}$/,
  /^(1[ .-]{0,2})?\d{3}[ .)-]{1,3}\d{3}[ .-]{0,3}\d{4}$/,
  /^\(?0\d?[1-9]/,
  /^[2-9]\d{9}$/,
  /^1[3-9]\d[ -]?\d{4}[ -]?\d{4}$/,
  /^\d{5}[ -]\d{5}$/,
  /^[2-9]\d{1,2}([ .-]\d{2,4}){2,4}$/,
];

function isPhone(match: string, { cue }: MatchContext): boolean {
  const number = match.replace(/ ?(x|ext\.?) ?\d+$/, "").replace(/^\((?=\(|[^)]*$)/, "");
  const count = digitsOf(number).length;
  if (number.includes("+")) return between(count, 8, 17);
  if (DATE.test(number) || ADDRESS.test(number)) return false;
  if (CUES.phone.test(cue)) return between(count, 6, 17);
  if (CUES.reference.test(cue) || /[$£€]\s*$/.test(cue)) return false;
  if (/^(\d{2,3}([ -]\d{2,3}){3}|0\d{1,3}-\d{2,3}( \d\d){1,2})$/.test(number)) return count >= 8;
  return between(count, 9, number.startsWith("00") ? 16 : 13) && NATIONAL_PHONES.some((shape) => shape.test(number));
}

/** Words and identifiers keep to one sort of character for long stretches. Random text does not. */
export function looksRandom(text: string): boolean {
  const runs = text.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  const inWords = runs.filter((run) => /^[A-Za-z]{3,}$/.test(run) && /[aeiouy]/.test(run)).join("").length;
  const length = runs.join("").length;
  return runs.length >= 0.24 * length && inWords < 0.62 * length;
}

const UUID = /^\w{7,9}(-\w{3,5}){3}-\w{10,13}$/;

function isKey(match: string, { cue }: MatchContext): boolean {
  if (CUES.key.test(cue) && (/\d/.test(match) || looksRandom(match))) return true;
  if (UUID.test(match) || /\b(commit|sha\d*|md5|hash|checksum)\W*$/i.test(cue)) return false;
  if (/^[\da-flO]{30,}$/.test(match) && /\d/.test(match) && /[a-f]/.test(match)) return true;
  const pieces = match.split(/[-_/+=.]/);
  const longest = Math.max(...pieces.map((piece) => piece.length));
  const mixed = /[a-z]/.test(match) && /[A-Z]/.test(match);
  return match.length >= 24 && longest >= (mixed ? 7 : 24) && looksRandom(match);
}

const national = (source: string, holds?: Pattern["holds"]): Pattern => ({
  kind: "national-id",
  shape: token(source, "i"),
  numeric: true,
  holds: (match, clues) => !CUES.reference.test(clues.cue) && (holds?.(match, clues) ?? true),
});

const unlessPhone: Pattern["holds"] = (_, { cue }) => !CUES.phone.test(cue);
const LOCAL = String.raw`[\p{L}\p{N}._%+'□-]`;
const DOMAIN = String.raw`[\p{L}\p{N}.□-]`;

/** Where two matches overlap they are joined, and the earlier rule names the kind. */
const RULES: Pattern[] = [
  {
    kind: "email",
    shape: new RegExp(`(?<!${LOCAL})${LOCAL}{1,64} ?[@©] ?${DOMAIN}{0,253}[\\p{L}\\p{N}]`, "gu"),
    holds(match, { cue, misread }) {
      if (/^[^ ]+@[^ ]+\.\p{L}{2,}$/u.test(match)) return true;
      if (CUES.email.test(cue) && match.includes("@")) return true;
      return misread && /[^ ][@©].*\p{L}{3}|@ ?[^ ]+\.\p{Ll}{2,4}$/u.test(match);
    },
  },
  {
    kind: "email",
    shape: /(?<![\w./□-])[\w.+□&-]{3,80}[., ]?(com|net|org|edu)\b/g,
    holds: (match, { cue, misread }) =>
      misread && (CUES.email.test(cue) || /.{4}(gmail|yahoo|hotmail|outlook|icloud)|\w[□&]\w/.test(match)),
  },
  {
    kind: "api-key",
    shape:
      /(?<![A-Za-z0-9])(?:(?:[sr]k[-_ ](?:live|test|proj|ant)[-_ ]|sk-|gh[pousr][_ ]|github_pat_|glpat-|xox[abeprs]-|hf_|npm_|pypi-|whsec_|SG\.|A[Il]za|eyJ)[\w.+/=□-]{12,}|A[KS][Il1]A\w{12,})/g,
    holds: (match) => /\d/.test(match) || /^[A-Z]+$/.test(match) || looksRandom(match),
  },
  national(String.raw`[a-z]{6} ?\d\d[a-z]\d\d ?[a-z]\d{3}[a-z]`),
  {
    kind: "national-id",
    shape: token(String.raw`\d{17}[\dX]`),
    holds: (match) => /^[1-8]\d{5}(19|20)\d\d[01]/.test(match),
  },
  national(String.raw`[12] ?\d\d ?[01]\d ?\d[\dab] ?\d{3} ?\d{3} ?\d\d`, (match, { misread }) => {
    const digits = digitsOf(match);
    return (misread && match.includes(" ")) || 97 - (+digits.slice(0, 13) % 97) === +digits.slice(13);
  }),
  {
    kind: "iban",
    shape: /(?<![A-Za-z0-9])[A-Za-z]{2} ?\d\d(?:[ -]?[A-Za-z0-9□]){6,34}/g,
    holds: isIban,
    numeric: true,
  },
  { kind: "card", shape: /(?<![A-Za-z0-9+]|\d[.,])\d(?:[ .-]{0,2}\d){11,22}/g, holds: isCard, numeric: true },
  national(String.raw`\d{3}( ?- ?| )\d\d( ?- ?| )\d{4}`, unlessPhone),
  national(String.raw`[a-z]{2} ?\d\d ?\d\d ?\d\d ?[a-d]`),
  national(String.raw`(\d{8}|[xyz]-?\d{7})-?[a-z]`),
  national(String.raw`\d{3}[., ]\d{3}[., ]\d{3} ?- ?\d\d`),
  national(String.raw`\d{11}`, (match, clues) => cpfChecks(match) && unlessPhone(match, clues)),
  national(String.raw`(19|20)?\d\d[01]\d[0-3]\d[-+]\d{4}`, unlessPhone),
  national(String.raw`[2-9]\d{3} \d{4} \d{4}`, unlessPhone),
  national(String.raw`\d{3}[ -]\d{3}[ -]\d{3}`, (match, clues) => luhn(digitsOf(match)) && unlessPhone(match, clues)),
  {
    kind: "national-id",
    shape: token(String.raw`[A-Z]{0,6} ?\d(?:[ ./-]?[\dA-Z]){5,22}`),
    holds: (match, { cue }) => CUES.id.test(`${cue} ${match}`) && digitsOf(match).length >= 6 && !DATE.test(match),
    numeric: true,
  },
  {
    kind: "phone",
    shape: token(String.raw`\(?(?:\+ ?)?\(?\d(?:[ ()./-]{0,3}\d){5,17}(?: ?(?:x|ext\.?) ?\d{1,6})?`),
    holds: isPhone,
    numeric: true,
  },
  // Many countries' ids and phone numbers are just this many digits.
  national(String.raw`\d{9,12}`),
  { kind: "api-key", shape: /[\w□][\w+/□-]{15,}={0,2}/g, holds: isKey },
];

const DIGIT_FOR: Record<string, string> = {
  O: "0",
  o: "0",
  l: "1",
  I: "1",
  i: "1",
  "|": "1",
  S: "5",
  B: "8",
  "□": "0",
};

/** Letters among digits, as the digits that the reader took them for. */
const asDigits = (text: string): string =>
  text.replace(/[A-Za-z\d|□]+/g, (run) =>
    /^[\dOolIi|SB□]+$/.test(run) && 2 * digitsOf(run).length >= run.length
      ? run.replace(/\D/g, (char) => DIGIT_FOR[char])
      : run,
  );

/** Wide digits, odd spaces and dashes as plain ones. Every character keeps its place. */
const plain = (text: string): string =>
  text.replace(/[^ -~]/g, (char) => {
    const usual = /\s/.test(char) ? " " : /\p{Pd}/u.test(char) ? "-" : char.normalize("NFKC");
    return usual.length === 1 ? usual : char;
  });

/** A number may run on into the next one, as a card does into its expiry date. So shorter readings are tried too. */
function readings(match: string): string[] {
  const ends = [...match.matchAll(/ /g)].map(({ index }) => index).reverse();
  return [match, ...ends.map((end) => match.slice(0, end))];
}

function* hitsOf({ kind, shape, holds, numeric }: Pattern, text: string, { label = "", misread = false }: TextContext) {
  shape.lastIndex = 0;
  for (let match = shape.exec(text); match; match = shape.exec(text)) {
    const start = match.index;
    const cue = `${label} ${text.slice(Math.max(0, start - CUE_LENGTH), start)}`.replace(/_/g, " ");
    const found = (numeric ? readings(match[0]) : [match[0]]).find((part) => holds?.(part, { cue, misread }) ?? true);
    if (found) yield { kind, start, end: start + found.length };
    const skipped = numeric && match[0].includes(" ") ? match[0].indexOf(" ") + 1 : match[0].length;
    shape.lastIndex = start + (found?.length ?? skipped);
  }
}

/** Joins spans that overlap. The one that came first gives its other properties. */
export function joined<T extends TextSpan>(spans: T[]): T[] {
  const groups: { span: T; rank: number }[] = [];
  for (const { span, rank } of spans
    .map((span, rank) => ({ span, rank }))
    .sort((a, b) => a.span.start - b.span.start)) {
    const last = groups.at(-1);
    if (!last || span.start >= last.span.end) groups.push({ span, rank });
    else {
      const reach = { start: last.span.start, end: Math.max(last.span.end, span.end) };
      groups[groups.length - 1] = {
        span: { ...(rank < last.rank ? span : last.span), ...reach },
        rank: Math.min(rank, last.rank),
      };
    }
  }
  return groups.map(({ span }) => span);
}

/** In order, and apart from each other. */
export function findSecrets(given: string, setting: TextContext = {}): PatternMatch[] {
  const text = plain(given);
  const digits = setting.misread ? asDigits(text) : text;
  const texts = (rule: Pattern) => (rule.numeric && digits !== text ? [text, digits] : [text]);
  return joined(RULES.flatMap((rule) => texts(rule).flatMap((one) => [...hitsOf(rule, one, setting)])));
}

/** What a field is for, if its value roughly fits: a number that is mistyped or unfinished is still private. */
export function kindOfField(key: string, value: string): SecretKind | "password" | undefined {
  const name = key.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/_/g, " ");
  if (/\b(pass ?(word|phrase|code)|passwd|pwd|pin(?! code)|cv[vc]2?|otp|(security|verification) code)\b/i.test(name))
    return "password";
  const count = digitsOf(value).length;
  if (CUES.email.test(name) && /^\S+@\S*$/.test(value)) return "email";
  if (count < 4 || count < value.length / 2 || /^\d\d? ?\/ ?\d{2,4}$/.test(value) || DATE.test(value)) return undefined;
  if (CUES.id.test(name)) return "national-id";
  if (CUES.card.test(name) && !/exp|year|zip|post/i.test(name)) return "card";
  if (/\biban\b/i.test(name)) return "iban";
  return /phone|\b(tel|mobile|fax)\b/i.test(name) ? "phone" : undefined;
}
