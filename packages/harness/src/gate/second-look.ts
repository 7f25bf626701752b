// Looks again around a press: once the pointer has arrived, and for a commit also while the button is down.
import { alike, regionAt, skeleton } from "@gui-agent/form";
import { isEntry, motionBetween, writtenText } from "@gui-agent/model";
import type { PressCheck } from "../executor/executor.js";
import type { ResolvedAction } from "../executor/resolve.js";
import type { Observation, ScreenObserver } from "../observer.js";
import { aroundPress, NO_WAIT } from "../settling.js";
import type { Press } from "./press.js";
import { type Progress, sends } from "./progress.js";
import { roleOf } from "./role.js";

/** In view pixels. A button may sink a little when it is pressed. */
const SHIFT = 5;

/** Judging a look takes time, in which the page may change again. One that never stops has to be pressed some time. */
const MOST_LOOKS = 4;

/**
 * A page may move at any moment before the press, and a look can only show how it was. But a click needs the button to
 * go down and up on one thing, so a look between the two leaves no gap but for what is not yet drawn. That look also shows
 * what a field made of its value on losing the focus.
 */
export function secondLook(
  { action, target }: ResolvedAction,
  press: Press,
  chosenOn: Observation,
  { observer, progress }: { observer: ScreenObserver; progress: Progress },
): PressCheck | undefined {
  if (action.kind !== "click" || !target) return undefined;
  const differing = async ({ scene }: Observation) =>
    (await progress.placement(scene)).faults.filter(({ kind }) => kind === "differs");
  const isUnchanged = async (now: Observation, down: boolean): Promise<boolean> => {
    const { scene } = now;
    if (now.window?.id !== chosenOn.window?.id) return false;
    if (scene === chosenOn.scene) return true;
    progress.form.observe(now);
    if (Math.abs(motionBetween(chosenOn.scene, scene, action).follow(target.box).y - target.box.y) > SHIFT)
      return false;
    const under = regionAt(scene, action.at);
    // Under the pointer an icon may gain or lose its name, but does not get another.
    const [was, is] = [target, under].map((one) => one && (target.named && under?.named ? one.text : writtenText(one)));
    const same = is !== undefined && alike(skeleton(is), skeleton(was ?? ""), 3);
    // A button that is down may be drawn so that it is misread.
    if (!same && (!down || (await roleOf(under?.text ?? "", progress.text)) === "destroy")) return false;
    return !sends(press) || (await differing(now)).length === 0;
  };
  const check = async (down: boolean): Promise<boolean> => {
    const { focus } = progress.form;
    const first = aroundPress(target.box, down && focus && isEntry(focus.kind) ? focus.box : undefined);
    for (let look = 1; await isUnchanged(await observer.next(look > 1 ? NO_WAIT : first), down); look++)
      if (look === MOST_LOOKS || !(await observer.hasMoved(first.fades))) return true;
    return false;
  };
  const held = sends(press) && target.kind === "button" && action.how === "single";
  return { arrived: () => check(false), down: held ? () => check(true) : undefined };
}
