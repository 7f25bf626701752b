// What the screen's controls are called and what they hold.
export * from "./labels.js";
export * from "./matching/align.js";
export * from "./matching/similarity.js";
export * from "./matching.js";
export { type ReadBack, type ReadBackView, readBack, regionsShowing } from "./read-back.js";
export { type DateOrder, type Day, knownOrder, parseMoment, type Time } from "./read-back-dates.js";
