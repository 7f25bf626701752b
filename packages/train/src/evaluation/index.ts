// Evaluation sets, and running a policy on them.
export { checkJudges } from "./check.js";
export { type CommandLine, ownCommand } from "./client.js";
export { openDesk } from "@gui-agent/envs";
export { type EvalOptions, evaluate, loadSet, SET_NAMES, selectTrials } from "./evaluate.js";
export { buildClickSet, clickSetFile } from "./grounding.js";
export { comparisonText, totalsText, trialLine } from "./report.js";
export { type Results, readPasses, type TrialResult } from "./results.js";
export { DESKTOP_SCREEN, MAX_SEEDS, painted } from "@gui-agent/envs";
