// Whether a control shows the value that it was given, allowing for reformatting, overflow and misreading.
import { overlap } from "@gui-agent/actions";
import { alike, skeleton, wordsOf } from "@gui-agent/form";
import { isEntry, type Region, type Scene } from "@gui-agent/model";
import { distance } from "fastest-levenshtein";
import type { Touch } from "./ledger.js";

export type Reading = "shown" | "unreadable" | "differs";

const SECRET = /pass(?!port|enger)|pwd|\bpw\b|\bpin\b|secret|token|cv[vc]|security code|\bkey\b/i;
const DOTS = /•|^[*.·□\s]{3,}$|(.)\1{4}/;
const MOMENT = /\d{4}[-/.]\d\d?[-/.]\d|\d[-/.]\d\d?[-/.]\d{4}|\d:\d\d|^\d\d? ?[ap]m$|[a-z]{3}.* \d{4}$/i;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/** A field shows no more than this of either end of its value. */
const MOST_SHOWN = 300;
/** Wider than most letters of an ordinary font, in view pixels. */
const LETTER_WIDTH = 12;

function isLegible(value: string): boolean {
  const start = value.slice(0, MOST_SHOWN);
  return skeleton(start).length * 2 > wordsOf(start).join("").length;
}

/** Whether some stretch of `whole` reads as `part`. */
function holds(whole: string, part: string): boolean {
  for (let at = 0; at <= Math.max(0, whole.length - part.length); at++) {
    if (distance(whole.slice(at, at + part.length), part) <= Math.floor(part.length / 4)) return true;
  }
  return false;
}

/** Whether an option's text stands for a value. Neighbouring options are much alike, so little is forgiven. */
export function namesOption(value: string, option: string): boolean {
  if (value.length > MOST_SHOWN) return false;
  const [wanted, shown] = [skeleton(value), skeleton(option)];
  if (!wanted || !shown) return false;
  const [words, optionWords] = [wordsOf(value), wordsOf(option)];
  if (/^\d+$/.test(value)) {
    const month = MONTHS.indexOf(optionWords[0].slice(0, 3)) + 1;
    return wanted === shown || [month || Number.NaN, ...optionWords.map(Number)].includes(Number(value));
  }
  if (alike(wanted, shown, /\d/.test(value) ? 12 : 6) && Math.abs(wanted.length - shown.length) < 2) return true;
  const among = (some: string[], others: string[]) =>
    some.every((word) => others.some((other) => alike(skeleton(word), skeleton(other), 6)));
  const initials = optionWords.map((word) => word[0]).join("");
  const cutShort = shown.length >= 10 && wanted.startsWith(shown.slice(0, -1));
  return among(words, optionWords) || words.join("") === initials || cutShort;
}

function readMoment(value: string, shown: string): Reading {
  if (shown === "" || /mm|dd|yy|--/.test(shown)) return "differs";
  const numbers = (text: string) => (text.match(/\d+/g) ?? []).map(Number);
  const found = numbers(shown);
  // An afternoon hour may be shown on either clock.
  const there = (part: number) =>
    found.some((other) => other === part || (value.includes(":") && (other - part) % 12 === 0));
  return numbers(value).every(there) ? "shown" : "unreadable";
}

function readText(value: string, { text, box, kind }: Region): Reading {
  const ends = value.length > 2 * MOST_SHOWN ? value.slice(0, MOST_SHOWN) + value.slice(-MOST_SHOWN) : value;
  const [wanted, shown] = [skeleton(ends), skeleton(text)];
  if (alike(wanted, shown, 3) && shown.length >= wanted.length - 1) return "shown";
  if (shown.length >= wanted.length) return holds(shown, wanted) ? "shown" : "differs";
  if (shown.length < 2 || !holds(wanted, shown)) return alike(wanted, shown, 3) ? "unreadable" : "differs";
  const room = kind !== "area" && (value.length + 3) * LETTER_WIDTH < box.w;
  return room && shown.length < wanted.length * 0.8 ? "differs" : "shown";
}

function readOne(value: string, region: Region, picked: boolean): Reading {
  if (region.kind === "select" && region.text === "") return "unreadable";
  if (region.kind === "select" && namesOption(value, region.text)) return "shown";
  if (value.length < 40 && MOMENT.test(value) && (region.kind === "date" || readText(value, region) !== "shown"))
    return readMoment(value, region.text);
  return region.kind === "select" && !picked ? "differs" : readText(value, region);
}

/** Whether there is no more to wait for: something where `control` stood shows the value, or hides it. */
export function arrived(value: string, control: Region, { regions }: Scene): boolean {
  const { x, y, w, h } = control.box;
  const near = regions.filter(({ box }) => overlap(box, { x, y: y - h, w, h: 3 * h }) > 0);
  const settled = (region: Region) =>
    region.text !== "" && (DOTS.test(region.text) || readOne(value, region, false) === "shown");
  return !isLegible(value) || skeleton(value.slice(0, 9)).length < 2 || near.some(settled);
}

/** One good reading is enough: the others may have been of a control that was half covered, or still being typed into. */
export function readBack({ value, readings, echoes, region, all }: Touch, key = ""): Reading {
  const text = value?.text ?? "";
  // Words of the instruction that were typed at an option or a button stood for a click on it.
  if (!value || !isLegible(text) || (value.field === undefined && !isEntry(region.kind))) return "unreadable";
  const results = readings.map((reading) => readOne(text, reading, Boolean(value.picked)));
  if (results.includes("shown")) return "shown";
  const echoed = echoes.some((echo) => readText(text, { ...region, text: echo }) === "shown");
  if (echoed && region.kind !== "select") return "shown";
  const secret = SECRET.test([key.replace(/[\W_]+/g, " "), ...all].join(" "));
  const hidden = secret || [...echoes, ...readings.map((reading) => reading.text)].some((shown) => DOTS.test(shown));
  // The finder overlooks a single character.
  const overlooked = skeleton(text).length < 2 && readings.every((reading) => skeleton(reading.text).length < 2);
  const unseen =
    readings.length === 0 && (value.picked || region.scores.length === 0 || echoes.length > 0 || !isEntry(region.kind));
  return hidden || overlooked || unseen || results.includes("unreadable") ? "unreadable" : "differs";
}
