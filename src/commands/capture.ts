// `gui-agent capture keygen|promote|status|prune|forget|review`.

import { once } from "node:events";
import { existsSync } from "node:fs";
import {
  forget,
  KEEP_DAYS,
  MAX_SECRETS,
  type Promotion,
  promote,
  prune,
  startReview,
  statusOf,
} from "@gui-agent/capture";
import { closing, replayFolder } from "@gui-agent/common";
import { createKey, KEY_VARIABLE, openPool, openVault, type Pool, withPoolForDeleting } from "@gui-agent/store";
import type { Command } from "commander";
import { moment } from "./moments.js";
import { wholeNumber } from "./numbers.js";

type PoolFlags = { pool?: string; dryRun?: boolean };

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const deleted = (dryRun?: boolean): string => (dryRun ? "Would delete" : "Deleted");

const withPool = <T>(dir: string | undefined, use: (pool: Pool) => T): T =>
  withPoolForDeleting(dir, use, (folder) => console.error(`The disk that holds ${folder} was found full.`));

async function keygen(): Promise<void> {
  const { created, source } = await createKey();
  const place = source === "keychain" ? "the keychain" : KEY_VARIABLE;
  console.log(
    created
      ? `Made a key, and stored it in ${place}. If it is lost, so are the recordings.`
      : `There is a key in ${place} already. It was left as it is.`,
  );
}

function lineFor(outcome: Promotion): string {
  if (outcome.result === "dropped") return "dropped: it holds no action";
  if (outcome.result !== "promoted") return `quarantined: ${outcome.reason}`;
  const { steps, withheld, masked } = outcome;
  return `${counted(steps, "step")}, ${counted(withheld, "value")} withheld, ${counted(masked, "region")} masked`;
}

async function promoteAll({ pool, ...flags }: PoolFlags & { retry?: boolean; maxSecrets: number }): Promise<void> {
  const counts = { promoted: 0, dropped: 0, unsafe: 0, unreadable: 0 };
  for await (const outcome of promote({ ...flags, dir: pool, vault: await openVault() })) {
    counts[outcome.result]++;
    (outcome.result === "unreadable" ? console.error : console.log)(`${outcome.id}  ${lineFor(outcome)}`);
  }
  const { promoted, dropped, unsafe, unreadable } = counts;
  console.log(`Promoted ${promoted}, quarantined ${unsafe + unreadable}, dropped ${dropped}.`);
  if (unreadable > 0) process.exitCode = 1;
}

function status({ pool: dir, json }: PoolFlags & { json?: boolean }): void {
  const report = withPool(dir, statusOf);
  if (json) {
    console.log(JSON.stringify(report, null, 2));
    return;
  }
  const { pool, waiting, quarantined, unfinished, overdue, encrypted, plain } = report;
  const row = (name: string, { count, bytes }: typeof waiting, note: string) =>
    console.log(`${name.padEnd(12)}${String(count).padStart(7)}${(bytes / 1e6).toFixed(1).padStart(10)} MB  ${note}`);
  console.log(`The pool in ${pool}`);
  row("waiting", waiting, 'recorded, for "capture promote"');
  row("quarantined", quarantined, 'set aside, for "capture promote --retry" or "capture forget"');
  row("unfinished", unfinished, "being recorded, or cut off");
  row(
    "promoted",
    encrypted,
    `encrypted; ${counted(encrypted.steps, "step")}; ${encrypted.unlabelled} with no instruction`,
  );
  row("generated", plain, `not encrypted; ${counted(plain.steps, "step")}`);
  for (const { id, reason = "quarantined" } of quarantined.reasons) console.log(`${id}  ${reason}`);
  if (overdue > 0)
    console.log(`${counted(overdue, "recording")} waited for over ${KEEP_DAYS} days, for "capture prune" to delete.`);
}

function pruneOld({ pool: dir, ...flags }: PoolFlags & { days: number }): void {
  const { expired, leftovers } = withPool(dir, (pool) => prune(pool, flags));
  for (const id of expired) console.log(id);
  const parts = [counted(expired.length, "unpromoted recording"), counted(leftovers, "half-written file")];
  console.log(`${deleted(flags.dryRun)} ${parts.join(" and ")}.`);
}

function forgetSome(
  ids: string[],
  { pool: dir, dryRun, ...span }: PoolFlags & { since?: number; until?: number },
): void {
  if (ids.length > 0 === (span.since !== undefined || span.until !== undefined))
    throw new Error("Name the segments to forget, or give a span of time with --since or --until, but not both.");
  // A mistyped path would be made into an empty pool, which has nothing to forget.
  if (dir !== undefined && !existsSync(dir)) throw new Error(`There is no pool in ${dir}, so nothing was deleted.`);
  const { segments: gone, runs } = withPool(dir, (pool) =>
    forget(pool, ids.length > 0 ? ids : span, { dryRun, replayFolder: replayFolder() }),
  );
  for (const id of new Set([...gone, ...runs])) console.log(id);
  const next = gone.length > 0 && !dryRun ? " Write datasets again: they may still hold instructions from them." : "";
  const kept = runs.length > 0 ? ` and ${counted(runs.length, "kept run")}` : "";
  console.log(`${deleted(dryRun)} ${counted(gone.length, "segment")}${kept}.${next}`);
}

async function review({ pool: dir, port }: PoolFlags & { port?: number }): Promise<void> {
  using pool = closing(openPool(dir, { vault: await openVault() }));
  await using server = closing(await startReview(pool, { port }));
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  console.log(`${server.url}\nOpen this address, and keep it to yourself. Ctrl+C ends the review.`);
  await stopped;
}

export function register(parent: Command): void {
  const command = (name: string, description: string) =>
    parent.command(name).description(description).option("--pool <dir>", "the pool, if not the one in the data folder");
  parent
    .command("keygen")
    .description("make the key for recordings, in the keychain; never replaces one")
    .action(keygen);
  command("promote", "redact the secrets in recordings, and add them to the pool")
    .option("--retry", "try the quarantined ones as well")
    .option("--max-secrets <n>", "quarantine a recording if one screen shows more", wholeNumber(0), MAX_SECRETS)
    .action(promoteAll);
  command("status", "count what is stored").option("--json", "print it as JSON").action(status);
  command("prune", "delete old recordings that were not promoted")
    .option("--days <n>", "how long they are kept", wholeNumber(0), KEEP_DAYS)
    .option("--dry-run", "only say what would be deleted")
    .action(pruneOld);
  command("forget", "delete segments, promoted or not, and kept runs, by id or by time")
    .argument("[id...]", "as promote, status and review show them, or a rollout_id")
    .option("--since <time>", "2025-03-07, 2025-03-07T14:30, or an age: 15m, 2h, 3d", moment("start"))
    .option("--until <time>", "the same; a day counts to its end", moment("end"))
    .option("--dry-run", "only say what would be deleted")
    .action(forgetSome);
  command("review", "watch, relabel and drop promoted segments in a local page")
    .option("--port <n>", "on 127.0.0.1; by default a free one", wholeNumber(1, 65535))
    .action(review);
}
