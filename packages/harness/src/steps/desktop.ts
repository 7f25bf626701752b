// The desktop tool: the windows, the monitors, and whether the other tools can work.
import { overlap } from "@gui-agent/actions";
import { type Desktop, isBlockedApp } from "@gui-agent/desktop";
import type { Locator } from "@gui-agent/locate";
import type { DisplaySession } from "../agent.js";
import { type Memory, type StepReply, shown } from "./call.js";
import { regionIn } from "./scope.js";

const MOST_WINDOWS = 50;
const BLANK = { width: 64, height: 64, data: new Uint8Array(64 * 64 * 4) };

async function layoutOf(screen: Desktop, { options }: DisplaySession, memory: Memory) {
  const region = regionIn(screen.bounds, options.region);
  const [front, all, monitors, { x, y }] = await Promise.all([
    screen.foreground(),
    screen.windows(),
    screen.monitors(),
    screen.pointer(),
  ]);
  const windows = all
    .filter(({ box }) => overlap(box, region) > 0)
    .slice(0, MOST_WINDOWS)
    .map((window) => ({
      id: window.id,
      app: window.class || window.process,
      // A terminal's title holds its command, and a password manager's its entry.
      ...(isBlockedApp(window, options.blockedApps) ? { blocked: true } : { title: shown(window.title, memory) }),
      ...(window.id === front?.id && { focused: true }),
      box: window.box,
    }));
  return { screen: screen.bounds, ...(options.region && { region }), pointer: { x, y }, monitors, windows };
}

/** A fault is part of the answer, so that one does not hide the rest. */
export async function survey(session: DisplaySession, locator: Locator, memory: Memory): Promise<StepReply> {
  const faults: string[] = [];
  const note = (error: Error) => void faults.push(error.message);
  const [layout] = await Promise.all([
    session.onDesktop(async (screen) => layoutOf(await screen, session, memory)).catch(note),
    locator.elements(BLANK).catch(note),
  ]);
  const health = { ok: faults.length === 0, faults, busy: session.busy(), dry_run: Boolean(session.options.dryRun) };
  return { result: { health, ...layout } };
}
