// Parsers for flags that name a moment.
import { InvalidArgumentError } from "commander";
import { z } from "zod";

const UNITS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** Gives milliseconds since 1970. A day with no time is taken from its start, or to its end, in local time. */
export const moment =
  (side: "start" | "end") =>
  (given: string): number => {
    const [, count, unit] = /^(\d+)([smhd])$/i.exec(given) ?? [];
    if (unit) return Date.now() - Number(count) * UNITS[unit.toLowerCase()];
    const text = given.toUpperCase().replace(" ", "T");
    if (z.iso.date().safeParse(text).success)
      return Date.parse(`${text}T${side === "start" ? "00:00" : "23:59:59.999"}`);
    const withSeconds = text.replace(/(T\d\d:\d\d)(?!:)/, "$1:00");
    if (z.iso.datetime({ local: true, offset: true }).safeParse(withSeconds).success) return Date.parse(withSeconds);
    throw new InvalidArgumentError(
      "Give a time such as 2025-03-07 or 2025-03-07T14:30, or an age such as 15m, 2h or 3d.",
    );
  };
