// The `miniwob` and `miniwob_all` sets: MiniWoB++ episodes, judged by the page's own reward.

import { join } from "node:path";
import { readJsonLines } from "@gui-agent/common";
import type { Page } from "playwright-core";
import { z } from "zod";
import { COMPACT_SCREEN } from "./desk/desk.js";
import { painted, reportsArrived } from "./desk/tab.js";
import { type EnvSet, type Episode, type Seeds, seedList } from "./env.js";
import { pypiSource, SETS_DIR } from "./sources/packages.js";
import { files, listen, type Site } from "./web/servers.js";

const SECONDS = 10;
const SEEDS = 5;

type Utterance = string | { utterance: string };

type WobWindow = {
  core: { EPISODE_MAX_TIME: number; startEpisode(): void; startEpisodeReal(): void; getUtterance(): Utterance };
  Math: { seedrandom(seed: number): void };
  WOB_RAW_REWARD_GLOBAL: number;
  WOB_REWARD_REASON: string | null;
  reportReward(reward: number, reason: string | null): void;
};

/** Runs inside the page. Without `seconds` the page keeps its own time limit. */
function beginEpisode({ seed, seconds }: { seed: number; seconds?: number }) {
  const wob = window as unknown as WobWindow;
  // The page calls this when an episode ends, to offer the next.
  wob.core.startEpisode = () => wob.reportReward(wob.WOB_RAW_REWARD_GLOBAL, wob.WOB_REWARD_REASON);
  if (seconds) wob.core.EPISODE_MAX_TIME = seconds * 1000;
  wob.Math.seedrandom(seed);
  wob.core.startEpisodeReal();
  const said = wob.core.getUtterance();
  const instruction = typeof said === "string" ? said : said.utterance;
  return { instruction, timeout_s: Math.min(600, wob.core.EPISODE_MAX_TIME / 1000) };
}

async function openMiniwob(
  page: Page,
  url: string,
  seed: number,
  seconds?: number,
  submit?: boolean,
): Promise<Episode> {
  let reward: number | undefined;
  let wronglySubmitted = false;
  let decide = () => {};
  const decided = new Promise<void>((resolve) => {
    decide = resolve;
  });
  await page.exposeFunction("reportReward", (raw: number, reason: string | null) => {
    reward = raw;
    wronglySubmitted = raw !== 1 && reason !== "timed out";
    decide();
  });
  await page.goto(url);
  await page.addStyleTag({ content: "#reward-display, #click-canvas { display: none }" });
  const request = await page.evaluate(beginEpisode, { seed, seconds });
  await painted(page);
  return {
    request: { ...request, submit },
    decided,
    async judge() {
      await reportsArrived(page);
      const fault = reward === undefined ? "the episode did not end" : `raw reward ${Number(reward.toFixed(2))}`;
      // The clock of the page is the time of one call.
      return { faults: reward === 1 ? [] : [fault], judgedBy: "page", wronglySubmitted, over: true };
    },
  };
}

async function startSite(): Promise<Site> {
  const folder = await pypiSource("miniwob", join(SETS_DIR, "miniwob", "requirements.txt"));
  return listen(files(join(folder, "miniwob", "html")));
}

/** A task whose instruction does not say that its form is to be sent has `submit`. */
const lineSchema = z.object({ task_id: z.string(), tags: z.array(z.string()), submit: z.boolean().optional() });

export function miniwobSet(seeds: Seeds, name: "miniwob" | "miniwob_all" = "miniwob"): EnvSet {
  const tasks = readJsonLines(join(SETS_DIR, "miniwob", "tasks.jsonl"), lineSchema).filter(
    ({ tags }) => name === "miniwob_all" || tags.includes("core"),
  );
  return {
    name,
    screen: COMPACT_SCREEN,
    offline: true,
    envs: tasks.flatMap(({ task_id, tags, submit }) =>
      seedList(seeds, SEEDS).map((seed) => ({
        taskId: task_id,
        seed,
        source: "miniwob",
        tags,
        async reset(desk) {
          const url = `${(await desk.host(startSite)).origin}/miniwob/${task_id}.html`;
          return openMiniwob(await desk.freshPage(), url, seed, tags.includes("core") ? SECONDS : undefined, submit);
        },
      })),
    ),
  };
}
