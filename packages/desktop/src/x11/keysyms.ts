// Characters and key names as X's keysyms.
import { x11 } from "./protocol.js";

// biome-ignore format: a table
const X_NAMES: Record<string, string> = {
  ENTER: "Return", TAB: "Tab", ESCAPE: "Escape", BACKSPACE: "BackSpace", DELETE: "Delete", SPACE: "space",
  UP: "Up", DOWN: "Down", LEFT: "Left", RIGHT: "Right", HOME: "Home", END: "End", PAGE_UP: "Prior", PAGE_DOWN: "Next",
  SUPER: "Super_L", CTRL: "Control_L", ALT: "Alt_L", SHIFT: "Shift_L", INSERT: "Insert",
};

/** `key` is a modifier, a character, or what `chordOf` leaves of a key name. */
export function keysymOfKey(key: string): number {
  if (key.length === 1) return keysymOfCharacter(key.toLowerCase());
  return x11.keySyms[`XK_${X_NAMES[key] ?? key}`].code;
}

export function keysymOfCharacter(character: string): number {
  if (character === "\n") return keysymOfKey("ENTER");
  if (character === "\t") return keysymOfKey("TAB");
  const point = character.codePointAt(0) ?? 0;
  return point <= 0xff ? point : 0x1000000 + point;
}
