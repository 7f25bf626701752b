// `gui-agent replay`: one run as a page.
import { writeFile } from "node:fs/promises";
import { findReplay, replayAnimation, replayPage } from "@gui-agent/harness";
import type { Command } from "commander";

/** Frames show whatever the screen showed. */
const PRIVATE = { mode: 0o600 };

export function register(parent: Command): void {
  parent
    .command("replay")
    .description("write a run as one HTML page: its frames, what the policy saw, its actions and their timings")
    .argument("<rollout>", 'a rollout_id or its start, "last", or the path of a kept run')
    .option("--out <file>", "the page (default: replay-ID.html)")
    .option("--gif <file>", "also write the run as an animation")
    .option("--audit-log <file>", "where the run was logged (default: audit.jsonl in the state folder)")
    .action(async (rollout: string, { out, gif, auditLog }: { out?: string; gif?: string; auditLog?: string }) => {
      const replay = await findReplay(rollout, { auditLog });
      const page = out ?? `replay-${encodeURIComponent(replay.id.slice(0, 8))}.html`;
      await writeFile(page, replayPage(replay), PRIVATE);
      console.log(page);
      if (replay.frames.length === 0) console.error("This run has no frames. They are kept only with --keep-frames.");
      if (gif) await writeFile(gif, await replayAnimation(replay), PRIVATE);
    });
}
