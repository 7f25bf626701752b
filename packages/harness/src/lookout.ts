// Watches the screen until it has settled, and has the changed tiles perceived meanwhile.
import { setTimeout as sleep } from "node:timers/promises";
import { area, type Box, type Frame, overlap, type View } from "@gui-agent/actions";
import {
  type AppWindow,
  ChangeFilter,
  changedPixels,
  copyFrame,
  frameToView,
  resizeFrame,
  type Screen,
} from "@gui-agent/desktop";
import type { Eyes, Scene } from "@gui-agent/model";
import type { Pace } from "./pace.js";

/** For a screen that cannot say when it is drawn on. */
const POLL_MS = 25;
/** Grabbing any faster would show nothing new. */
const REFRESH_MS = 16;
/** For pages that never hold still. */
const RESTLESS_MS = 1500;
/** A caret blinks more slowly than this. */
const SPINNER_GAP_MS = 250;
/** One step of a fade moves no colour further than this. */
const FAINT = 60;

export type Look = {
  scene: Scene;
  /** The view that the scene was read from. It is a copy, and may be kept. */
  frame: Frame;
  /** Whether the screen differs from the last look, by more than a caret, a spinner or a passing flash. */
  changed: boolean;
  /** The foreground window at that moment. */
  window: AppWindow | undefined;
  /** In milliseconds. `grab` is the last tick's, with its diff; `settle` is the whole wait, but for `see`. */
  timings: { settle: number; grab: number; see: number };
};

function isFaint({ x, y, w, h }: Box, before: Frame, after: Frame): boolean {
  for (let row = y; row < y + h; row++) {
    for (let at = (row * after.width + x) * 4, end = at + w * 4; at < end; at++) {
      if (at % 4 < 3 && Math.abs(before.data[at] - after.data[at]) > FAINT) return false;
    }
  }
  return true;
}

export class Lookout {
  /** How many frames have been grabbed. */
  ticks = 0;
  /** The last look. */
  last: Look | undefined;
  /** The last grab, in screen pixels: only a frame that is to be perceived is worth scaling. */
  private live: Frame | undefined;
  private seen: Pick<Look, "scene" | "frame"> | undefined;
  /** Whether any pixel has changed since then. */
  private stale = true;
  private lastStir = Number.NEGATIVE_INFINITY;
  private readonly filter: ChangeFilter;

  constructor(
    private readonly screen: Screen,
    private readonly view: View,
    private readonly eyes: Eyes,
    private readonly signal?: AbortSignal,
  ) {
    this.filter = new ChangeFilter(view.scale);
  }

  async settled(pace: Pace): Promise<Look> {
    const start = performance.now();
    const { moved, grab, seeing } = await this.watch(pace);
    const window = await this.screen.foreground();
    const see = seeing + (await this.perceive());
    const { scene, frame } = this.seen as NonNullable<typeof this.seen>;
    const before = this.last?.frame;
    const lasting = (box: Box) => moved.some((other) => overlap(box, other) > 0);
    const changed = !before || (moved.length > 0 && new ChangeFilter().see(before, frame).some(lasting));
    this.last = { scene, frame, changed, window, timings: { settle: performance.now() - start - see, grab, see } };
    return this.last;
  }

  private async watch(pace: Pace): Promise<{ moved: Box[]; grab: number; seeing: number }> {
    this.filter.acted();
    const start = performance.now();
    const moved: Box[] = [];
    let [firstMove, lastMove]: (number | undefined)[] = [];
    // The screen has mostly finished long before that is certain, so the wait is spent seeing.
    let glance = this.seen ? Number.POSITIVE_INFINITY : start;
    let seeing = 0;
    for (;;) {
      this.signal?.throwIfAborted();
      const now = performance.now();
      const { boxes, fading } = await this.tick(now, pace);
      moved.push(...boxes);
      if (boxes.length > 0 && (!fading || (pace.fadeAnswers && lastMove === undefined))) {
        firstMove ??= now;
        lastMove = now;
        glance = now + pace.stillMs / 2;
      }
      const spinning = Math.min(start + (pace.spinningMs ?? 0), this.lastStir + SPINNER_GAP_MS);
      const due =
        firstMove === undefined || lastMove === undefined
          ? Math.max(start + pace.unchangedMs, spinning)
          : Math.min(lastMove + pace.stillMs, firstMove + RESTLESS_MS);
      if (now >= due) return { moved, grab: performance.now() - now, seeing };
      if (now >= glance) {
        glance = Number.POSITIVE_INFINITY;
        seeing += await this.perceive();
      } else await this.nextDrawing(now + REFRESH_MS, Math.min(due, glance));
    }
  }

  /** The boxes are in view pixels. They are `fading` if all are faint, and where the pace expects that. */
  private async tick(now: number, { fades = [] }: Pace): Promise<{ boxes: Box[]; fading: boolean }> {
    const { region, scale } = this.view;
    const unscaled = { region, scale: 1, width: region.w, height: region.h };
    const frame = await frameToView(await this.screen.grab(), unscaled, this.screen.bounds);
    const before = this.live ?? frame;
    this.live = frame;
    this.ticks++;
    if (Buffer.compare(before.data, frame.data) === 0) return { boxes: [], fading: false };
    this.stale = true;
    this.lastStir = now;
    const found = this.filter.see(before, frame, now);
    const boxes = found.map(({ x, y, w, h }) => ({ x: x / scale, y: y / scale, w: w / scale, h: h / scale }));
    const expected = (box: Box) => fades.reduce((sum, other) => sum + overlap(box, other), 0) > area(box) / 2;
    return { boxes, fading: boxes.every(expected) && found.every((box) => isFaint(box, before, frame)) };
  }

  /** Always ends in a grab, so a drawing that the display fails to report is only seen late. */
  private async nextDrawing(earliest: number, latest: number): Promise<void> {
    const until = (time: number) => Math.max(0, Math.ceil(Math.min(time, latest) - performance.now()));
    if (!this.screen.drawn) return sleep(until(earliest - REFRESH_MS + POLL_MS));
    await this.screen.drawn(until(latest), this.signal);
    if (until(earliest) > 0) await sleep(until(earliest));
  }

  /** Brings the scene up to the last grab, and returns how long that took. */
  private async perceive(): Promise<number> {
    if (!this.stale || !this.live) return 0;
    this.stale = false;
    const start = performance.now();
    const scaled = await resizeFrame(this.live, this.view.width, this.view.height);
    const tiles = this.seen && changedPixels(this.seen.frame, scaled);
    if (tiles?.length === 0) return 0;
    const frame = scaled === this.live ? copyFrame(scaled) : scaled;
    this.seen = { frame, scene: await this.eyes.see(frame, tiles) };
    return performance.now() - start;
  }
}
