// Grounding files: queries on screenshots, each with the box that a click must land in.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { jsonLines } from "@gui-agent/common";
import { z } from "zod";

const BOX = "give [left, top, right, bottom] in the screenshot's pixels, or null for a thing that is not there";

export const querySchema = z.object({
  /** Relative to the file. */
  screenshot: z.string().min(1),
  instruction: z.string().regex(/\S/, "name the thing to find"),
  bbox: z
    .tuple([z.number(), z.number(), z.number(), z.number()], BOX)
    .refine(([left, top, right, bottom]) => right > left && bottom > top, BOX)
    .refine(
      ([left, top, right, bottom]) => right - left > 1 || bottom - top > 1,
      "give pixels, not fractions of the screenshot",
    )
    .nullable(),
  tags: z.array(z.string()).default([]),
  source: z.string().optional(),
  split: z.enum(["development", "test"]).optional(),
  /** The selector or widget that `bbox` is measured from. */
  target: z.string().optional(),
});

/** `screenshot` is a whole path here. */
export type Query = z.output<typeof querySchema> & { line: number };

export function readGrounding(file: string): Query[] {
  const queries = Array.from(jsonLines(file, querySchema), ({ value, line }) => {
    const screenshot = resolve(dirname(file), value.screenshot);
    if (!existsSync(screenshot)) throw new Error(`${file} line ${line}: ${screenshot} does not exist.`);
    return { ...value, screenshot, line };
  });
  if (queries.length === 0) throw new Error(`${file} has no queries; write one JSON object a line.`);
  return queries;
}

/** By the shorter side, which is the one that a click misses. */
export const SIZES = [
  { below: 20, name: "under 20 px" },
  { below: 32, name: "20 to 31 px" },
  { below: Number.POSITIVE_INFINITY, name: "32 px or more" },
];

type Bbox = NonNullable<Query["bbox"]>;

export const sizeOf = ([left, top, right, bottom]: Bbox): string | undefined =>
  SIZES.find(({ below }) => Math.min(right - left, bottom - top) < below)?.name;

export const isHit = ([left, top, right, bottom]: Bbox, at?: { x: number; y: number }): boolean =>
  at !== undefined && at.x >= left && at.x < right && at.y >= top && at.y < bottom;
