// `gui-agent data harvest`: episodes from the pages of the user's own site.

import { openRedactor, UnsafeError } from "@gui-agent/capture";
import { closing } from "@gui-agent/common";
import { readFieldTypes } from "@gui-agent/data";
import { checkUrls, DroppedTask, harvest } from "@gui-agent/envs";
import { openPool, openVault } from "@gui-agent/store";
import type { Command } from "commander";
import { DropCount } from "../dropped.js";
import { wholeNumber } from "./numbers.js";

type Flags = { episodes: number; testCopy?: boolean; pool?: string };

function dropUnsafe(error: Error): never {
  throw error instanceof UnsafeError ? new DroppedTask("too many secrets", error.message) : error;
}

async function run(urls: string[], flags: Flags): Promise<void> {
  checkUrls(urls);
  using pool = closing(openPool(flags.pool, { vault: await openVault() }));
  await using redactor = closing(await openRedactor());
  const dropped = new DropCount();
  let kept = 0;
  await harvest({
    ...flags,
    urls,
    pool,
    types: readFieldTypes(),
    redact: (segment) => redactor.redact(segment).catch(dropUnsafe),
    onKept(url, { id, steps }) {
      kept++;
      console.log(`${id}: ${steps.length} steps on ${url}`);
    },
    onDrop: dropped.add,
  });
  console.log(`Added ${kept} encrypted segments to the pool in ${pool.dir}.${dropped.text(kept)}`);
  if (kept === 0) process.exitCode = 1;
}

export function register(parent: Command): void {
  parent
    .command("harvest")
    .description("make episodes from the forms of your own site; it only scrolls and looks, and works on a copy")
    .argument("<url...>", "the pages")
    .option("--episodes <n>", "tasks for each page", wholeNumber(1), 10)
    .option("--test-copy", "the site is a test copy: type into its own pages, and really send their forms")
    .option("--pool <dir>", "the pool, if not the one in the data folder")
    .action(run);
}
