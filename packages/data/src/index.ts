// Generated pages and their expert, and the way from the pool to batches.
export { type DatasetSegment, type DatasetSummary, readDataset, writeDataset } from "./datasets.js";
export { jsonLines, readJsonLines } from "./json-lines.js";
