// A tab's pixels. Chromium sends a lossless frame whenever it draws, so a grab of an unchanged page costs nothing.
import type { Frame } from "@gui-agent/actions";
import { pngToFrame } from "../frames.js";
import type { DevToolsSession } from "./devtools.js";

/** Chromium drops frames while this many are unacknowledged, as when a network keeps this thread busy. */
const MOST_IN_FLIGHT = 3;
/** The most time for which the stream is believed without a screenshot. */
const TRUSTED_MS = 2000;

type ScreencastFrame = { data: string; sessionId: number; metadata: { timestamp?: number } };

/** The width and height in a PNG's header. */
const sizeOf = (base64: string): string => Buffer.from(base64.slice(0, 32), "base64").toString("hex", 16, 24);

export class Screencast {
  /** The last frame that was read. */
  frame: Frame | undefined;
  private png: string | undefined;
  private decoded: string | undefined;
  private streamed: string | undefined;
  private stale = true;
  private capturedAt = 0;
  private acknowledged: number[] = [];
  /** The frames whose acknowledgement is being held back. */
  private withheld: number[] | undefined;

  constructor(
    private readonly session: DevToolsSession,
    private readonly onDrawn: () => void,
  ) {
    session.on<ScreencastFrame>("Page.screencastFrame", (frame) => this.receive(frame));
  }

  /** The stream lags, so after input it may not show yet what that did. */
  invalidate(): void {
    this.stale = true;
  }

  /** Holds the stream back until `resume`, so that Chromium does not encode a frame for every key. */
  pause(): void {
    this.withheld ??= [];
    this.invalidate();
  }

  resume(): void {
    if (!this.withheld) return;
    for (const sessionId of this.withheld) this.acknowledge(sessionId);
    this.withheld = undefined;
    this.invalidate();
  }

  /** Takes a screenshot if the stream cannot be relied on. */
  async refresh(): Promise<void> {
    const now = Date.now();
    if (!this.stale && now - this.capturedAt < TRUSTED_MS) return;
    [this.stale, this.capturedAt] = [false, now];
    try {
      this.png = (await this.session.send<{ data: string }>("Page.captureScreenshot", { optimizeForSpeed: true })).data;
    } catch (error) {
      this.stale = true;
      throw error;
    }
  }

  /** The same object for as long as the pixels are the same. */
  async read(): Promise<Frame | undefined> {
    const { png } = this;
    if (png && png !== this.decoded) [this.frame, this.decoded] = [await pngToFrame(Buffer.from(png, "base64")), png];
    return this.frame;
  }

  private acknowledge(sessionId: number): void {
    this.session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  }

  private receive({ data, sessionId, metadata: { timestamp } }: ScreencastFrame): void {
    if (this.withheld) this.withheld.push(sessionId);
    else this.acknowledge(sessionId);
    const drawnAt = timestamp ? timestamp * 1000 : Date.now();
    this.acknowledged = [...this.acknowledged, Date.now()].slice(-MOST_IN_FLIGHT);
    const dropping = this.acknowledged.length === MOST_IN_FLIGHT && drawnAt < this.acknowledged[0];
    // Taking a screenshot makes Chromium send the same frame again.
    const repeated = data === this.streamed;
    this.streamed = data;
    // Under an emulated pixel ratio the stream has another size, and only tells that something was drawn.
    const usable = !this.png || sizeOf(data) === sizeOf(this.png);
    const fresh = usable && drawnAt >= this.capturedAt && data !== this.png;
    if (fresh) this.png = data;
    const doubted = dropping || (!usable && !repeated);
    this.stale ||= doubted;
    if (fresh || doubted) this.onDrawn();
  }
}
