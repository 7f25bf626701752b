// What the screen's controls are called and what they hold.
export * from "./labels.js";
export * from "./matching.js";
