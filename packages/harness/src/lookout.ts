// Watches the screen until it has settled, and only then has the changed tiles perceived.
import { setTimeout as sleep } from "node:timers/promises";
import { type Box, type Frame, overlap, type View } from "@gui-agent/actions";
import { type AppWindow, ChangeFilter, changedBoxes, copyFrame, frameToView, type Screen } from "@gui-agent/desktop";
import type { Eyes, Scene } from "@gui-agent/model";
import type { Pace } from "./pace.js";

const TICK_MS = 25;
/** For pages that never hold still. */
const RESTLESS_MS = 1500;
/** A caret blinks more slowly than this. */
const SPINNER_GAP_MS = 250;

export type Look = {
  scene: Scene;
  /** The view that the scene was read from. It is a copy, and may be kept. */
  frame: Frame;
  /** Whether the screen differs from the last look, by more than a caret, a spinner or a passing flash. */
  changed: boolean;
  /** The foreground window at that moment. */
  window: AppWindow | undefined;
  /** In milliseconds. `grab` is the last tick's, with its diff; `settle` is the whole wait. */
  timings: { settle: number; grab: number; see: number };
};

export class Lookout {
  /** How many frames have been grabbed. */
  ticks = 0;
  /** The last look. */
  last: Look | undefined;
  private previous: Frame | undefined;
  private readonly filter = new ChangeFilter();

  constructor(
    private readonly screen: Screen,
    private readonly view: View,
    private readonly eyes: Eyes,
    private readonly signal?: AbortSignal,
  ) {}

  async settled(pace: Pace): Promise<Look> {
    const start = performance.now();
    const { frame: live, moved, grab } = await this.watch(pace);
    const window = await this.screen.foreground();
    const settle = performance.now() - start;
    const before = this.last;
    const tiles = before && changedBoxes(before.frame, live);
    if (before && tiles?.length === 0) {
      this.last = { ...before, changed: false, window, timings: { settle, grab, see: 0 } };
      return this.last;
    }
    const frame = copyFrame(live);
    const lasting = (box: Box) => moved.some((other) => overlap(box, other) > 0);
    const changed = !before || new ChangeFilter().see(before.frame, frame).some(lasting);
    const scene = await this.eyes.see(frame, tiles);
    const see = performance.now() - start - settle;
    this.last = { scene, frame, changed, window, timings: { settle, grab, see } };
    return this.last;
  }

  private async watch(pace: Pace): Promise<{ frame: Frame; moved: Box[]; grab: number }> {
    this.filter.acted();
    const start = performance.now();
    const moved: Box[] = [];
    let [firstMove, lastMove, lastStir] = [start, start, Number.NEGATIVE_INFINITY];
    for (;;) {
      this.signal?.throwIfAborted();
      const now = performance.now();
      const frame = await frameToView(await this.screen.grab(), this.view, this.screen.bounds);
      const before = this.previous ?? frame;
      this.previous = frame;
      this.ticks++;
      const stirred = changedBoxes(before, frame).length > 0;
      const boxes = stirred ? this.filter.see(before, frame, now) : [];
      if (stirred) lastStir = now;
      if (boxes.length > 0) {
        if (moved.length === 0) firstMove = now;
        lastMove = now;
        moved.push(...boxes);
      }
      const spinning = now - lastStir < SPINNER_GAP_MS;
      const settled =
        moved.length > 0
          ? now - lastMove >= pace.stillMs || now - firstMove >= RESTLESS_MS
          : now - start >= (spinning ? (pace.spinningMs ?? pace.unchangedMs) : pace.unchangedMs);
      const grab = performance.now() - now;
      if (settled) return { frame, moved, grab };
      await sleep(Math.max(1, TICK_MS - grab));
    }
  }
}
