// Runs the expert on generated pages, with a mistake now and then, and stores what happened in the pool.

import { type Action, centre, contains, type Task } from "@gui-agent/actions";
import { closing, Random } from "@gui-agent/common";
import { launchBrowser } from "@gui-agent/desktop";
import type { Element, Pool, Segment, SegmentStep, StepLabels } from "@gui-agent/store";
import type { CDPSession, Page } from "playwright-core";
import { showPage } from "./env.js";
import { generatePage } from "./page.js";
import type { GeneratedPage } from "./plan.js";
import { generateSpecimen } from "./specimen.js";

export const MAX_STEPS = 44;
export const MISTAKES = 0.05;
const WRONG_LISTS = 0.35;

export type SynthOptions = {
  pool: Pool;
  episodes: number;
  firstSeed?: number;
  /** The share of episodes that keep screenshots, of one or two steps each. */
  frameShare?: number;
  /** Sheets of text for the reader instead of tasks. */
  specimens?: boolean;
  onEpisode?: () => void;
};

export const isFinal = (action: Action): boolean => action.kind === "done" || action.kind === "escalate";

/** Mostly the first right action, as a person works down a form. */
export const followExpert = (r: Random, { right }: StepLabels): Action =>
  (r.chance(0.8) ? right[0] : r.pick(right)).action;

export function mistake(r: Random, { right, roles }: StepLabels, task: Task): Action | undefined {
  const { action } = right[0];
  if (isFinal(action)) return undefined;
  if (action.kind === "fill" && r.chance(0.5)) return { kind: "fill", field: r.int(0, task.fields.length - 1) };
  if (r.chance(0.25) || roles.length === 0) return { kind: "scroll", dx: 0, dy: r.pick([4, 4, -4]) };
  return { kind: "click", how: "single", at: { ...centre(r.pick(roles).box), space: "view" } };
}

/** Opens another list than the one that is due. Its options show the mistake, and the right action is to close it. */
function wrongList(r: Random, { right }: StepLabels, elements: Element[]): Action | undefined {
  const opens = ({ action }: StepLabels["right"][number], { box }: Element) =>
    action.kind === "click" && contains(box, action.at);
  const lists = elements.filter(({ kind }) => kind === "select");
  const others = lists.filter((list) => !right.some((one) => opens(one, list)));
  const opening = lists.some((list) => opens(right[0], list));
  if (!opening || others.length === 0 || !r.chance(WRONG_LISTS)) return undefined;
  return { kind: "click", how: "single", at: { ...centre(r.pick(others).box), space: "view" } };
}

export function segmentOf(id: string, source: Segment["source"], page: GeneratedPage, steps: SegmentStep[]): Segment {
  const { family, width, height, task, aliases, mentions } = page;
  return { id, source, app: family, width, height, task, confidence: 1, aliases, mentions, steps };
}

async function play(
  tab: Page,
  session: CDPSession,
  page: GeneratedPage,
  r: Random,
  framed: boolean,
): Promise<SegmentStep[]> {
  const { width, height, scale } = page;
  const metrics = {
    width: Math.round(width / scale),
    height: Math.round(height / scale),
    deviceScaleFactor: scale,
    mobile: false,
  };
  await session.send("Emulation.setDeviceMetricsOverride", metrics);
  // A transparent page is laid out but never drawn, which saves most of the time.
  const episode = await showPage(
    tab,
    framed ? page : { ...page, html: page.html.replace("<style>", "<style>html{opacity:0}") },
  );
  const length = 2 * page.plan.goals.length;
  const pictured = framed ? [r.chance(0.35) ? 0 : r.int(0, length)] : [];
  const steps: SegmentStep[] = [];
  let action: Action | undefined;
  do {
    const { elements, labels } = await episode.step(action);
    const slip = r.chance(MISTAKES) ? mistake(r, labels, page.task) : wrongList(r, labels, elements);
    action = slip ?? followExpert(r, labels);
    const step: SegmentStep = { action, elements, labels };
    // Open lists and error messages are rare, and would hardly be seen if only chance chose the step.
    const rare =
      framed &&
      pictured.length < 2 &&
      elements.some(({ kind, states }) => kind === "option" || states.includes("error")) &&
      r.chance(0.3);
    if (rare) pictured.push(steps.length);
    if (pictured.includes(steps.length) || (isFinal(action) && pictured[0] > steps.length)) {
      step.frame = Buffer.from(
        (await session.send("Page.captureScreenshot", { optimizeForSpeed: true })).data,
        "base64",
      );
    }
    steps.push(step);
    // A target that something else overlaps can be clicked for ever, which is nothing to learn.
    const last = steps.slice(-3).map((one) => JSON.stringify(one.action));
    if (action.kind === "click" && last.length === 3 && new Set(last).size === 1) return steps.slice(0, -2);
  } while (!isFinal(action) && steps.length < MAX_STEPS);
  return steps;
}

/** Seeds that the pool already has are skipped, so an interrupted run goes on where it stopped. */
export async function synthesize({
  pool,
  episodes,
  firstSeed = 0,
  frameShare = 1,
  specimens,
  onEpisode,
}: SynthOptions): Promise<void> {
  const source = specimens ? "specimen" : "synth";
  await using browser = closing(
    await launchBrowser({ width: 1280, height: 800, offline: true, args: ["--disable-gpu"] }),
  );
  const session = await browser.context.newCDPSession(browser.page);
  for (let seed = firstSeed; seed < firstSeed + episodes; seed++) {
    const id = `${source}-${seed}`;
    if (!pool.has(id)) {
      const [r, page] = [new Random(-seed - 1), specimens ? generateSpecimen(seed) : generatePage(seed)];
      pool.add(
        segmentOf(id, source, page, await play(browser.page, session, page, r, specimens || r.chance(frameShare))),
      );
    }
    onEpisode?.();
  }
}
