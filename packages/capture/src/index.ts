// Recording, redaction and review.

export { deriveSegment } from "./derive/derive.js";
export { openInbox } from "./inbox.js";
export { type Promotion, promote } from "./promote.js";
export { type DoctorOptions, doctor } from "./recorder/doctor.js";
export { readRecording } from "./recorder/raw-file.js";
export { record } from "./recorder/record.js";
export type * from "./recording.js";
export { MAX_SECRETS, openRedactor, UnsafeError } from "./redaction/redactor.js";
export { forget, KEEP_DAYS, prune, statusOf } from "./retention.js";
export { startReview } from "./review/server.js";
export { watchForPerson } from "./takeover.js";
