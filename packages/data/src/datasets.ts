// Datasets: JSONL files that say which steps of a pool to train on, and how much each one counts.
import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { type Action, isText, TOKENS } from "@gui-agent/actions";
import { jsonLines } from "@gui-agent/common";
import type { Pool } from "@gui-agent/store";
import { z } from "zod";
import { isInstructed, MIN_CONFIDENCE, type Outline, outlines, type SegmentFilter, select } from "./outline.js";
import { Variety } from "./stats.js";

const VERSION = 1;
const HELD_OUT_SHARE = 0.05;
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
type DatasetRow = z.infer<typeof rowSchema>;

/** The rows of one segment. `weights` maps each step to the sum of its rows' weights. */
export type DatasetSegment = { pool: string; segment: string; heldOut: boolean; weights: Map<number, number> };

/** `warnings` name segments that were left out, and what a stage 2 dataset has too little of. */
export type DatasetSummary = { rows: number; segments: number; heldOutSegments: number; warnings: string[] };

export type DatasetOptions = SegmentFilter & {
  /** Stage 3 is like stage 2, for a policy's own runs, which may well leave nothing to learn. */
  stage: 1 | 2 | 3;
  pool: Pool;
  out: string;
  balance?: boolean;
};

/** What must be known of the whole before the first row can be written. */
type PoolSurvey = { segments: number; heldOut: number; names: Map<string, number>; warnings: string[] };

const isHeldOut = (id: string): boolean =>
  createHash("sha256").update(id).digest().readUInt32BE() < HELD_OUT_SHARE * 2 ** 32;

const privateFile = (path: string) => createWriteStream(path, { flush: true, mode: 0o600 });

/** Outlines wait in the file `spool`, so that the pool is read once and memory does not grow with it. */
async function surveyPool(options: DatasetOptions, spool: string): Promise<PoolSurvey> {
  const { stage, pool } = options;
  const survey: PoolSurvey = { segments: 0, heldOut: 0, names: new Map(), warnings: [] };
  const variety = new Variety();
  const entries = select(pool, options).filter(
    ({ source, confidence }) => stage === 1 || (source !== "specimen" && confidence >= MIN_CONFIDENCE),
  );
  function* lines(): Generator<string> {
    for (const outline of outlines(pool, entries, (message) => survey.warnings.push(message))) {
      if (outline.steps.length === 0 || (stage > 1 && !isInstructed(outline))) continue;
      survey.segments++;
      variety.add(outline);
      if (isHeldOut(outline.id)) survey.heldOut++;
      else for (const { name } of outline.steps) survey.names.set(name, (survey.names.get(name) ?? 0) + 1);
      yield `${JSON.stringify(stage === 1 ? { ...outline, instruction: "", keys: [] } : outline)}\n`;
    }
  }
  await pipeline(lines, privateFile(spool));
  if (stage === 2) survey.warnings.push(...variety.warnings());
  return survey;
}

function nothingToWrite(options: DatasetOptions, [damage]: string[]): Error {
  const { stage, pool } = options;
  const fill = 'Fill it with "gui-agent data synth" or "gui-agent capture promote", or name another with --pool.';
  const lack =
    pool.list().length === 0
      ? `is empty. ${fill}`
      : select(pool, options).length === 0
        ? 'has no segment of that source and app. "gui-agent data stats" shows what it has.'
        : damage
          ? `has no usable segment. ${damage}`
          : stage === 1
            ? `has no segment with a step. ${fill}`
            : `has no segment with a step, an instruction and a confidence of ${MIN_CONFIDENCE} or more. Give recordings their instructions with "gui-agent data relabel".`;
  return new Error(`The pool in ${pool.dir} ${lack}`);
}

function copiesOf(names: PoolSurvey["names"]): Map<string, number> {
  const total = [...names.values()].reduce((sum, count) => sum + count, 0);
  const copies = (count: number): number => Math.min(MAX_COPIES, Math.ceil((RARE_SHARE * total) / count));
  return new Map(Array.from(names, ([name, count]) => [name, copies(count)]));
}

async function writeRows(
  options: DatasetOptions,
  survey: PoolSurvey,
  spool: string,
  file: string,
): Promise<DatasetSummary> {
  const { stage, pool, balance } = options;
  const copies = balance ? copiesOf(survey.names) : new Map<string, number>();
  const summary = { rows: 0, segments: 0, heldOutSegments: 0, warnings: survey.warnings };
  async function* lines(): AsyncGenerator<string> {
    // Line readers also break at U+2028, which JSON leaves as it is.
    for await (const line of createInterface({ input: createReadStream(spool, "latin1") })) {
      const { id, instruction, keys, steps }: Outline = JSON.parse(Buffer.from(line, "latin1").toString());
      const needed = survey.heldOut === survey.segments && summary.segments === 0;
      const heldOut = isHeldOut(id) && !needed;
      summary.segments++;
      summary.heldOutSegments += Number(heldOut);
      yield steps
        .map(({ step, kind, name, tokens }) => {
          const weight = balance ? (BALANCED_WEIGHTS[kind] ?? 1) : 1;
          const row: DatasetRow = {
            version: VERSION,
            pool: pool.dir,
            segment: id,
            step,
            tokens,
            weight,
            held_out: heldOut,
          };
          const count = heldOut ? 1 : (copies.get(name) ?? 1);
          summary.rows += count;
          return `${JSON.stringify(stage === 1 ? row : { ...row, instruction, fields: keys })}\n`.repeat(count);
        })
        .join("");
    }
  }
  await pipeline(lines, privateFile(file));
  return summary;
}

/** Replaces `out` only once it is whole. */
export async function writeDataset(options: DatasetOptions): Promise<DatasetSummary> {
  const { stage, out } = options;
  const [spool, partial] = [1, 2].map(() => `${out}.${randomUUID()}.partial`);
  await mkdir(dirname(out), { recursive: true });
  try {
    const survey = await surveyPool(options, spool);
    if (survey.segments === 0 && stage !== 3) throw nothingToWrite(options, survey.warnings);
    const summary = await writeRows(options, survey, spool, partial);
    await rename(partial, out);
    return summary;
  } finally {
    await Promise.all([spool, partial].map((file) => rm(file, { force: true })));
  }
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
