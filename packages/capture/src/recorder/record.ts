// `capture record`: watches a display until it is told to stop, and leaves encrypted segments in the inbox.
import { setTimeout as sleep } from "node:timers/promises";
import { type Controls, type InputWatch, openViewer, type Viewer, watchControls } from "@gui-agent/desktop";
import { openVault, type Vault } from "@gui-agent/store";
import { type Inbox, openInbox } from "../inbox.js";
import { type Sight, sightOf } from "./blocklist.js";
import { type Config, loadConfig } from "./config.js";
import { Cutter, HOLD_MS, type Saved } from "./cutter.js";
import { Film } from "./film.js";
import { Hotkeys } from "./hotkeys.js";
import { beginRecording } from "./raw-file.js";
import { checkPlatform, checkRoundTrip, sealProcess } from "./readiness.js";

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

class Session {
  saved = 0;
  private readonly film = new Film();
  private readonly hotkeys: Hotkeys;
  private cutter: Cutter | undefined;
  private sight: Sight | undefined;
  private stoppedAt: number | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly config: Config,
    private readonly options: RecordOptions,
  ) {
    this.hotkeys = new Hotkeys(viewer, config, {
      onPause: (t, paused) => {
        this.cutter?.add({ t, cut: "pause" });
        this.film.restart();
        options.log(paused ? "Paused." : "Resumed.");
      },
      onMark: (t, label) => {
        this.cutter?.add({ t, cut: "marker", label });
        options.log(label ? "Labelled." : "Marked.");
      },
    });
  }

  async run(vault: Vault, inbox: Inbox): Promise<void> {
    const { viewer, config, options } = this;
    const controls = await this.watchControls();
    const cutter = new Cutter({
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
    this.cutter = cutter;
    let input: InputWatch | undefined;
    try {
      input = await viewer.hearInput({
        onEvent: (event, repeat) => {
          const over = this.stoppedAt !== undefined && event.t >= this.stoppedAt;
          if (!over && !this.hotkeys.swallows(event, repeat)) cutter.add({ t: event.t, input: event });
        },
      });
      await this.hotkeys.start();
      await this.loop(cutter, input);
    } catch (error) {
      // When the display or the hook has gone, the work so far is still good.
      if (!isDiskError(error)) cutter.stopShort();
      throw error;
    } finally {
      input?.close();
      controls?.close();
      cutter.abandon();
    }
  }

  private watchControls(): Promise<Controls | undefined> {
    return watchControls(process.env.DBUS_SESSION_BUS_ADDRESS, {
      listening: () => !this.hotkeys.paused && !this.sight?.frontBlocked,
      onReport: (report) => this.cutter?.report({ ...report, t: this.viewer.clock.at(report.at) }),
    }).catch((error) => {
      this.options.log(`No accessibility bus (${error.message}), so all typing is secret. See "capture doctor".`);
      return undefined;
    });
  }

  private async loop(cutter: Cutter, input: InputWatch): Promise<void> {
    const { signal, log } = this.options;
    const [pause, mark] = [this.config.pause_key, this.config.mark_key].map((key) => `Ctrl+Alt+${key.toUpperCase()}`);
    for (let announced = false, due = performance.now(); ; ) {
      const stopping = signal.aborted;
      const { now, exposed } = await this.look(cutter);
      if (exposed && !announced)
        log(`Recording. ${pause} pauses, ${mark} marks a task (twice to label it), Ctrl+C stops.`);
      announced ||= exposed;
      if (stopping && this.stoppedAt === undefined) {
        this.stoppedAt = now;
        cutter.add({ t: now, cut: "stop" });
      }
      await input.flush();
      this.hotkeys.tick(now);
      cutter.advance(now);
      if (this.stoppedAt !== undefined && now >= this.stoppedAt + HOLD_MS && cutter.done) return;
      due = Math.max(due + FRAME_MS, performance.now());
      await sleep(due - performance.now());
    }
  }

  /** The time is read after the grab, so a frame is never stamped earlier than an input whose effect it shows. */
  private async look(cutter: Cutter): Promise<{ now: number; exposed: boolean }> {
    const { viewer, film } = this;
    const stack = await viewer.survey();
    const sight = stack === this.sight?.stack ? this.sight : sightOf(this.config, stack);
    this.sight = sight;
    viewer.indicator.keepVisible(stack);
    if (cutter.takeBack(sight)) film.restart();
    const plan = film.plan(sight, performance.now());
    const filming = () => !this.hotkeys.paused && this.stoppedAt === undefined;
    const band = plan !== "nothing" && filming() ? await viewer.grab(stack, plan === "all") : undefined;
    const exposure = band && filming() ? film.develop(band, performance.now()) : undefined;
    const now = await viewer.clock.now();
    cutter.add({ t: now, sight });
    if (exposure) cutter.add({ t: now, exposure });
    return { now, exposed: exposure !== undefined };
  }
}

const isDiskError = (error: unknown): boolean => error instanceof Error && "syscall" in error;

/** Returns the number of segments that were saved. */
export async function record(options: RecordOptions): Promise<number> {
  if (options.instruction?.trim() === "")
    throw new Error("The instruction is empty; say what the task is, or leave it out.");
  checkPlatform();
  const config = loadConfig(options.config);
  sealProcess();
  const [vault, inbox] = [await openVault(), openInbox(options.pool)];
  checkRoundTrip(vault, inbox);
  const viewer = await openViewer(process.env.DISPLAY);
  const session = new Session(viewer, config, options);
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
  } finally {
    viewer.close();
  }
}
