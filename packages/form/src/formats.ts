// A value as a control wants it written: a date in the control's own format, or in parts for a row of boxes.
import type { Region } from "@gui-agent/model";
import { type Day, knownOrder, monthNumber, parseDay } from "./read-back-dates.js";

/** A day, a month and a year, as digits or as the letters of a placeholder, with one sign between them. */
const FORMAT = /(?:\d{1,4}|[dmyjatgr]{1,4})([-/.]) ?(?:\d\d?|mm?|dd?)\1 ?(?:\d{1,4}|[dmyjatgr]{1,4})/i;
const PART_NAMES: Record<keyof Day, RegExp> = {
  d: /^(dd?|tt|jj|gg|day|tag|jour|d[ií]a|giorno|dag)$/,
  m: /^(mm?|month|monat|mois|m[eê]s|mese|maand)$/,
  y: /^(yy|yyyy|jjjj|aaaa|rrrr|year|jahr|ann[eé]e|a[nñ]o|anno|jaar)$/,
};
const PHONE = [3, 3, 4];

const digitsOf = (day: Day, part: keyof Day): string => String(day[part]).padStart(part === "y" ? 4 : 2, "0");

/** Only a date that has an order of its own is written anew. 03/07/2024 stays as it is. */
const sureDay = (value: string): Day | undefined => (/^\d\d?[-/]\d/.test(value) ? undefined : parseDay(value, "mdy"));

/** `shown` is a placeholder, a hint or an earlier date. Undefined unless `value` is a date and that tells a format. */
export function dateAsShown(value: string, shown: string): string | undefined {
  const [day, format] = [sureDay(value), FORMAT.exec(shown)];
  const order = format && knownOrder(format[0]);
  if (!day || !order) return undefined;
  return [...order].map((part) => digitsOf(day, part as keyof Day)).join(format[1]);
}

const namesPart = (name: string): boolean =>
  Object.values(PART_NAMES).some((part) =>
    name
      .toLowerCase()
      .split(/\P{L}+/u)
      .some((word) => part.test(word)),
  );

function dateParts(value: string, names: string[]): string[] | undefined {
  const day = sureDay(value);
  const words = names.map((name): string[] => name.toLowerCase().match(/\p{L}+/gu) ?? []);
  const parts = words.map((own) =>
    (["d", "m", "y"] as const).find((part) => own.some((word) => PART_NAMES[part].test(word))),
  );
  if (!day || parts.includes(undefined) || new Set(parts).size !== 3) return undefined;
  return parts.map((part, at) => digitsOf(day, part as keyof Day).slice(words[at].includes("yy") ? -2 : 0));
}

/** What a box of a row is called by itself. A select with no name tells its part of a date by the option that it shows. */
export function partName({ kind, text }: Pick<Region, "kind" | "text">, label: string, isPlaceholder: boolean): string {
  const option = /^\d{4}$/.test(text) ? "year" : /^\d\d?$/.test(text) ? "" : monthNumber(text) ? "month" : text;
  const shown = kind === "select" ? option : isPlaceholder ? text : "";
  // A prompt such as "Select" says less than the label.
  return [shown, label].find(namesPart) ?? (shown || (kind === "select" ? "day" : label));
}

export const areDateParts = (names: string[]): boolean => names.length === 3 && Boolean(dateParts("2000-01-01", names));

/** One part for each box, if the value has just so many. `names` has each box's own label or placeholder, or "". */
export function partsOf(value: string, names: string[]): string[] | undefined {
  if (parseDay(value, "mdy")) return names.length === 3 ? dateParts(value, names) : undefined;
  if (!/^[\p{L}\p{N}\s()./-]+$/u.test(value)) return undefined;
  const groups = value.match(/[\p{L}\p{N}]+/gu) ?? [];
  const whole = groups.join("");
  if (whole.length === names.length && names.length > 3) return [...whole];
  if (!/^\d+$/.test(whole)) return undefined;
  if (groups.length === names.length) return groups;
  const even = names.length > 2 && whole.length % names.length === 0 ? Math.min(4, whole.length / names.length) : 4;
  const sizes = names.length === 3 && whole.length === 10 ? PHONE : names.map(() => even);
  if (sizes.reduce((sum, size) => sum + size) !== whole.length) return undefined;
  const rest = [...whole];
  return sizes.map((size) => rest.splice(0, size).join(""));
}
