// The LM's own tokenizer, the same for training and for serving.
import { loadTransformers } from "../runtime.js";

export type LmTokenizer = { encode(text: string): number[]; decode(ids: number[]): string };

/** `definition` is the content of a `tokenizer.json`. */
export async function loadTokenizer(definition: string): Promise<LmTokenizer> {
  const { PreTrainedTokenizer } = await loadTransformers();
  const tokenizer = new PreTrainedTokenizer(JSON.parse(definition), {});
  return {
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }),
    decode: (ids) => tokenizer.decode(ids, { skip_special_tokens: true, clean_up_tokenization_spaces: false }),
  };
}
