// Observes the screen: waits until it has settled, and has the changed tiles perceived meanwhile.
import { type Box, type Frame, overlap, type View } from "@gui-agent/actions";
import {
  type AppWindow,
  ChangeFilter,
  ChangeWatcher,
  changedPixels,
  FrameHistory,
  frameToView,
  resizeFrame,
  type Screen,
  type SettleOptions,
} from "@gui-agent/desktop";
import type { Eyes, LineReader, Scene } from "@gui-agent/model";

export type Observation = {
  scene: Scene;
  /** The view that the scene was read from. It may be kept, but not its `data`: see `FrameHistory`. */
  frame: Frame;
  reader?: LineReader;
  /** Whether the screen differs from the last observation, by more than a caret, a spinner or a passing flash. */
  changed: boolean;
  /** Whether a caret blinked during the wait. */
  caret?: boolean;
  /** The foreground window at that moment. */
  window: AppWindow | undefined;
  /** In milliseconds. `grab` is the last tick's, with its diff; `settle` is the whole wait, but for `see`. */
  timings: { settle: number; grab: number; see: number };
};

export class ScreenObserver {
  last: Observation | undefined;
  private readonly watcher: ChangeWatcher;
  private readonly frames = new FrameHistory();
  private seen: (Pick<Observation, "scene" | "frame"> & { changedAt: number }) | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly view: View,
    private readonly eyes: Eyes,
    signal?: AbortSignal,
  ) {
    // Only a frame that is to be perceived is worth scaling.
    const unscaled = { region: view.region, scale: 1, width: view.region.w, height: view.region.h };
    const grab = async () => frameToView(await screen.grab(), unscaled, screen.bounds);
    this.watcher = new ChangeWatcher({ grab, drawn: screen.drawn?.bind(screen) }, signal, view.scale);
  }

  /** How many frames have been grabbed. */
  get ticks(): number {
    return this.watcher.grabs;
  }

  async next(options: SettleOptions): Promise<Observation> {
    const start = performance.now();
    let see = 0;
    const perceive = async () => {
      see += await this.perceive();
    };
    this.watcher.filter.acted();
    const { moved, grabMs: grab } = await this.watcher.settle(options, perceive);
    const window = await this.screen.foreground();
    await perceive();
    const { scene, frame } = this.seen as NonNullable<typeof this.seen>;
    const before = this.last?.frame;
    const lasting = (box: Box) => moved.some((other) => overlap(box, other) > 0);
    const changed = !before || (moved.length > 0 && new ChangeFilter().see(before, frame).some(lasting));
    const caret = this.watcher.filter.blinkedAt >= start;
    const timings = { settle: performance.now() - start - see, grab, see };
    this.last = { scene, frame, reader: this.eyes.reader, changed, caret, window, timings };
    return this.last;
  }

  /** Whether more than a caret, a spinner or one of `fades` has changed since the last grab. */
  async hasMoved(fades?: Box[]): Promise<boolean> {
    const { boxes, fading } = await this.watcher.grab(fades);
    return boxes.length > 0 && !fading;
  }

  /** Brings the scene up to the last grab, and returns how long that took. */
  private async perceive(): Promise<number> {
    const { frame: live, changedAt } = this.watcher;
    if (!live || this.seen?.changedAt === changedAt) return 0;
    const start = performance.now();
    const scaled = await resizeFrame(live, this.view.width, this.view.height);
    const tiles = this.seen && changedPixels(this.seen.frame, scaled);
    if (this.seen && tiles?.length === 0) {
      this.seen.changedAt = changedAt;
      return 0;
    }
    const frame = this.frames.keep(scaled);
    this.seen = { frame, changedAt, scene: await this.eyes.see(frame, tiles) };
    return performance.now() - start;
  }
}
