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
/** The keys of a US keyboard that have signs. Input masks go by their codes. */
// biome-ignore format: a table
const SIGNS: [signs: string, physical: string, code: number][] = [
  [";:", "Semicolon", 186], ["=+", "Equal", 187], [",<", "Comma", 188], ["-_", "Minus", 189], [".>", "Period", 190],
  ["/?", "Slash", 191], ["`~", "Backquote", 192], ["[{", "BracketLeft", 219], ["\\|", "Backslash", 220],
  ["]}", "BracketRight", 221], ["'\"", "Quote", 222], [" ", "Space", 32],
  ...[...")!@#$%^&*("].map((sign, digit): [string, string, number] => [digit + sign, `Digit${digit}`, 48 + digit]),
];
const F1 = 112;
const MODIFIER_BITS = { ALT: 1, CTRL: 2, COMMAND: 4, SHIFT: 8 };

/** On macOS the system turns keys into editing commands, and a key that comes through DevTools has to bring its own. */
// biome-ignore format: a table
const MAC_EDITS: Record<string, string> = {
  CTRL_A: "selectAll", CTRL_C: "copy", CTRL_X: "cut", CTRL_V: "paste", CTRL_Z: "undo", CTRL_Y: "redo",
  CTRL_SHIFT_Z: "redo", BACKSPACE: "deleteBackward", DELETE: "deleteForward", CTRL_BACKSPACE: "deleteWordBackward",
  CTRL_DELETE: "deleteWordForward",
};
/** With Shift, each of these selects. */
// biome-ignore format: a table
const MAC_MOVES: Record<string, string> = {
  LEFT: "moveLeft", RIGHT: "moveRight", UP: "moveUp", DOWN: "moveDown", CTRL_LEFT: "moveWordLeft",
  CTRL_RIGHT: "moveWordRight", HOME: "moveToBeginningOfLine", END: "moveToEndOfLine",
  CTRL_HOME: "moveToBeginningOfDocument", CTRL_END: "moveToEndOfDocument",
};

/** On macOS, Command stands for Control. */
export const modifierBits = (modifiers: Chord["modifiers"], mac: boolean): number =>
  modifiers.reduce((bits, name) => bits | MODIFIER_BITS[mac && name === "CTRL" ? "COMMAND" : name], 0);

function macCommand({ modifiers, key }: Chord): string | undefined {
  const move = MAC_MOVES[[...modifiers.filter((name) => name !== "SHIFT"), key].join("_")];
  if (move) return modifiers.includes("SHIFT") ? `${move}AndModifySelection` : move;
  return MAC_EDITS[[...modifiers, key].join("_")];
}

function describe({ modifiers, key }: Chord): { key: string; code?: string; keyCode: number; text?: string } {
  if (key in KEYS) {
    const [name, keyCode, text] = KEYS[key];
    return { key: name, code: name === " " ? "Space" : name, keyCode, text };
  }
  if (/^F\d+$/.test(key)) return { key, code: key, keyCode: F1 + Number(key.slice(1)) - 1 };
  const text = modifiers.includes("SHIFT") ? key.toUpperCase() : modifiers.length > 0 ? key.toLowerCase() : key;
  const letter = /^[a-z]$/i.test(key) && key.toUpperCase();
  if (letter) return { key: text, code: `Key${letter}`, keyCode: letter.charCodeAt(0), text };
  const [, code, keyCode = 0] = SIGNS.find(([signs]) => signs.includes(key)) ?? [];
  return { key: text, code, keyCode, text };
}

const types = ({ modifiers }: Chord): boolean => modifiers.every((name) => name === "SHIFT");

/** The printable character that a chord types, if any. */
export function characterOf(chord: Chord): string | undefined {
  const { text } = describe(chord);
  return types(chord) && text !== "\r" ? text : undefined;
}

/** Whether it may open a select's list or an input's picker. */
export const mayOpenPopup = ({ key }: Chord): boolean => /^(ENTER|\n|SPACE| |UP|DOWN|F4)$/.test(key);

export function keyEvents(chord: Chord, mac: boolean): [down: object, up: object] {
  const { key, code, keyCode, text } = describe(chord);
  const event = { key, code, windowsVirtualKeyCode: keyCode, modifiers: modifierBits(chord.modifiers, mac) };
  const command = mac && macCommand(chord);
  return [
    { ...event, type: "keyDown", ...(types(chord) && { text }), ...(command && { commands: [command] }) },
    { ...event, type: "keyUp" },
  ];
}
