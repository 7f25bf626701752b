// Whether a text that was read is a value, allowing only for the formatting that a control adds.
import { asRead, UNKNOWN } from "@gui-agent/model";
import { momentPattern, monthNumber } from "./read-back-dates.js";

/** Characters that many fonts draw alike. */
const LOOKALIKES: Record<string, string> = {
  l: "I1|",
  I: "l1|",
  i: "l",
  1: "lI|",
  "|": "lI1",
  O: "0",
  o: "0",
  0: "Oo",
};
/** No formatted number, date or phone number is longer. */
const LONGEST_FORMATTED = 48;
/** The reader often takes $ for S and £ for E, and knows few other signs. */
const CURRENCY = `(?:[A-Z]{0,2}[$£€¥${UNKNOWN}]|[A-Z]{3} |[SE])`;
const UNIT = `(?: ?[$£€%]| [A-Za-z${UNKNOWN}]{1,5}\\.?)`;
const AMOUNT = new RegExp(`^([-+]?)(?:${CURRENCY} ?)?([-+]?)([\\d.,' ]*\\d)${UNIT}?$`);

const withoutAccents = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "");

/** A text as it is compared: in the reader's alphabet, without accents or spaces. */
export const compact = (text: string): string => withoutAccents(asRead(text)).replaceAll(" ", "");

/** The characters of a value, as `compact` gives them, with a wildcard for each that the reader does not know. */
export const charactersOf = (value: string): string =>
  compact(value.normalize().replace(/[^\0-\xff]/gu, (char) => (/\p{L}/u.test(char) ? UNKNOWN : char)));

const sameCharacter = (wanted: string, shown: string): boolean =>
  wanted === UNKNOWN || wanted.toLowerCase() === shown.toLowerCase() || Boolean(LOOKALIKES[wanted]?.includes(shown));

/** Whether `shown` is the stretch of `wanted` that starts at `at`. Both are compact. */
export function standsAt(wanted: string, shown: string, at: number): boolean {
  if (at < 0 || at + shown.length > wanted.length) return false;
  for (let index = 0; index < shown.length; index++) if (!sameCharacter(wanted[at + index], shown[index])) return false;
  return true;
}

/** One spelling for the texts that `standsAt` cannot tell apart. */
export const spellingOf = (text: string): string =>
  compact(text)
    .replace(/[Ii1|]/g, "l")
    .toLowerCase()
    .replaceAll("0", "o");

/** Which end of `wanted` a shorter text is. The character that the box cuts through may be read as anything. */
export function visibleEnd(wanted: string, text: string): "start" | "end" | undefined {
  const shown = text.replace(/\.{2,3}$/, "");
  if (shown.length < 3 || shown.length > wanted.length) return undefined;
  const cuts = shown.length >= 10 ? [0, 1, 2] : shown.length < wanted.length ? [0, 1] : [];
  if (cuts.some((cut) => standsAt(wanted, shown.slice(cut), wanted.length - shown.length + cut))) return "end";
  return cuts.some((cut) => standsAt(wanted, shown.slice(0, shown.length - cut), 0)) ? "start" : undefined;
}

/** Whether the reader knows the value's script. */
export const isLegible = (value: string): boolean =>
  !/[^\p{Script=Latin}\P{L}]|\p{Emoji_Presentation}/u.test(value.replace(/[µʼ]/g, ""));

/** Letters that stand among digits are misread digits. */
const asDigits = (text: string): string =>
  text.replace(/(?<![A-Za-z])[lI|Oo]+(?![A-Za-z])/g, (run) => run.replace(/[Oo]/g, "0").replace(/\D/g, "1"));

/** The numbers that a text may stand for, in one spelling. "1,999" is two, since a comma groups or is the point. */
function numbersOf(text: string): { grouped?: string; decimal?: string } {
  const [, before, after, digits] = AMOUNT.exec(text) ?? [];
  if (!digits) return {};
  const isWhole = (part: string) => /^(?:\d*|[1-9]\d{0,2}([.,' ])(?:\d{2,3}\1)*\d{3})$/.test(part);
  const spell = (whole: string, fraction = "") =>
    `${(before + after).includes("-") ? "-" : ""}${whole.replace(/\D/g, "").replace(/^0+/, "")}.${fraction.replace(/0+$/, "")}`;
  const tight = digits.trim().replace(/ ?([.,]) ?/g, "$1");
  const [, whole, point, fraction] = /^(.*)([.,])(\d+)$/.exec(tight) ?? [];
  return {
    grouped: isWhole(tight) ? spell(tight) : undefined,
    decimal: point && isWhole(whole) && !whole.includes(point) ? spell(whole, fraction) : undefined,
  };
}

function sameNumber(value: string, shown: string): boolean {
  // The zeros that start a postcode are part of it.
  if (/^0\d\d/.test(value)) return false;
  const [wanted, found] = [numbersOf(value), numbersOf(shown)];
  if (wanted.grouped && wanted.decimal) {
    // Such a value is read in the English way, and the control must not have swapped its separator.
    if (value.includes(",")) return found.grouped === wanted.grouped && !(found.decimal && shown.includes("."));
    return found.decimal === wanted.decimal && !(found.grouped && shown.includes(","));
  }
  const number = wanted.grouped ?? wanted.decimal;
  if (!number) return false;
  // 12.500 may be 12500 or 12.5, but 12,500 is far more often the former.
  return number === found.grouped || (number === found.decimal && !(found.grouped && shown.includes(",")));
}

/** A phone, card or account number without its mask. A single point is no mask: it makes another number. */
function unmasked(text: string): string | undefined {
  const bare = /^\+?\d{2,4}(?:\.\d{2,4}){2,}$/.test(text) ? text.replaceAll(".", "") : text;
  return /^[+(]{0,2}[\dA-Z][\dA-Z()/ -]*$/i.test(bare) ? bare.replace(/[()/ -]/g, "") : undefined;
}

function sameUnderMask(value: string, shown: string): boolean {
  const [wanted, found] = [unmasked(value), unmasked(shown.replace(/[-_ ]*_$/, ""))];
  const digits = value.replace(/\D/g, "").length;
  if (!wanted || !found || digits < 4) return false;
  // A short code may gain a mask (1225 as 12/25), but with its own taken away (10-15) it is another value.
  if (digits < 7 && wanted !== compact(value)) return false;
  const national = digits >= 7 ? unmasked(shown.replace(/^\+\d{1,3}(?=[ (-]) ?/, "")) : undefined;
  return [found, national].some((one) => one?.length === wanted.length && standsAt(wanted, one, 0));
}

/** Returns a test of whether a text is exactly `value`. `before` is what the control showed earlier. */
export function valueMatcher(value: string, before?: string): (shown: string) => boolean {
  const wanted = charactersOf(value);
  const plain = value.length <= LONGEST_FORMATTED ? asRead(value) : "";
  const moment = momentPattern(plain, before);
  const month = /^\d\d?$/.test(plain) && Number(plain) > 0 ? Number(plain) : undefined;
  return (text) => {
    const shown = compact(text);
    if (shown.length === wanted.length && standsAt(wanted, shown, 0)) return true;
    if (!plain || /\p{L}/u.test(value.replace(/[\0-\xff]/g, ""))) return false;
    const digits = asDigits(asRead(text));
    if (moment) return moment.test(digits.toLowerCase().replace(/(?<!\d) | (?!\d)/g, ""));
    return sameNumber(plain, digits) || sameUnderMask(plain, asRead(text)) || monthNumber(shown) === month;
  };
}
