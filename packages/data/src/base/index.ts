// Batches for the base preset.
export { type BaseSample, baseBatch, baseOutcomes } from "./batch.js";
export { baseFeed } from "./feed.js";
