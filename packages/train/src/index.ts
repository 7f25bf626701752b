// Training stages, evaluation and the benchmark.

export { type BenchmarkOptions, benchmark } from "./benchmark/benchmark.js";
export { runBenchmarkWorker } from "./benchmark/worker.js";
export { type Engine, startEngine, type Tensor } from "./engine.js";
export { ENGINE_DIR, enginePython } from "./environment.js";
export { type CommandLine, ownCommand } from "./evaluation/client.js";
export { type EvalOptions, evaluate } from "./evaluation/evaluate.js";
export { type Results, type TrialResult, totalsText, trialLine } from "./evaluation/results.js";
export { PARTS, type Part } from "./fit.js";
export { followRecipe } from "./recipe.js";
export { collectRollouts, type RolloutOptions } from "./rollouts.js";
export { type StageOptions, trainStage } from "./stages.js";
