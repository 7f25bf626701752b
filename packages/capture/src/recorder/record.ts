// `capture record`: watches a display until it is told to stop, and leaves encrypted segments in the inbox.

import { setTimeout as sleep } from "node:timers/promises";
import { closing } from "@gui-agent/common";
import { type Controls, type InputWatch, openViewer, type Viewer, watchControls } from "@gui-agent/desktop";
import { openVault, type Vault, withPoolForDeleting } from "@gui-agent/store";
import { type Inbox, openInbox } from "../inbox.js";
import { KEEP_DAYS, prune } from "../retention.js";
import { type WindowState, windowStateOf } from "./blocklist.js";
import { BrowserWindows } from "./browser-windows.js";
import { type Config, loadConfig } from "./config.js";
import { FrameEncoder } from "./frame-encoder.js";
import { Hotkeys } from "./hotkeys.js";
import { beginRecording } from "./raw-file.js";
import { checkPlatform, checkRoundTrip, sealProcess } from "./readiness.js";
import { HOLD_MS, type Saved, Segmenter } from "./segmenter.js";

const FRAME_MS = 1000 / 15;

export type RecordOptions = {
  /** Labels every segment. */
  instruction?: string;
  pool?: string;
  /** The path of the config file. */
  config?: string;
  /** Recording ends, and what is open is saved, when this aborts. */
  signal: AbortSignal;
  /** Lines for the user. They hold no title and nothing that was typed. */
  log(line: string): void;
};

function describe({ id, app, durationMs, end, inputs, withheld }: Saved): string {
  const hint =
    withheld > 0 ? ` Typing was withheld ${withheld === 1 ? "once" : `${withheld} times`}; see "capture doctor".` : "";
  return `Saved ${id}: ${JSON.stringify(app)}, ${(durationMs / 1000).toFixed(1)} s, ${inputs} events, ended by ${end}.${hint}`;
}

class Recorder {
  saved = 0;
  private readonly encoder = new FrameEncoder();
  private readonly hotkeys: Hotkeys;
  private segmenter: Segmenter | undefined;
  private windows: WindowState | undefined;
  private browsersVersion = 0;
  private stoppedAt: number | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly config: Config,
    private readonly options: RecordOptions,
  ) {
    this.hotkeys = new Hotkeys(viewer, config, {
      onPause: (t, paused) => {
        this.segmenter?.add({ t, cut: "pause" });
        this.encoder.restart();
        options.log(paused ? "Paused." : "Resumed.");
      },
      onMark: (t, label) => {
        this.segmenter?.add({ t, cut: "marker", label });
        options.log(label ? "Labelled." : "Marked.");
      },
    });
  }

  async run(vault: Vault, inbox: Inbox): Promise<void> {
    const { viewer, config, options } = this;
    const controls = await this.watchControls();
    const segmenter = new Segmenter({
      instruction: options.instruction?.trim(),
      trustedApps: config.trust_typing_in,
      accessible: controls !== undefined,
      indicator: viewer.indicator.id,
      begin: (heading) => beginRecording(vault, inbox, heading),
      onSaved: (saved) => {
        this.saved++;
        options.log(describe(saved));
      },
    });
    this.segmenter = segmenter;
    let input: InputWatch | undefined;
    try {
      input = await viewer.hearInput({
        onEvent: (event, repeat) => {
          const over = this.stoppedAt !== undefined && event.t >= this.stoppedAt;
          if (!over && !this.hotkeys.swallows(event, repeat)) segmenter.add({ t: event.t, input: event });
        },
      });
      await this.hotkeys.start();
      const browsers = new BrowserWindows(config, controls, options.log);
      await browsers.update(await viewer.survey());
      await this.loop(segmenter, input, browsers);
    } catch (error) {
      // When the display or the hook has gone, the work so far is still good.
      if (!isDiskError(error)) segmenter.stopShort();
      throw error;
    } finally {
      input?.close();
      controls?.close();
      segmenter.abandon();
    }
  }

  private watchControls(): Promise<Controls | undefined> {
    return watchControls(process.env.DBUS_SESSION_BUS_ADDRESS, {
      listening: () => !this.hotkeys.paused && !this.windows?.frontBlocked,
      onReport: (report) => this.segmenter?.report({ ...report, t: this.viewer.clock.at(report.at) }),
    }).catch((error) => {
      this.options.log(`No accessibility bus (${error.message}), so all typing is secret. See "capture doctor".`);
      return undefined;
    });
  }

  private async loop(segmenter: Segmenter, input: InputWatch, browsers: BrowserWindows): Promise<void> {
    const { signal, log } = this.options;
    const [pause, mark] = [this.config.pause_key, this.config.mark_key].map((key) => `Ctrl+Alt+${key.toUpperCase()}`);
    for (let announced = false, due = performance.now(); ; ) {
      const stopping = signal.aborted;
      const { now, captured } = await this.look(segmenter, browsers);
      if (captured && !announced)
        log(`Recording. ${pause} pauses, ${mark} marks a task (twice to label it), Ctrl+C stops.`);
      announced ||= captured;
      if (stopping && this.stoppedAt === undefined) {
        this.stoppedAt = now;
        segmenter.add({ t: now, cut: "stop" });
      }
      await input.flush();
      this.hotkeys.tick(now);
      segmenter.advance(now);
      if (this.stoppedAt !== undefined && now >= this.stoppedAt + HOLD_MS && segmenter.done) return;
      due = Math.max(due + FRAME_MS, performance.now());
      await sleep(due - performance.now());
    }
  }

  /** The time is read after the grab, so a frame is never stamped earlier than an input whose effect it shows. */
  private async look(segmenter: Segmenter, browsers: BrowserWindows): Promise<{ now: number; captured: boolean }> {
    const { viewer, encoder } = this;
    const stack = await viewer.survey();
    if (!this.hotkeys.paused) void browsers.update(stack);
    if (stack !== this.windows?.stack || browsers.version !== this.browsersVersion)
      [this.windows, this.browsersVersion] = [windowStateOf(this.config, stack, browsers.blocks), browsers.version];
    const { windows } = this;
    viewer.indicator.keepVisible(stack);
    if (segmenter.dropIfNewlyBlocked(windows)) encoder.restart();
    const plan = encoder.plan(windows, performance.now());
    const recording = () => !this.hotkeys.paused && this.stoppedAt === undefined;
    const band = plan !== "nothing" && recording() ? await viewer.grab(stack, plan === "all") : undefined;
    const delta = band && recording() ? encoder.encode(band, performance.now()) : undefined;
    const now = await viewer.clock.now();
    segmenter.add({ t: now, windows });
    if (delta) segmenter.add({ t: now, delta });
    return { now, captured: delta !== undefined };
  }
}

const isDiskError = (error: unknown): boolean => error instanceof Error && "syscall" in error;

/** Raw recordings are not redacted, so they must expire even if nobody schedules `capture prune`. */
function pruneExpired(inbox: Inbox, { pool, log }: RecordOptions): void {
  if (inbox.list().length === 0) return;
  try {
    const { length } = withPoolForDeleting(pool, prune).expired;
    if (length > 0) log(`Deleted the recordings that were not promoted within ${KEEP_DAYS} days: ${length}.`);
  } catch (error) {
    log(`Old recordings could not be deleted. ${(error as Error).message}`);
  }
}

/** Returns the number of segments that were saved. */
export async function record(options: RecordOptions): Promise<number> {
  if (options.instruction?.trim() === "")
    throw new Error("The instruction is empty; say what the task is, or leave it out.");
  checkPlatform();
  const config = loadConfig(options.config);
  sealProcess();
  const [vault, inbox] = [await openVault(), openInbox(options.pool)];
  pruneExpired(inbox, options);
  checkRoundTrip(vault, inbox);
  using viewer = closing(await openViewer(process.env.DISPLAY));
  const session = new Recorder(viewer, config, options);
  try {
    await session.run(vault, inbox);
    return session.saved;
  } catch (cause) {
    if (!isDiskError(cause)) throw cause;
    const reason = (cause as Error).message;
    throw new Error(
      `Recording stopped: cannot write to ${inbox.dir} (${reason}). Make room there. Finished segments are kept.`,
      { cause },
    );
  }
}
