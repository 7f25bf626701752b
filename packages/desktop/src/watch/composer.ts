// Keysyms as the text that they write, through dead keys and Compose sequences.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { x11 } from "../x11/protocol.js";

const SYSTEM_TABLE = "/usr/share/X11/locale/en_US.UTF-8/Compose";
const UNICODE = 0x1000000;
const KEYPAD = { first: 0xffaa, last: 0xffb9, toAscii: 0xff80 };

const keysyms = new Map<number, { name: string; character?: string }>();

function described(keysym: number): { name: string; character?: string } | undefined {
  if (keysyms.size > 0) return keysyms.get(keysym);
  for (const [name, { code, description }] of Object.entries(x11.keySyms)) {
    // The first name of a keysym is its proper one. Descriptions start with the character, in brackets.
    if (!keysyms.has(code))
      keysyms.set(code, { name: name.slice(3), character: /^\((.)\)/u.exec(description ?? "")?.[1] });
  }
  return keysyms.get(keysym);
}

export const nameOf = (keysym: number): string | undefined => described(keysym)?.name;

export function characterOf(keysym: number): string | undefined {
  if (keysym >= 0x20 && keysym <= 0xff) return String.fromCodePoint(keysym);
  if (keysym >= UNICODE + 0x20 && keysym <= UNICODE + 0x10ffff) return String.fromCodePoint(keysym - UNICODE);
  if (keysym >= KEYPAD.first && keysym <= KEYPAD.last) return String.fromCodePoint(keysym - KEYPAD.toAscii);
  return described(keysym)?.character;
}

/** One character can have two keysyms, so sequences go by character where there is one. */
const stepOf = (keysym: number): string => `<${characterOf(keysym) ?? keysym}>`;

function keysymNamed(name: string): number {
  return (
    x11.keySyms[`XK_${name}`]?.code ?? (/^U[\da-f]{4,6}$/i.test(name) ? UNICODE + Number(`0x${name.slice(1)}`) : 0)
  );
}

/** Maps each whole sequence to its text, and each prefix of one to null. */
function readSequences(paths: string[]): Map<string, string | null> {
  const sequences = new Map<string, string | null>();
  for (const path of paths.filter(existsSync)) {
    const table = new TextDecoder().decode(readFileSync(path));
    for (const [, keys, text] of table.matchAll(/^[ \t]*((?:<\w+>[ \t]*)+):[ \t]*"((?:[^"\\\n]|\\.)*)"/gm)) {
      let sequence = "";
      for (const [name] of keys.matchAll(/\w+/g)) {
        sequence += stepOf(keysymNamed(name));
        sequences.set(sequence, null);
      }
      sequences.set(sequence, text.replace(/\\(["\\])/g, "$1"));
    }
  }
  return sequences;
}

export class Composer {
  private readonly sequences = readSequences([SYSTEM_TABLE, process.env.XCOMPOSEFILE ?? join(homedir(), ".XCompose")]);
  private begun = "";

  /** The text that this key completes, "" if a sequence swallows it, or undefined if it is no part of one. */
  feed(keysym: number): string | undefined {
    const { begun } = this;
    const sequence = begun + stepOf(keysym);
    const text = this.sequences.get(sequence);
    this.begun = text === null ? sequence : "";
    // Xlib drops a sequence that leads nowhere, with the key that broke it.
    return text ?? (text === null || (begun && characterOf(keysym)) ? "" : undefined);
  }

  reset(): void {
    this.begun = "";
  }
}
