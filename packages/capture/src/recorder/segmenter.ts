// Cuts the recorder's frames and input into segments, and writes them.
//
// Everything first waits a second in memory. That puts input and frames in their true order, and leaves time to
// take it all back when a window turns out to be blocked: a browser shows a page before it changes its title.
import type { Frame } from "@gui-agent/actions";
import type { AppWindow, Input, Widget } from "@gui-agent/desktop";
import type { SegmentEnd } from "@gui-agent/store";
import { appName, isNamedIn, type WindowState } from "./blocklist.js";
import type { FrameDelta } from "./frame-encoder.js";
import { applyPatch, blankFrame, wholePatch } from "./patch.js";
import type { RawWriter, RecordingHeader } from "./raw-file.js";
import { targetOf } from "./target.js";
import { Transcript } from "./transcript.js";
import { type TimedReport, TypingEvidence } from "./typing-evidence.js";

export const HOLD_MS = 1000;
const IDLE_MS = 4000;
const MAX_MS = 300_000;
const MAX_EVENTS = 20_000;

export type QueuedEvent = { t: number } & (
  | { windows: WindowState }
  | { delta: FrameDelta }
  | { input: Input }
  | { focus: Widget }
  /** A marker's `label` is the instruction until the next marker. */
  | { cut: SegmentEnd; label?: string }
);

export type Saved = { id: string; app: string; durationMs: number; end: SegmentEnd; inputs: number; withheld: number };

export type SegmenterOptions = {
  instruction?: string;
  trustedApps: string[];
  /** Whether there is an accessibility bus. */
  accessible: boolean;
  /** The window of the indicator, which takes no input. */
  indicator: number;
  begin(heading: RecordingHeader): RawWriter;
  onSaved(saved: Saved): void;
};

type OpenSegment = {
  app: AppWindow;
  writer: RawWriter;
  transcript: Transcript;
  start: number;
  lastInput: number;
  inputs: number;
  title?: string;
  held: Set<string>;
};

export class Segmenter {
  private readonly evidence = new TypingEvidence();
  /** In order of time. */
  private queue: QueuedEvent[] = [];
  private windows: WindowState | undefined;
  private newestWindows: WindowState | undefined;
  /** The screen as of the events that have left the queue, and when it last changed. */
  private screen: { frame: Frame; t: number } | undefined;
  private segment: OpenSegment | undefined;
  /** Segments that have ended, and whose last typing is still being judged. */
  private ending: (OpenSegment & { end: SegmentEnd; at: number })[] = [];
  private label: string | undefined;
  private blockedAt = Number.NEGATIVE_INFINITY;
  private wallOffset = 0;

  constructor(private readonly options: SegmenterOptions) {}

  /** Whether every segment is written. */
  get done(): boolean {
    return !this.segment && this.ending.length === 0;
  }

  /** How many things are held in memory. */
  get size(): number {
    const segments = [...this.ending, ...(this.segment ? [this.segment] : [])];
    return segments.reduce((sum, { transcript }) => sum + transcript.size, this.queue.length + this.evidence.size);
  }

  add(event: QueuedEvent): void {
    this.queue.splice(this.queue.findLastIndex(({ t }) => t <= event.t) + 1, 0, event);
  }

  report(report: TimedReport): void {
    this.evidence.add(report);
    if (report.kind === "focus") this.add({ t: report.t, focus: report.control });
  }

  /** If a window that was being recorded is blocked now, all that is still held is dropped, and this returns true. */
  dropIfNewlyBlocked(windows: WindowState): boolean {
    const before = this.newestWindows;
    this.newestWindows = windows;
    const wasOpen = (app?: AppWindow) =>
      before?.stack.layers.some(
        (layer) => app && layer.app?.id === app.id && layer.kind === "window" && !before.blocked.has(layer.id),
      );
    const turned = ({ id, app, kind }: WindowState["stack"]["layers"][number]) =>
      kind === "window" && windows.blocked.has(id) && wasOpen(app);
    if (windows === before || !windows.stack.layers.some(turned)) return false;
    const t = this.queue[0]?.t ?? this.screen?.t ?? 0;
    this.evidence.forgetSince(t);
    this.queue = [{ t, cut: "blocked" }, ...this.queue.filter((event) => "cut" in event)];
    return true;
  }

  /** Writes out what is older than the hold. */
  advance(now: number): void {
    this.wallOffset = Date.now() - now;
    while (this.queue.length > 0 && this.queue[0].t <= now - HOLD_MS) this.commit(this.queue.shift() as QueuedEvent);
    this.expire(now - HOLD_MS);
    // Runs are judged in the order that they were typed, across segments too.
    while (this.ending.length > 0 && this.finish(this.ending[0], now)) this.ending.shift();
    if (this.ending.length === 0) this.segment?.transcript.settle(now);
    this.evidence.forgetBefore((this.ending[0] ?? this.segment)?.transcript.waitingSince ?? now - 2 * HOLD_MS);
  }

  /** Saves what is older than the hold. The rest is dropped, since its windows can no longer be checked. */
  stopShort(): void {
    this.end("stop", this.screen?.t ?? 0);
    for (const segment of this.ending) this.finish(segment, Number.POSITIVE_INFINITY);
  }

  /** Deletes the files of the segments that are not finished. */
  abandon(): void {
    for (const segment of [this.segment, ...this.ending]) segment?.writer.abandon();
  }

  private commit(event: QueuedEvent): void {
    const { t } = event;
    this.expire(t);
    if ("windows" in event) this.see(t, event.windows);
    else if ("delta" in event) this.show(t, event.delta);
    else if ("input" in event) this.hear(event.input);
    else if ("focus" in event) {
      // A signal that comes just after a blocked window was in front may name a control of that window.
      const own = event.focus.process === this.segment?.app.process && t > this.blockedAt + HOLD_MS;
      if (own) this.segment?.transcript.noteFocus(t, event.focus);
    } else {
      this.end(event.cut, t);
      if (event.cut === "marker") this.label = event.label;
      else this.screen = undefined;
    }
  }

  private expire(t: number): void {
    const { segment } = this;
    if (!segment) return;
    const [idleAt, fullAt] = [segment.lastInput + IDLE_MS, segment.start + MAX_MS];
    if (t >= Math.min(idleAt, fullAt)) this.end(idleAt <= fullAt ? "idle" : "length", Math.min(idleAt, fullAt));
    else if (segment.transcript.size >= MAX_EVENTS) this.end("length", t);
  }

  private see(t: number, windows: WindowState): void {
    const [was, { front }] = [this.windows?.stack.front, windows.stack];
    this.windows = windows;
    if (windows.frontBlocked) this.blockedAt = t;
    if (!front || !this.segment) return;
    const own = appName(front) === appName(this.segment.app);
    if (front.id !== was?.id && (windows.frontBlocked || !own)) this.end(windows.frontBlocked ? "blocked" : "app", t);
    else if (own && !windows.frontBlocked) this.noteTitle(this.segment, t, front.title);
  }

  private noteTitle(segment: OpenSegment, t: number, title: string): void {
    if (title !== segment.title) segment.transcript.note({ t, type: "title", title });
    segment.title = title;
  }

  private show(t: number, { patches, size }: FrameDelta): void {
    if (size && (size.width !== this.screen?.frame.width || size.height !== this.screen.frame.height)) {
      this.end("app", t);
      this.screen = { frame: blankFrame(size.width, size.height), t };
    }
    if (!this.screen) return;
    for (const patch of patches) applyPatch(this.screen.frame, patch);
    this.screen.t = t;
    this.segment?.writer.frame(t - this.segment.start, patches);
  }

  private hear(input: Input): void {
    if (input.type === "up") {
      // A release belongs to the segment of its press, over whatever window it happens.
      if (this.segment?.held.delete(input.button)) this.write(this.segment, input, false);
      return;
    }
    const later = this.queue.filter((event) => "windows" in event);
    const target = this.windows && targetOf(input, this.windows, later, this.options.indicator);
    if (!target) {
      this.segment?.transcript.endRun();
      return;
    }
    if (this.segment && appName(this.segment.app) !== appName(target.app)) this.end("app", input.t);
    this.segment ??= this.begin(target.app, input.t);
    if (!this.segment) return;
    if (input.type === "down") this.segment.held.add(input.button);
    this.write(this.segment, input, target.certain && isNamedIn(this.options.trustedApps, target.app));
  }

  private write(segment: OpenSegment, input: Input, trusted: boolean): void {
    segment.transcript.add(input, { process: segment.app.process, trusted });
    segment.lastInput = Math.max(segment.lastInput, input.t);
    segment.inputs++;
  }

  /** A segment begins with an input, so none is without one. It needs a frame that cannot show that input's effect. */
  private begin(app: AppWindow, t: number): OpenSegment | undefined {
    if (!this.screen || this.screen.t > t) return undefined;
    const { begin, instruction, accessible } = this.options;
    const { frame } = this.screen;
    const [start, { width, height }] = [t - 1, frame];
    const startedAt = Math.round(start + this.wallOffset);
    const writer = begin({ startedAt, app: appName(app), width, height, instruction: this.label ?? instruction });
    writer.frame(0, [wholePatch(frame)]);
    const transcript = new Transcript(this.evidence, accessible);
    const segment = { app, writer, transcript, start, lastInput: t, inputs: 0, held: new Set<string>() };
    this.noteTitle(segment, start, app.title);
    return segment;
  }

  private end(end: SegmentEnd, at: number): void {
    if (!this.segment) return;
    this.segment.transcript.endRun();
    this.ending.push({ ...this.segment, end, at: Math.max(at, this.segment.lastInput) });
    this.segment = undefined;
  }

  private finish(
    { app, writer, transcript, start, inputs, end, at }: Segmenter["ending"][number],
    now: number,
  ): boolean {
    transcript.settle(now);
    if (transcript.waitingSince !== undefined) return false;
    const [events, durationMs] = [transcript.finish(start), at - start];
    if (!writer.finish({ durationMs, end, events })) return true;
    const withheld = events.filter((event) => event.type === "secret" && event.why === "unknown").length;
    this.options.onSaved({ id: writer.id, app: appName(app), durationMs, end, inputs, withheld });
    return true;
  }
}
