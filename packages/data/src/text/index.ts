// The text model's data: saved forms, the lexicon and model-labelled phrases and instructions.
export { textBatches } from "./batch.js";
export { type Classified, readTextCorpus, type TextCorpus } from "./corpus.js";
export { type Family, isRival, wording } from "./families.js";
export { linesIn } from "./files.js";
export { type MarkedGoal, type MarkedInstruction, parseMarkup } from "./markup.js";
export { FORM_SOURCES } from "./saved-forms.js";
export { trimVocabulary } from "./vocabulary.js";
export { writtenSteps } from "./written-steps.js";
