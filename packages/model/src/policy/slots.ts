// A task as the policy's prefix: one slot for each word of the instruction, then one for each field.
import { splitWords, type Task, type Value, type Word } from "@gui-agent/actions";

export const SLOT_FEATURES = 20;

export type Slots = {
  task: Task;
  words: Word[];
  count: number;
  /** What to embed for each slot: the word or the key, and the clause around it. */
  names: string[];
  clauses: string[];
  features: Float32Array;
};

/** `billingZIPCode2` becomes "billing zip code 2". */
export const keyWords = (key: string): string =>
  key
    .slice(0, 100)
    .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})|(\p{L})(\p{N})/gu, "$1$3$5 $2$4$6")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();

/** 1 for an opening mark, 2 inside, 3 for a closing mark. An apostrophe in a word is none of them. */
function quoting(words: Word[]): number[] {
  const marks = words.map(() => 0);
  const glued = (a?: Word, b?: Word) =>
    a !== undefined && b !== undefined && a.end === b.start && /[\p{L}\p{N}]/u.test(a.text + b.text);
  const CLOSERS: Record<string, string> = { '"': '"', "'": "'", "“": "”", "‘": "’", "`": "`" };
  for (let at = 0; at < words.length; at++) {
    if (!Object.hasOwn(CLOSERS, words[at].text) || glued(words[at - 1], words[at])) continue;
    const end = words.findIndex(
      (word, index) => index > at && word.text === CLOSERS[words[at].text] && !glued(word, words[index + 1]),
    );
    if (end < 0) continue;
    marks.fill(2, at, end)[at] = 1;
    marks[end] = 3;
    at = end;
  }
  return marks;
}

function clausesOf(instruction: string, words: Word[], quotes: number[]): string[] {
  const clauses = words.map(() => "");
  let first = 0;
  for (let at = 0; at <= words.length; at++) {
    const word = words[at];
    const breaks =
      !word ||
      (!quotes[at] &&
        (/^(and|then|but)$/i.test(word.text) || (/^[,.;!?]$/.test(word.text) && words[at + 1]?.start !== word.end)));
    if (!breaks) continue;
    if (at > first) clauses.fill(instruction.slice(words[first].start, words[at - 1].end), first, at);
    first = at + 1;
  }
  return clauses;
}

const valueKinds = (value: Value): boolean[] => [
  typeof value === "string",
  typeof value === "number",
  value === true,
  value === false,
];

export function slotsOf(task: Task): Slots {
  const words = splitWords(task.instruction);
  const quotes = quoting(words);
  const keys = task.fields.map(({ key }) => keyWords(key));
  const rows: (number | boolean)[][] = [
    ...words.map(({ text, start, end }, at) => [
      ...[true, false, false, false, false, false],
      ...[quotes[at] === 1, quotes[at] === 2, quotes[at] === 3, quotes[at - 1] === 1, quotes[at + 1] === 3],
      ...[/^\p{Lu}/u.test(text), /\p{N}/u.test(text), !/[\p{L}\p{N}]/u.test(text), /.\p{Lu}/u.test(text)],
      ...[
        words[at - 1]?.end === start,
        words[at + 1]?.start === end,
        Math.min(2, at / 16),
        at === words.length - 1,
        keys.length > 0,
      ],
    ]),
    ...task.fields.map(({ value }) => [false, true, ...valueKinds(value)]),
  ];
  // An empty task still gets one blank slot, since no tensor may be empty.
  const count = Math.max(1, rows.length);
  const features = new Float32Array(count * SLOT_FEATURES);
  for (const [slot, row] of rows.entries()) features.set(row.map(Number), slot * SLOT_FEATURES);
  const filled = (texts: string[]) => (texts.length ? texts : [""]);
  const clauses = filled([...clausesOf(task.instruction, words, quotes), ...keys]);
  return { task, words, count, features, clauses, names: filled([...words.map(({ text }) => text), ...keys]) };
}
