// Training stages, evaluation and the benchmark.
export { type Engine, startEngine, type Tensor } from "./engine.js";
export { ENGINE_DIR, enginePython } from "./environment.js";
