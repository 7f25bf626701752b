// Training stages, evaluation and the benchmark.

export * from "./base/index.js";
export * from "./benchmark/index.js";
export * from "./collect/index.js";
export { type Engine, startEngine, type Tensor } from "./engine.js";
export * from "./evaluation/index.js";
export { PRESETS } from "./presets.js";
export type { Progress } from "./progress.js";
export { ENGINE_DIR, enginePython } from "./python.js";
export { followRecipe } from "./recipe.js";
export type { StageOptions } from "./stage-options.js";
export { MIX_SHARE, trainStage } from "./stages.js";
export * from "./text/index.js";
export { placeInCluster, torchrun } from "./torchrun.js";
