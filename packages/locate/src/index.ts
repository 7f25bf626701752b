// Finds things on a frame in one step, and remembers where they were. It sends no input.
export type { Answer, Element, Found, Target, TextMatch } from "./answer.js";
export { type Locator, openLocator } from "./locator.js";
