// Segments, the pool that keeps them, and their encryption.
export { keyFrom } from "./field-key.js";
export { createKey, KEY_VARIABLE } from "./key.js";
export { defaultPoolDir, type Label, openPool, type Pool, unlockPool, withPoolForDeleting } from "./pool.js";
export { createSealedFile, readSealedFile, type SealedWriter } from "./sealed-file.js";
export type * from "./segment.js";
export type { PoolEntry } from "./segment-file.js";
export { openVault, type Vault } from "./vault.js";
