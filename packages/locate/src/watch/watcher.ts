// Follows part of a screen over time, and waits for it to change, to hold still, or to pass a test.
import { setTimeout as sleep } from "node:timers/promises";
import { type Box, type Frame, overlap, union } from "@gui-agent/actions";
import { ChangeWatcher, type Surface } from "@gui-agent/desktop";
import { changesBetween, onScreen, partOf, type Shot } from "./shot.js";

/** Reading costs far more than grabbing, and a spinner would otherwise trigger it on every frame. */
const TEST_GAP_MS = 100;
/** Longer than one step of a spinner. */
const STILL_MS = 150;
/** For screens that never hold still. */
const RESTLESS_MS = 1500;

export class Watcher {
  private known: Box[] = [];
  private readonly changes: ChangeWatcher;

  constructor(
    screen: Pick<Surface, "bounds" | "grab" | "drawn">,
    private readonly box: Box,
    private readonly signal?: AbortSignal,
  ) {
    const grab = async () => {
      this.noteSpinners();
      return partOf({ box: screen.bounds, frame: await screen.grab() }, box).frame;
    };
    this.changes = new ChangeWatcher({ grab, drawn: screen.drawn?.bind(screen) }, signal);
  }

  /** Every spot that has been seen to animate, in screen pixels. */
  get spinners(): Box[] {
    this.noteSpinners();
    return this.known;
  }

  /** The screen as it is now. The shot may be kept. */
  async shot(): Promise<Shot> {
    await this.changes.grab();
    return this.last;
  }

  /** Waits until nothing but carets and spinners has moved for `stillMs`, counted from the call at the earliest. */
  async settled(stillMs = STILL_MS, withinMs = RESTLESS_MS): Promise<{ met: boolean; shot: Shot }> {
    const { still } = await this.changes.settle({ stillMs, unchangedMs: stillMs, withinMs });
    return { met: still, shot: this.last };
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
      await this.changes.nextDrawing(end, performance.now() + TEST_GAP_MS);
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
    this.changes.filter.acted();
    const end = performance.now() + withinMs;
    const changesIn = (shot: Shot) => changesBetween(before, shot, { spinners });
    for (;;) {
      const late = performance.now() >= end;
      const moved = changesIn(await this.shot()).length > 0;
      const lasting = moved ? changesIn((await this.settled()).shot) : [];
      if (lasting.length > 0 || late) return lasting;
      await this.changes.nextDrawing(end);
    }
  }

  /** `count` shots, `gapMs` apart as nearly as grabbing allows, each with its time since the first. */
  async *series(count: number, gapMs: number): AsyncGenerator<{ ms: number; shot: Shot }> {
    const start = performance.now();
    for (let index = 0; index < count; index++) {
      // An early return on the signal is enough, since the shot then rejects with it.
      await sleep(Math.max(0, Math.ceil(start + index * gapMs - performance.now())), undefined, {
        signal: this.signal,
      }).catch(() => {});
      yield { ms: Math.round(performance.now() - start), shot: await this.shot() };
    }
  }

  private get last(): Shot {
    return { box: this.box, frame: this.changes.frame as Frame };
  }

  private noteSpinners(): void {
    for (const spot of this.changes.filter.animations.map((box) => onScreen({ box: this.box }, box))) {
      const same = this.known.filter((known) => overlap(known, spot) > 0);
      this.known = [...this.known.filter((known) => !same.includes(known)), same.reduce(union, spot)];
    }
  }
}
