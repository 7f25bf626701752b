// From the tagger's scores for each word of an instruction to its goals.
import { BEGIN, INSIDE, OUTSIDE, SPAN_NAMES, TAG_SIZES, wordsInRow } from "./sequences.js";
import { withWholeSpans } from "./spans.js";
import { isAlphanumeric, type Word } from "./tokenizer.js";
import { type Goal, type Span, VERBS, type Verb } from "./types.js";

/** Log-probabilities, for one word. */
export type WordTags = Record<keyof typeof TAG_SIZES, number[]>;

type Run = { from: number; to: number };

/** Windows share this many words, so that each word is judged with some context on both sides. */
const OVERLAP_SHARE = 0.4;
const NO_SPANS: Verb = "submit";

export function logSoftmax(logits: ArrayLike<number>): number[] {
  const values = Array.from(logits);
  const top = Math.max(...values);
  const total = top + Math.log(values.reduce((sum, value) => sum + Math.exp(value - top), 0));
  return values.map((value) => value - total);
}

export function wordTags(logits: Float32Array): WordTags {
  let at = 0;
  const parts = Object.entries(TAG_SIZES).map(([name, size]) => {
    at += size;
    return [name, logSoftmax(logits.subarray(at - size, at))];
  });
  return Object.fromEntries(parts);
}

/** Overlapping runs of words that each fit in a row. `keep` is the part that a window answers for. */
export function windowsOf(words: Word[]): (Run & { keep: Run })[] {
  const windows: (Run & { keep: Run })[] = [];
  for (let from = 0, kept = 0; kept < words.length; ) {
    const to = from + wordsInRow(words, from);
    const next = to - Math.floor((to - from) * OVERLAP_SHARE);
    const keepTo = to === words.length ? to : Math.max(kept, Math.floor((next + to) / 2));
    windows.push({ from, to, keep: { from: kept, to: keepTo } });
    [from, kept] = [next, keepTo];
  }
  return windows;
}

/** The likeliest division into goals of one verb each, by the Viterbi algorithm. */
function likeliestRuns(tags: WordTags[]): (Run & { verb: number })[] {
  type Path = { score: number; runs: (Run & { verb: number })[]; open?: { from: number; verb: number } };
  const closed = ({ runs, open }: Path, to: number) => (open ? [...runs, { ...open, to }] : runs);
  const bestOf = (paths: Path[]) => paths.reduce((a, b) => (b.score > a.score ? b : a));
  let paths: Path[] = [{ score: 0, runs: [] }];
  for (const [at, { boundary, verb: verbs }] of tags.entries()) {
    const [before, best] = [paths, bestOf(paths)];
    const runs = closed(best, at);
    paths = verbs.map((score, verb) => {
      const begun = { score: best.score + boundary[BEGIN] + score, runs, open: { from: at, verb } };
      const same = before[verb];
      return same?.open ? bestOf([begun, { ...same, score: same.score + boundary[INSIDE] + score }]) : begun;
    });
    paths.push({ score: best.score + boundary[OUTSIDE], runs });
  }
  return closed(bestOf(paths), tags.length);
}

/** For each kind of span, the run of words that gains most by being it. The surest kinds choose first. */
function likeliestSpans(tags: WordTags[], goal: Run): Map<number, Run> {
  const spans = new Map<number, Run>();
  for (;;) {
    let best: (Run & { kind: number; gain: number }) | undefined;
    for (let kind = 1; kind <= SPAN_NAMES.length; kind++) {
      if (spans.has(kind)) continue;
      for (let at = goal.from, from = at, gain = 0; at < goal.to; at++) {
        const taken = [...spans.values()].some((run) => run.from <= at && at < run.to);
        const others = tags[at].span.filter((_, other) => other !== kind && !spans.has(other));
        gain += taken ? Number.NEGATIVE_INFINITY : tags[at].span[kind] - Math.max(...others);
        if (gain <= 0) [from, gain] = [at + 1, 0];
        else if (gain > (best?.gain ?? 0)) best = { from, to: at + 1, kind, gain };
      }
    }
    if (!best) return spans;
    spans.set(best.kind, best);
  }
}

/** The tokenizer parts letters from digits, but no goal or span begins inside a code such as "pK69". */
function joinCodes(words: Word[], tags: WordTags[]): { words: Word[]; tags: WordTags[] } {
  const joined = { words: [] as Word[], tags: [] as WordTags[] };
  for (const [at, word] of words.entries()) {
    const last = joined.words.at(-1);
    if (last?.end === word.start && isAlphanumeric(last.folded) && isAlphanumeric(word.folded)) {
      joined.words[joined.words.length - 1] = { ...last, end: word.end };
    } else {
      joined.words.push(word);
      joined.tags.push(tags[at]);
    }
  }
  return joined;
}

/** The highest probability that any one word is in a goal with this verb. */
export const strongest = (tags: WordTags[], verb: Verb): number =>
  Math.max(0, ...tags.map((word) => (1 - Math.exp(word.boundary[OUTSIDE])) * Math.exp(word.verb[VERBS.indexOf(verb)])));

export function decodeGoals(instruction: string, tokenized: Word[], scores: WordTags[]): Goal[] {
  const { words, tags } = joinCodes(tokenized, scores);
  const spanOf = ({ from, to }: Run): Span => {
    const [start, end] = [words[from].start, words[to - 1].end];
    return { start, end, text: instruction.slice(start, end) };
  };
  return likeliestRuns(tags).map((run) => {
    const own = tags.slice(run.from, run.to);
    const mean = (of: (word: WordTags) => number) => own.reduce((sum, word) => sum + of(word), 0) / own.length;
    const goal: Goal = {
      verb: VERBS[run.verb],
      optional: mean((word) => Math.exp(word.optional[1])) > 0.5,
      confidence: mean((word) => (1 - Math.exp(word.boundary[OUTSIDE])) * Math.exp(word.verb[run.verb])),
      phrase: spanOf(run),
    };
    if (goal.verb === NO_SPANS) return goal;
    for (const [kind, span] of likeliestSpans(tags, run)) goal[SPAN_NAMES[kind - 1]] = spanOf(span);
    return withWholeSpans(goal, instruction);
  });
}
