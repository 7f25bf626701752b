// Recording, redaction and review.

export * from "./derive/index.js";
export { type Inbox, openInbox, type RawFile } from "./inbox.js";
export { type Outcome, promote } from "./promote.js";
export * from "./recorder/index.js";
export type * from "./recording.js";
export { forget, KEEP_DAYS, prune, type Status, statusOf } from "./retention.js";
export { type Review, startReview } from "./review/server.js";
export { MAX_SECRETS, openSweeper, type Sweeper, UnsafeError } from "./sweep/sweep.js";
