// How well each value suits each control of the page, those that have scrolled away too.
import type { KnownControl } from "../../contract.js";
import type { TextModel } from "../../text/types.js";
import { discounted } from "../key-prefix.js";
import { BEST_HINT } from "../value-hints.js";
import type { Need } from "./needs.js";
import { most } from "./rows.js";

/** `own`, `wider` and `score` are in the text model's logits, where 0 is "none of these". The rest go from 0 to 1. */
export type Fit = {
  /** By the control's label, and by that under its question or heading. */
  own: number;
  wider: number;
  /** Whether its label, or one of its options, is the value. */
  bears: number;
  /** The better of the two fits, as far as such a control can hold such a value. */
  score: number;
  /** Its part of the value, when all values and controls compete. */
  share: number;
  /** Whether the control is already as the value asks. */
  holds: number;
  /** Whether a box is to be ticked: 1, or else -1. 0 for any other control. */
  tick: number;
};

export const NO_FIT = -15;
/** What bearing the value adds to a tick's fit. */
const BEARING = 6;
/** A value that the instruction gives with no name could be for any control. */
const UNNAMED = -1;
const CONTEST = { temperature: 2, rounds: 12 };
/** Only for a box that is likely to be the one is the text model asked whether the key negates its label. */
const LIKELY = 0.2;

const isTick = ({ kind }: KnownControl): boolean => kind === "checkbox" || kind === "radio";

function fitOf(need: Need, control: KnownControl, between: (labels: string[]) => number): Fit {
  const { value, truth, spelling, sought } = need;
  const own = Math.max(between([control.name]), between(control.asides) - 1);
  const wider = between(control.widerNames);
  const named = need.names.length > 0 ? Math.max(own, wider) : Math.max(UNNAMED, Math.min(BEST_HINT, own));
  const fit = { own, wider, bears: 0, score: named, share: 0, holds: 0, tick: 0 };
  if (!isTick(control)) {
    const holds = control.holds === value ? 1 : spelling(control.holds).whole;
    const bears = most(control.options, (option) => spelling(option).whole);
    const ticking = value === "" && truth !== undefined;
    return {
      ...fit,
      bears,
      holds,
      score: named - (ticking || (sought !== value && control.kind !== "select") ? 8 : 0),
    };
  }
  const label = spelling(control.name);
  // A string may list several ticks.
  const bears = value?.includes(",") ? Math.max(label.whole, label.within - 0.1) : label.whole;
  if (bears > 0.6) {
    const tick = value === "" && truth === false ? -1 : 1;
    // "Yes" is an answer to any question.
    const least = truth === undefined || value === "" ? -2 : NO_FIT;
    const score = Math.max(named, least) + BEARING * bears;
    return { ...fit, bears, score, tick, holds: Number(control.ticked === tick > 0) };
  }
  const switches = truth !== undefined && (control.kind === "checkbox" || value === "");
  if (!switches) return { ...fit, bears, score: NO_FIT };
  return { ...fit, bears, tick: truth ? 1 : -1, holds: Number(control.ticked === truth) };
}

/** Sinkhorn's scaling, with "none of these" open to every value and every control. */
function compete(fits: Fit[][], needs: Need[]): void {
  const odds = fits.map((row) => row.map(({ score }) => Math.exp(score / CONTEST.temperature)));
  // The values of one key go to one control.
  const weights = needs.map(({ names }) => 1 / needs.filter((other) => other.names[0] === names[0]).length);
  let room = (odds[0] ?? []).map(() => 1);
  let scales: number[] = [];
  for (let round = 0; round < CONTEST.rounds; round++) {
    scales = odds.map((row) => 1 / row.reduce((sum, one, at) => sum + one * room[at], 1));
    room = room.map((_, at) => 1 / odds.reduce((sum, row, need) => sum + row[at] * scales[need] * weights[need], 1));
  }
  for (const [need, row] of odds.entries()) {
    const total = row.reduce((sum, one, at) => sum + one * room[at], 1);
    for (const [at, one] of row.entries()) fits[need][at].share = (one * room[at]) / total;
  }
}

/** [need][control] */
export async function fitsOf(needs: Need[], controls: KnownControl[], text: TextModel): Promise<Fit[][]> {
  const keys = [...new Set(needs.flatMap(({ names, hints = [], shortName = [] }) => names.concat(hints, shortName)))];
  const labels = [
    ...new Set(controls.flatMap(({ name, widerNames, asides }) => [name, ...widerNames, ...asides])),
  ].filter(Boolean);
  const logits = keys.length > 0 && labels.length > 0 ? await text.fit(keys, labels) : [];
  const columns = new Map(labels.map((label, at) => [label, at]));
  const fits = needs.map((need) => {
    const rows = [...need.names, ...(need.hints ?? [])].map((name) => logits[keys.indexOf(name)]);
    if (need.shortName) rows.push(logits[keys.indexOf(need.shortName)]?.map(discounted));
    const between = (texts: string[]) =>
      most(texts.filter(Boolean), (label) => most(rows, (row) => row[columns.get(label) as number], NO_FIT), NO_FIT);
    return controls.map((control) => fitOf(need, control, between));
  });
  compete(fits, needs);
  for (const [index, { goal, names }] of needs.entries()) {
    for (const [at, fit] of fits[index].entries()) {
      const { name, ticked } = controls[at];
      if (goal || fit.tick === 0 || fit.bears > 0.6 || fit.share < LIKELY || fit.own < -3) continue;
      fit.tick *= 2 * (await text.agreement(names[0], name)) - 1;
      fit.holds = Number(ticked === fit.tick > 0);
    }
  }
  return fits;
}
