// The vocabulary from which training pages are generated.
export { CONCEPTS } from "./concepts.js";
export { CONSENTS } from "./consents.js";
export { RIVAL_ENDINGS } from "./endings.js";
export type { Concept, Consent, Purpose, Topic, ValueShape } from "./entries.js";
export { OPTION_SETS, type OptionSet } from "./options.js";
export { PURPOSES } from "./purposes.js";
export { RECORD_KINDS, type RecordKind } from "./records.js";
export { SEARCHES, type Search } from "./searches.js";
export { TRANSLATIONS, type Translation } from "./translations.js";
export { WORDS } from "./words.js";
