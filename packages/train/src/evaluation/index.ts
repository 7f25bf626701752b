// Evaluation sets, and running a policy on them.
export { type CommandLine, ownCommand } from "./client.js";
export { type EvalOptions, evaluate } from "./evaluate.js";
export { type Results, type TrialResult, totalsText, trialLine } from "./results.js";
