// From a frame to a scene, from a scene to an action, and the checkpoints behind both.

export { CUDA_PACKAGE, cudaFolder, DEVICES, type Device, openOn } from "./base/cuda.js";
export { Sequence, type SequenceOptions, TAGS, TOKEN_WIDTH, tensorsOf } from "./base/sequence.js";
export { BASE_FEATURES, type BaseSettings, readBase, shapeSchema } from "./base/settings.js";
export { cellsOf, type Tile } from "./base/tiles.js";
export { type LmTokenizer, loadTokenizer } from "./base/tokenizer.js";
export * from "./checkpoint.js";
export type * from "./contract.js";
export { loadPolicy } from "./load.js";
export { BRIEF_FEATURES, Briefing, type StepBrief } from "./policy/briefing/briefing.js";
export { namedKeys } from "./policy/briefing/named-keys.js";
export { NAVIGATION_FEATURES } from "./policy/briefing/navigation.js";
export { SLOT_GOAL_FEATURES, truthOf } from "./policy/briefing/needs.js";
export { cellPlace, columnUnder } from "./policy/briefing/places.js";
export { asksToOpen } from "./policy/briefing/word-tracker.js";
export { PLAIN, POINTING } from "./policy/choices.js";
export { ElementTracker } from "./policy/element-tracker.js";
export { EMBEDDING_SIZE } from "./policy/encoder-network.js";
export * from "./policy/features.js";
export { discounted, withoutPrefix } from "./policy/key-prefix.js";
export { motionBetween } from "./policy/motion.js";
export { type EncoderSettings, PIECE_PLACES, phraseTensors } from "./policy/phrase-encoder.js";
export { createSimilarity } from "./policy/similarity.js";
export { keyWords, SLOT_FEATURES, type Slots, slotsOf } from "./policy/slots.js";
export { encoderText, loadTextEncoder, type TextEncoder } from "./policy/text-encoder.js";
export { BEST_HINT, valueHints } from "./policy/value-hints.js";
export * from "./scene.js";
export { FEW_THREADS } from "./session.js";
export { loadSight, type Sight } from "./sight.js";
export * from "./text/index.js";
export { ALPHABET, asRead, lettersOf, UNKNOWN } from "./vision/alphabet.js";
export { assembleScene, holding, MOST_LINES, readingOrder } from "./vision/assemble.js";
export type { Reading } from "./vision/ctc.js";
export { EDGE_UNIT, MASK_THRESHOLD } from "./vision/finder-map.js";
export { GLYPH_BYTES, GLYPH_SIDE, GLYPH_VIEWS, glyphOf } from "./vision/glyph.js";
export {
  ICON_SETTINGS_FILE,
  type IconNamer,
  type IconSettings,
  loadIconNamer,
  shippedOtherNames,
} from "./vision/icons.js";
export { finderPixels, STRIDE } from "./vision/pixels.js";
export type { LineCrop, LineReader } from "./vision/reader.js";
export { textScale } from "./vision/scale.js";
export { coloursOf, STRIP_HEIGHT, type Strip, stripOf } from "./vision/strip.js";
