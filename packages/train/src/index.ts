// Training stages, evaluation and the benchmark.

export { installCuda } from "./base/cuda.js";
export { DEFAULT_LM, DEFAULT_VIT } from "./base/preset.js";
export { benchmark } from "./benchmark/benchmark.js";
export { type BenchmarkSubject, type Demands, USUAL_DEMANDS, withCandidate } from "./benchmark/candidate.js";
export { timedForms } from "./benchmark/real-forms.js";
export { percentile } from "./benchmark/report.js";
export { runBenchmarkWorker } from "./benchmark/worker.js";
export { FIRST_SEED } from "./collect/chains.js";
export { type CollectOptions, collect, DEFAULT_EXPERT_SHARE, DEFAULT_WORKERS } from "./collect/collect.js";
export { collectionText, runLine } from "./collect/rollout.js";
export { DEFAULT_SET, type LoopOptions, loopRounds } from "./collect/rounds.js";
export { ENCODER_SCHEDULE, type EncoderOptions, trainEncoder } from "./encoder/train.js";
export * from "./evaluation/index.js";
export { ICON_SCHEDULE, type IconOptions, trainIcons } from "./icons/train.js";
export { type MergeOptions, mergeCheckpoints } from "./merge.js";
export type { TrainingProgress } from "./progress.js";
export { followRecipe, RECIPE_STEPS } from "./recipe/follow.js";
export type { StageOptions } from "./stage-options.js";
export { MIX_SHARE, trainStage } from "./stages.js";
export { supplyFrom } from "./supply.js";
export * from "./text/index.js";
export { placeInCluster, torchrun } from "./torchrun.js";
