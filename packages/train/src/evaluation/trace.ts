// Follows the server's audit log during a trial, and keeps the screens that its clicks were made on.
import { readFileSync, statSync, watch } from "node:fs";
import { type Action, area, type Frame } from "@gui-agent/actions";
import { changedBoxes, copyFrame, type Screen } from "@gui-agent/desktop";
import type { AuditEntry, Request } from "@gui-agent/harness";

/** A screen, and the clicks made while it stood still. `step` counts a trial's actions from 1. */
export type Panel = { frame: Frame; clicks: { step: number; x: number; y: number }[] };

export type Trace = { entries: AuditEntry[]; panels: Panel[] };

const MAX_PANELS = 4;
/** A change to more of the screen than this is a scroll or another page, where earlier clicks would mislead. */
const NEW_SCREEN = 0.25;

/** Returns a function that stops following. Without a screen, only the entries are kept. */
export function followTrial(auditLog: string, screen?: Screen): () => Promise<Trace> {
  const { entries, panels }: Trace = { entries: [], panels: [] };
  let offset = statSync(auditLog).size;
  let work = Promise.resolve();
  let front: number | undefined;

  async function shoot(): Promise<Panel | undefined> {
    if (!screen) return;
    const frame = copyFrame(await screen.grab());
    const last = panels.at(-1);
    const changed = last ? changedBoxes(last.frame, frame).reduce((sum, box) => sum + area(box), 0) : 0;
    const scrolled = entries.at(-1)?.action.kind === "scroll" && changed > 0;
    // A dialog that closes changes little of the screen, and all that its clicks were about.
    const before = front;
    front = (await screen.foreground())?.id;
    if (last && !scrolled && front === before && changed < NEW_SCREEN * area(screen.bounds))
      return Object.assign(last, { frame });
    // The first screens show where things went wrong, and the last how they ended.
    if (panels.length === MAX_PANELS) panels.pop();
    panels.push({ frame, clicks: [] });
    return panels[panels.length - 1];
  }

  /** An action is logged just before it is sent, so the screen is still the one that it was chosen on. */
  async function catchUp(): Promise<void> {
    const log = readFileSync(auditLog);
    const end = log.lastIndexOf("\n") + 1;
    const lines = log.toString("utf8", offset, end).split("\n").slice(0, -1);
    offset = end;
    if (lines.length === 0) return;
    const panel = await shoot();
    for (const entry of lines.map((line): AuditEntry => JSON.parse(line))) {
      const step = entries.push(entry);
      if (entry.action.kind === "click") panel?.clicks.push({ step, x: entry.action.at.x, y: entry.action.at.y });
    }
  }

  const watcher = watch(auditLog, { persistent: false }, () => {
    work = work.then(catchUp);
    // A failure is reported when the trace is asked for.
    work.catch(() => {});
  });
  return async () => {
    watcher.close();
    await work.then(catchUp).then(shoot);
    return { entries, panels };
  };
}

function nameOf(action: Action, request: Request): string {
  switch (action.kind) {
    case "click":
      return `${action.how === "single" ? "" : `${action.how} `}click ${action.at.x},${action.at.y}`;
    case "drag":
      return `drag ${action.phase} ${action.at.x},${action.at.y}`;
    case "nudge":
    case "scroll":
      return `${action.kind} ${action.dx},${action.dy}`;
    case "key":
      return `key ${action.key}`;
    case "wait":
      return `wait ${action.ms}`;
    case "fill":
      return `fill ${Object.keys(request.form_data ?? {})[action.field]}`;
    case "copy":
      return `copy words ${action.from}-${action.to}`;
    default:
      return action.kind;
  }
}

/** Values are named by their key or their place, as in the log itself. */
export const describeAction = ({ action, outcome, rule }: AuditEntry, request: Request): string =>
  nameOf(action, request) + (outcome === "sent" ? "" : ` (${rule ?? outcome})`);
