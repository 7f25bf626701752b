// Generated pages and their expert, and the way from the pool to batches.

export { jsonLines, readJsonLines } from "@gui-agent/desktop";
export * from "./base/index.js";
export { finderFeed } from "./batches/finder.js";
export { policyFeed } from "./batches/policy.js";
export { readerFeed } from "./batches/reader.js";
export * from "./batches/stream.js";
export {
  type DatasetOptions,
  type DatasetSegment,
  type DatasetSummary,
  readDataset,
  writeDataset,
} from "./datasets.js";
export { asServed } from "./demonstration.js";
export { Random, seedOf } from "./random.js";
export * from "./relabel/index.js";
export { formatStats, poolStats, type Stats } from "./stats.js";
export { type Episode, openEpisode, showPage, typedText } from "./synth/episode.js";
export { generatePage, isCompact, type PageOptions } from "./synth/page.js";
export { followExpert, isFinal, MAX_STEPS, type SynthOptions, segmentOf, synthesize } from "./synth/synthesize.js";
