// Hindsight instructions for recordings.
export { type RelabelOptions, type RelabelSummary, relabel } from "./relabel.js";
