// Runs a grounding file: does the policy's first action on a screenshot click the thing named? No input is sent.
import { readFile } from "node:fs/promises";
import { parse } from "node:path";
import { type Action, createView, toScreen, type View } from "@gui-agent/actions";
import { frameToView, pngToFrame } from "@gui-agent/desktop";
import { isHit, type Query, readGrounding, sizeOf } from "@gui-agent/locate";
import { loadPolicy, type Policy, type Scene } from "@gui-agent/model";
import { clickSetFile } from "./click-screenshots.js";
import type { EvalOptions } from "./options.js";
import { RESULTS_VERSION, type Results, type TrialResult, totalsOf, withhold } from "./results.js";
import { selectTrials } from "./selection.js";

const PREFIX = "clicks:";

export const isClickSet = (name: string): boolean => name === "click_accuracy" || name.startsWith(PREFIX);

export function judgeClick({ bbox }: Pick<Query, "bbox">, action: Action, view: View) {
  const at = action.kind === "click" ? toScreen(view, action.at) : undefined;
  const actions = [at ? `click ${at.x},${at.y}` : action.kind];
  if (!bbox) return { actions, faults: at ? ["clicked, though the thing is not there"] : [] };
  return {
    actions,
    size: sizeOf(bbox),
    faults: isHit(bbox, at) ? [] : [at ? `missed [${bbox.join(", ")}]` : "did not click"],
  };
}

async function look(policy: Policy, screenshot: string): Promise<{ view: View; scene: Scene }> {
  const frame = await pngToFrame(await readFile(screenshot)).catch((cause) => {
    throw new Error(`${screenshot} is not an image that can be read.`, { cause });
  });
  const bounds = { x: 0, y: 0, w: frame.width, h: frame.height };
  const view = createView(bounds);
  return { view, scene: await policy.eyes().see(await frameToView(frame, view, bounds)) };
}

export async function evaluateClicks(options: EvalOptions): Promise<Results> {
  const { set, policy: folder = "shipped", screen, scale, layout, toolbar, serveFlags = [] } = options;
  if (screen || scale || layout || toolbar || serveFlags.length > 0) {
    throw new Error("A grounding file brings its own screenshots; leave out the screen's and the server's flags.");
  }
  const own = set.startsWith(PREFIX);
  const file = own ? set.slice(PREFIX.length) : await clickSetFile();
  const queries = readGrounding(file).map((query) => ({
    ...query,
    taskId: `${parse(query.screenshot).name}:${query.line}`,
    source: query.source ?? "own",
  }));
  const planned = selectTrials(queries, options);
  const policy = await loadPolicy(folder === "shipped" ? undefined : folder);
  const trials: TrialResult[] = [];
  try {
    let seen: (Awaited<ReturnType<typeof look>> & { screenshot: string }) | undefined;
    for (const query of planned) {
      const { taskId, screenshot, source, split, tags } = query;
      const start = performance.now();
      if (seen?.screenshot !== screenshot) seen = { screenshot, ...(await look(policy, screenshot)) };
      const attempt = await policy.begin({ instruction: `Click ${query.instruction}.`, fields: [] });
      const verdict = judgeClick(query, (await attempt.next(seen.scene)).action, seen.view);
      const seconds = Math.round(performance.now() - start) / 1000;
      const passed = verdict.faults.length === 0;
      const whole = { task_id: taskId, source, split, tags, passed, judged_by: "box" as const, ...verdict, seconds };
      trials.push(split === "test" && !options.showTest ? withhold(whole) : whole);
      options.onTrial?.(trials[trials.length - 1]);
    }
  } finally {
    await policy.close();
  }
  const header = { version: RESULTS_VERSION, set: own ? parse(file).name : set, policy: folder } as const;
  return { ...header, planned: planned.length, totals: totalsOf(trials), trials };
}
