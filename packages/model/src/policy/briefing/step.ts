// How a task stands at one step, from which the briefs are written.
import type { PageMemory } from "../../contract.js";
import type { Scene } from "../../scene.js";
import type { CaptionRole } from "../../text/types.js";
import type { Aim } from "./aims.js";
import type { CalendarMatch } from "./calendar.js";
import type { Fit } from "./fits.js";
import type { Need } from "./needs.js";
import { most, type Row } from "./rows.js";

/** A need at one step. `fits` has one for each control, and `aims` one for each region. */
export type Standing = Need & { fits: Fit[]; aims: Aim[]; met: number; settled: number };

export type Step = {
  scene: Scene;
  memory: PageMemory;
  /** For each region, its place among the controls, or -1. */
  controlAt: number[];
  needs: Standing[];
  entries: Standing[];
  /** The goals that remain, in order. */
  open: Standing[];
  roles: Map<string, CaptionRole>;
  calendar?: CalendarMatch;
};

export const MET = 0.5;

const bestAims = new WeakMap<Standing, number>();

export function bestAim(need: Standing): number {
  if (!bestAims.has(need))
    bestAims.set(
      need,
      most(need.aims, ({ match }) => match),
    );
  return bestAims.get(need) as number;
}

export function aimRow(need: Standing | undefined, at: number): Row {
  const aim = need?.aims[at];
  if (!need || !aim) return new Array(10).fill(0);
  const { covers, within, whole, meant, match, isWhere, inRow, under, rowHas } = aim;
  return [
    covers,
    within,
    whole,
    meant,
    match,
    isWhere,
    inRow,
    under,
    rowHas,
    match > 0.3 && match >= bestAim(need) - 0.02,
  ];
}
