// Serves the text model. It embeds keys and labels, classifies lines, and tags the words of an instruction.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { installRoot, WEIGHTS_PATH } from "@gui-agent/common";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { FEW_THREADS, type Output, openSession } from "../session.js";
import { cachedReader, createBatcher } from "./batching.js";
import { decodeGoals, logSoftmax, strongest, type WordTags, windowsOf, wordTags } from "./goals.js";
import {
  instructionSequence,
  lineSequence,
  packSequences,
  pairSequence,
  phraseSequence,
  plainPhrase,
  SIMILARITY,
  type TokenSequence,
  wordingOf,
} from "./sequences.js";
import { createTokenizer, UNKNOWN, type Vocabulary } from "./tokenizer.js";
import { CAPTION_ROLES, type CaptionRole, LINE_TRAITS, type LineTraits, type TextModel } from "./types.js";

export const SHIPPED_TEXT_MODEL: string = join(installRoot, WEIGHTS_PATH, "text");

const settingsSchema = z.object({
  /** The raw logit at which missing the right label and taking a wrong one are equally rare, on held-out sites. */
  threshold: z.number(),
  vocabulary: z.array(z.tuple([z.string(), z.number()])),
});
export type TextSettings = z.infer<typeof settingsSchema>;
export const TEXT_SETTINGS_FILE = "text.json";

/** The logit of equal wordings, above any that the network gives. */
const CERTAIN = 15;
const REMEMBERED = 4000;
const LINE_CHARACTERS = 400;
/** A processor without VNNI would otherwise add two products in 16 bits. */
const NO_OVERFLOW = { x64quantprecision: "1" };

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

function rowOf({ dims, data }: Output, index: number): Float32Array {
  const width = dims[dims.length - 1];
  return data.slice(index * width, (index + 1) * width);
}

function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

async function openNetwork(folder: string, threads: number, plain: boolean) {
  try {
    const settings = settingsSchema.parse(JSON.parse(await readFile(join(folder, TEXT_SETTINGS_FILE), "utf8")));
    const file = join(folder, plain ? "text-plain.onnx" : "text-integer.onnx");
    return { ...settings, session: await openSession(file, threads, "cpu", NO_OVERFLOW) };
  } catch (cause) {
    const wayOut = folder === SHIPPED_TEXT_MODEL ? "Install gui-agent again." : 'Make one with "gui-agent train text".';
    throw new Error(`Could not load the text model in ${folder} (${(cause as Error).message}). ${wayOut}`, { cause });
  }
}

/** What a smaller encoder is distilled from. */
export type TextTeacher = { vocabulary: Vocabulary; embed(phrases: string[]): Promise<Float32Array[]> };

/**
 * `folder` is the output of `gui-agent train text`; the shipped model by default. `plain` multiplies in floats. With `alone`,
 * texts never share a run, so a result does not depend on the others even in its last bits.
 */
export async function loadTextModel(
  options: { threads?: number; folder?: string; cacheSize?: number; plain?: boolean; alone?: boolean } = {},
): Promise<TextModel & TextTeacher> {
  const { folder = SHIPPED_TEXT_MODEL, threads = FEW_THREADS, cacheSize = REMEMBERED, plain = false } = options;
  const { threshold, vocabulary, session } = await openNetwork(folder, threads, plain);
  const tokenize = createTokenizer(vocabulary);

  const run = (row: TokenSequence[]) => session.run(packSequences(row));
  const batcher = createBatcher(run, options.alone ?? false);

  const embed = cachedReader(
    (phrase) => phraseSequence(tokenize(phrase)),
    batcher,
    ({ embeddings }, index) => rowOf(embeddings, index),
    cacheSize,
  );
  const readPairs = cachedReader(
    (pair) => pairSequence(tokenize(pair.split("\n")[0]), tokenize(pair.split("\n")[1])),
    batcher,
    ({ agreement }, index) => rowOf(agreement, index),
    cacheSize,
  );
  const readLines = cachedReader(
    (line) => lineSequence(tokenize(line.slice(0, LINE_CHARACTERS))),
    batcher,
    ({ roles, traits }, index) => ({ roles: rowOf(roles, index), traits: rowOf(traits, index) }),
    cacheSize,
  );

  /** Words in another script all look alike to the network, so it must not judge a phrase that has no others. */
  const isLegible = (phrase: string): boolean =>
    tokenize(phrase).some(({ folded, pieces }) => /[\p{L}\p{N}#%]/u.test(folded) && !pieces.includes(UNKNOWN));
  const phraseOf = new LRUCache<string, { text: string; wording: string; legible: boolean }>({
    max: cacheSize,
    memoMethod(given) {
      const text = plainPhrase(given);
      return { text, wording: wordingOf(text), legible: isLegible(text) };
    },
  });
  const isSame = (key: string, label: string): boolean => /^[^□]+$/.test(key) && key === label;

  async function tag(instruction: string): Promise<WordTags[]> {
    const words = tokenize(instruction);
    const tags: WordTags[] = [];
    for (const { from, to, keep } of windowsOf(words)) {
      const outputs = await run([instructionSequence(words.slice(from, to))]);
      // A word's tags are those of its first piece, and a start token comes before them all.
      for (let at = from, token = 1; at < keep.to; token += words[at++].pieces.length)
        if (at >= keep.from) tags.push(wordTags(rowOf(outputs.tags, token)));
    }
    return tags;
  }

  const tagged = new LRUCache<string, Promise<WordTags[]>>({ max: 1, memoMethod: tag });

  return {
    vocabulary,

    embed: (phrases) => embed(phrases.map(plainPhrase)),

    goals: async (instruction) => decodeGoals(instruction, tokenize(instruction), await tagged.memo(instruction)),

    mayAskToSend: async (instruction) => strongest(await tagged.memo(instruction), "submit"),

    async fit(keys, labels) {
      const described = [...keys, ...labels].map((text) => phraseOf.memo(text));
      const embeddings = await embed(described.map(({ text }) => text));
      const phrases = described.map((phrase, at) => ({ ...phrase, embedding: embeddings[at] }));
      return phrases.slice(0, keys.length).map((key) =>
        phrases.slice(keys.length).map((label) => {
          if (isSame(key.wording, label.wording)) return CERTAIN;
          if (!key.legible || !label.legible) return -CERTAIN;
          return SIMILARITY.scale * cosine(key.embedding, label.embedding) + SIMILARITY.bias - threshold;
        }),
      );
    },

    async agreement(key, label) {
      const pair = [key, label].map(plainPhrase);
      if (isSame(wordingOf(pair[0]), wordingOf(pair[1]))) return sigmoid(CERTAIN);
      return pair.every(isLegible) ? sigmoid((await readPairs([pair.join("\n")]))[0][0]) : 0.5;
    },

    roles: async (captions) =>
      (await readLines(captions)).map(({ roles }) => {
        const shares = logSoftmax(roles).map((score, at) => [CAPTION_ROLES[at], Math.exp(score)]);
        return Object.fromEntries(shares) as CaptionRole;
      }),

    traits: async (lines) =>
      (await readLines(lines)).map(
        ({ traits }) => Object.fromEntries(LINE_TRAITS.map((name, at) => [name, sigmoid(traits[at])])) as LineTraits,
      ),

    close: () => session.close(),
  };
}
