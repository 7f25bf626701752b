// Follows part of a screen over time, and waits for it to change, to hold still, or to pass a test.
import { setTimeout as sleep } from "node:timers/promises";
import { type Box, overlap, union } from "@gui-agent/actions";
import { ChangeFilter, type Surface } from "@gui-agent/desktop";
import { changesBetween, onScreen, partOf, type Shot } from "./shot.js";

const POLL_MS = 25;
/** Reading costs far more than grabbing, and a spinner would otherwise trigger it on every frame. */
const TEST_GAP_MS = 100;
/** Longer than one step of a spinner. */
const STILL_MS = 150;
/** For screens that never hold still. */
const RESTLESS_MS = 1500;

export class Watcher {
  /** Every spot that has been seen to animate, in screen pixels. */
  spinners: Box[] = [];
  private readonly filter = new ChangeFilter();
  private last: Shot | undefined;
  private movedAt = 0;

  constructor(
    private readonly screen: Pick<Surface, "bounds" | "grab" | "drawn">,
    private readonly box: Box,
    private readonly signal?: AbortSignal,
  ) {}

  /** The screen as it is now. The shot may be kept. */
  async shot(): Promise<Shot> {
    this.signal?.throwIfAborted();
    const shot = partOf({ box: this.screen.bounds, frame: await this.screen.grab() }, this.box);
    if (!this.last || this.filter.see(this.last.frame, shot.frame).length > 0) this.movedAt = performance.now();
    for (const spot of this.filter.animations.map((box) => onScreen(shot, box))) {
      const same = this.spinners.filter((known) => overlap(known, spot) > 0);
      this.spinners = [...this.spinners.filter((known) => !same.includes(known)), same.reduce(union, spot)];
    }
    this.last = shot;
    return shot;
  }

  /** Waits until nothing but carets and spinners has moved for `stillMs`, counted from the call at the earliest. */
  async settled(stillMs = STILL_MS, withinMs = RESTLESS_MS): Promise<{ met: boolean; shot: Shot }> {
    const start = performance.now();
    for (;;) {
      // The screen is known to be still only up to the moment before the grab.
      const now = performance.now();
      const shot = await this.shot();
      const due = Math.max(start, this.movedAt) + stillMs;
      if (now >= Math.min(due, start + withinMs)) return { met: now >= due, shot };
      await this.drawing(Math.min(due, start + withinMs));
    }
  }

  /** Tries `test` at once, and again whenever the screen has changed. */
  async until(test: (shot: Shot) => Promise<boolean>, withinMs: number): Promise<{ met: boolean; shot: Shot }> {
    const end = performance.now() + withinMs;
    let tried: Shot | undefined;
    for (;;) {
      const late = performance.now() >= end;
      const shot = await this.shot();
      if (!tried || changesBetween(tried, shot).length > 0) {
        if (await test(shot)) return { met: true, shot };
        tried = shot;
      }
      if (late) return { met: false, shot };
      await this.drawing(end, TEST_GAP_MS);
    }
  }

  /**
   * Does `act`, and returns the lasting changes: a button that only flashes changes nothing. It waits `withinMs`
   * for a change to begin. Let the screen settle first, so that its spinners are known.
   */
  async effectOf(act: () => Promise<void>, withinMs: number): Promise<Box[]> {
    const before = await this.shot();
    const { spinners } = this;
    await act();
    this.filter.acted();
    const end = performance.now() + withinMs;
    const changesIn = (shot: Shot) => changesBetween(before, shot, { spinners });
    for (;;) {
      const late = performance.now() >= end;
      const moved = changesIn(await this.shot()).length > 0;
      const lasting = moved ? changesIn((await this.settled()).shot) : [];
      if (lasting.length > 0 || late) return lasting;
      await this.drawing(end);
    }
  }

  /** `count` shots, `gapMs` apart as nearly as grabbing allows, each with its time since the first. */
  async *film(count: number, gapMs: number): AsyncGenerator<{ ms: number; shot: Shot }> {
    const start = performance.now();
    for (let index = 0; index < count; index++) {
      await this.pause(start + index * gapMs - performance.now());
      yield { ms: Math.round(performance.now() - start), shot: await this.shot() };
    }
  }

  /** Returns early on the signal, which the next shot then rejects with. */
  private async pause(ms: number): Promise<void> {
    if (ms > 0) await sleep(Math.ceil(ms), undefined, { signal: this.signal }).catch(() => {});
  }

  private async drawing(latest: number, gapMs = POLL_MS): Promise<void> {
    await this.pause(Math.min(gapMs, latest - performance.now()));
    await this.screen.drawn?.(Math.max(0, Math.ceil(latest - performance.now())), this.signal);
  }
}
