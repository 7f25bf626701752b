// Screens with tasks on them, each with its expert and its judge.
export { type Episode, openEpisode, showPage, typedText } from "./generated/env.js";
export { generatePage, isCompact, type PageOptions } from "./generated/page.js";
export { followExpert, isFinal, MAX_STEPS, type SynthOptions, segmentOf, synthesize } from "./generated/synthesize.js";
export { CONCEPTS } from "./lexicon/index.js";
