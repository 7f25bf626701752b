// From raw events to actions.
export { regionIn } from "./controls.js";
export { deriveSegment } from "./derive.js";
export { type Keystroke, type Typed, typedText } from "./editing.js";
export { keyFrom } from "./fields.js";
export { gesturesOf, type InputGesture } from "./gestures.js";
