// Training stages, evaluation and the benchmark.

export * from "./benchmark/index.js";
export * from "./collect/index.js";
export { type Engine, startEngine, type Tensor } from "./engine.js";
export { ENGINE_DIR, enginePython } from "./environment.js";
export * from "./evaluation/index.js";
export { PARTS, type Part } from "./fit.js";
export { followRecipe } from "./recipe.js";
export { type StageOptions, trainStage } from "./stages.js";
