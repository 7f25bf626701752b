// Gives recordings their instructions in hindsight. Each is stored as it comes, so a run that is stopped can be run again.

import { type Chat, ChatError } from "@gui-agent/common";
import type { Label, Pool, Segment } from "@gui-agent/store";
import { readable, select } from "../outline.js";
import { labelIn, questionAbout, whatIsSent } from "./prompt.js";
import { summarize } from "./summary.js";
import { templateInstruction } from "./template.js";

export type RelabelOptions = {
  pool: Pool;
  /** With none, instructions are worded from the controls that were used, and nothing leaves the machine. */
  chat?: Chat;
  /** Also show the model two screenshots of each recording. */
  frames?: boolean;
  /** Also replace what an earlier run wrote. A person's instruction is never replaced. */
  again?: boolean;
  app?: string;
  /** Is told what will leave the machine before any of it does, and may refuse. */
  consent?(notice: string): boolean | Promise<boolean>;
  onLabel?(id: string, label: Label): void;
};

/** `left` recordings still wait, because they failed or consent was refused. */
export type RelabelSummary = { labelled: number; left: number; warnings: string[] };

/** After this many failures and no success, the endpoint is taken to be broken. */
const MOST_FAILURES = 3;

function isDue({ task, labelledBy, steps }: Segment, { chat, again }: RelabelOptions): boolean {
  if (steps.length === 0 || labelledBy === "person") return false;
  if (!labelledBy) return task.instruction.trim() === "";
  return Boolean(again || (chat && labelledBy === "template"));
}

/** Returns the reason if the fault may lie with this one segment. */
async function labelFor(segment: Segment, { pool, chat, frames = false }: RelabelOptions): Promise<Label | string> {
  if (!chat) return { ...templateInstruction(summarize(segment)), labelledBy: "template" };
  try {
    const label = labelIn(await chat.ask(await questionAbout(pool, segment, frames)), segment);
    return label
      ? { ...label, labelledBy: "model" }
      : `${chat.model} did not answer with an instruction and a confidence.`;
  } catch (error) {
    if (error instanceof ChatError && ![400, 413, 422].includes(error.status ?? 0)) throw error;
    return (error as Error).message;
  }
}

export async function relabel(options: RelabelOptions): Promise<RelabelSummary> {
  const { pool, chat, app, frames = false } = options;
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const due: string[] = [];
  for (const segment of readable(pool, select(pool, { source: "recording", app }), warn))
    if (isDue(segment, options)) due.push(segment.id);
  const summary = { labelled: 0, left: due.length, warnings };
  if (chat && due.length > 0) {
    const notice = `For each of ${due.length} recordings, this will be sent to ${chat.origin} (${chat.model}): ${whatIsSent(frames)}.`;
    if (options.consent && !(await options.consent(notice))) return summary;
  }

  let failures = 0;
  // A person may label or drop a recording in `capture review` while this runs.
  const waiting = (id: string) => [pool.has(id) && pool.read(id)].find((segment) => segment && isDue(segment, options));
  for (const id of due) {
    const segment = waiting(id);
    const label = segment && (await labelFor(segment, options));
    if (typeof label === "string") {
      warn(`Segment ${JSON.stringify(id)}: ${label}`);
      if (++failures === MOST_FAILURES && summary.labelled === 0) break;
      continue;
    }
    summary.left--;
    if (!label || !waiting(id)) continue;
    pool.relabel(id, label);
    summary.labelled++;
    options.onLabel?.(id, label);
  }
  return summary;
}
