// Segments, and the pool that keeps them.
export { defaultPoolDir, type Entry, openPool, type Pool } from "./pool.js";
export type * from "./segment.js";
