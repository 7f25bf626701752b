// From a frame to a scene, from a scene to an action, and the checkpoints behind both.
export * from "./checkpoint.js";
export { cacheFolder, dataFolder, installRoot, stateFolder } from "./folders.js";
export type * from "./contract.js";
export * from "./scene.js";
