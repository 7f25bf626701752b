// Characters and key names as keysyms, which both X and VNC send.

const F1 = 0xffbe;
// biome-ignore format: a table
const KEYSYMS: Record<string, number> = {
  ENTER: 0xff0d, TAB: 0xff09, ESCAPE: 0xff1b, BACKSPACE: 0xff08, DELETE: 0xffff, INSERT: 0xff63, SPACE: 0x20,
  HOME: 0xff50, LEFT: 0xff51, UP: 0xff52, RIGHT: 0xff53, DOWN: 0xff54, PAGE_UP: 0xff55, PAGE_DOWN: 0xff56, END: 0xff57,
  SHIFT: 0xffe1, CTRL: 0xffe3, CAPS_LOCK: 0xffe5, ALT: 0xffe9, SUPER: 0xffeb,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, F1 + index])),
};

/** `key` is a modifier, a character, or what `chordOf` leaves of a key name. */
export function keysymOfKey(key: string): number {
  if (key.length === 1) return keysymOfCharacter(key.toLowerCase());
  if (!Object.hasOwn(KEYSYMS, key)) throw new RangeError(`There is no key called ${key}.`);
  return KEYSYMS[key];
}

export function keysymOfCharacter(character: string): number {
  if (character === "\n") return keysymOfKey("ENTER");
  if (character === "\t") return keysymOfKey("TAB");
  const point = character.codePointAt(0) ?? 0;
  return point <= 0xff ? point : 0x1000000 + point;
}
