// `gui-agent data`: fills the pool, labels its recordings, and writes datasets from it.

import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { APIS, type Api, type Chat, closing, openChat } from "@gui-agent/common";
import { type DatasetOptions, formatStats, poolStats, relabel, writeDataset, writtenSteps } from "@gui-agent/data";
import {
  REAL_KINDS,
  type RealKind,
  screenshotRealPages,
  screenshotWindows,
  sketchSubtasks,
  synthesize,
  synthesizeReal,
} from "@gui-agent/envs";
import { openPool, unlockPool } from "@gui-agent/store";
import { supplyFrom } from "@gui-agent/train";
import { SingleBar } from "cli-progress";
import { type Command, Option } from "commander";
import { DropCount } from "../dropped.js";
import { share, wholeNumber } from "./numbers.js";
import { formsOption } from "./text.js";

const SOURCES = ["recording", "synth", "specimen", "rollout"];

type SynthFlags = {
  episodes: number;
  firstSeed: number;
  frames: number;
  specimens?: boolean;
  sketches?: boolean;
  real?: true | RealKind;
  forms?: string;
  pool?: string;
};

async function synth({
  episodes,
  firstSeed,
  frames,
  specimens,
  sketches,
  real,
  forms,
  pool: dir,
}: SynthFlags): Promise<void> {
  if (specimens && real === "native")
    throw new Error("Native dialogs have no specimens; their episodes keep screenshots.");
  using pool = closing(openPool(dir));
  const before = pool.list().length;
  const bar = new SingleBar({ noTTYOutput: true, notTTYSchedule: 30_000 });
  bar.start(episodes, 0);
  const dropped = new DropCount();
  const options = { pool, episodes, firstSeed, frameShare: frames, onEpisode: () => bar.increment() };
  const only = real === true ? undefined : real;
  try {
    const sources = { supply: supplyFrom(forms), onDrop: dropped.add };
    if (sketches) await sketchSubtasks({ ...options, written: writtenSteps(), onDrop: dropped.add });
    else if (!real) await synthesize({ ...options, specimens });
    else if (specimens && real === "subtasks") await screenshotWindows(options);
    else if (specimens)
      await screenshotRealPages({
        ...options,
        ...sources,
        only: only === "web" || only === "widgets" ? only : undefined,
      });
    else await synthesizeReal({ ...options, ...sources, only });
  } finally {
    bar.stop();
  }
  const added = pool.list().length - before;
  const had = episodes - added - dropped.total;
  const skipped = had > 0 ? ` It had the other ${had} already; raise --first-seed for new ones.` : "";
  console.log(`Added ${added} segments to the pool in ${pool.dir}.${dropped.text(added)}${skipped}`);
}

function warn(warnings: string[]): void {
  for (const warning of warnings) console.error(`Warning: ${warning}`);
}

type PoolFlags = Pick<DatasetOptions, "source" | "app"> & { pool?: string };

async function dataset(stage: 1 | 2, flags: PoolFlags & { out: string; balance?: boolean }): Promise<void> {
  using pool = closing(await unlockPool(flags.pool));
  const summary = await writeDataset({ ...flags, stage, pool });
  const { rows, segments, heldOutSegments } = summary;
  console.log(`${flags.out}: ${rows} rows from ${segments} segments, ${heldOutSegments} of them held out.`);
  warn(summary.warnings);
}

async function stats(flags: PoolFlags & { json?: boolean }): Promise<void> {
  using pool = closing(await unlockPool(flags.pool));
  const found = poolStats(pool, flags);
  console.log(flags.json ? JSON.stringify(found) : formatStats(found));
  warn(found.warnings);
}

type RelabelFlags = PoolFlags & { endpoint?: string; api?: Api; model?: string; frames?: boolean; yes?: boolean };

function chatFor({ endpoint, api, model, frames }: RelabelFlags): Chat | undefined {
  if (!endpoint && !api) {
    if (model || frames) throw new Error("--model and --frames need --endpoint URL, or --api for a maker's own.");
    return undefined;
  }
  if (!model) throw new Error("Name the endpoint's model with --model.");
  return openChat({ api, url: endpoint, model });
}

async function agreed(notice: string, { yes }: RelabelFlags): Promise<boolean> {
  console.log(notice);
  if (yes || !process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return /^y/i.test(await terminal.question("Send it? [y/N] ").finally(() => terminal.close()));
}

async function label(flags: RelabelFlags): Promise<void> {
  const chat = chatFor(flags);
  using pool = closing(await unlockPool(flags.pool));
  const { labelled, left, warnings } = await relabel({
    ...flags,
    pool,
    chat,
    consent: (notice) => agreed(notice, flags),
    onLabel: (id, { confidence }) => console.log(`${id}: confidence ${confidence}`),
  });
  const how = chat ? `model-labelled by ${chat.model}` : "worded from their controls; nothing left this machine";
  console.log(`${labelled} recordings ${how}.${left ? ` ${left} still wait; run it again to go on.` : ""}`);
  warn(warnings);
  if (left > 0) process.exitCode = 1;
}

export function register(parent: Command): void {
  const command = (name: string, description: string) =>
    parent.command(name).description(description).option("--pool <dir>", "the pool, if not the one in the data folder");
  command("synth", "run the expert on generated or real pages, into the pool")
    .requiredOption("--episodes <n>", "how many pages", wholeNumber(1))
    .option("--first-seed <n>", "seeds that the pool already has are skipped", wholeNumber(0), 0)
    .option("--frames <share>", "the share of episodes that keep a screenshot", share, 1)
    .option("--specimens", "instead of tasks: sheets of text, or with --real, screenshots of web pages or windows")
    .addOption(
      new Option(
        "--real [kind]",
        "sample tasks on real web pages, native dialogs and widget libraries, or on one kind; subtasks are menus, rows and icons",
      ).choices(REAL_KINDS),
    )
    .addOption(
      new Option("--sketches", "subtasks in programs that are laid out as boxes, for the navigator").conflicts([
        "real",
        "specimens",
      ]),
    )
    .addOption(formsOption())
    .action(synth);
  command("relabel", "write instructions for the recordings that have none")
    .option("--endpoint <url>", "a model's base URL; with none, instructions are worded from the controls used")
    .addOption(new Option("--api <kind>", "the endpoint's API, if not OpenAI's; alone, the maker's own").choices(APIS))
    .option("--model <name>", "the endpoint's model")
    .option("--frames", "also send each recording's first and last screenshot")
    .option("--again", "also replace instructions that an earlier run wrote")
    .option("--app <name>", "only the recordings of this app")
    .option("--yes", "do not ask before sending")
    .action(label);
  const selecting = (name: string, description: string) =>
    command(name, description)
      .addOption(new Option("--source <kind>", "only these segments").choices(SOURCES))
      .option("--app <name>", "only the segments of this app");
  selecting("stage1", "write the dataset for seeing, and for acting without instructions")
    .option("--out <file>", "where to write it", join("data", "stage1.jsonl"))
    .action((flags) => dataset(1, flags));
  selecting("stage2", "write the dataset for following instructions")
    .option("--out <file>", "where to write it", join("data", "stage2.jsonl"))
    .option("--balance", "weigh typing and finishing up, and repeat rare actions")
    .action((flags) => dataset(2, flags));
  selecting("stats", "count what the pool holds, and say what it has too little of")
    .option("--json", "print one JSON object")
    .action(stats);
}
