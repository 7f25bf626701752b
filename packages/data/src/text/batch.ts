// One training batch of the text model: contests, lines and instructions, packed together with their targets.
import type { Random } from "@gui-agent/common";
import {
  BEGIN,
  INSIDE,
  instructionSequence,
  LINE_TRAITS,
  lineSequence,
  OUTSIDE,
  packSequences,
  pairSequence,
  phraseSequence,
  plainPhrase,
  SPAN_NAMES,
  type Span,
  TAG_SIZES,
  type TextTokenizer,
  type TextWord,
  type TokenSequence,
  VERBS,
  wordsInRow,
} from "@gui-agent/model";
import type { Batch } from "../batches/stream.js";
import { type Contest, contestSampler, fieldNames } from "./contests.js";
import type { TextCorpus } from "./corpus.js";
import { instructionSampler } from "./instructions.js";
import { lineSampler } from "./lines.js";
import { type MarkedGoal, parseMarkup } from "./markup.js";

/** A target of -1 is unknown, and so is one that is left out. */
type Item = { sequence: TokenSequence; agreement?: number[]; role?: number[]; traits?: number[]; tags?: number[][] };

/** How many of each a batch has for one instruction. */
const [CONTESTS, CHECKBOXES, LINES] = [2, 0.75, 2];
/** Among more, a key would often meet a synonym of its label, and learn to refuse it. */
const RIVAL_CONTESTS = 24;
const QUESTIONS = Object.keys(TAG_SIZES).length;

/** The answers to the tagger's questions, in the order of `TAG_SIZES`. */
export function tagsOf(word: TextWord, goals: MarkedGoal[]): number[] {
  const holds = (span?: Span) => span !== undefined && span.start < word.end && word.start < span.end;
  const goal = goals.find(({ phrase }) => holds(phrase));
  if (!goal) return [OUTSIDE, -1, 0, -1];
  const span = 1 + SPAN_NAMES.findIndex((name) => holds(goal[name]));
  return [word.start <= goal.phrase.start ? BEGIN : INSIDE, VERBS.indexOf(goal.verb), span, Number(goal.optional)];
}

/** Against the labels of the contests near it, a key has no fit unless the two fields have a name in common. */
function fitTargets(contests: Contest[]): Batch[string] {
  const labels = contests.flatMap(({ wrong }, owner) => [{ owner, fit: 1 }, ...wrong.map(() => ({ owner, fit: 0 }))]);
  const names = contests.map(({ field }) => fieldNames(field));
  const isNear = (a: number, b: number) => Math.floor(a / RIVAL_CONTESTS) === Math.floor(b / RIVAL_CONTESTS);
  const targets = names.flatMap((own, row) =>
    labels.map(({ owner, fit }) =>
      owner === row ? fit : fit && isNear(owner, row) && !names[owner].some((name) => own.includes(name)) ? 0 : -1,
    ),
  );
  return { dims: [contests.length, labels.length], data: Float32Array.from(targets) };
}

/** Gives a function that draws a batch with `size` instructions from the training split. */
export function textBatches(corpus: TextCorpus, tokenize: TextTokenizer): (size: number, random: Random) => Batch {
  const train = <Item extends { split: string }>(items: Item[]) => items.filter(({ split }) => split === "train");
  const families = train(corpus.families);
  const fieldsOf = (sources: RegExp) =>
    families.filter(({ source }) => sources.test(source)).flatMap(({ fields }) => fields);
  const quotable = (texts: string[]) => texts.filter((text) => /^\p{Lu}[\w '&/-]{1,32}\w$/u.test(text));
  const drawContest = contestSampler(families);
  const drawCheckbox = contestSampler(families.filter(({ fields }) => fields.some(({ opposites }) => opposites)));
  const drawLine = lineSampler(train(corpus.captions), train(corpus.lines), fieldsOf(/saved|fields|boxes|lexicon/));
  const drawInstruction = instructionSampler(
    train(corpus.instructions).flatMap(({ markup, copies }) => new Array(copies).fill(markup)),
    {
      captions: quotable(train(corpus.captions).map(({ text }) => text)),
      labels: quotable(fieldsOf(/fields|lexicon/).flatMap(({ labels }) => labels.slice(0, 2))),
      boxes: quotable(fieldsOf(/boxes|lexicon/).flatMap(({ labels, opposites }) => (opposites ? labels : []))),
    },
  );
  const phrase = (text: string) => tokenize(plainPhrase(text));

  function instructionItem(random: Random): Item {
    const { text, goals } = parseMarkup(drawInstruction(random));
    const all = tokenize(text);
    const words = all.slice(0, wordsInRow(all));
    // Only a word's first piece is tagged.
    const tags = words.flatMap((word) => word.pieces.map((_, at) => (at ? [] : tagsOf(word, goals))));
    return { sequence: instructionSequence(words), tags: [[], ...tags] };
  }

  function checkboxItem(random: Random): Item {
    for (;;) {
      const { key, right, agrees } = drawCheckbox(random);
      if (agrees !== undefined)
        return { sequence: pairSequence(phrase(key), phrase(right)), agreement: [Number(agrees)] };
    }
  }

  return (size, random) => {
    const contests = random.times(CONTESTS * size, CONTESTS * size, () => drawContest(random));
    const phrases = [...contests.map(({ key }) => key), ...contests.flatMap(({ right, wrong }) => [right, ...wrong])];
    const items: Item[] = [
      ...random.times(size, size, () => instructionItem(random)),
      ...phrases.map((text) => ({ sequence: phraseSequence(phrase(text)) })),
      ...Array.from({ length: Math.ceil(CHECKBOXES * size) }, () => checkboxItem(random)),
      ...Array.from({ length: Math.ceil(LINES * size) }, () => drawLine(random)).map(({ text, role, traits }) => ({
        sequence: lineSequence(tokenize(text)),
        role: [role],
        traits,
      })),
    ];
    const inputs = packSequences(items.map(({ sequence }) => sequence));
    const targets = (name: "agreement" | "role" | "traits", width: number) => {
      const data = new Float32Array(items.length * width).fill(-1);
      for (const [at, item] of items.entries()) data.set(item[name] ?? [], at * width);
      return { dims: name === "role" ? [items.length] : [items.length, width], data };
    };
    const tags = new Int32Array(inputs.tokens.data.length * QUESTIONS).fill(-1);
    for (const [at, item] of items.entries())
      for (const [token, own] of item.tags?.entries() ?? [])
        tags.set(own, (inputs.starts.data[at] + token) * QUESTIONS);
    const indices = (from: number, length: number) => ({
      dims: [length],
      data: Int32Array.from({ length }, (_, at) => from + at),
    });
    return {
      ...inputs,
      fits: fitTargets(contests),
      keys: indices(size, contests.length),
      labels: indices(size + contests.length, phrases.length - contests.length),
      agreement: targets("agreement", 1),
      roles: targets("role", 1),
      traits: targets("traits", LINE_TRAITS.length),
      tags: { dims: [inputs.tokens.data.length, QUESTIONS], data: tags },
    };
  };
}
