// Decides whether a run of typing may be kept: only if a control that is no password field has itself shown that text.
//
// Knowing where the focus is will not do. Its events come late, Chromium leaves them out for a field that is passed
// through quickly, and a screen lock takes the keys without moving it.
import { type ControlReport, type Input, UNREAD, type Widget } from "@gui-agent/desktop";

export type TimedReport = ControlReport & { t: number };

export type TypingVerdict =
  /** `unread` has the characters that the keys did not give, as the control shows them. */
  { kind: "shown"; control: Widget; unread: string[] } | { kind: "password"; control: Widget };

/** The two clocks agree to about this. */
const SLACK_MS = 3;
/** An application has this long after the last key to show the text. */
export const ECHO_TIMEOUT_MS = 3000;
const MAX_REPORTS = 4000;
/** What fields add, or drop, as they format a value. */
const SEPARATORS = /[\s\-./():,+]/g;

/** The characters that were typed and not erased, as far as the keys alone can tell. */
export function survivingText(keys: Input[]): (Input & { type: "text" })[][] {
  const pieces: (Input & { type: "text" })[][] = [[]];
  let caret = 0;
  for (const input of keys) {
    const piece = pieces[pieces.length - 1];
    const key = input.type === "key" && input.modifiers.length === 0 ? input.key : "";
    if (input.type === "text") piece.splice(caret++, 0, input);
    else if (key === "BackSpace" && caret > 0) piece.splice(--caret, 1);
    else if (key === "Delete") piece.splice(caret, 1);
    else if (key === "Left" && caret > 0) caret--;
    else if (key === "Right" && caret < piece.length) caret++;
    else {
      pieces.push([]);
      caret = 0;
    }
  }
  return pieces.filter((piece) => piece.length > 0);
}

export const piecesOf = (keys: Input[]): string[] =>
  survivingText(keys).map((piece) => piece.map(({ text }) => text).join(""));

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** What `shown` has in the places of the piece's unread characters, if it holds the piece. */
function finderOf(piece: string): (shown: string) => string[] | undefined {
  const pattern = (text: string) => new RegExp(text.split(UNREAD).map(escaped).join("([^\\0-\\x7f])"), "iu");
  const bare = piece.replace(SEPARATORS, "");
  const [exact, loose] = [pattern(piece), bare ? pattern(bare) : undefined];
  return (shown) => (exact.exec(shown.replaceAll("\xa0", " ")) ?? loose?.exec(shown.replace(SEPARATORS, "")))?.slice(1);
}

function inReadingOrder({ box: a }: Widget, { box: b }: Widget): number {
  if (!a || !b) return 0;
  return Math.abs(a.y - b.y) < Math.min(a.h, b.h) ? a.x - b.x : a.y - b.y;
}

export class TypingEvidence {
  /** In order of time. */
  private reports: TimedReport[] = [];
  /** Reports already matched to a run of typing, which must not vouch for the next. */
  private readonly spent = new WeakSet<TimedReport>();

  get size(): number {
    return this.reports.length;
  }

  add(report: TimedReport): void {
    this.reports.splice(this.reports.findLastIndex(({ t }) => t <= report.t) + 1, 0, report);
    if (this.reports.length > MAX_REPORTS) this.reports.shift();
  }

  /** Keeps only what says where the focus was at `t`, and what came later. */
  forgetBefore(t: number): void {
    const focus = this.focusAt(t);
    this.reports = this.reports.filter((report) => report.t >= t - SLACK_MS || report === focus);
  }

  forgetSince(t: number): void {
    this.reports = this.reports.filter((report) => report.t < t);
  }

  focusAt(t: number, accepts = (_: Widget) => true): TimedReport | undefined {
    return this.reports.findLast((report) => report.kind === "focus" && report.t <= t && accepts(report.control));
  }

  /** Whether the focus was in a password field at any time from `from` to `to`. */
  passwordBetween(from: number, to: number): Widget | undefined {
    const reports = [this.focusAt(from), ...this.reports.filter(({ t }) => t >= from && t <= to)];
    return reports.find((report) => report?.control.field === "password")?.control;
  }

  /** Undefined while nothing accounts for the run. Runs must be judged in the order that they were typed. */
  judge(keys: Input[]): TypingVerdict | undefined {
    const [start, end] = [keys[0].t, keys[keys.length - 1].t];
    const typed = keys.flatMap((key) => (key.type === "text" ? key.text : [])).join("");
    const pieces = piecesOf(keys);
    const finders = (pieces.length > 0 ? pieces : [typed]).map(finderOf);
    const found: (string[] | undefined)[] = [];
    const echoes = this.reports.filter(
      (report) =>
        report.kind !== "focus" &&
        report.t >= start - SLACK_MS &&
        report.t <= end + ECHO_TIMEOUT_MS &&
        !this.spent.has(report),
    );
    // A date, or a number in several boxes, is shown by several controls together.
    const latest = new Map<string, { control: Widget; text: string }>();
    let added = "";
    for (const [index, echo] of echoes.entries()) {
      if (echo.kind === "dots") return this.spendDots(echoes.slice(index), [...typed].length);
      if (echo.kind === "focus") continue;
      // Any text has spaces, and a space by itself is more likely to have ticked a box.
      if (!typed.trim() && !(index === 0 && echo.kind === "text" && echo.added && !echo.added.trim())) return undefined;
      latest.set(echo.control.id, echo);
      if (echo.kind === "text") added += echo.added;
      const parts = [...latest.values()].sort((a, b) => inReadingOrder(a.control, b.control));
      const together = parts.map(({ text }) => text).join("");
      finders.forEach((find, piece) => {
        found[piece] ??= find(echo.text) ?? find(together) ?? find(added);
      });
      if (!found.every(Boolean)) continue;
      this.spendEchoes(echoes, index);
      const focus = this.focusAt(end);
      if (focus?.control.field === "password" && focus === this.focusAt(echo.t))
        return { kind: "password", control: focus.control };
      const from = (first: number) =>
        parts
          .slice(first)
          .map(({ text }) => text)
          .join("");
      const first = finders[0](echo.text) ? echo : (parts.findLast((_, part) => finders[0](from(part))) ?? echo);
      return { kind: "shown", control: first.control, unread: found.flat() as string[] };
    }
    return undefined;
  }

  private spendDots(echoes: TimedReport[], count: number): TypingVerdict {
    const { control } = echoes[0];
    let left = count;
    for (const echo of echoes) {
      if (left <= 0 || echo.kind !== "dots" || echo.control.id !== control.id) break;
      this.spent.add(echo);
      left -= echo.count;
    }
    return { kind: "password", control };
  }

  /** A field is read some time after its signal, so the signals that follow may show the same text again. */
  private spendEchoes(echoes: TimedReport[], last: number): void {
    const textOf = (echo: TimedReport) => `${echo.control.id} ${"text" in echo && echo.text}`;
    for (const [index, echo] of echoes.entries()) {
      if (index > last && textOf(echo) !== textOf(echoes[last])) break;
      this.spent.add(echo);
    }
  }
}
