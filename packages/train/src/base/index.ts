// The base preset outside a stage: its defaults and the CUDA provider.
export { installCuda } from "./cuda.js";
export { DEFAULT_LM, DEFAULT_VIT } from "./preset.js";
