// Runs together the sequences that are asked for at about the same time. A run costs as much as 20 tokens before its first.
import { LRUCache } from "lru-cache";
import type { Output } from "../session.js";
import { ROW_TOKENS, type TokenSequence } from "./sequences.js";

export type Outputs = Record<string, Output>;

/** The outputs of the row that a sequence was in, and its place among that row's sequences. */
export type Batcher = (sequence: TokenSequence) => Promise<[Outputs, number]>;

type Waiting = { sequence: TokenSequence; resolve(result: [Outputs, number]): void; reject(error: unknown): void };

/** It runs a row at a time, so that the event loop is never held for long. With `alone`, each sequence has its own. */
export function createBatcher(run: (row: TokenSequence[]) => Promise<Outputs>, alone: boolean): Batcher {
  let waiting: Waiting[] = [];

  async function flush(): Promise<void> {
    const rows: { room: number; members: Waiting[] }[] = [];
    for (const one of waiting) {
      const { length } = one.sequence.tokens;
      if (alone || length > (rows.at(-1)?.room ?? 0)) rows.push({ room: ROW_TOKENS, members: [] });
      rows[rows.length - 1].room -= length;
      rows[rows.length - 1].members.push(one);
    }
    waiting = [];
    for (const { members } of rows) {
      try {
        const outputs = await run(members.map(({ sequence }) => sequence));
        for (const [index, { resolve }] of members.entries()) resolve([outputs, index]);
      } catch (error) {
        for (const { reject } of members) reject(error);
      }
    }
  }

  return (sequence) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ sequence, resolve, reject }) === 1) setImmediate(flush);
    });
}

/** Runs each text that it has not seen lately. */
export function cachedReader<Result>(
  sequenceOf: (text: string) => TokenSequence,
  batcher: Batcher,
  resultOf: (outputs: Outputs, index: number) => Result,
  max: number,
): (texts: string[]) => Promise<Result[]> {
  const cache: LRUCache<string, Promise<Result>> = new LRUCache({
    max,
    memoMethod: (text) =>
      batcher(sequenceOf(text)).then(
        ([outputs, index]) => resultOf(outputs, index),
        (error) => {
          cache.delete(text);
          throw error;
        },
      ),
  });
  return (texts) => Promise.all(texts.map((text) => cache.memo(text)));
}
