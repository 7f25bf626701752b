// What the screen's controls are called and what they hold.

export { blankSpot, crossesIn } from "./chips.js";
export { type Entered, FieldState, holds } from "./field-state.js";
export { isFileInput, isPath, offersFiles } from "./file-inputs.js";
export { type FormAction, FormState } from "./form-state.js";
export { dateAsShown, partsOf } from "./formats.js";
export * from "./labels.js";
export { asOpened, completes, emptyRows, isCalendar, optionBeside, regionAt } from "./lists.js";
export * from "./matching/align.js";
export * from "./matching/similarity.js";
export * from "./matching.js";
export { asidesOf, bareLabel, type NamedControl, nameControls, namesOf } from "./names.js";
export { pageMemory } from "./page-memory.js";
export { type ReadBack, type ReadBackView, readBack, regionsShowing } from "./read-back.js";
export { type DateOrder, type Day, knownOrder, parseDay, parseMoment, type Time } from "./read-back-dates.js";
export { numberIn, numbersBeside, readoutOf } from "./readouts.js";
