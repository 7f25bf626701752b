// Turns the pool into datasets and batches.

export { baseBatch, baseOutcomes } from "./base/batch.js";
export { baseFeed } from "./base/feed.js";
export { finderFeed } from "./batches/finder.js";
export { policyFeed } from "./batches/policy.js";
export { readerFeed } from "./batches/reader.js";
export { remembering, type TextNetworks } from "./batches/remembered-text.js";
export { WORD_ROLES } from "./batches/samples.js";
export * from "./batches/stream.js";
export { type DatasetOptions, type DatasetSegment, readDataset, writeDataset } from "./datasets.js";
export * from "./encoder/index.js";
export { readFieldTypes } from "./field-types.js";
export * from "./icons/index.js";
export { relabel } from "./relabel/relabel.js";
export { formatStats, poolStats } from "./stats.js";
export * from "./text/index.js";
