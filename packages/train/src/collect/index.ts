// Runs of a policy, their corrections, and the loop that learns from them.
export { FIRST_SEED } from "./chains.js";
export { type CollectOptions, collect, DEFAULT_EXPERT_SHARE, DEFAULT_WORKERS } from "./collect.js";
export { type Collection, collectionText, type RolloutReport, runLine } from "./rollout.js";
export { DEFAULT_SET, type LoopOptions, loopRounds } from "./rounds.js";
