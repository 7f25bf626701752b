// Datasets: JSONL files that say which steps of a pool to train on, and how much each one counts.
import { createHash, randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Action, encodeAction, isText, TOKENS } from "@gui-agent/actions";
import type { Entry, Pool } from "@gui-agent/capture";
import { z } from "zod";
import { jsonLines } from "./json-lines.js";

const VERSION = 1;
const HELD_OUT_SHARE = 0.05;
const MIN_CONFIDENCE = 0.5;
const BALANCED_WEIGHTS: Partial<Record<Action["kind"], number>> = { fill: 4, copy: 4, done: 2 };
/** An action with a smaller share of the training steps is repeated towards this share. */
const RARE_SHARE = 0.02;
const MAX_COPIES = 8;

const knownTokens = new Set<string>(TOKENS);
const isToken = (name: string): boolean => knownTokens.has(name) || isText(name);

const rowSchema = z.object({
  version: z.literal(VERSION, `must be ${VERSION}; write the dataset again, or upgrade gui-agent.`),
  pool: z.string().min(1),
  segment: z.string().min(1),
  step: z.int().nonnegative(),
  tokens: z.array(z.string().refine(isToken, "not a token; write the dataset again.")).min(1),
  weight: z.number().positive(),
  held_out: z.boolean(),
  instruction: z.string().optional(),
  fields: z.array(z.string()).optional(),
});
type Row = z.infer<typeof rowSchema>;

/** The rows of one segment. `weights` maps each step to the sum of its rows' weights. */
export type DatasetSegment = { pool: string; segment: string; heldOut: boolean; weights: Map<number, number> };

export type DatasetSummary = { rows: number; segments: number; heldOutSegments: number };

type Stage = 1 | 2;

/** The little of a segment that its rows need, so that the pool is read once and never held in memory. */
type Outline = { id: string; heldOut: boolean; actions: Action[]; task?: Pick<Row, "instruction" | "fields"> };

const isHeldOut = (id: string): boolean =>
  createHash("sha256").update(id).digest().readUInt32BE() < HELD_OUT_SHARE * 2 ** 32;

const suits = (stage: Stage, entry: Entry): boolean =>
  entry.steps > 0 && (stage === 1 || (entry.source !== "specimen" && entry.confidence >= MIN_CONFIDENCE));

function outlinePool(pool: Pool, stage: Stage): Outline[] {
  const entries = pool.list();
  const outlines: Outline[] = [];
  for (const { id } of entries.filter((entry) => suits(stage, entry))) {
    const { task, steps } = pool.read(id);
    if (stage === 2 && task.instruction.trim() === "") continue;
    outlines.push({
      id,
      heldOut: isHeldOut(id),
      actions: steps.map((step) => step.lesson?.right[0]?.action ?? step.action),
      task: stage === 2 ? { instruction: task.instruction, fields: task.fields.map(({ key }) => key) } : undefined,
    });
  }
  if (outlines.length === 0) {
    const needs = stage === 1 ? "a step" : `a step, an instruction and a confidence of ${MIN_CONFIDENCE} or more`;
    const cause = entries.length === 0 ? "is empty" : `has no segment with ${needs}`;
    throw new Error(
      `The pool in ${pool.dir} ${cause}. Fill it with "gui-agent data synth", or name another with --pool.`,
    );
  }
  if (outlines.every(({ heldOut }) => heldOut)) outlines[0].heldOut = false;
  return outlines;
}

function classOf(action: Action): string {
  if (action.kind === "click") return `click ${action.how}`;
  return action.kind === "key" ? `key ${action.key}` : action.kind;
}

function countCopies(outlines: Outline[]): Map<string, number> {
  const classes = outlines.flatMap(({ heldOut, actions }) => (heldOut ? [] : actions.map(classOf)));
  const counts = new Map<string, number>();
  for (const name of classes) counts.set(name, (counts.get(name) ?? 0) + 1);
  const copies = (count: number): number => Math.min(MAX_COPIES, Math.ceil((RARE_SHARE * classes.length) / count));
  return new Map(Array.from(counts, ([name, count]) => [name, copies(count)]));
}

function tokensOf(action: Action, id: string, step: number): string[] {
  try {
    return encodeAction(action);
  } catch (cause) {
    throw new Error(`Step ${step} of segment ${JSON.stringify(id)} has no tokens: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** Replaces `out` only once it is whole. */
export async function writeDataset(options: {
  stage: Stage;
  pool: Pool;
  out: string;
  balance?: boolean;
}): Promise<DatasetSummary> {
  const { stage, pool, out, balance = false } = options;
  const outlines = outlinePool(pool, stage);
  const copies = balance ? countCopies(outlines) : new Map<string, number>();
  let rows = 0;

  function* lines(): Generator<string> {
    for (const { id, heldOut, actions, task } of outlines) {
      for (const [step, action] of actions.entries()) {
        const row: Row = {
          version: VERSION,
          pool: pool.dir,
          segment: id,
          step,
          tokens: tokensOf(action, id, step),
          weight: balance ? (BALANCED_WEIGHTS[action.kind] ?? 1) : 1,
          held_out: heldOut,
          ...task,
        };
        const count = heldOut ? 1 : (copies.get(classOf(action)) ?? 1);
        rows += count;
        yield `${JSON.stringify(row)}\n`.repeat(count);
      }
    }
  }

  const partial = `${out}.${randomUUID()}.partial`;
  await mkdir(dirname(out), { recursive: true });
  try {
    await pipeline(lines, createWriteStream(partial, { flush: true }));
    await rename(partial, out);
  } finally {
    await rm(partial, { force: true });
  }
  return { rows, segments: outlines.length, heldOutSegments: outlines.filter(({ heldOut }) => heldOut).length };
}

/** Rows may come in any order and from several pools, so datasets can be filtered, shuffled and concatenated. */
export function readDataset(file: string): DatasetSegment[] {
  const pools = new Map<string, string>();
  const groups = new Map<string, DatasetSegment>();
  for (const { value: row, line } of jsonLines(file, rowSchema)) {
    const pool = pools.get(row.pool) ?? resolve(dirname(file), row.pool);
    pools.set(row.pool, pool);
    const key = `${pool}\0${row.segment}`;
    const group = groups.get(key) ?? { pool, segment: row.segment, heldOut: row.held_out, weights: new Map() };
    groups.set(key, group);
    if (group.heldOut !== row.held_out) {
      throw new Error(`${file} line ${line}: held_out differs from the segment's earlier rows; hold out all or none.`);
    }
    group.weights.set(row.step, (group.weights.get(row.step) ?? 0) + row.weight);
  }
  if (groups.size === 0) throw new Error(`${file} has no rows. Write it with "gui-agent data stage1" or "stage2".`);
  return [...groups.values()];
}
