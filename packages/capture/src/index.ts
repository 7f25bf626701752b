// Recording, redaction and review.

export * from "./derive/index.js";
export { type Inbox, openInbox } from "./inbox.js";
export { type Promotion, promote } from "./promote.js";
export * from "./recorder/index.js";
export type * from "./recording.js";
export { MAX_SECRETS, openRedactor, UnsafeError } from "./redaction/redactor.js";
export { forget, KEEP_DAYS, prune, type Status, statusOf } from "./retention.js";
export { type Review, startReview } from "./review/server.js";
