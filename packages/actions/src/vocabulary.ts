// Every token that a policy can emit. The list is append-only: checkpoints index it by position.
import { createHash } from "node:crypto";

/** The side of a cell, and of one offset step inside it, in view pixels. */
export const CELL = 32;
export const OFFSET_STEP = 4;
export const OFFSETS_PER_SIDE = CELL / OFFSET_STEP;
export const ROWS = 64;
export const COLS = 128;
export const MAX_FIELDS = 64;
export const MAX_WORDS = 128;
export const MAX_TEXT_TOKENS = 96;

/** Chords that leave the application are here too, so that recordings can name them and the guard can refuse them. */
// biome-ignore format: one family a line
export const FIRST_KEYS = [
  "ENTER", "TAB", "ESCAPE", "BACKSPACE", "DELETE", "SPACE",
  "UP", "DOWN", "LEFT", "RIGHT", "HOME", "END", "PAGE_UP", "PAGE_DOWN",
  "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
  "SHIFT_TAB", "SHIFT_ENTER", "SHIFT_UP", "SHIFT_DOWN", "SHIFT_LEFT", "SHIFT_RIGHT", "SHIFT_HOME", "SHIFT_END",
  "CTRL_A", "CTRL_C", "CTRL_V", "CTRL_X", "CTRL_Z", "CTRL_Y", "CTRL_S", "CTRL_F", "CTRL_L", "CTRL_N", "CTRL_O",
  "CTRL_P", "CTRL_R", "CTRL_T", "CTRL_W", "CTRL_ENTER", "CTRL_TAB", "CTRL_BACKSPACE", "CTRL_HOME", "CTRL_END",
  "CTRL_LEFT", "CTRL_RIGHT", "CTRL_SHIFT_TAB", "CTRL_SHIFT_Z", "ALT_LEFT", "ALT_RIGHT", "ALT_DOWN",
  "CTRL_Q", "ALT_TAB", "ALT_F2", "ALT_F4", "SUPER", "CTRL_ALT_T", "CTRL_ALT_DELETE",
] as const;
/** Their tokens stand after all those of the first vocabulary. */
// biome-ignore format: one family a line
export const LATER_KEYS = [
  "CTRL_B", "CTRL_D", "CTRL_E", "CTRL_G", "CTRL_H", "CTRL_I", "CTRL_K", "CTRL_U",
  "CTRL_SHIFT_S", "CTRL_SHIFT_N", "CTRL_SHIFT_F", "CTRL_SHIFT_P", "ALT_ENTER", "ALT_UP", "INSERT",
] as const;
export const KEY_NAMES = [...FIRST_KEYS, ...LATER_KEYS] as const;
export type KeyName = (typeof KEY_NAMES)[number];

/** In milliseconds. */
export const WAITS: readonly number[] = [100, 250, 500, 1000, 2000];

const POWERS = [1, 2, 4, 8, 16, 32, 64, 128, 256];
export const STEPS: readonly number[] = [0, ...POWERS.flatMap((power) => [power, -power])];

export const CLICK_VERBS = {
  single: "MOVE_CLICK",
  double: "DOUBLE_CLICK",
  right: "RIGHT_CLICK",
  ctrl: "CTRL_CLICK",
  shift: "SHIFT_CLICK",
} as const;

export const POINTING_VERBS: readonly string[] = [...Object.values(CLICK_VERBS), "DRAG_START", "DRAG_END"];

export const family = (prefix: string, members: readonly (string | number)[]): string[] =>
  members.map((member) => `${prefix}_${member}`);

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

const FIRST_FIELDS = 32;

export const FIRST_TOKENS: readonly string[] = [
  ...POINTING_VERBS,
  ...["MOVE_REL", "SCROLL", "KEY", "WAIT", "TYPE_START", "TYPE_END", "DONE", "ESCALATE"],
  ...family("ROW", range(ROWS)),
  ...family("COL", range(COLS)),
  ...family("OFFSET", range(OFFSETS_PER_SIDE ** 2)),
  ...["DX", "DY", "SCROLL_DX", "SCROLL_DY"].flatMap((axis) => family(axis, STEPS)),
  ...family("KEY", FIRST_KEYS),
  ...family("WAIT", WAITS),
  ...family("FIELD", range(FIRST_FIELDS)),
  ...family("WORD", range(MAX_WORDS)),
  "TEXT",
];

export const TOKENS: readonly string[] = [
  ...FIRST_TOKENS,
  ...family("KEY", LATER_KEYS),
  ...family("FIELD", range(MAX_FIELDS).slice(FIRST_FIELDS)),
];

const signatureOf = (tokens: readonly string[]): string =>
  createHash("sha256").update(tokens.join(" ")).digest("hex").slice(0, 16);

/** Identifies the vocabulary, so that a checkpoint made for another one is refused. */
export const SIGNATURE = signatureOf(TOKENS);

/** The vocabulary that has this signature, if today's begins with it. */
export const tokensUnder = (signature: string): readonly string[] | undefined =>
  [TOKENS, FIRST_TOKENS].find((tokens) => signatureOf(tokens) === signature);

const IDS = new Map(TOKENS.map((name, id) => [name, id]));

/** `TEXT_n` is token n of a language model's own vocabulary. All of them share the one entry `TEXT`. */
export const isText = (name: string): boolean => /^TEXT_(0|[1-9]\d*)$/.test(name);

export function tokenId(name: string): number {
  const id = IDS.get(isText(name) ? "TEXT" : name);
  if (id === undefined)
    throw new Error(`${JSON.stringify(name)} is not an action token; docs/design.md has the grammar.`);
  return id;
}

/** The number that a token such as `ROW_3` or `DX_-8` ends in. */
export const tokenNumber = (name: string): number => Number(name.slice(name.lastIndexOf("_") + 1));

export type Modifier = "CTRL" | "ALT" | "SHIFT";

/** `CTRL_SHIFT_TAB` is TAB with CTRL and SHIFT held. */
export function chordOf(name: KeyName): { modifiers: Modifier[]; key: string } {
  const parts = name.split("_");
  const modifiers = parts.filter((part) => part === "CTRL" || part === "ALT" || part === "SHIFT");
  return { modifiers, key: parts.slice(modifiers.length).join("_") };
}
