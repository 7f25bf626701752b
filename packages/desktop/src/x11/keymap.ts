// The keyboard layout: where it has each keysym, and lending its spare key codes to those that it lacks.
//
// The `x11` package has neither of XKB's GetMap and SetMap, so they are packed here. The core request will not do: it
// needs one call for each spare code, and every call keeps a window manager, and so the next click, busy for 80 ms.
import type { Connection } from "./connection.js";
import type { Extensions } from "./protocol.js";

export type KeyPosition = { code: number; shift: boolean };

const GET_MAP = { opcode: 8, bytes: 28, full: 6 };
/** Offsets after the reply's first 8 bytes. */
export const MAP = { minCode: 2, maxCode: 3, types: 7, firstCode: 9, count: 12, body: 32 };
const SET_MAP = { opcode: 9, bytes: 36, present: 6, minCode: 10, maxCode: 11, firstCode: 14, count: 15, keysyms: 16 };
/** One key: four type numbers, then these. */
export const KEY = { groups: 4, width: 5, count: 6, keysyms: 8 };
const [KEY_TYPES, KEY_SYMS] = [1, 2];
/** The kernel's "no key", which toolkits drop. */
export const NO_KEY = 8;
/** A property of the root window that lists the lent codes, so that they can be taken back after a process is killed. */
const LENT = "_GUI_AGENT_LENT_KEYS";
const STRING = 31;

function requestOf(xkb: Extensions["xkb"], opcode: number, bytes: number): Buffer {
  const request = Buffer.alloc(bytes);
  request.writeUInt8(xkb.majorOpcode, 0);
  request.writeUInt8(opcode, 1);
  request.writeUInt16LE(bytes / 4, 2);
  request.writeUInt16LE(xkb.UseCoreKbd, 4);
  return request;
}

/** XKB's GetMap, for the `parts` that are named: key types, keysyms or both. */
export function getMap(x: Connection, xkb: Extensions["xkb"], parts = KEY_TYPES | KEY_SYMS): Promise<Buffer> {
  const request = requestOf(xkb, GET_MAP.opcode, GET_MAP.bytes);
  request.writeUInt16LE(parts, GET_MAP.full);
  return x.raw(request, "reply");
}

/** A key with one keysym. Its type is 0, which ignores the modifiers. */
function keyOf(keysym: number): Buffer {
  const key = Buffer.alloc(KEY.keysyms + 4);
  key[KEY.groups] = key[KEY.width] = key[KEY.count] = 1;
  key.writeUInt32LE(keysym, KEY.keysyms);
  return key;
}

export class Keymap {
  /** Only the first group's plain and shifted levels. The lowest code wins: the main block before the keypad. */
  readonly places = new Map<number, KeyPosition>();
  /** Codes that mean nothing in this layout. */
  readonly spare: number[] = [];
  private readonly keys = new Map<number, Buffer>();

  private constructor(
    private readonly x: Connection,
    private readonly xkb: Extensions["xkb"],
    private readonly map: Buffer,
    leftLent: Map<number, number>,
  ) {
    for (let index = 0, at = MAP.body; index < map[MAP.count]; index++) {
      const code = map[MAP.firstCode] + index;
      const count = map.readUInt16LE(at + KEY.count);
      let key = map.subarray(at, at + KEY.keysyms + 4 * count);
      at += key.length;
      if (count === 1 && key.readUInt32LE(KEY.keysyms) === leftLent.get(code)) key = Buffer.alloc(KEY.keysyms);
      this.keys.set(code, key);
      if (code > NO_KEY && key.subarray(KEY.keysyms).every((byte) => byte === 0)) this.spare.push(code);
      for (let level = 0; level < Math.min(2, count, key[KEY.width]); level++) {
        const keysym = key.readUInt32LE(KEY.keysyms + 4 * level);
        if (keysym !== 0 && !this.places.has(keysym)) this.places.set(keysym, { code, shift: level === 1 });
      }
    }
  }

  /** Takes back any codes that an earlier process left lent. */
  static async read(x: Connection, xkb: Extensions["xkb"]): Promise<Keymap> {
    const [map, note] = await Promise.all([getMap(x, xkb, KEY_SYMS), x.property(x.root, LENT)]);
    const lent = new Map<number, number>(
      [...String(note ?? "").matchAll(/(\d+)=(\d+)/g)].map(([, code, keysym]) => [Number(code), Number(keysym)]),
    );
    const keymap = new Keymap(x, xkb, map, lent);
    if (note && keymap.spare.length > 0) await keymap.restore();
    return keymap;
  }

  /** Gives the spare codes to the first of `keysyms` that the layout lacks, as many as fit. */
  async lend(keysyms: number[]): Promise<Map<number, KeyPosition>> {
    const lacking = [...new Set(keysyms)].filter((keysym) => !this.places.has(keysym)).slice(0, this.spare.length);
    await this.write(new Map(lacking.map((keysym, index) => [this.spare[index], keyOf(keysym)])));
    return new Map(lacking.map((keysym, index) => [keysym, { code: this.spare[index], shift: false }]));
  }

  restore(): Promise<void> {
    return this.write(new Map());
  }

  /** One request covers a range of codes, so the keys between the spare ones are written back as they were read. */
  private async write(changed: Map<number, Buffer>): Promise<void> {
    const [first, last] = [Math.min(...this.spare), Math.max(...this.spare)];
    const keys = [...this.keys].flatMap(([code, key]) =>
      code < first || code > last ? [] : [changed.get(code) ?? key],
    );
    const body = Buffer.concat(keys);
    const request = requestOf(this.xkb, SET_MAP.opcode, SET_MAP.bytes + body.length);
    // No types follow, but the server works out the widths of keys only if they are said to be present.
    request.writeUInt16LE(KEY_TYPES | KEY_SYMS, SET_MAP.present);
    // Chromium rereads its shortcuts' keys only on a "new keyboard" event. A narrower range of codes makes the server
    // send one, and has no other effect.
    request[SET_MAP.minCode] = this.map[MAP.minCode] + 1;
    request[SET_MAP.maxCode] = this.map[MAP.maxCode];
    request[SET_MAP.firstCode] = first;
    request[SET_MAP.count] = keys.length;
    request.writeUInt16LE((body.length - KEY.keysyms * keys.length) / 4, SET_MAP.keysyms);
    body.copy(request, SET_MAP.bytes);
    const { x } = this;
    const property = await x.atom(LENT);
    const note = [...changed].map(([code, key]) => `${code}=${key.readUInt32LE(KEY.keysyms)}`).join(" ");
    x.check();
    if (note) x.client.ChangeProperty(0, x.root, property, STRING, 8, note);
    await x.raw(request, "none");
    if (!note) x.client.DeleteProperty(x.root, property);
  }
}
