// Invented values, keys and filler text.

import { Random } from "@gui-agent/common";
import { type ValueShape, WORDS } from "../lexicon/index.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const DIGITS = "0123456789";
const ALPHANUMERIC = LETTERS + LETTERS.toUpperCase() + DIGITS;

export const capital = (text: string): string => text.replace(/\p{L}/u, (letter) => letter.toUpperCase());
export const titleCase = (text: string): string => text.split(" ").map(capital).join(" ");
export const plural = (thing: string): string =>
  capital(/[^s]s$/.test(thing) ? thing : `${thing.replace(/([^aeiou])y$/, "$1ie").replace(/(s|x|ch|sh)$/, "$1e")}s`);
export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

const draw = (random: Random, alphabet: string, low: number, high: number): string =>
  random.times(low, high, () => random.pick([...alphabet])).join("");
const plain = (name: string): string =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");
const pad = (value: number): string => String(value).padStart(2, "0");

/** The sentence encoder is the slowest part of a batch, so filler comes from a fixed set that its cache can hold. */
const stocked = (random: Random, size: number): Random => new Random(random.int(1, size));

export function gibberish(random: Random): string {
  return draw(stocked(random, 4000), ALPHANUMERIC, 2, 7);
}

export function madeUpWord(random: Random): string {
  const stock = stocked(random, 1500);
  const syllable = () => stock.of("|b|c|d|f|g|l|m|n|p|qu|r|s|t|v|pr|st") + stock.of("a|e|i|o|u|ae|is|us|um|or|en|it");
  return stock.times(1, 3, syllable).join("");
}

export function phrase(random: Random, low = 1, high = 3): string {
  const stock = stocked(random, 600);
  return stock.times(low, high, () => stock.pick(WORDS.common)).join(" ");
}

export const sentence = (random: Random): string =>
  random.chance(0.6) ? random.pick(WORDS.sentences) : `${capital(phrase(random, 4, 10))}.`;

/** Letters that the reader does not know, and accented ones that it does. */
export function foreignWord(random: Random): string {
  const stock = stocked(random, 400);
  const alphabet = stock.of(
    "的是了在有人这中大来上国个到说们为你地出道时年|あいうえおかきくけこさしすせそ|가나다라마바사아자차|абвгдежзиклмнпф|αβγδεζηθλμπσ|♥★☺✓→♦●",
  );
  if (stock.chance(0.55)) return draw(stock, alphabet, 1, 4);
  const accents: Record<string, string> = { a: "áàäå", e: "éèê", o: "öóø", u: "üú", n: "ñ", c: "ç", O: "ÖÓ", A: "ÄÅ" };
  const word = stock.of("OK|Cancel|Okay|Next|Close|Done|Save|Accept|Open|Continue|Annul|Send");
  return word.replace(/[aeouncOA]/g, (char) => (stock.chance(0.5) ? stock.pick([...accents[char]]) : char));
}

const SHAPES: Record<ValueShape, (random: Random) => string> = {
  given: (r) => r.pick(WORDS.given),
  family: (r) => r.pick(WORDS.family),
  fullName: (r) => `${r.pick(WORDS.given)} ${r.pick(WORDS.family)}`,
  username: (r) => plain(r.pick(WORDS.given)) + r.pick(["", "", `${r.int(1, 99)}`, `_${plain(r.pick(WORDS.family))}`]),
  email: (r) =>
    `${plain(r.pick(WORDS.given))}${r.maybe(0.5, `.${plain(r.pick(WORDS.family))}`)}@${r.of("example|mail|post|acme")}.${r.of("com|org|net|co.uk|io")}`,
  password: (r) =>
    r.chance(0.6) ? gibberish(r) : `${capital(r.pick(WORDS.common))}${r.of("-|_||!")}${r.int(1, 99)}${r.of("!||#|x")}`,
  phone: (r) =>
    r.of("0#### ######|555-01##|+44 7### ######|(###) ###-####|##########").replace(/#/g, () => draw(r, DIGITS, 1, 1)),
  street: (r) => `${r.int(1, 240)} ${r.pick(WORDS.streets)}`,
  city: (r) => r.pick(WORDS.cities),
  postcode: (r) =>
    r.chance(0.5)
      ? draw(r, DIGITS, 5, 5)
      : `${draw(r, LETTERS, 1, 2)}${r.int(1, 19)} ${r.int(1, 9)}${draw(r, LETTERS, 2, 2)}`.toUpperCase(),
  company: (r) => r.pick(WORDS.companies),
  url: (r) => `${r.of("https://|https://www.|http://|www.")}${r.pick(WORDS.common)}.${r.of("com|org|io|example")}`,
  code: (r) => (r.chance(0.5) ? gibberish(r) : `${draw(r, LETTERS, 2, 3).toUpperCase()}${r.of("-|")}${r.int(10, 999)}`),
  digits: (r) => draw(r, DIGITS, 3, 10),
  count: (r) => String(r.int(1, 40)),
  amount: (r) => `${r.int(1, 900)}${r.of("|.00|.50|.99|0")}`,
  day: (r) => String(r.int(1, 28)),
  month: (r) => String(r.int(1, 12)),
  year: (r) => String(r.int(1950, 2030)),
  date: (r) => `${r.int(1950, 2030)}-${pad(r.int(1, 12))}-${pad(r.int(1, 28))}`,
  time: (r) => `${pad(r.int(0, 23))}:${pad(r.int(0, 59))}`,
  word: (r) => r.pick(WORDS.common),
  phrase: (r) => capital(phrase(r, 2, 4)),
  sentence,
};

export const inventValue = (random: Random, values: ValueShape | string[]): string =>
  typeof values === "string" ? SHAPES[values](random) : random.pick(values);

/** An ISO date or a 24-hour time as a sentence might have it. */
export function spoken(random: Random, value: string): string {
  const date = /^(\d{4})-(\d\d)-(\d\d)$/.exec(value);
  if (date && random.chance(0.6)) return `${date[2]}/${date[3]}/${date[1]}`;
  const time = /^(\d\d):(\d\d)$/.exec(value);
  if (!time || random.chance(0.3)) return value;
  return `${Number(time[1]) % 12 || 12}:${time[2]} ${Number(time[1]) < 12 ? "AM" : "PM"}`;
}

export function styleKey(words: string, style: string): string {
  const parts = words.split(" ");
  if (style === "camel") return parts[0] + parts.slice(1).map(capital).join("");
  if (style === "title") return capital(words);
  return parts.join(style === "snake" ? "_" : style === "kebab" ? "-" : " ");
}

/** Up to `count` results of `make`, no two alike. */
export const distinct = (count: number, make: () => string): string[] =>
  [...new Set(Array.from({ length: count * 3 }, make))].slice(0, count);

export const ENTERING = "enter|set|add|change|update|give|fill in|correct|put in|type in|provide";

/** A request that names what is to be entered, and leaves its value to form_data. */
export const askFor = (r: Random, label: string): string =>
  `${r.of(ENTERING)} ${r.of("the|the|this|my|a new")} ${label.toLowerCase()}`;
