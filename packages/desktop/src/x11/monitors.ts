// The monitors of an X display. The `x11` package stops short of RandR 1.5, which brought them, so they are unpacked here.
import type { Monitor } from "../screen.js";
import type { Connection } from "./connection.js";

const GET_MONITORS = 42;
const GET_ATOM_NAME = 17;
/** Offsets after a reply's first 8 bytes. */
const REPLY = { count: 4, list: 24 };
const MONITOR = { primary: 4, outputs: 6, x: 8, y: 10, w: 12, h: 14, bytes: 24 };

function requestOf(major: number, minor: number, ...words: number[]): Buffer {
  const request = Buffer.alloc(4 + 4 * words.length);
  request.set([major, minor, request.length / 4]);
  for (const [index, word] of words.entries()) request.writeUInt32LE(word, 4 + 4 * index);
  return request;
}

/** Not the library's call, whose cache mixes up the atoms of different servers. */
async function atomName(x: Connection, atom: number): Promise<string> {
  const reply = await x.raw(requestOf(GET_ATOM_NAME, 0, atom), "reply");
  return reply.toString("latin1", REPLY.list, REPLY.list + reply.readUInt16LE(0));
}

/** The active ones. None on a server too old to tell. */
export async function listMonitors(x: Connection): Promise<Monitor[]> {
  const randr = await x.extension("randr").catch(() => undefined);
  x.check();
  if (!randr || (randr.major_version === 1 && randr.minor_version < 5)) return [];
  const reply = await x.raw(requestOf(randr.majorOpcode, GET_MONITORS, x.root, 1), "reply");
  const monitors: Monitor[] = [];
  for (let at = REPLY.list; monitors.length < reply.readUInt32LE(REPLY.count); ) {
    const one = reply.subarray(at);
    const [left, top] = [one.readInt16LE(MONITOR.x), one.readInt16LE(MONITOR.y)];
    monitors.push({
      name: await atomName(x, one.readUInt32LE(0)),
      box: { x: left, y: top, w: one.readUInt16LE(MONITOR.w), h: one.readUInt16LE(MONITOR.h) },
      primary: one[MONITOR.primary] !== 0,
    });
    at += MONITOR.bytes + 4 * one.readUInt16LE(MONITOR.outputs);
  }
  return monitors;
}
