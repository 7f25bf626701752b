// Grabs the pixels of an X display, through shared memory where the server is on this machine.
import type { Frame } from "@gui-agent/actions";
import { DisplayError } from "../screen.js";
import { type Connection, isRefusal } from "./connection.js";
import { ALL_PLANES, type SharedMemory, Z_PIXMAP } from "./protocol.js";
import { refuseWayland } from "./wayland.js";

export type FrameGrabber = {
  /** The whole screen, or `rows` of it from `top` down. */
  grab(top?: number, rows?: number): Promise<Frame>;
  close(): void;
};

/** Two segments, or none for a remote server or a full /dev/shm. `memory` collects what must be freed. */
async function attachSegments(x: Connection, size: number, memory: (() => void)[]): Promise<SharedMemory[]> {
  try {
    const shm = await x.extension("shm");
    const { provider } = shm;
    if (!provider) return [];
    // The library frees a segment only when the server confirms it, which a dead server never does.
    shm.provider = {
      ...provider,
      create(bytes) {
        const made = provider.create(bytes);
        memory.push(() => provider.destroy(made));
        return made;
      },
    };
    const attach = () => x.ask<SharedMemory>((reply) => shm.createSegment(size, reply));
    return [await attach(), await attach()];
  } catch {
    return [];
  }
}

export async function openGrabber(
  x: Connection,
  width = x.screen.pixel_width,
  height = x.screen.pixel_height,
): Promise<FrameGrabber> {
  const depth = x.screen.root_depth;
  if (depth !== 24 && depth !== 32) {
    throw new DisplayError(`The X display ${x.name} has ${depth} bits a pixel; start it with a depth of 24.`);
  }
  await refuseWayland(x);
  const memory: (() => void)[] = [];
  const segments = await attachSegments(x, width * height * 4, memory);

  async function pixels(top: number, rows: number): Promise<Buffer> {
    const [segment] = segments.reverse();
    if (!segment) return (await x.request("GetImage", Z_PIXMAP, x.root, 0, top, width, rows, ALL_PLANES)).data;
    await x.ask((reply) => segment.getImage(x.root, 0, top, width, rows, ALL_PLANES, Z_PIXMAP, 0, reply));
    return segment.buffer.subarray(0, width * rows * 4);
  }

  return {
    async grab(top = 0, rows = height) {
      try {
        return { width, height: rows, data: await pixels(top, rows) };
      } catch (error) {
        if (!isRefusal(error)) throw error;
        throw x.end(`The X display ${x.name} is no longer ${width}x${height}; open it again.`);
      }
    },
    close() {
      for (const free of memory.splice(0)) free();
    },
  };
}
