// The keys that an instruction names, in order.
import { KEY_NAMES, type KeyName, type Word } from "@gui-agent/actions";
import type { Goal } from "../../text/types.js";

/** `start` and `end` are its place in the instruction. */
export type NamedKey = { key: KeyName; start: number; end: number };

const KEYS = new Map(KEY_NAMES.map((key) => [key.replaceAll("_", ""), key]));
const OTHER_NAMES = /CONTROL|RETURN|ESC$|DEL$|ARROW|\W/g;
const USUAL_NAMES: Record<string, string> = { CONTROL: "CTRL", RETURN: "ENTER", ESC: "ESCAPE", DEL: "DELETE" };
const MODIFIER = /^(ctrl|control|alt|shift|cmd|super)$/i;
/** As in Ctrl + Shift + S. */
const MOST_WORDS = 5;

/** A word such as "enter" or "home" names a key only in a goal that presses one, or where the words around say so. A chord always does, and an F key that is no cell. */
export function namedKeys(words: Word[], goals: Goal[]): NamedKey[] {
  const named: NamedKey[] = [];
  for (let from = 0; from < words.length; from++) {
    const { start } = words[from];
    const pressing = goals.some(({ verb, phrase }) => verb === "key" && phrase.start <= start && start < phrase.end);
    const isCell = /^cell$/i.test(words[from - 1]?.text ?? "");
    // The last key of a chord that the vocabulary lacks would do something else by itself.
    const held = /^[-+]$/.test(words[from - 1]?.text ?? "") && MODIFIER.test(words[from - 2]?.text ?? "");
    for (let length = MOST_WORDS; length > 0 && !held && /^\w/.test(words[from].text); length--) {
      const spelt = words.slice(from, from + length).map(({ text }) => text.toUpperCase());
      const key = KEYS.get(spelt.join("").replace(OTHER_NAMES, (name) => USUAL_NAMES[name] ?? ""));
      const called =
        /^key$/i.test(words[from + length]?.text ?? "") ||
        (key === "ENTER" && /^(press|hit)$/i.test(words[from - 1]?.text ?? ""));
      if (!key || !(pressing || called || /^(CTRL|ALT|SHIFT)_/.test(key) || (/^F\d/.test(key) && !isCell))) continue;
      from = Math.min(words.length, from + length) - 1;
      named.push({ key, start, end: words[from].end });
      break;
    }
  }
  return named;
}
