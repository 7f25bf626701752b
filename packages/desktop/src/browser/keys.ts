// A chord as the DevTools protocol's key events.
import type { Chord } from "../screen.js";

/** The DOM's name for each key, and its virtual key code, by which Chromium edits and moves the focus. */
// biome-ignore format: a table
const KEYS: Record<string, [name: string, code: number, text?: string]> = {
  ENTER: ["Enter", 13, "\r"], "\n": ["Enter", 13, "\r"], TAB: ["Tab", 9], "\t": ["Tab", 9], SPACE: [" ", 32, " "],
  ESCAPE: ["Escape", 27], BACKSPACE: ["Backspace", 8], DELETE: ["Delete", 46], INSERT: ["Insert", 45],
  LEFT: ["ArrowLeft", 37], UP: ["ArrowUp", 38], RIGHT: ["ArrowRight", 39], DOWN: ["ArrowDown", 40],
  PAGE_UP: ["PageUp", 33], PAGE_DOWN: ["PageDown", 34], END: ["End", 35], HOME: ["Home", 36],
  SHIFT: ["Shift", 16], CTRL: ["Control", 17], ALT: ["Alt", 18], SUPER: ["Meta", 91],
};
const F1 = 112;
const MODIFIER_BITS = { ALT: 1, CTRL: 2, SHIFT: 8 };

export const modifierBits = (modifiers: Chord["modifiers"]): number =>
  modifiers.reduce((bits, name) => bits | MODIFIER_BITS[name], 0);

function describe({ modifiers, key }: Chord): (typeof KEYS)[string] {
  if (key in KEYS) return KEYS[key];
  if (/^F\d+$/.test(key)) return [key, F1 + Number(key.slice(1)) - 1];
  const name = modifiers.includes("SHIFT") ? key.toUpperCase() : modifiers.length > 0 ? key.toLowerCase() : key;
  return [name, /^[a-z\d ]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : 0, name];
}

export function keyEvents(chord: Chord): object[] {
  const [key, windowsVirtualKeyCode, text] = describe(chord);
  const event = { key, windowsVirtualKeyCode, modifiers: modifierBits(chord.modifiers) };
  const types = chord.modifiers.every((name) => name === "SHIFT");
  return [
    { ...event, type: "keyDown", ...(types && { text }) },
    { ...event, type: "keyUp" },
  ];
}
