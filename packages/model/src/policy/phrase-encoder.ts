// A checkpoint's own text encoder: a table of word pieces, pooled and passed through one hidden layer.
import { readFile } from "node:fs/promises";
import { z } from "zod";
import type { EncoderFiles } from "../checkpoint.js";
import { openSession, type Tensor } from "../session.js";
import { createTokenizer, type Tokenizer, UNKNOWN } from "../text/tokenizer.js";
import { type EncoderNetwork, rowsOf } from "./encoder-network.js";

/** The contents of `encoder.json`. */
const settingsSchema = z.object({ vocabulary: z.array(z.tuple([z.string(), z.number()])) });
export type EncoderSettings = z.infer<typeof settingsSchema>;

/** A piece's place is its position and its phrase's number of pieces, each counted up to this. */
const LONGEST = 8;
export const PIECE_PLACES = LONGEST * LONGEST;

/** The network's inputs, for training and serving. The pieces of all phrases lie in one row, with no padding. */
export function phraseTensors(phrases: string[], tokenize: Tokenizer): Record<string, Tensor> {
  const [tokens, places, owners]: number[][] = [[], [], []];
  for (const [owner, phrase] of phrases.entries()) {
    const pieces = tokenize(phrase).flatMap((word) => word.pieces);
    if (pieces.length === 0) pieces.push(UNKNOWN);
    for (const [position, piece] of pieces.entries()) {
      tokens.push(piece);
      places.push((Math.min(pieces.length, LONGEST) - 1) * LONGEST + Math.min(position, LONGEST - 1));
      owners.push(owner);
    }
  }
  const row = (values: number[]): Tensor => ({ dims: [values.length], data: Int32Array.from(values) });
  return { tokens: row(tokens), places: row(places), owners: row(owners), phrases: row([...phrases.keys()]) };
}

export async function openPhraseEncoder(files: EncoderFiles): Promise<EncoderNetwork> {
  try {
    const { vocabulary } = settingsSchema.parse(JSON.parse(await readFile(files["encoder.json"], "utf8")));
    const tokenize = createTokenizer(vocabulary);
    // It has too little work to share out.
    const session = await openSession(files.encoder, 1);
    return {
      run: async (phrases) => rowsOf((await session.run(phraseTensors(phrases, tokenize))).embeddings.data),
      close: session.close,
    };
  } catch (cause) {
    const reason = (cause as Error).message.slice(0, 200);
    throw new Error(
      `Could not load the text encoder ${files.encoder} (${reason}). Make one with "gui-agent train encoder".`,
      { cause },
    );
  }
}
