// The X server's clock, which stamps input. Frames are stamped by it too, so that the two can be put in order.
import type { Connection } from "../x11/connection.js";
import { type XEvent, x11 } from "../x11/protocol.js";

const [APPEND, STRING, WM_NAME] = [2, 31, 39];
/** How far the estimate of the offset may fall at each reading, so that it follows a clock that drifts. */
const DRIFT_MS = 0.01;

export class ServerClock {
  private readonly window: number;
  private last: number | undefined;
  private offset = Number.NEGATIVE_INFINITY;

  constructor(private readonly x: Connection) {
    this.window = x.client.AllocID();
    x.client.CreateWindow(this.window, x.root, 0, 0, 1, 1);
    x.client.ChangeWindowAttributes(this.window, { eventMask: x11.eventMask.PropertyChange });
    x.client.on("event", ({ name, wid, time }: XEvent) => {
      if (name !== "PropertyNotify" || wid !== this.window) return;
      this.last = this.unwrap(time as number);
      this.offset = Math.max(this.offset - DRIFT_MS, this.last - performance.now());
    });
  }

  /** Later than every request that was sent, and every event that the server had stamped, before this call. */
  async now(): Promise<number> {
    this.x.check();
    this.x.client.ChangeProperty(APPEND, this.window, WM_NAME, STRING, 8, "");
    await this.x.sync();
    return (this.last as number) + 1;
  }

  /** The server counts in 32 bits, which run out every 49 days. */
  unwrap(time: number): number {
    return this.last === undefined ? time : this.last + ((time - this.last) | 0);
  }

  /** The server's time at a reading of `performance.now()`, to a millisecond or two. */
  at(local: number): number {
    return Math.round(local + this.offset);
  }
}
