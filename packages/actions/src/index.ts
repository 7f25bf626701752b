// The action vocabulary, its grammar, and the coordinates that actions are given in.
export { type Action, enteredText, type Task, type Value } from "./action.js";
export { decodeAction, encodeAction } from "./codec.js";
export * from "./geometry.js";
export { allowedNext, isComplete, type Limits } from "./grammar.js";
export { decodePoint, encodePoint, MAX_VIEW } from "./pixels.js";
export { boxToView, createView, toScreen, toView, type View } from "./view.js";
export {
  CELL,
  chordOf,
  FIRST_KEYS,
  FIRST_TOKENS,
  isText,
  KEY_NAMES,
  type KeyName,
  LATER_KEYS,
  MAX_FIELDS,
  MAX_TEXT_TOKENS,
  MAX_WORDS,
  type Modifier,
  OFFSET_STEP,
  OFFSETS_PER_SIDE,
  SIGNATURE,
  STEPS,
  TOKENS,
  tokenId,
  tokenNumber,
  tokensUnder,
  WAITS,
} from "./vocabulary.js";
export { spanText, splitWords, type Word } from "./words.js";
