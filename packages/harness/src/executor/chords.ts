// Chords as a caller writes them: what they type, and which would close or leave the application.
import type { Modifier } from "@gui-agent/actions";
import type { Chord } from "@gui-agent/desktop";

const MODIFIERS: Modifier[] = ["CTRL", "ALT", "SHIFT"];
const NAMED =
  /^(ENTER|TAB|ESCAPE|BACKSPACE|DELETE|INSERT|SPACE|UP|DOWN|LEFT|RIGHT|HOME|END|PAGE_UP|PAGE_DOWN|F[1-9]|F1[0-2])$/;
// biome-ignore format: a table
const ALIASES = new Map(Object.entries({
  CONTROL: "CTRL", RETURN: "ENTER", ESC: "ESCAPE", DEL: "DELETE", PAGEUP: "PAGE_UP", PAGEDOWN: "PAGE_DOWN",
  ARROWUP: "UP", ARROWDOWN: "DOWN", ARROWLEFT: "LEFT", ARROWRIGHT: "RIGHT", META: "SUPER", WIN: "SUPER", CMD: "SUPER",
}));

export const CHORD_FORM =
  'must be one key, such as "enter", "f5" or "/", or a chord of ctrl, alt and shift with a letter, a digit, +, -, = or ' +
  'a named key, such as "ctrl+shift+z"';

/**
 * Undefined for what is no chord. Other signs take no modifier, since some layouts have them on the keys of Q and W.
 * Nor is a digit or a sign shifted: what that types depends on the layout, so the guard could not read it.
 */
export function parseChord(text: string): Chord | undefined {
  if (!/^[ -~]+$/.test(text)) return undefined;
  const parts = text
    .replaceAll(" ", "")
    .toUpperCase()
    .split(/(?<!^|\+)\+/);
  const names = parts.map((part) => ALIASES.get(part) ?? part);
  if (names.includes("SUPER")) return { modifiers: [], key: "SUPER" };
  const key = names.pop() as string;
  const modifiers = MODIFIERS.filter((modifier) => names.includes(modifier));
  if (modifiers.length < names.length || names.includes(key)) return undefined;
  const signs = modifiers.length === 0 ? /^.$/ : modifiers.join() === "SHIFT" ? /^[A-Z]$/ : /^[A-Z\d+=-]$/;
  return signs.test(key) || NAMED.test(key) || MODIFIERS.includes(key as Modifier) ? { modifiers, key } : undefined;
}

export function textOfChord({ modifiers, key }: Chord): string | undefined {
  if (modifiers.some((modifier) => modifier !== "SHIFT")) return undefined;
  if (key.length === 1) return modifiers.length > 0 ? key : key.toLowerCase();
  return { SPACE: " ", ENTER: "\n" }[key];
}

/** By families, since Shift makes most of them do the same, or more. */
export function isEscape({ modifiers, key }: Chord): boolean {
  const [ctrl, alt, shift] = MODIFIERS.map((modifier) => modifiers.includes(modifier) || key === modifier);
  if (key === "SUPER" || key === "F12" || (ctrl && alt)) return true;
  if (alt) return /^(F\d+|TAB|ESCAPE|SPACE)$/.test(key);
  // The letters with Shift open a browser's console, as F12 does.
  return ctrl && (/^(Q|W|F4|ESCAPE)$/.test(key) || (shift && /^[CIJK]$/.test(key)));
}
