// The icon network's training data.
export { iconBatches } from "./batch.js";
export { readIconLabels } from "./concepts.js";
export { drawIcons } from "./drawings.js";
