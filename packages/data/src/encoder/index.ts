// What the policy's text encoder is distilled on.
export { encoderPhrases } from "./phrases.js";
export { withWholeWords } from "./vocabulary.js";
