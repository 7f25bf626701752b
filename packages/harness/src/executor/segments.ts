// The keys that put a date or a time into a native control made of segments.
import type { KeyName } from "@gui-agent/actions";
import { type DateOrder, type Day, knownOrder, parseMoment, type Time } from "@gui-agent/form";
import type { KeyGesture } from "./executor.js";

/** A date, a time with seconds, and AM or PM. */
const MOST_SEGMENTS = 7;

const press = (key: KeyName, times = 1): KeyGesture[] => Array.from({ length: times }, () => ({ kind: "key", key }));
/** A segment takes no paste. */
const type = (text: string): KeyGesture => ({ kind: "type", text, keysOnly: true });
/** The arrows stop at the first segment, wherever the click landed. */
const toSegment = (index: number): KeyGesture[] => [...press("LEFT", MOST_SEGMENTS - 1), ...press("RIGHT", index)];
const padded = (part: number, digits = 2): string => String(part).padStart(digits, "0");

/** `shown` is a placeholder or an earlier date. If it does not tell, this is what Chromium shows by default. */
export const orderShown = (shown: string): DateOrder => knownOrder(shown) ?? "mdy";

function dayKeys({ y, m, d }: Day, order: DateOrder): KeyGesture[] {
  // A year may have six digits, so whether the control moves on after four depends on its maximum.
  if (order === "ymd") return [...toSegment(0), type(padded(y, 4)), ...toSegment(1), type(padded(m) + padded(d))];
  const parts = order === "dmy" ? [d, m] : [m, d];
  // A native control ignores the slashes, and a text field that only looks like one needs them.
  return [...toSegment(0), type(`${parts.map((part) => padded(part)).join("/")}/${padded(y, 4)}`)];
}

/**
 * `--:-- --` and `--:--` are too alike to be told apart reliably. Both take 12 for noon and step up from there to the
 * same afternoon hour, and a 24-hour control ignores the letter.
 */
function timeKeys({ hour, minute, second }: Time, shown: string, segment: number): KeyGesture[] {
  const seconds = /:.*:/.test(shown) ? padded(second) : "";
  const typed = type(`${padded(Math.min(hour, 12))}${padded(minute)}${seconds}${hour < 12 ? "A" : "P"}`);
  return [...toSegment(segment), typed, ...(hour > 12 ? [...toSegment(segment), ...press("UP", hour - 12)] : [])];
}

/** Undefined if `value` is no date or time. An empty value clears the control. */
export function segmentKeys(value: string, shown: string): KeyGesture[] | undefined {
  const text = value.trim();
  if (text === "")
    return [...toSegment(0), ...press("BACKSPACE", MOST_SEGMENTS).flatMap((key) => [key, ...press("RIGHT")])];
  const order = orderShown(shown);
  const { day, time } = parseMoment(text, order) ?? {};
  if (!day) return time && timeKeys(time, shown, 0);
  // A control with no time in it would take the time's digits for a year.
  return [...dayKeys(day, order), ...(time && shown.includes(":") ? timeKeys(time, shown, 3) : [])];
}
