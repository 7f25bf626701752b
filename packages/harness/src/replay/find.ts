// Finds a run by its id: among the kept runs, or else in the audit log, which has every run's actions but no frames.
import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { replayFolder, KEPT_RUN_SUFFIX as SUFFIX } from "@gui-agent/common";
import { type AuditEntry, defaultAuditLog } from "../guard/audit.js";
import type { Outcome } from "../guard/rules.js";
import { type Replay, type ReplayStep, readKeptRun } from "./kept-run.js";

export type Places = { auditLog?: string; replayFolder?: string };

function entryOf(line: string): AuditEntry | undefined {
  try {
    const entry = JSON.parse(line.trim());
    return typeof entry.rollout_id === "string" && typeof entry.action.kind === "string" ? entry : undefined;
  } catch {
    // A process that was killed may have left half a line.
    return undefined;
  }
}

/** The lines of the runs whose ids start with `name`. Two runs are enough to know that it is ambiguous. */
async function audited(path: string, name: string): Promise<Map<string, AuditEntry[]>> {
  const runs = new Map<string, AuditEntry[]>();
  if (!existsSync(path)) return runs;
  for await (const line of createInterface(createReadStream(path))) {
    const entry = name === "last" || line.includes(name) ? entryOf(line) : undefined;
    if (!entry || (name !== "last" && !entry.rollout_id.startsWith(name))) continue;
    if (!runs.has(entry.rollout_id)) {
      if (name === "last") runs.clear();
      if (runs.size < 2) runs.set(entry.rollout_id, []);
    }
    runs.get(entry.rollout_id)?.push(entry);
  }
  return runs;
}

function fromAudit(entries: AuditEntry[]): Replay {
  const steps: ReplayStep[] = [];
  for (const { action, outcome: kind, rule, confidence, timings } of entries) {
    const outcome = { kind, rule } as Outcome;
    // An interrupted action has a second line.
    if (kind === "interrupted" && steps.length > 0) steps[steps.length - 1].outcome = outcome;
    else steps.push({ action, outcome, confidence, timings });
  }
  return { id: entries[0].rollout_id, startedAt: entries[0].time, steps, frames: [] };
}

/** `name` is a `rollout_id`, the start of one, "last", or the path of a kept run. */
export async function findReplay(name: string, places: Places = {}): Promise<Replay> {
  const { auditLog = defaultAuditLog(), replayFolder: folder = replayFolder() } = places;
  if (name.endsWith(SUFFIX)) {
    if (!existsSync(name)) throw new Error(`There is no file ${name}.`);
    return readKeptRun(name);
  }
  const wanted = name.trim().toLowerCase();
  if (!wanted) throw new Error('Name a run by its rollout_id, or say "last".');
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(SUFFIX)) : [];
  const kept = files.map((file) => file.slice(0, -SUFFIX.length));
  const pathOf = (id: string) => join(folder, id + SUFFIX);
  const runs = await audited(auditLog, wanted);
  const newest = () => kept.toSorted((a, b) => statSync(pathOf(b)).mtimeMs - statSync(pathOf(a)).mtimeMs).slice(0, 1);
  const alsoKept = wanted !== "last" ? kept.filter((id) => id.startsWith(wanted)) : runs.size === 0 ? newest() : [];
  const [id, other] = new Set([...runs.keys(), ...alsoKept]);
  if (other) throw new Error(`More than one run starts with "${wanted}"; give more of the rollout_id.`);
  if (!id)
    throw new Error(`There is no run "${wanted}" in ${folder} or ${auditLog}; name another log with --audit-log.`);
  return kept.includes(id) ? readKeptRun(pathOf(id)) : fromAudit(runs.get(id) ?? []);
}
