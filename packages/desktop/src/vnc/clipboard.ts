// Puts text on the far side's clipboard, so that what its keyboard lacks can be pasted. That clipboard is never read.
import { constants, deflateSync } from "node:zlib";
import { Flag } from "../flag.js";
import { clipboardMessage, cutText, u32 } from "./messages.js";
import type { Wire } from "./wire.js";

const FLAG = { text: 1, caps: 1 << 24, request: 1 << 25, notify: 1 << 27, provide: 1 << 28 };
const MAX_BYTES = 2 ** 26;

export class Clipboard {
  /** Raised when a program on the far side asks for the text. Only the Extended Clipboard tells that. */
  readonly asked = new Flag();
  /** Whether the server has the Extended Clipboard, which carries any script. */
  extended = false;
  private text = "";

  constructor(private readonly wire: Wire) {}

  /** The empty text clears it. */
  offer(text: string): void {
    this.text = text;
    this.asked.lower();
    // wayvnc ignores an empty text, so a space takes the place of the last one.
    this.wire.write(
      this.extended ? clipboardMessage(FLAG.notify | (text ? FLAG.text : 0)) : cutText(Buffer.from(text || " ")),
    );
  }

  /** Reads the rest of a ServerCutText message. */
  async receive(length: number): Promise<void> {
    const { wire } = this;
    if (Math.abs(length) > MAX_BYTES || (length < 0 && length > -4)) throw wire.broken("a clipboard of an absurd size");
    if (length >= 0) return wire.skip(length);
    const flags = await wire.number(4);
    await wire.skip(-length - 4);
    if (flags & FLAG.caps) {
      this.extended = [FLAG.text, FLAG.notify, FLAG.provide].every((flag) => flags & flag);
      // A size of 0 tells the server to send no text unasked.
      wire.write(clipboardMessage(FLAG.caps | FLAG.request | FLAG.notify | FLAG.provide | FLAG.text, u32(0)));
    } else if (flags & FLAG.request) {
      const text = Buffer.from(`${this.text}\0`);
      const packed = deflateSync(Buffer.concat([u32(text.length), text]), { finishFlush: constants.Z_SYNC_FLUSH });
      wire.write(clipboardMessage(FLAG.provide | FLAG.text, packed));
      this.asked.raise();
    }
  }
}
