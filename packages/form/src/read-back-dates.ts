// Parses dates and times, and says whether a control's text is a given one in the control's own format.
import { distance } from "fastest-levenshtein";

export type DateOrder = "dmy" | "mdy" | "ymd";
export type Day = { y: number; m: number; d: number };
export type Time = { hour: number; minute: number; second: number };

const PLACEHOLDERS: Record<DateOrder, string[]> = {
  mdy: ["mm/dd/yyyy"],
  dmy: ["dd/mm/yyyy", "dd.mm.yyyy", "dd-mm-jjjj", "tt.mm.jjjj", "jj/mm/aaaa", "dd/mm/aaaa", "gg/mm/aaaa", "dd.mm.rrrr"],
  ymd: ["yyyy-mm-dd", "yyyy/mm/dd", "aaaa-mm-dd", "aaaa-mm-jj"],
};
const MONTHS = "january february march april may june july august september october november december".split(" ");

/** From 1 to 12 for a month's name or its abbreviation, otherwise 0. */
export const monthNumber = (name: string): number =>
  name.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;

/** The order that a placeholder or an earlier date proves. It may be slightly misread. */
export function knownOrder(shown: string): DateOrder | undefined {
  const text = shown
    .normalize("NFKD")
    .replace(/[\s\p{M}]/gu, "")
    .toLowerCase();
  if (/^\D?\d{4}[-./]/.test(text)) return "ymd";
  const [, first, separator, second] = /^\D?(\d\d)([-./,])(\d\d)/.exec(text) ?? [];
  if (first) return Number(second) > 12 ? "mdy" : Number(first) > 12 || separator !== "/" ? "dmy" : undefined;
  const unlike = (order: DateOrder) => Math.min(...PLACEHOLDERS[order].map((one) => distance(text.slice(0, 10), one)));
  const [nearest] = (["mdy", "dmy", "ymd"] as const).toSorted((a, b) => unlike(a) - unlike(b));
  return unlike(nearest) <= 6 ? nearest : undefined;
}

function partsOfDay(text: string, order: DateOrder): Day | undefined {
  const iso = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text);
  if (iso) return { y: Number(iso[1]), m: Number(iso[2]), d: Number(iso[3]) };
  const numeric = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/.exec(text);
  if (numeric) {
    const [a, b, y] = [numeric[1], numeric[3], numeric[4]].map(Number);
    // 03/07/2024 is taken to be written as the control shows dates, unless it cannot be.
    const dayFirst = a > 12 || (b <= 12 && (order === "dmy" || numeric[2] === "."));
    return dayFirst ? { y, m: b, d: a } : { y, m: a, d: b };
  }
  const named = /^(?:(\d\d?)(?:st|nd|rd|th)? )?([a-z]{3,9})\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,? (\d{4})$/i.exec(text);
  if (!named) return undefined;
  return { y: Number(named[4]), m: monthNumber(named[2].slice(0, 3)), d: Number(named[1] ?? named[3]) };
}

export function parseDay(text: string, order: DateOrder): Day | undefined {
  const day = partsOfDay(text, order);
  return day && day.m >= 1 && day.m <= 12 && day.d >= 1 && day.d <= 31 ? day : undefined;
}

export function parseTime(text: string): Time | undefined {
  const [, hours, minutes, seconds, half] = /^(\d\d?)(?::(\d\d)(?::(\d\d))?)?\s*(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  if (!minutes && !half) return undefined;
  const [given, minute, second] = [hours, minutes ?? 0, seconds ?? 0].map(Number);
  if (given > (half ? 12 : 23) || minute > 59 || second > 59) return undefined;
  return { hour: half ? (given % 12) + (half.toLowerCase() === "p" ? 12 : 0) : given, minute, second };
}

/** A date, a time, or a date with a time. Undefined if `text` is none of these. */
export function parseMoment(text: string, order: DateOrder): { day?: Day; time?: Time } | undefined {
  const time = parseTime(text);
  if (time) return { time };
  const [, first = text, rest] = /^(.{8,20}?)(?:T|,? )(\d\d?:.{2,18})$/.exec(text) ?? [];
  const day = parseDay(first, order);
  return day && { day, time: rest ? parseTime(rest.replace(/(\.\d+)?Z?$/, "")) : undefined };
}

// The patterns below are for text in lower case, with no spaces but those between two digits.
const SEPARATOR = "[-/., ]";
const padded = (part: number): string => (part < 10 ? `0?${part}` : `${part}`);
const monthName = (m: number): string => `(?:${MONTHS[m - 1]}|${MONTHS[m - 1].slice(0, 3)}t?\\.?)`;

function dayPattern({ y, m, d }: Day, orders: DateOrder[]): string {
  const parts = { y: `(?:${Math.floor(y / 100)})?${String(y).slice(-2)}`, m: padded(m), d: padded(d) };
  const numeric = orders.map((order) => [...order].map((part) => parts[part as keyof Day]).join(SEPARATOR));
  const [day, month] = [`${parts.d}(?:st|nd|rd|th)?`, monthName(m)];
  const named = [`${day}${SEPARATOR}?${month}${SEPARATOR}?${parts.y}`, `${month}${day}[, ]${parts.y}`];
  const iso = [y, parts.m, parts.d].join(SEPARATOR);
  return `(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?)?(?:${[iso, ...numeric, ...named].join("|")})`;
}

function timePattern({ hour, minute, second }: Time): string {
  const two = (part: number) => `[:.]${String(part).padStart(2, "0")}`;
  const rest = `${two(minute)}(?:${two(second)})${second ? "" : "?"}`;
  const twelve = `${padded(hour % 12 || 12)}(?:${rest})${minute || second ? "" : "?"}${hour < 12 ? "a" : "p"}\\.?m\\.?`;
  return `(?:${padded(hour)}${rest}|${twelve})`;
}

/**
 * Matches the ways to show `value`, if that is a date, a time or a month. `before` is what the control showed earlier,
 * which may tell its order.
 */
export function momentPattern(value: string, before = ""): RegExp | undefined {
  const [, year, month] = /^(\d{4})-(0[1-9]|1[0-2])$/.exec(value) ?? [];
  if (year) return new RegExp(`^(?:${monthName(Number(month))},?|${month}${SEPARATOR})${year}$`);
  const order = knownOrder(before);
  const { day, time } = parseMoment(value, order ?? "mdy") ?? {};
  if (!day) return time && new RegExp(`^${timePattern(time)}$`);
  // A value such as 03/07/2024 has no order of its own, so it must be shown as it was written.
  const ambiguous = /^\d\d?[-/]\d/.test(value) && day.d <= 12;
  const orders: DateOrder[] = order ? [order] : ambiguous ? ["mdy"] : ["mdy", "dmy"];
  // A control that has only a date takes only the date.
  const clock = time ? `(?:(?:[,t ]|at)?${timePattern(time)})?` : "(?:[, ]?(?:00:00|12:00am))?";
  return new RegExp(`^${dayPattern(day, orders)}${clock}$`);
}
