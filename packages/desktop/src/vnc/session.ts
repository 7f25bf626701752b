// One connection to a VNC server, which keeps a copy of its screen up to date.
import { EventEmitter, once } from "node:events";
import type { Box, Frame } from "@gui-agent/actions";
import { Flag } from "../flag.js";
import { Clipboard } from "./clipboard.js";
import { shakeHands } from "./handshake.js";
import { ENCODING, SET_PIXEL_FORMAT, setEncodings, updateRequest } from "./messages.js";
import type { VncServer } from "./options.js";
import { Wire } from "./wire.js";
import { decodeTiles, type Framebuffer, mostBytes, OPAQUE, ZrleStream } from "./zrle.js";

const MESSAGE = { update: 0, colourMap: 1, bell: 2, cutText: 3 };
const MAX_SIDE = 16_384;
const MAX_PIXELS = 7680 * 4320;
const MAX_CURSOR_SIDE = 1024;
const CAPS_LOCK_LED = 0b100;
const CORNER: Box = { x: 0, y: 0, w: 1, h: 1 };
/** A slow or dead link looks like a still screen, so after this long with no news, a grab waits for some. */
const QUIET_MS = 16;

export class Session {
  readonly drawn = new Flag();
  readonly clipboard: Clipboard;
  /** The IP address that was reached. */
  readonly peer: string;
  readonly isWayvnc: boolean;
  /** False where the server does not tell. */
  capsLock = false;
  private framebuffer: Framebuffer;
  private readonly zrle = new ZrleStream();
  private readonly events = new EventEmitter();
  /** The size may change only until the first whole picture. */
  private shown = false;
  private updating = false;
  private heardAt = 0;
  private frames: Uint32Array[] = [];

  private constructor(
    readonly wire: Wire,
    { peer, width, height, name }: Awaited<ReturnType<typeof shakeHands>>,
  ) {
    this.peer = peer;
    this.framebuffer = this.allocate(width, height);
    this.clipboard = new Clipboard(wire);
    this.isWayvnc = name === "WayVNC";
  }

  static async open(server: VncServer): Promise<Session> {
    const wire = new Wire(server);
    const session = new Session(wire, await wire.expecting(shakeHands(wire, server)));
    wire.write(SET_PIXEL_FORMAT, setEncodings());
    void session.listen();
    await session.refresh(session.bounds);
    session.shown = true;
    return session;
  }

  get bounds(): Box {
    return { x: 0, y: 0, w: this.framebuffer.width, h: this.framebuffer.height };
  }

  /** VNC answers no input, but messages are handled in order, so a picture that is asked for after it is the answer. */
  sync(): Promise<void> {
    return this.refresh(CORNER);
  }

  async grab(): Promise<Frame> {
    if (performance.now() - this.heardAt > QUIET_MS) await this.sync();
    while (this.updating) await this.next("update");
    this.wire.ended.throwIfAborted();
    const { width, height, pixels } = this.framebuffer;
    const [last, spare = new Uint32Array(pixels.length)] = this.frames;
    spare.set(pixels);
    this.frames = [spare, last];
    this.drawn.lower();
    return { width, height, data: new Uint8Array(spare.buffer) };
  }

  private async refresh(box: Box): Promise<void> {
    this.wire.write(updateRequest(box, "all"));
    await this.next("corner");
  }

  private async next(event: "update" | "corner"): Promise<void> {
    const signal = this.wire.ended;
    await this.wire.expecting(once(this.events, event, { signal })).catch(() => signal.throwIfAborted());
  }

  private allocate(width: number, height: number): Framebuffer {
    if (width * height === 0 || width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
      throw this.wire.fail(`has a screen of ${width}x${height}; give it one of at most 7680x4320`);
    }
    return { width, height, pixels: new Uint32Array(width * height) };
  }

  private async listen(): Promise<void> {
    const { wire } = this;
    try {
      for (;;) await wire.expecting(this.receive(await wire.number(1)));
    } catch {
      // Any other cause has ended the wire already, and its error stands.
      wire.broken("a picture that cannot be decoded");
      this.zrle.close();
      this.drawn.raise();
    }
  }

  private async receive(type: number): Promise<void> {
    const { wire } = this;
    if (type === MESSAGE.update) await this.update((await wire.read(3)).readUInt16BE(1));
    else if (type === MESSAGE.colourMap) await wire.skip((await wire.read(5)).readUInt16BE(3) * 6);
    else if (type === MESSAGE.cutText) await this.clipboard.receive((await wire.read(7)).readInt32BE(3));
    else if (type !== MESSAGE.bell) throw wire.broken(`a message of unknown type ${type}`);
    this.heardAt = performance.now();
  }

  private async update(rectangles: number): Promise<void> {
    const { framebuffer: before, wire } = this;
    let corner = false;
    this.updating = true;
    for (let left = rectangles; left > 0; left--) {
      const head = await wire.read(12);
      const [x, y, w, h] = [0, 2, 4, 6].map((at) => head.readUInt16BE(at));
      const encoding = head.readInt32BE(8);
      if (encoding !== ENCODING.raw && encoding !== ENCODING.zrle) await this.note(encoding, w, h);
      else {
        await this.paint(encoding, { x, y, w, h });
        corner ||= x === 0 && y === 0;
      }
    }
    this.updating = false;
    wire.write(updateRequest(this.bounds, this.framebuffer === before ? "changes" : "all"));
    this.events.emit("update");
    if (corner) this.events.emit("corner");
  }

  private async paint(encoding: number, box: Box): Promise<void> {
    const { wire, framebuffer } = this;
    const { width, height, pixels } = framebuffer;
    const { x, y, w, h } = box;
    if (x + w > width || y + h > height) throw wire.broken("a picture that lies outside its screen");
    const cornerBefore = pixels[0];
    if (encoding === ENCODING.zrle) {
      const [length, limit] = [await wire.number(4), mostBytes(box)];
      if (length > 2 * limit) throw wire.broken(`${length} bytes for a picture of ${w}x${h}`);
      decodeTiles(await this.zrle.inflate(await wire.read(length), limit), box, framebuffer);
    } else {
      for (let row = y; row < y + h; row++) {
        const bytes = await wire.read(w * 4);
        for (let column = 0; column < w; column++)
          pixels[row * width + x + column] = OPAQUE | bytes.readInt32LE(column * 4);
      }
    }
    // The answer to `sync` is no drawing.
    if (x + y > 0 || w * h > 1 || pixels[0] !== cornerBefore) this.drawn.raise();
  }

  /** A pseudo-encoding carries news in place of pixels. */
  private async note(encoding: number, w: number, h: number): Promise<void> {
    const { wire, bounds } = this;
    if (encoding === ENCODING.ledState) this.capsLock = ((await wire.number(1)) & CAPS_LOCK_LED) !== 0;
    else if (encoding === ENCODING.cursor) {
      if (Math.max(w, h) > MAX_CURSOR_SIDE) throw wire.broken(`a cursor of ${w}x${h}`);
      await wire.skip((w * 4 + Math.ceil(w / 8)) * h);
    } else if (encoding !== ENCODING.desktopSize) throw wire.broken(`encoding ${encoding}, which was not asked for`);
    else if (w !== bounds.w || h !== bounds.h) {
      // Every point that the caller has worked out is now wrong.
      if (this.shown) throw wire.fail(`changed its screen from ${bounds.w}x${bounds.h} to ${w}x${h}; call again`);
      this.framebuffer = this.allocate(w, h);
    }
  }
}
