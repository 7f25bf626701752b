// Recording, privacy, and the pool that keeps segments.

export * from "./derive/index.js";
export { type Inbox, openInbox, type RawFile } from "./inbox.js";
export { createKey, KEY_VARIABLE } from "./key.js";
export { defaultPoolDir, type Label, openPool, type Pool, unlockPool } from "./pool.js";
export { type Outcome, promote } from "./promote.js";
export * from "./recorder/index.js";
export type * from "./recording.js";
export { forget, KEEP_DAYS, prune, type Status, statusOf } from "./retention.js";
export { type Review, startReview } from "./review/server.js";
export { createSealedFile, readSealedFile } from "./sealed-file.js";
export type * from "./segment.js";
export type { Entry } from "./segment-file.js";
export { MAX_SECRETS, openSweeper, type Sweeper, UnsafeError } from "./sweep/sweep.js";
export { openVault, type Vault } from "./vault.js";
