// The keys that put a date or a time into a native control made of segments.
import type { KeyName } from "@gui-agent/actions";
import { fold } from "@gui-agent/form";
import { distance } from "fastest-levenshtein";

export type Stroke = { key: KeyName } | { text: string };

type Order = "dmy" | "mdy" | "ymd";
type Day = { y: number; m: number; d: number };
type Time = { hour: number; minute: number; second: number };

const PLACEHOLDERS: Record<Order, string[]> = {
  mdy: ["mm/dd/yyyy"],
  dmy: ["dd/mm/yyyy", "dd.mm.yyyy", "dd-mm-jjjj", "tt.mm.jjjj", "jj/mm/aaaa", "dd/mm/aaaa", "gg/mm/aaaa", "dd.mm.rrrr"],
  ymd: ["yyyy-mm-dd", "yyyy/mm/dd", "aaaa-mm-dd", "aaaa-mm-jj"],
};
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/** A date, a time with seconds, and AM or PM. */
const MOST_SEGMENTS = 7;

const press = (key: KeyName, times: number): Stroke[] => Array.from({ length: times }, () => ({ key }));
/** The arrows stop at the first segment, wherever the click landed. */
const toSegment = (index: number): Stroke[] => [...press("LEFT", MOST_SEGMENTS - 1), ...press("RIGHT", index)];
const padded = (part: number, digits = 2): string => String(part).padStart(digits, "0");

/** `shown` is a placeholder or an earlier date, and may be slightly misread. */
export function orderShown(shown: string): Order {
  const text = fold(shown).replace(/\s/g, "");
  if (/^\D?\d{4}[-./]/.test(text)) return "ymd";
  const [, first, separator, second] = /^\D?(\d\d)([-./,])(\d\d)/.exec(text) ?? [];
  if (first) return Number(second) > 12 || (Number(first) <= 12 && separator === "/") ? "mdy" : "dmy";
  const unlike = (order: Order) => Math.min(...PLACEHOLDERS[order].map((known) => distance(text.slice(0, 10), known)));
  // With nothing legible, the first of these stands: it is what Chromium shows unless it is told otherwise.
  const [nearest] = (["mdy", "dmy", "ymd"] as const).toSorted((a, b) => unlike(a) - unlike(b));
  return unlike(nearest) <= 6 ? nearest : "mdy";
}

function partsOfDay(text: string, order: Order): Day | undefined {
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
  return {
    y: Number(named[4]),
    m: MONTHS.indexOf(named[2].slice(0, 3).toLowerCase()) + 1,
    d: Number(named[1] ?? named[3]),
  };
}

function parseDay(text: string, order: Order): Day | undefined {
  const day = partsOfDay(text, order);
  return day && day.m >= 1 && day.m <= 12 && day.d >= 1 && day.d <= 31 ? day : undefined;
}

function parseTime(text: string): Time | undefined {
  const [, hours, minutes, seconds, half] = /^(\d\d?)(?::(\d\d)(?::(\d\d))?)?\s*(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  if (!minutes && !half) return undefined;
  const [given, minute, second] = [hours, minutes ?? 0, seconds ?? 0].map(Number);
  if (given > (half ? 12 : 23) || minute > 59 || second > 59) return undefined;
  return { hour: half ? (given % 12) + (half.toLowerCase() === "p" ? 12 : 0) : given, minute, second };
}

function dayStrokes({ y, m, d }: Day, order: Order): Stroke[] {
  // A year may have six digits, so whether the control moves on after four depends on its maximum.
  if (order === "ymd")
    return [...toSegment(0), { text: padded(y, 4) }, ...toSegment(1), { text: padded(m) + padded(d) }];
  const parts = order === "dmy" ? [d, m] : [m, d];
  // A native control ignores the slashes, and a text field that only looks like one needs them.
  return [...toSegment(0), { text: `${parts.map((part) => padded(part)).join("/")}/${padded(y, 4)}` }];
}

/**
 * `--:-- --` and `--:--` are too alike to be told apart reliably. Both take 12 for noon and step up from there to the
 * same afternoon hour, and a 24-hour control ignores the letter.
 */
function timeStrokes({ hour, minute, second }: Time, shown: string, segment: number): Stroke[] {
  const seconds = /:.*:/.test(shown) ? padded(second) : "";
  const typed = { text: `${padded(Math.min(hour, 12))}${padded(minute)}${seconds}${hour < 12 ? "A" : "P"}` };
  return [...toSegment(segment), typed, ...(hour > 12 ? [...toSegment(segment), ...press("UP", hour - 12)] : [])];
}

/** Undefined if `value` is no date or time. An empty value clears the control. */
export function segmentStrokes(value: string, shown: string): Stroke[] | undefined {
  const text = value.trim();
  if (text === "") {
    const clearing = press("BACKSPACE", MOST_SEGMENTS).flatMap((key): Stroke[] => [key, { key: "RIGHT" }]);
    return [...toSegment(0), ...clearing];
  }
  const order = orderShown(shown);
  const time = parseTime(text);
  if (time) return timeStrokes(time, shown, 0);
  const [, first = text, rest] = /^(.{8,20}?)(?:T|,? )(\d\d?:.{2,18})$/.exec(text) ?? [];
  const day = parseDay(first, order);
  if (!day) return undefined;
  // A control with no time in it would take the time's digits for a year.
  const clock = rest && shown.includes(":") ? parseTime(rest.replace(/(\.\d+)?Z?$/, "")) : undefined;
  return [...dayStrokes(day, order), ...(clock ? timeStrokes(clock, shown, 3) : [])];
}
