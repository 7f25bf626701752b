// What each key means under each set of modifiers, by XKB's own rules: every group and level, AltGr and the keypad.
import type { Connection } from "../x11/connection.js";
import { getMap, KEY, MAP } from "../x11/keymap.js";
import type { Extensions } from "../x11/protocol.js";

export type KeyState = { mods: number; group: number };
export const MOD = { shift: 1, lock: 2, ctrl: 4, alt: 8, numLock: 16, super: 64 };

type KeyType = { mask: number; levels: Map<number, number> };
type Key = { types: KeyType[]; width: number; keysyms: number[] };

const TYPE = { mask: 0, entries: 5, preserves: 6, end: 8 };
const ENTRY = { active: 0, mask: 1, level: 2, end: 8, preserved: 4 };

export class KeyboardLayout {
  private readonly keys = new Map<number, Key>();

  private constructor(map: Buffer) {
    let at = MAP.body;
    const types = Array.from({ length: map[MAP.types] }, (): KeyType => {
      const type = map.subarray(at, at + TYPE.end);
      const levels = new Map<number, number>();
      for (let index = 0; index < type[TYPE.entries]; index++) {
        const entry = at + TYPE.end + ENTRY.end * index;
        if (map[entry + ENTRY.active]) levels.set(map[entry + ENTRY.mask], map[entry + ENTRY.level]);
      }
      at += TYPE.end + type[TYPE.entries] * (ENTRY.end + (type[TYPE.preserves] ? ENTRY.preserved : 0));
      return { mask: type[TYPE.mask], levels };
    });
    for (let index = 0; index < map[MAP.count]; index++) {
      const length = map.readUInt16LE(at + KEY.count);
      this.keys.set(map[MAP.firstCode] + index, {
        types: [...map.subarray(at, at + (map[at + KEY.groups] & 0xf))].map((type) => types[type]),
        width: map[at + KEY.width],
        keysyms: Array.from({ length }, (_, place) => map.readUInt32LE(at + KEY.keysyms + 4 * place)),
      });
      at += KEY.keysyms + 4 * length;
    }
  }

  static async read(x: Connection, xkb: Extensions["xkb"]): Promise<KeyboardLayout> {
    return new KeyboardLayout(await getMap(x, xkb));
  }

  /** The keysym is 0 for a key with no meaning. `capitalise` says that Caps Lock has yet to be applied. */
  meaning(code: number, { mods, group }: KeyState): { keysym: number; capitalise: boolean } {
    const key = this.keys.get(code);
    if (!key?.types.length) return { keysym: 0, capitalise: false };
    const row = group % key.types.length;
    const { mask, levels } = key.types[row];
    const keysym = key.keysyms[row * key.width + (levels.get(mods & mask) ?? 0)] ?? 0;
    return { keysym, capitalise: (mods & ~mask & MOD.lock) !== 0 };
  }

  /** The key's plain keysym for a shortcut: that of a Latin group where there is one, as applications take it. */
  shortcut(code: number, group: number): number {
    const plain = [group, 0, 1, 2, 3].map((row) => this.meaning(code, { mods: 0, group: row }).keysym);
    return plain.find((keysym) => keysym > 0 && keysym < 0x80) ?? plain[0];
  }

  codesOf(keysym: number): number[] {
    return [...this.keys].filter(([, key]) => key.keysyms.includes(keysym)).map(([code]) => code);
  }
}
