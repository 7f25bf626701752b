// The `miniwob` set: MiniWoB++ episodes, judged by the page's own reward.
import { join } from "node:path";
import { readJsonLines } from "@gui-agent/data";
import type { Page } from "playwright-core";
import { z } from "zod";
import { createSites } from "./sites.js";
import { SETS_DIR } from "./sources.js";
import { type EvalSet, type OpenTrial, painted, type Seeds, seedList } from "./trial.js";

const SECONDS = 10;
const SEEDS = 5;

type WobWindow = {
  core: { EPISODE_MAX_TIME: number; startEpisode(): void; startEpisodeReal(): void; getUtterance(): string };
  Math: { seedrandom(seed: number): void };
  WOB_RAW_REWARD_GLOBAL: number;
  reportReward(reward: number): void;
};

/** Runs inside the page, and returns the instruction. */
function beginEpisode({ seed, seconds }: { seed: number; seconds: number }): string {
  const wob = window as unknown as WobWindow;
  // The page calls this when an episode ends, to offer the next.
  wob.core.startEpisode = () => wob.reportReward(wob.WOB_RAW_REWARD_GLOBAL);
  wob.core.EPISODE_MAX_TIME = seconds * 1000;
  wob.Math.seedrandom(seed);
  wob.core.startEpisodeReal();
  return wob.core.getUtterance();
}

async function openMiniwob(page: Page, url: string, seed: number): Promise<OpenTrial> {
  let reward: number | undefined;
  let decide = () => {};
  const decided = new Promise<void>((resolve) => {
    decide = resolve;
  });
  await page.exposeFunction("reportReward", (raw: number) => {
    reward = raw;
    decide();
  });
  await page.goto(url);
  await page.addStyleTag({ content: "#reward-display, #click-canvas { display: none }" });
  const instruction = await page.evaluate(beginEpisode, { seed, seconds: SECONDS });
  await painted(page);
  return {
    request: { instruction, timeout_s: SECONDS },
    decided,
    async judge() {
      // A round trip, so that a reward that is on its way arrives. It fails if the policy closed the page.
      await page.evaluate(() => {}).catch(() => {});
      const fault = reward === undefined ? "the episode did not end" : `raw reward ${Number(reward.toFixed(2))}`;
      return { faults: reward === 1 ? [] : [fault], judgedBy: "page" };
    },
  };
}

export function miniwobSet(seeds: Seeds): EvalSet {
  const sites = createSites();
  const tasks = readJsonLines(join(SETS_DIR, "miniwob", "tasks.jsonl"), z.object({ task_id: z.string() }));
  return {
    name: "miniwob",
    screen: { width: 640, height: 480, scale: 1.5 },
    offline: true,
    trials: tasks.flatMap(({ task_id }) =>
      seedList(seeds, SEEDS).map((seed) => ({
        taskId: task_id,
        seed,
        source: "miniwob",
        tags: [],
        open: async (page) => openMiniwob(page, `${(await sites.get("miniwob")).origin}/miniwob/${task_id}.html`, seed),
      })),
    ),
    close: sites.close,
  };
}
