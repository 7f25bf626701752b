// The recorder, and the checks that it can run.
export { watchInput } from "@gui-agent/desktop";
export { type CheckResult, type DoctorOptions, doctor } from "./doctor.js";
export { readRecording } from "./raw-file.js";
export { type RecordOptions, record } from "./record.js";
