// The text model: the goals of an instruction, which label a key is for, and what captions and messages say.

export { decodeGoals, type WordTags } from "./goals.js";
export * from "./sequences.js";
export { sharedTextModel } from "./shared.js";
export * from "./text-model.js";
export {
  createTokenizer,
  fold,
  SPECIAL_PIECES,
  type Tokenizer as TextTokenizer,
  UNKNOWN as UNKNOWN_PIECE,
  type Vocabulary,
  WORD_START,
  type Word as TextWord,
} from "./tokenizer.js";
export * from "./types.js";
