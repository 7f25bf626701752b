// The scripted expert during a rollout: it labels every state, and lets the policy make the mistakes that can be mended.
import { isDeepStrictEqual } from "node:util";
import { type Action, type Box, boxToView, createView, toView, type View } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { followExpert, type GeneratedEpisode, isFinal } from "@gui-agent/envs";
import type { Scene } from "@gui-agent/model";
import type { StepLabels } from "@gui-agent/store";
import { type Expert, isRight, NOTHING_RIGHT } from "./move.js";

/** A policy that keeps doing one thing teaches nothing new. */
const MOST_REPEATS = 2;

/** Other actions end the run, or open menus and tabs of the browser's own, which the expert cannot see. */
function canBeMended(action: Action): boolean {
  if (action.kind === "click") return action.how === "single";
  return action.kind === "key" ? action.key === "ESCAPE" : ["scroll", "fill", "copy", "wait"].includes(action.kind);
}

/** Converts the expert's screen pixels to view pixels, which differ where the loop scales the screen. */
export function inView({ right, roles }: StepLabels, view: View): StepLabels {
  const fit = (box: Box) => boxToView(view, box);
  return {
    right: right.map(({ action, targets }) => ({
      action: "at" in action ? { ...action, at: toView(view, { ...action.at, space: "screen" }) } : action,
      targets: targets?.map(fit),
    })),
    roles: roles.map(({ box, label, group, ...role }) => ({
      ...role,
      box: fit(box),
      label: label && fit(label),
      group: group && fit(group),
    })),
  };
}

/** `share` of the policy's mistakes are overruled all the same, so that late states are reached too. */
export function scriptedExpert(
  episode: Pick<GeneratedEpisode, "expert" | "passed"> & Partial<Pick<GeneratedEpisode, "step">>,
  screen: Box,
  share: number,
  r: Random,
  mendable: (action: Action, scene: Scene) => boolean = canBeMended,
): Expert {
  const tried: Action[] = [];
  return async ({ scene }, own) => {
    const labels = inView(await episode.expert(), createView(screen, screen.w / scene.width));
    if (labels.right.length === 0) return { action: { kind: "escalate" }, labels, teacher: "expert" };
    const [best, right] = [labels.right[0].action, isRight(own, labels.right)];
    const repeats = tried.filter((action) => isDeepStrictEqual(action, own)).length;
    tried.push(own);
    const tired = repeats >= MOST_REPEATS + Number(own.kind === "scroll");
    const nothingToMend = isFinal(best) || best.kind === "wait";
    const overruled = tired || (!right && (nothingToMend || !mendable(own, scene) || r.chance(share)));
    // The expert also says DONE when a mistake has left it nothing to do.
    const spoilt = best.kind === "done" && !(await episode.passed());
    const action = overruled ? followExpert(r, labels) : own;
    if (action.kind === "wait") await episode.step?.(action);
    return {
      action,
      labels: spoilt ? NOTHING_RIGHT : labels,
      teacher: "expert",
      corrected: overruled && !right,
    };
  };
}
