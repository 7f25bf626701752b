// Evaluation sets, and running a policy on them.
export { BACK_END_NAMES, type BackEndName } from "./back-ends.js";
export { checkJudges } from "./check-judges.js";
export { buildClickSet, clickSetFile } from "./click-screenshots.js";
export { type CommandLine, ownCommand } from "./client.js";
export { evaluate, loadSet, SET_NAMES } from "./evaluate.js";
export type { EvalOptions } from "./options.js";
export { comparisonText, totalsText, trialLine } from "./report.js";
export { type Results, readPasses, type TrialResult } from "./results.js";
export { selectTrials } from "./selection.js";
