// Divides a display into monitors, as `xrandr --setmonitor` does.
import { Connection } from "../src/x11/connection.js";

const SET_MONITOR = 43;

export async function setMonitors(display, boxes) {
  const x = await Connection.open(display);
  const { majorOpcode } = await x.extension("randr");
  for (const [name, box] of Object.entries(boxes)) {
    const request = Buffer.alloc(32);
    request.set([majorOpcode, SET_MONITOR, request.length / 4]);
    request.writeUInt32LE(x.root, 4);
    request.writeUInt32LE(await x.atom(name), 8);
    for (const [index, value] of [box.x, box.y, box.w, box.h].entries()) request.writeInt16LE(value, 16 + 2 * index);
    await x.raw(request, "none");
  }
  x.end("The monitors are set.");
}
