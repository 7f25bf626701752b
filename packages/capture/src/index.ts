// Recording, privacy, and the pool that keeps segments.

export * from "./derive/index.js";
export { type Inbox, openInbox, type RawFile } from "./inbox.js";
export { createKey, KEY_VARIABLE } from "./key.js";
export { defaultPoolDir, type Label, openPool, type Pool, unlockPool } from "./pool.js";
export * from "./recorder/index.js";
export type * from "./recording.js";
export type * from "./segment.js";
export type { Entry } from "./segment-file.js";
export { openVault, type Vault } from "./vault.js";
