// The events of one segment. Typing waits here, in runs, until it is known whether its text may be kept.
import { type Input, UNREAD, type Widget } from "@gui-agent/desktop";
import type { RawEvent } from "../recording.js";
import {
  ECHO_TIMEOUT_MS,
  piecesOf,
  survivingText,
  type TypingEvidence,
  type TypingVerdict,
} from "./typing-evidence.js";

/** `trusted`: the user has opted in for this app, and its window certainly had the keyboard. */
export type TypingTarget = { process: string; trusted: boolean };

type TypingRun = TypingTarget & {
  keys: Input[];
  /** When Tab was last pressed before it. A focus from before then is out of date. */
  tabbedAt: number;
};

const EDITING_KEYS = ["BackSpace", "Delete", "Left", "Right", "Home", "End", "Insert"];
const OPTION_ROLES = ["menu item", "list item"];
/** Less than what is read of a field around its caret. */
const MAX_RUN_KEYS = 500;
/** How long after the typing a trusted app may still report a password field. */
const TRUST_AFTER_MS = 900;

/** Keeps the inputs of one millisecond in order. It is rounded away in the end. */
const TICK = 1 / 512;

const endOf = ({ keys }: TypingRun): number => keys[keys.length - 1].t;

function focusEvent(t: number, control?: Widget): RawEvent {
  if (!control) return { t, type: "focus", field: "unknown" };
  const { field, label, role, box } = control;
  return { t, type: "focus", field, ...(label && { label }), ...(role && { role }), ...(box && { box }) };
}

export class Transcript {
  private readonly events: RawEvent[] = [];
  private readonly focuses: { t: number; control?: Widget }[] = [];
  private readonly spans: { from: number; to: number }[] = [];
  /** Oldest first. The last may still be `open`. */
  private readonly runs: TypingRun[] = [];
  private open: TypingRun | undefined;
  private tabbedAt = Number.NEGATIVE_INFINITY;
  private lastInput = Number.NEGATIVE_INFINITY;
  size = 0;

  /** `patient` is false where no report can come. */
  constructor(
    private readonly evidence: TypingEvidence,
    private readonly patient: boolean,
  ) {}

  /** The time of the first key that has yet to be judged. */
  get waitingSince(): number | undefined {
    return this.runs[0]?.keys[0].t;
  }

  add(heard: Input, target: TypingTarget): void {
    const input = { ...heard, t: Math.max(heard.t, this.lastInput + TICK) };
    this.lastInput = input.t;
    this.size++;
    const editing = input.type === "key" && EDITING_KEYS.includes(input.key) && !input.modifiers.includes("ALT");
    if (input.type === "text" && !this.open) {
      this.open = { ...target, keys: [], tabbedAt: this.tabbedAt };
      this.runs.push(this.open);
    }
    if (this.open && (input.type === "text" || editing)) {
      this.open.trusted &&= target.trusted;
      if (this.open.keys.push(input) >= MAX_RUN_KEYS) this.endRun();
      return;
    }
    if (input.type === "down" || input.type === "key") this.endRun();
    if (input.type === "key" && input.key === "Tab") this.tabbedAt = input.t;
    if (!editing || !this.evidence.passwordBetween(input.t, input.t)) this.events.push(input);
  }

  note(event: RawEvent): void {
    this.size++;
    this.events.push(event);
  }

  noteFocus(t: number, control: Widget): void {
    this.size++;
    this.focuses.push({ t, control });
  }

  endRun(): void {
    this.open = undefined;
  }

  /** Judges the runs that can be judged by `now`. Their keys are then forgotten, unless they are kept. */
  settle(now: number): void {
    for (let run = this.runs[0]; run && run !== this.open; run = this.runs[0]) {
      const verdict = this.evidence.judge(run.keys);
      if (!verdict && this.patient && now < endOf(run) + ECHO_TIMEOUT_MS) return;
      this.write(run, verdict);
      this.runs.shift();
    }
  }

  /** In order, timed from `start`. Each run of typing follows the focus event of its control, with none inside it. */
  finish(start: number): RawEvent[] {
    let last: string | undefined;
    const focuses = this.focuses
      .toSorted((a, b) => a.t - b.t)
      .flatMap(({ t, control }) => {
        const id = control ? `${control.id} ${control.field}` : "";
        if (id === last || this.spans.some(({ from, to }) => t > from && t <= to)) return [];
        last = id;
        return focusEvent(t, control);
      });
    const events = [...this.events, ...focuses].sort((a, b) => a.t - b.t);
    return events.map((event) => ({ ...event, t: Math.max(1, Math.floor(event.t + TICK) - start) }));
  }

  private write(run: TypingRun, verdict: TypingVerdict | undefined): void {
    const { keys, process } = run;
    const [start, end] = [keys[0].t, endOf(run)];
    const focus = this.evidence.focusAt(end, ({ role }) => !OPTION_ROLES.includes(role));
    const own = focus?.control.process === process ? focus : undefined;
    const believed = own && own.t >= run.tabbedAt ? own.control : undefined;
    const password = verdict ? verdict.kind === "password" : believed?.field === "password";
    const risk = this.evidence.passwordBetween(start, end + TRUST_AFTER_MS);
    const trusted = !verdict && run.trusted && !risk && (!own || own.control.field === "unknown");
    if (!verdict && !password && own && keys.every((key) => key.type === "text" && key.text === " ")) {
      this.events.push(...keys.map(({ t }): RawEvent => ({ t, type: "key", key: "space", modifiers: [] })));
      return;
    }
    const control = verdict && !OPTION_ROLES.includes(verdict.control.role) ? verdict.control : believed;
    const from = start - TICK / 2;
    this.spans.push({ from, to: end });
    this.focuses.push({
      t: from,
      control: trusted ? { id: "trusted", process, field: "plain", role: "", label: "" } : control,
    });
    if (verdict?.kind === "shown" || trusted) {
      const unread = verdict?.kind === "shown" ? verdict.unread : [];
      // Only what stands was looked for in the control, so what was erased could have been typed anywhere.
      const texts = new Map<Input, string>();
      for (const key of survivingText(keys).flat())
        texts.set(key, key.text === UNREAD ? (unread.shift() ?? UNREAD) : key.text);
      this.events.push(...keys.map((key) => (key.type === "text" ? { ...key, text: texts.get(key) ?? UNREAD } : key)));
    } else {
      const count = [...piecesOf(keys).join("")].length;
      this.events.push({ t: start, type: "secret", count, why: password ? "password" : "unknown" });
    }
  }
}
