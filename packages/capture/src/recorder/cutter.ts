// Cuts what the recorder sees and hears into segments, and writes them.
//
// Everything first waits a second in memory. That puts input and frames in their true order, and leaves time to
// take it all back when a window turns out to be blocked: a browser shows a page before it changes its title.
import type { Frame } from "@gui-agent/actions";
import type { AppWindow, Control, Input } from "@gui-agent/desktop";
import type { SegmentEnd } from "@gui-agent/store";
import { appName, isNamedIn, type Sight } from "./blocklist.js";
import { Evidence, type Report } from "./evidence.js";
import type { Exposure } from "./film.js";
import { applyPatch, blankFrame, wholePatch } from "./patch.js";
import type { Heading, RawWriter } from "./raw-file.js";
import { targetOf } from "./target.js";
import { Transcript } from "./transcript.js";

export const HOLD_MS = 1000;
const IDLE_MS = 4000;
const MAX_MS = 300_000;
const MAX_EVENTS = 20_000;

export type Happening = { t: number } & (
  | { sight: Sight }
  | { exposure: Exposure }
  | { input: Input }
  | { focus: Control }
  /** A marker's `label` is the instruction until the next marker. */
  | { cut: SegmentEnd; label?: string }
);

export type Saved = { id: string; app: string; durationMs: number; end: SegmentEnd; inputs: number; withheld: number };

export type CutterOptions = {
  instruction?: string;
  trustedApps: string[];
  /** Whether applications can tell of their controls. */
  accessible: boolean;
  /** The window of the indicator, which takes no input. */
  indicator: number;
  begin(heading: Heading): RawWriter;
  onSaved(saved: Saved): void;
};

type Take = {
  app: AppWindow;
  writer: RawWriter;
  transcript: Transcript;
  start: number;
  lastInput: number;
  inputs: number;
  title?: string;
  held: Set<string>;
};

export class Cutter {
  private readonly evidence = new Evidence();
  /** In order of time. */
  private queue: Happening[] = [];
  private sight: Sight | undefined;
  private newestSight: Sight | undefined;
  /** The screen as of the happenings that have left the queue, and when it last changed. */
  private screen: { frame: Frame; t: number } | undefined;
  private take: Take | undefined;
  /** Segments that have ended, and whose last typing is still being judged. */
  private ending: (Take & { end: SegmentEnd; at: number })[] = [];
  private label: string | undefined;
  private blockedAt = Number.NEGATIVE_INFINITY;
  private wallOffset = 0;

  constructor(private readonly options: CutterOptions) {}

  /** Whether every segment is written. */
  get done(): boolean {
    return !this.take && this.ending.length === 0;
  }

  /** How many things are held in memory. */
  get size(): number {
    const takes = [...this.ending, ...(this.take ? [this.take] : [])];
    return takes.reduce((sum, { transcript }) => sum + transcript.size, this.queue.length + this.evidence.size);
  }

  add(happening: Happening): void {
    this.queue.splice(this.queue.findLastIndex(({ t }) => t <= happening.t) + 1, 0, happening);
  }

  report(report: Report): void {
    this.evidence.add(report);
    if (report.kind === "focus") this.add({ t: report.t, focus: report.control });
  }

  /** If a window that was being recorded is blocked now, all that is still held is dropped, and this returns true. */
  takeBack(sight: Sight): boolean {
    const before = this.newestSight;
    this.newestSight = sight;
    const wasOpen = (app?: AppWindow) =>
      before?.stack.layers.some(
        (layer) => app && layer.app?.id === app.id && layer.kind === "window" && !before.blocked.has(layer.id),
      );
    const turned = ({ id, app, kind }: Sight["stack"]["layers"][number]) =>
      kind === "window" && sight.blocked.has(id) && wasOpen(app);
    if (sight === before || !sight.stack.layers.some(turned)) return false;
    const t = this.queue[0]?.t ?? this.screen?.t ?? 0;
    this.evidence.forgetSince(t);
    this.queue = [{ t, cut: "blocked" }, ...this.queue.filter((happening) => "cut" in happening)];
    return true;
  }

  /** Writes out what is older than the hold. */
  advance(now: number): void {
    this.wallOffset = Date.now() - now;
    while (this.queue.length > 0 && this.queue[0].t <= now - HOLD_MS) this.commit(this.queue.shift() as Happening);
    this.expire(now - HOLD_MS);
    // Runs are judged in the order that they were typed, across segments too.
    while (this.ending.length > 0 && this.finish(this.ending[0], now)) this.ending.shift();
    if (this.ending.length === 0) this.take?.transcript.settle(now);
    this.evidence.forgetBefore((this.ending[0] ?? this.take)?.transcript.waitingSince ?? now - 2 * HOLD_MS);
  }

  /** Saves what has left the hold. What is still in it can no longer be vouched for. */
  stopShort(): void {
    this.end("stop", this.screen?.t ?? 0);
    for (const take of this.ending) this.finish(take, Number.POSITIVE_INFINITY);
  }

  /** Deletes the files of the segments that are not finished. */
  abandon(): void {
    for (const take of [this.take, ...this.ending]) take?.writer.abandon();
  }

  private commit(happening: Happening): void {
    const { t } = happening;
    this.expire(t);
    if ("sight" in happening) this.see(t, happening.sight);
    else if ("exposure" in happening) this.show(t, happening.exposure);
    else if ("input" in happening) this.hear(happening.input);
    else if ("focus" in happening) {
      // A signal that comes just after a blocked window was in front may name a control of that window.
      const own = happening.focus.process === this.take?.app.process && t > this.blockedAt + HOLD_MS;
      if (own) this.take?.transcript.noteFocus(t, happening.focus);
    } else {
      this.end(happening.cut, t);
      if (happening.cut === "marker") this.label = happening.label;
      else this.screen = undefined;
    }
  }

  private expire(t: number): void {
    const { take } = this;
    if (!take) return;
    const [idleAt, fullAt] = [take.lastInput + IDLE_MS, take.start + MAX_MS];
    if (t >= Math.min(idleAt, fullAt)) this.end(idleAt <= fullAt ? "idle" : "length", Math.min(idleAt, fullAt));
    else if (take.transcript.size >= MAX_EVENTS) this.end("length", t);
  }

  private see(t: number, sight: Sight): void {
    const [was, { front }] = [this.sight?.stack.front, sight.stack];
    this.sight = sight;
    if (sight.frontBlocked) this.blockedAt = t;
    if (!front || !this.take) return;
    const own = appName(front) === appName(this.take.app);
    if (front.id !== was?.id && (sight.frontBlocked || !own)) this.end(sight.frontBlocked ? "blocked" : "app", t);
    else if (own && !sight.frontBlocked) this.noteTitle(this.take, t, front.title);
  }

  private noteTitle(take: Take, t: number, title: string): void {
    if (title !== take.title) take.transcript.note({ t, type: "title", title });
    take.title = title;
  }

  private show(t: number, { patches, size }: Exposure): void {
    if (size && (size.width !== this.screen?.frame.width || size.height !== this.screen.frame.height)) {
      this.end("app", t);
      this.screen = { frame: blankFrame(size.width, size.height), t };
    }
    if (!this.screen) return;
    for (const patch of patches) applyPatch(this.screen.frame, patch);
    this.screen.t = t;
    this.take?.writer.frame(t - this.take.start, patches);
  }

  private hear(input: Input): void {
    if (input.type === "up") {
      // It ends whatever its press began, wherever it is let go.
      if (this.take?.held.delete(input.button)) this.write(this.take, input, false);
      return;
    }
    const later = this.queue.filter((happening) => "sight" in happening);
    const target = this.sight && targetOf(input, this.sight, later, this.options.indicator);
    if (!target) {
      this.take?.transcript.endRun();
      return;
    }
    if (this.take && appName(this.take.app) !== appName(target.app)) this.end("app", input.t);
    this.take ??= this.begin(target.app, input.t);
    if (!this.take) return;
    if (input.type === "down") this.take.held.add(input.button);
    this.write(this.take, input, target.certain && isNamedIn(this.options.trustedApps, target.app));
  }

  private write(take: Take, input: Input, trusted: boolean): void {
    take.transcript.add(input, { process: take.app.process, trusted });
    take.lastInput = Math.max(take.lastInput, input.t);
    take.inputs++;
  }

  /** A segment begins with an input, so none is without one. It needs a frame that cannot show that input's effect. */
  private begin(app: AppWindow, t: number): Take | undefined {
    if (!this.screen || this.screen.t > t) return undefined;
    const { begin, instruction, accessible } = this.options;
    const { frame } = this.screen;
    const [start, { width, height }] = [t - 1, frame];
    const startedAt = Math.round(start + this.wallOffset);
    const writer = begin({ startedAt, app: appName(app), width, height, instruction: this.label ?? instruction });
    writer.frame(0, [wholePatch(frame)]);
    const transcript = new Transcript(this.evidence, accessible);
    const take = { app, writer, transcript, start, lastInput: t, inputs: 0, held: new Set<string>() };
    this.noteTitle(take, start, app.title);
    return take;
  }

  private end(end: SegmentEnd, at: number): void {
    if (!this.take) return;
    this.take.transcript.endRun();
    this.ending.push({ ...this.take, end, at: Math.max(at, this.take.lastInput) });
    this.take = undefined;
  }

  private finish({ app, writer, transcript, start, inputs, end, at }: Cutter["ending"][number], now: number): boolean {
    transcript.settle(now);
    if (transcript.waitingSince !== undefined) return false;
    const [events, durationMs] = [transcript.finish(start), at - start];
    if (!writer.finish({ durationMs, end, events })) return true;
    const withheld = events.filter((event) => event.type === "secret" && event.why === "unknown").length;
    this.options.onSaved({ id: writer.id, app: appName(app), durationMs, end, inputs, withheld });
    return true;
  }
}
