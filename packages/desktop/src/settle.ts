// Follows part of a screen from grab to grab, and waits for it to hold still.
import { setTimeout as sleep } from "node:timers/promises";
import { area, type Box, type Frame, overlap } from "@gui-agent/actions";
import { ChangeFilter } from "./change-filter.js";
import type { Screen } from "./screen.js";

export type SettleOptions = {
  /** How long the screen must hold still once it has changed. */
  stillMs: number;
  /** How long to wait for a change at all. */
  unchangedMs: number;
  /** The same, while a spinner turns. */
  spinningMs?: number;
  /** How long to wait in all. By default a screen that never holds still gets 1.5 s from its first change. */
  withinMs?: number;
  /** Where a focus ring may fade in or out, which is not worth waiting for. */
  fades?: Box[];
  /** Whether the start of such a fade is the change that is awaited. */
  fadeAnswers?: boolean;
};

/** `moved` has every change during the wait. `grabMs` is the time of the last grab and its comparison. */
export type Settled = { still: boolean; moved: Box[]; grabMs: number };

/** For a screen that cannot say when it is drawn on. */
const POLL_MS = 25;
/** Grabbing any faster would show nothing new. */
const REFRESH_MS = 16;
const RESTLESS_MS = 1500;
/** A caret blinks more slowly than this. */
const SPINNER_GAP_MS = 250;
/** One step of a fade moves no colour further than this. */
const FAINT = 60;

function isFaint({ x, y, w, h }: Box, before: Frame, after: Frame): boolean {
  for (let row = y; row < y + h; row++) {
    for (let at = (row * after.width + x) * 4, end = at + w * 4; at < end; at++) {
      if (at % 4 < 3 && Math.abs(before.data[at] - after.data[at]) > FAINT) return false;
    }
  }
  return true;
}

/** Boxes are in the grabbed frames' pixels, divided by `scale`. */
export class ChangeWatcher {
  grabs = 0;
  /** The last grab. */
  frame: Frame | undefined;
  /** When a pixel last changed, on the clock of `performance.now`. */
  changedAt = Number.NEGATIVE_INFINITY;
  readonly filter: ChangeFilter;

  constructor(
    private readonly source: Pick<Screen, "grab" | "drawn">,
    private readonly signal?: AbortSignal,
    private readonly scale = 1,
  ) {
    this.filter = new ChangeFilter(scale);
  }

  /** What changed since the last grab. It is `fading` if all of it is faint, and mostly inside `fades`. */
  async grab(fades: Box[] = []): Promise<{ boxes: Box[]; fading: boolean }> {
    this.signal?.throwIfAborted();
    const { scale } = this;
    const now = performance.now();
    const frame = await this.source.grab();
    const before = this.frame ?? frame;
    this.frame = frame;
    this.grabs++;
    if (Buffer.compare(before.data, frame.data) === 0) return { boxes: [], fading: false };
    this.changedAt = now;
    const found = this.filter.see(before, frame, now);
    const boxes = found.map(({ x, y, w, h }) => ({ x: x / scale, y: y / scale, w: w / scale, h: h / scale }));
    const expected = (box: Box) => fades.reduce((sum, other) => sum + overlap(box, other), 0) > area(box) / 2;
    return { boxes, fading: boxes.every(expected) && found.every((box) => isFaint(box, before, frame)) };
  }

  /** A screen has mostly finished long before that is certain, so `meanwhile` is run half-way through each pause. */
  async settle(options: SettleOptions, meanwhile?: () => Promise<void>): Promise<Settled> {
    const { stillMs, unchangedMs, spinningMs = 0, withinMs, fades, fadeAnswers } = options;
    const start = performance.now();
    const moved: Box[] = [];
    let lastMove: number | undefined;
    let limit = start + (withinMs ?? Number.POSITIVE_INFINITY);
    let early = this.frame ? Number.POSITIVE_INFINITY : start;
    for (;;) {
      // The screen is known to be still only up to the moment before the grab.
      const now = performance.now();
      const { boxes, fading } = await this.grab(fades);
      moved.push(...boxes);
      if (boxes.length > 0 && (!fading || (fadeAnswers && lastMove === undefined))) {
        if (withinMs === undefined) limit = Math.min(limit, now + RESTLESS_MS);
        lastMove = now;
        early = now + stillMs / 2;
      }
      const spinning = Math.min(start + spinningMs, this.changedAt + SPINNER_GAP_MS);
      const due = lastMove === undefined ? Math.max(start + unchangedMs, spinning) : lastMove + stillMs;
      if (now >= Math.min(due, limit)) return { still: now >= due, moved, grabMs: performance.now() - now };
      if (now >= early) {
        early = Number.POSITIVE_INFINITY;
        await meanwhile?.();
      } else await this.nextDrawing(Math.min(due, limit, early), now + REFRESH_MS);
    }
  }

  /** It returns early on the signal, which the next grab then rejects with. */
  async nextDrawing(latest: number, earliest = performance.now() + REFRESH_MS): Promise<void> {
    const until = (time: number) => Math.max(0, Math.ceil(Math.min(time, latest) - performance.now()));
    await this.source.drawn?.(until(latest), this.signal);
    const pause = until(this.source.drawn ? earliest : earliest - REFRESH_MS + POLL_MS);
    if (pause > 0) await sleep(pause);
  }
}
