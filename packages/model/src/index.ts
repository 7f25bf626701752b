// From a frame to a scene, from a scene to an action, and the checkpoints behind both.

export * from "./base/index.js";
export * from "./checkpoint.js";
export type * from "./contract.js";
export { type LoadOptions, loadPolicy } from "./load.js";
export { PLAIN, POINTING } from "./policy/choices.js";
export { ElementTracker, motionBetween, type TrackedElement, type TrackingState } from "./policy/element-tracker.js";
export * from "./policy/features.js";
export { createSimilarity } from "./policy/similarity.js";
export { keyWords, SLOT_FEATURES, type Slots, slotsOf } from "./policy/slots.js";
export { EMBEDDING_SIZE, loadTextEncoder, type TextEncoder } from "./policy/text-encoder.js";
export * from "./scene.js";
export { FEW_THREADS, openSession } from "./session.js";
export { loadSight, type Sight } from "./sight.js";
export * from "./text/index.js";
export { ALPHABET, asRead, lettersOf, UNKNOWN } from "./vision/alphabet.js";
export { assembleScene, holding, MOST_LINES, readingOrder } from "./vision/assemble.js";
export { EDGE_UNIT } from "./vision/boxes.js";
export type { Reading } from "./vision/ctc.js";
export { createEyes } from "./vision/eyes.js";
export { finderPixels, STRIDE } from "./vision/pixels.js";
export type { LineCrop, LineReader } from "./vision/reader.js";
export { textScale } from "./vision/scale.js";
export { STRIP_HEIGHT, type Strip, stripOf } from "./vision/strip.js";
