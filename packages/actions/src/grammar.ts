// Which token may follow which: the state machine that masks a policy's logits.
import { decodePoint, MAX_VIEW } from "./pixels.js";
import {
  CELL,
  family,
  isText,
  KEY_NAMES,
  MAX_FIELDS,
  MAX_TEXT_TOKENS,
  MAX_WORDS,
  OFFSET_STEP,
  OFFSETS_PER_SIDE,
  POINTING_VERBS,
  range,
  STEPS,
  TOKENS,
  tokenId,
  tokenNumber,
  WAITS,
} from "./vocabulary.js";

/** What there is to point at: the view's size, how many fields and words the task has, and whether free text is on. */
export type Limits = { width: number; height: number; fields: number; words: number; write?: boolean };

const WIDEST: Limits = { ...MAX_VIEW, fields: MAX_FIELDS, words: MAX_WORDS, write: true };

const ARGUMENTS: Record<string, string[][]> = {
  MOVE_REL: [family("DX", STEPS), family("DY", STEPS)],
  SCROLL: [family("SCROLL_DX", STEPS), family("SCROLL_DY", STEPS)],
  KEY: [family("KEY", KEY_NAMES)],
  WAIT: [family("WAIT", WAITS)],
  DONE: [],
  ESCALATE: [],
};

const ROW_NAMES = family("ROW", range(MAX_VIEW.height / CELL));
const COL_NAMES = family("COL", range(MAX_VIEW.width / CELL));
const OFFSET_NAMES = family("OFFSET", range(OFFSETS_PER_SIDE ** 2));
const FIELD_NAMES = family("FIELD", range(MAX_FIELDS));
const WORD_NAMES = family("WORD", range(MAX_WORDS));

function nextOfPoint(given: readonly string[], limits: Limits): string[] {
  const [width, height] = [Math.min(limits.width, MAX_VIEW.width), Math.min(limits.height, MAX_VIEW.height)];
  if (given.length === 0) return ROW_NAMES.slice(0, Math.ceil(height / CELL));
  if (given.length === 1) return COL_NAMES.slice(0, Math.ceil(width / CELL));
  if (given.length > 2) return [];
  const [row, col] = given.map(tokenNumber);
  const startsInView = (_: string, offset: number) => {
    const { x, y } = decodePoint({ row, col, offset });
    return x - OFFSET_STEP / 2 < width && y - OFFSET_STEP / 2 < height;
  };
  return OFFSET_NAMES.filter(startsInView);
}

function nextOfTyping(given: readonly string[], limits: Limits): string[] {
  const words = WORD_NAMES.slice(0, limits.words);
  if (given.length === 0) {
    return [...FIELD_NAMES.slice(0, limits.fields), ...words, ...(limits.write ? ["TEXT"] : [])];
  }
  if (given.at(-1) === "TYPE_END") return [];
  if (isText(given[0])) return given.length < MAX_TEXT_TOKENS ? ["TEXT", "TYPE_END"] : ["TYPE_END"];
  if (given[0].startsWith("WORD_") && given.length === 1) return words.slice(tokenNumber(given[0]));
  return ["TYPE_END"];
}

function nextNames(names: readonly string[], limits: Limits): string[] {
  if (names.length === 0) {
    const canType = limits.fields > 0 || limits.words > 0 || limits.write;
    return [...POINTING_VERBS, ...Object.keys(ARGUMENTS), ...(canType ? ["TYPE_START"] : [])];
  }
  const [verb, ...given] = names;
  if (POINTING_VERBS.includes(verb)) return nextOfPoint(given, limits);
  if (verb === "TYPE_START") return nextOfTyping(given, limits);
  return ARGUMENTS[verb][given.length] ?? [];
}

function checkPrefix(names: readonly string[], limits: Limits): void {
  names.forEach((name, index) => {
    const before = names.slice(0, index);
    // The bare entry TEXT only stands for its family in a mask.
    if (name !== "TEXT" && nextNames(before, limits).includes(isText(name) ? "TEXT" : name)) return;
    const place = index === 0 ? "start an action" : `follow ${before.join(" ")}`;
    throw new Error(`${JSON.stringify(name)} cannot ${place}; docs/design.md has the grammar.`);
  });
}

/** 1 for each of `TOKENS` that may come next. All are 0 once the action is complete, and never before. */
export function allowedNext(names: readonly string[], limits: Limits): Uint8Array {
  checkPrefix(names, limits);
  const mask = new Uint8Array(TOKENS.length);
  for (const name of nextNames(names, limits)) mask[tokenId(name)] = 1;
  return mask;
}

/** Whether `names` is one whole action. Throws if it is not even the start of one. */
export function isComplete(names: readonly string[]): boolean {
  checkPrefix(names, WIDEST);
  return nextNames(names, WIDEST).length === 0;
}
