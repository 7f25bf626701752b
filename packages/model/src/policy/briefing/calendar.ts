// How an open calendar compares with a date. The date itself stays out of the network.
import { centre, gapAcross, inRow } from "@gui-agent/actions";
import type { Region, Scene } from "../../scene.js";

/** Months count from 0. */
export type Day = { year: number; month: number; day: number };

export type CalendarMatch = {
  /** Negative if the date is before the month shown, and 0 if it is in it. */
  monthsAhead: number;
  /** The cell with the date's day, among those of the month shown. */
  cell?: Region;
  heading: Region;
};

const LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt", "pl", "sv"];
const LEAST_CELLS = 20;
/** In view pixels: the most that a calendar spans, and the gap between its month and its year. */
const [REACH, GAP] = [360, 60];

const plain = (word: string): string => word.normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();

let months: Map<string, number> | undefined;

function monthIn(text: string): number | undefined {
  months ??= new Map(
    LANGUAGES.toReversed().flatMap((language) =>
      (["short", "long"] as const).flatMap((month) => {
        const names = new Intl.DateTimeFormat(language, { month });
        return Array.from({ length: 12 }, (_, at) => [plain(names.format(new Date(2000, at, 15))), at] as const);
      }),
    ),
  );
  return (text.match(/\p{L}+/gu) ?? []).map((word) => months?.get(plain(word))).find((month) => month !== undefined);
}

/** For a date in the ISO order, or with its month's name. */
export function dayOf(value: string): Day | undefined {
  const iso = /^(\d{4})-(\d\d)-(\d\d)/.exec(value);
  if (iso) return { year: Number(iso[1]), month: Number(iso[2]) - 1, day: Number(iso[3]) };
  const [year, day] = [/\b\d{4}\b/, /\b\d\d?(?!\d)/].map((part) => part.exec(value)?.[0]);
  const month = year && day && value.length < 32 ? monthIn(value) : undefined;
  return month === undefined ? undefined : { year: Number(year), month, day: Number(day) };
}

export function calendarMatch({ regions }: Scene, wanted: Day): CalendarMatch | undefined {
  const numbers = regions.filter(({ text }) => /^\d\d?$/.test(text));
  if (numbers.length < LEAST_CELLS) return undefined;
  const under = ({ box }: Region) =>
    numbers.filter(
      (cell) =>
        cell.box.y > box.y && cell.box.y < box.y + REACH && Math.abs(centre(cell.box).x - centre(box).x) < 0.7 * REACH,
    );
  const heading = regions.findLast(
    (one) => one.text.length < 24 && monthIn(one.text) !== undefined && under(one).length >= LEAST_CELLS,
  );
  if (!heading) return undefined;
  const beside = regions.filter(({ box }) => inRow(box, heading.box) && gapAcross(box, heading.box) < GAP);
  const year = [heading, ...beside].map(({ text }) => /\d{4}/.exec(text)?.[0]).find(Boolean) ?? wanted.year;
  // The first and last rows also hold days of the months before and after.
  const cells = under(heading).filter(({ text }) => Number(text) === wanted.day);
  return {
    monthsAhead: 12 * (wanted.year - Number(year)) + wanted.month - (monthIn(heading.text) ?? 0),
    cell: wanted.day < 15 ? cells[0] : cells.at(-1),
    heading,
  };
}
