// Segments, and the pool that keeps them.

export * from "./derive/index.js";
export { defaultPoolDir, type Entry, openPool, type Pool } from "./pool.js";
export * from "./recorder/index.js";
export type * from "./recording.js";
export type * from "./segment.js";
