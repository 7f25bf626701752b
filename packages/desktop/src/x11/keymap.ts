// Characters and key names as keysyms, and where the current layout has them.
import type { Modifier } from "@gui-agent/actions";
import { x11 } from "./protocol.js";

// biome-ignore format: a table
const X_NAMES: Record<string, string> = {
  ENTER: "Return", TAB: "Tab", ESCAPE: "Escape", BACKSPACE: "BackSpace", DELETE: "Delete", SPACE: "space",
  UP: "Up", DOWN: "Down", LEFT: "Left", RIGHT: "Right", HOME: "Home", END: "End", PAGE_UP: "Prior", PAGE_DOWN: "Next",
  SUPER: "Super_L", CTRL: "Control_L", ALT: "Alt_L", SHIFT: "Shift_L",
};

/** `key` is a modifier, or what `chordOf` leaves of a key name. */
export function keysymOfKey(key: Modifier | string): number {
  return x11.keySyms[`XK_${X_NAMES[key] ?? (key.length === 1 ? key.toLowerCase() : key)}`].code;
}

export function keysymOfCharacter(character: string): number {
  if (character === "\n") return keysymOfKey("ENTER");
  if (character === "\t") return keysymOfKey("TAB");
  const point = character.codePointAt(0) ?? 0;
  return point <= 0xff ? point : 0x1000000 + point;
}

export type Place = { code: number; shift: boolean };

/** `spare` key codes have no meaning in the layout, so they can be lent any. */
export type Keymap = { places: Map<number, Place>; spare: number[] };

/**
 * Only the plain and shifted levels of the first group: the core protocol does not say how deeper ones are reached.
 * The lowest code wins, which is the main block rather than the keypad or a media key.
 */
export function readKeymap(rows: number[][], firstCode: number): Keymap {
  const keymap: Keymap = { places: new Map(), spare: [] };
  rows.forEach((row, index) => {
    const code = firstCode + index;
    // Code 8 is the kernel's "no key", which toolkits drop.
    if (code > 8 && row.every((keysym) => keysym === 0)) keymap.spare.push(code);
    row.slice(0, 2).forEach((keysym, level) => {
      if (keysym !== 0 && !keymap.places.has(keysym)) keymap.places.set(keysym, { code, shift: level === 1 });
    });
  });
  return keymap;
}
