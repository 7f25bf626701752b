// Runs a policy on generated pages through a real display, and keeps the expert's corrections to each state that it reaches.
import { type Action, createView } from "@gui-agent/actions";
import type { Pool, Step } from "@gui-agent/capture";
import {
  type Episode,
  followExpert,
  isCompact,
  isFinal,
  MAX_STEPS,
  openEpisode,
  Random,
  segmentOf,
} from "@gui-agent/data";
import { launchBrowser, openX11Screen, type Screen, startDisplay } from "@gui-agent/desktop";
import { FIRST_LOOK, Lookout, paceAfter, performAction } from "@gui-agent/harness";
import type { Policy } from "@gui-agent/model";

export type RolloutOptions = {
  pool: Pool;
  policy: Policy;
  episodes: number;
  firstSeed: number;
  /** The share of steps at which the expert acts instead, so that late states are reached too. */
  expertShare: number;
  onEpisode?: (passed: boolean) => void;
};

const SCREENS = [
  { width: 1280, height: 800, scale: 1 },
  { width: 640, height: 480, scale: 1.5 },
];
/** A policy that keeps doing one thing teaches nothing new. */
const MOST_REPEATS = 2;

/** No guard stands here, and a chord or a drag could close the page or spill into the next episode. */
const isHarmless = (action: Action): boolean =>
  action.kind === "click"
    ? action.how === "single"
    : action.kind === "key"
      ? action.key === "ESCAPE"
      : ["scroll", "fill", "copy"].includes(action.kind);

async function rollOut(
  episode: Episode,
  screen: Screen,
  { policy, expertShare }: RolloutOptions,
  r: Random,
): Promise<Step[]> {
  const { task } = episode;
  const lookout = new Lookout(screen, createView(screen.bounds), policy.eyes());
  const attempt = await policy.begin(task);
  const steps: Step[] = [];
  let pace = FIRST_LOOK;
  while (steps.length < MAX_STEPS) {
    const { scene } = await lookout.settled(pace);
    const lesson = await episode.advise();
    const own = (await attempt.next(scene)).action;
    const repeats = steps.filter((step) => JSON.stringify(step.action) === JSON.stringify(own)).length;
    const overruled =
      !isHarmless(own) || isFinal(lesson.right[0].action) || repeats >= MOST_REPEATS + Number(own.kind === "scroll");
    const action = overruled || r.chance(expertShare) ? followExpert(r, lesson) : own;
    const stuck =
      steps.length > 2 && steps.slice(-3).every((step) => JSON.stringify(step.action) === JSON.stringify(action));
    if (stuck && action.kind !== "scroll") break;
    steps.push({ action, scene, lesson });
    if (isFinal(action)) break;
    const pointerPlaced = steps.some((step) => step.action.kind === "click");
    await performAction(screen, action, { task, focus: attempt.focus(scene), pointerPlaced });
    attempt.record(scene, action);
    pace = paceAfter(scene, action);
  }
  return steps;
}

/** Seeds that the pool already has are skipped. */
export async function collectRollouts(options: RolloutOptions): Promise<void> {
  const { pool, firstSeed, episodes } = options;
  const seeds = Array.from({ length: episodes }, (_, index) => firstSeed + index).filter(
    (seed) => !pool.has(`rollout-${seed}`),
  );
  // Most of a step is spent waiting for the screen to settle, so the two sizes of screen run side by side.
  const lane = async (size: (typeof SCREENS)[number], own: number[]): Promise<void> => {
    const opened: { close(): Promise<void> }[] = [];
    const keep = <T extends (typeof opened)[number]>(thing: T): T => {
      opened.unshift(thing);
      return thing;
    };
    try {
      const display = keep(await startDisplay({ ...size, windowManager: true }));
      const browser = keep(await launchBrowser({ ...size, display: display.name, kiosk: true, offline: true }));
      const screen = keep(await openX11Screen(display.name));
      for (const seed of own) {
        await screen.key("ESCAPE");
        const episode = await openEpisode(browser.page, seed);
        await browser.page.evaluate(
          "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))",
        );
        const steps = await rollOut(episode, screen, options, new Random(seed));
        pool.add(segmentOf(`rollout-${seed}`, "rollout", { ...episode.page, ...size }, steps));
        options.onEpisode?.(await episode.passed());
      }
    } finally {
      for (const thing of opened) await thing.close();
    }
  };
  await Promise.all(
    SCREENS.map((size, index) =>
      lane(
        size,
        seeds.filter((seed) => Number(isCompact(seed)) === index),
      ),
    ),
  );
}
