// Runs the LM over a task's sequence with its key-value cache, and decodes one action under the grammar's mask.
import { allowedNext, decodeAction, type Limits, TOKENS } from "@gui-agent/actions";
import type { Decision, Tensor } from "../contract.js";
import type { Output, Session } from "../session.js";
import { type Sequence, type Token, tensorsOf } from "./sequence.js";
import type { BaseSettings } from "./settings.js";
import type { LmTokenizer } from "./tokenizer.js";

/** Attention takes memory by the square of what is read at once. */
const READ_AT_ONCE = 1024;

/** The keys and values of the tokens that the LM has read. */
export class KvCache {
  length = 0;
  private data = new Float32Array(0);
  private readonly size: number;

  constructor(
    private readonly lm: Session,
    private readonly shape: BaseSettings["cache"],
  ) {
    this.size = shape.reduce((product, side) => product * side);
  }

  /** Reads those of `tokens` that it has not yet, and returns the logits for what follows the last. */
  async read(tokens: Token[], features: Tensor): Promise<Record<string, Output>> {
    if (this.data.length < tokens.length * this.size) {
      const larger = new Float32Array(Math.ceil(1.25 * tokens.length) * this.size);
      larger.set(this.data.subarray(0, this.length * this.size));
      this.data = larger;
    }
    for (;;) {
      const fresh = tokens.slice(this.length, this.length + READ_AT_ONCE);
      const outputs = await this.lm.run({
        ...tensorsOf(fresh),
        // The projector would run on every cell again for each token of the action.
        features: fresh.some(({ cell }) => cell !== undefined) ? features : noCells(features.dims[1]),
        past: { dims: [this.length, ...this.shape], data: this.data.subarray(0, this.length * this.size) },
      });
      this.data.set(outputs.cache.data, this.length * this.size);
      this.length += fresh.length;
      if (this.length === tokens.length) return outputs;
    }
  }
}

/** The graph looks up a row even for a token that has no cell. */
export const noCells = (width: number): Tensor => ({ dims: [1, width], data: new Float32Array(width) });

function likeliest(logits: Float32Array, allowed?: Uint8Array): { id: number; chance: number } {
  let [id, total] = [-1, 0];
  for (let at = 0; at < logits.length; at++) if (allowed?.[at] !== 0 && (id < 0 || logits[at] > logits[id])) id = at;
  for (let at = 0; at < logits.length; at++) if (allowed?.[at] !== 0) total += Math.exp(logits[at] - logits[id]);
  if (!Number.isFinite(total)) throw new Error("The policy's scores are not numbers; its weights are damaged.");
  return { id, chance: 1 / total };
}

export type Decoding = {
  sequence: Sequence;
  tokenizer: LmTokenizer;
  limits: Limits;
  /** The whole sequence so far. */
  tokens: Token[];
  read(tokens: Token[]): Promise<Record<string, Output>>;
};

/** Greedy. The confidence is the chance of the whole action. */
export async function decode({ sequence, tokenizer, limits, tokens: prompt, read }: Decoding): Promise<Decision> {
  const [tokens, names]: [Token[], string[]] = [[...prompt], []];
  let confidence = 1;
  for (let allowed = allowedNext(names, limits); allowed.includes(1); allowed = allowedNext(names, limits)) {
    let name = TOKENS[allowed.indexOf(1)];
    if (name === "TEXT" || allowed.indexOf(1) !== allowed.lastIndexOf(1)) {
      const { actions, text } = await read(tokens);
      const token = likeliest(actions.data, allowed);
      // The action head only says that text comes next, and the LM's own head says which.
      const word = TOKENS[token.id] === "TEXT" ? likeliest(text.data) : undefined;
      name = word ? `TEXT_${word.id}` : TOKENS[token.id];
      confidence *= token.chance * (word?.chance ?? 1);
    }
    names.push(name);
    tokens.push(sequence.after(tokens[tokens.length - 1], name));
  }
  const action = decodeAction(names);
  if (action.kind !== "write") return { action, confidence };
  // Other control characters cannot be typed.
  return { action: { ...action, text: tokenizer.decode(action.tokens).replace(/(?![\n\t])\p{Cc}/gu, "") }, confidence };
}
