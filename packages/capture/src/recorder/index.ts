// The recorder, and the checks that it can run.
export { readRecording, writeRecording } from "./raw-file.js";
