// What the decider is told beside the scene: the goals and which are met, and where on the whole page each value fits.
// Training and serving both go through here.
import { type Action, area, centre, contains, gapAcross } from "@gui-agent/actions";
import type { AttemptOptions, KnownControl, PageMemory } from "../../contract.js";
import type { Region, Scene } from "../../scene.js";
import { type Goal, type TextModel, VERBS } from "../../text/types.js";
import { PLAIN } from "../choices.js";
import type { Slots } from "../slots.js";
import type { TextEncoder } from "../text-encoder.js";
import { aimsOf } from "./aims.js";
import { type CalendarMatch, calendarMatch } from "./calendar.js";
import { type Fit, fitsOf, NO_FIT } from "./fits.js";
import { GoalTracker } from "./goal-tracker.js";
import { type NavigationBrief, navigationBrief, noNavigation } from "./navigation.js";
import { type Need, needsOf, slotGoalFeatures } from "./needs.js";
import { count, most, packRows, type Row } from "./rows.js";
import { aimRow, bestAim, MET, type Standing, type Step } from "./step.js";
import { WordTracker } from "./word-tracker.js";

export const BRIEF_FEATURES = { slot: 12, region: 52, pair: 12, page: 52 };

export type StepBrief = {
  slots: Float32Array;
  regions: Float32Array;
  /** In 127ths. */
  pairs: Int8Array;
  page: Float32Array;
  /** For each of `PLAIN`, 1 for the next key that the instruction names, or 0.5 while earlier goals are open. */
  asked: Float32Array;
  navigation: NavigationBrief;
};

export type BriefingOptions = AttemptOptions & { text: TextModel; encoder: TextEncoder };

const NO_MEMORY: PageMemory = { controls: [], list: [] };
const MOST_CAPTIONS = 24;

/** A logit from 0 to 1, where no fit at all is 0. */
const level = (logit: number): number => (logit <= NO_FIT ? 0 : 0.5 + 0.5 * Math.tanh(logit / 7));
const lead = (logit: number, rival: number): number => Math.tanh((logit - rival) / 4);
const total = <T>(items: T[], of: (item: T) => number | boolean): number =>
  items.reduce((sum, item) => sum + Number(of(item)), 0);

/** -1 above what is in sight, 1 below it, and otherwise 0. */
const sideOf = ({ region, box, side = 0 }: KnownControl, { height }: Scene): number =>
  region ? 0 : box.y < 0 ? -1 : box.y + box.h > height ? 1 : side;

/** The part of a value that is still to go to controls on that side. */
const dueOn = ({ fits }: Standing, side: number, { memory, scene }: Step): number =>
  total([...fits.entries()], ([at, { share, holds }]) =>
    sideOf(memory.controls[at], scene) === side ? share * (1 - holds) : 0,
  );

const homeless = ({ fits, met }: Standing): number => (1 - met) * (1 - total(fits, ({ share }) => share));
const bestFit = ({ fits }: Standing): number => most(fits, ({ score }) => score, NO_FIT);

function slotRow(need: Standing, step: Step): Row {
  const { met, settled } = need;
  const valued = need.value !== undefined;
  return [
    ...[met, settled, need === step.open[0], need === step.open[1], bestAim(need), level(bestFit(need))],
    ...[-1, 0, 1].map((side) => dueOn(need, side, step)),
    ...[valued && homeless(need), valued, true],
  ];
}

/** For each of some fits, the best score among the others. */
function bestOfOthers(fits: Fit[]): number[] {
  const [first = NO_FIT, second = NO_FIT] = fits.map(({ score }) => Math.max(NO_FIT, score)).sort((a, b) => b - a);
  return fits.map(({ score }) => (score === first ? second : first));
}

/** `elsewhere` is the value's best fit with another control, and `rival` the control's with another value. */
function fitRow(fit: Fit | undefined, elsewhere: number, rival: number): Row {
  if (!fit) return [0, 0, 0, 0, 0, 0, 0];
  const weight = level(fit.score) ** 0.5;
  return [
    ...[level(fit.own), level(fit.wider), level(fit.score), fit.share, fit.share * fit.holds],
    ...[weight * lead(fit.score, elsewhere), weight * lead(fit.score, rival)],
  ];
}

function pairsOf(slots: Slots, step: Step): Int8Array {
  const { pair: size } = BRIEF_FEATURES;
  const pairs = new Int8Array(Math.max(1, step.controlAt.length) * slots.count * size);
  const rivals = step.controlAt.map((control) =>
    control < 0 ? [] : bestOfOthers(step.entries.map(({ fits }) => fits[control])),
  );
  for (const need of step.needs) {
    const [elsewhere, entry] = [bestOfOthers(need.fits), step.entries.indexOf(need)];
    for (const [at, control] of step.controlAt.entries()) {
      const { whole, meant, match, inRow, under } = need.aims[at];
      if (control < 0 && match === 0) continue;
      const row = [
        ...fitRow(need.fits[control], elsewhere[control], rivals[at][entry]),
        whole,
        meant,
        match,
        match * inRow,
        match * under,
      ];
      const bytes = row.map((value) => Math.round(127 * Number(value)));
      for (const slot of need.slots) pairs.set(bytes, (at * slots.count + slot) * size);
    }
  }
  return pairs;
}

function controlRow(at: number, step: Step): Row {
  const { memory, entries } = step;
  const control = memory.controls[at];
  if (!control) return new Array(14).fill(0);
  const best = (of: (fit: Fit, need: Standing) => number | boolean) => most(entries, (need) => of(need.fits[at], need));
  return [
    ...[true, control.name !== "", control.required, control.touched, control.holds !== "", control === memory.focus],
    best(({ score }) => level(score)),
    best(({ share }) => share),
    best(({ share, holds }) => share * (1 - holds)),
    best(({ share, holds }, { met }) => share * (1 - holds) * (1 - met)),
    best(({ score, holds }) => level(score) * (1 - holds)),
    best(({ share, tick }) => share * tick),
    best(({ share, tick }) => -share * tick),
    best(({ share, bears }) => share * bears),
  ];
}

/** Whether it is a calendar's cell for the date, or stands on the side of its heading towards which the date lies. */
function calendarRow(region: Region, calendar?: CalendarMatch): Row {
  if (!calendar) return [0, 0, 0];
  const { cell, heading, monthsAhead } = calendar;
  const level = Math.abs(centre(region.box).y - centre(heading.box).y) < 20 && gapAcross(region.box, heading.box) < 250;
  const side = level ? Math.sign(centre(region.box).x - centre(heading.box).x) : 0;
  return [region === cell && monthsAhead === 0, level && monthsAhead !== 0, side * Math.sign(monthsAhead)];
}

function regionRow(region: Region, at: number, step: Step): Row {
  const { memory, needs, entries, open } = step;
  const role = region.kind === "button" ? step.roles.get(region.text) : undefined;
  const matching = (test: (need: Standing) => boolean) => most(needs.filter(test), ({ aims }) => aims[at].match);
  const focus = memory.controls.indexOf(memory.focus as KnownControl);
  return [
    ...controlRow(step.controlAt[at], step),
    ...aimRow(open[0], at),
    ...aimRow(open[1], at),
    matching((need) => open.includes(need)),
    matching(({ goal, met }) => goal !== undefined && met >= MET),
    matching(({ goal }) => goal?.verb === "forbid" && goal.target !== undefined),
    matching(({ goal }) => goal?.verb === "submit"),
    most(entries, ({ aims, settled }) => aims[at].whole * (1 - settled)),
    most(entries, ({ aims, fits }) => aims[at].whole * (fits[focus]?.share ?? 0)),
    memory.list.includes(region),
    ...(["commit", "destroy", "cancel", "next", "search"] as const).map((name) => role?.[name] ?? 0),
    ...calendarRow(region, step.calendar),
  ];
}

function pageRow(step: Step, keys: number, submit?: boolean): Row {
  const { memory, needs, entries, open, calendar, scene } = step;
  const [current] = open;
  const said = (verb: Goal["verb"]) =>
    most(needs, ({ goal }) => goal?.verb === verb && !goal.target && goal.confidence);
  const focus = memory.controls.indexOf(memory.focus as KnownControl);
  const focused = (of: (fit: Fit) => number) => most(entries, ({ fits }) => (fits[focus] ? of(fits[focus]) : 0));
  const spare = memory.controls.filter(
    ({ kind, holds }, at) => kind === "field" && holds === "" && entries.every(({ fits }) => fits[at].share < 0.3),
  );
  return [
    ...[memory !== NO_MEMORY, submit === true, submit === false, said("submit"), said("forbid")],
    ...VERBS.map((verb) => current?.goal?.verb === verb),
    ...[current?.goal?.confidence ?? 0, current?.goal?.optional ?? false, current ? bestAim(current) : 0],
    ...[
      current?.where !== undefined,
      most(current?.aims ?? [], ({ isWhere }) => isWhere),
      open[1] ? bestAim(open[1]) : 0,
    ],
    ...[count(open.length), open.length === 0, needs.some(({ goal, met }) => goal && met >= MET)],
    ...[-1, 0, 1].flatMap((side) => [
      most(entries, (need) => dueOn(need, side, step)),
      most(entries, (need) => dueOn(need, side, step) * (1 - need.met)),
    ]),
    ...[
      count(total(entries, homeless)),
      most(entries, homeless),
      most(entries, (need) => (1 - need.met) * (1 - level(bestFit(need)))),
    ],
    ...[
      entries.length > 0,
      most(entries, ({ settled }) => 1 - settled),
      count(total(entries, ({ settled }) => 1 - settled)),
    ],
    ...[count(spare.length), spare.some(({ required }) => required), spare.some(({ name }) => name === "")],
    ...[
      focus >= 0,
      focused(({ share, holds }) => share * (1 - holds)),
      focused(({ bears }) => bears),
      memory.list.length > 1,
    ],
    most(step.roles.values(), ({ commit }) => commit),
    Math.min(2, (scene.height - most(scene.regions, ({ box }) => box.y + box.h)) / 100),
    ...[calendar !== undefined, calendar?.monthsAhead === 0, Math.min(2, Math.abs(calendar?.monthsAhead ?? 0) / 12)],
    count(keys),
  ];
}

export class Briefing {
  /** For the prefix. */
  readonly slotGoals: Float32Array;
  private readonly needs: Need[];
  private readonly tracker: GoalTracker;
  /** Only a task with no fields is navigated. */
  private readonly words: WordTracker | undefined;
  /** Actions that the tracker has yet to hear of, since matching them takes the text model. */
  private readonly untold: { scene: Scene; action: Action; memory?: PageMemory }[] = [];

  private constructor(
    private readonly slots: Slots,
    goals: Goal[],
    private readonly options: BriefingOptions,
  ) {
    this.needs = needsOf(slots, goals);
    this.slotGoals = slotGoalFeatures(slots, this.needs);
    this.tracker = new GoalTracker(this.needs, slots.words, options.met);
    this.words = slots.task.fields.length === 0 ? new WordTracker(slots.words, this.needs, options.met) : undefined;
  }

  static async of(slots: Slots, options: BriefingOptions): Promise<Briefing> {
    return new Briefing(slots, await options.text.goals(slots.task.instruction), options);
  }

  /** `memory` is the one that went with the scene. */
  record(scene: Scene, action: Action, memory?: PageMemory): void {
    this.untold.push({ scene, action, memory });
  }

  async step(scene: Scene, memory = NO_MEMORY): Promise<StepBrief> {
    const step = await this.standing(scene, memory);
    const [named] = this.tracker.keys;
    const due = named && !step.open.some(({ goal }) => (goal?.phrase.end ?? 0) <= named.start) ? 1 : 0.5;
    const slots = Array.from({ length: this.slots.count }, (_, slot) =>
      step.needs.find((need) => need.slots.includes(slot)),
    );
    const rows = new Map(step.needs.map((need) => [need, slotRow(need, step)]));
    return {
      slots: packRows(
        slots.map((need) => (need && rows.get(need)) ?? []),
        BRIEF_FEATURES.slot,
      ),
      regions: packRows(
        scene.regions.map((region, at) => regionRow(region, at, step)),
        BRIEF_FEATURES.region,
      ),
      pairs: pairsOf(this.slots, step),
      page: packRows([pageRow(step, this.tracker.keys.length, this.options.submit)], BRIEF_FEATURES.page),
      asked: Float32Array.from(PLAIN, (action) => (action.kind === "key" && action.key === named?.key ? due : 0)),
      navigation: this.words ? navigationBrief(step, this.words, named) : noNavigation(scene, this.slots),
    };
  }

  private async catchUp(): Promise<void> {
    const { text, encoder } = this.options;
    for (const { scene, action, memory } of this.untold.splice(0)) {
      const regions = scene.regions
        .filter(({ box }) => "at" in action && contains(box, action.at))
        .sort((a, b) => area(a.box) - area(b.box))
        .slice(0, 1);
      const aims = regions.length > 0 ? await aimsOf(this.needs, { ...scene, regions }, encoder, text) : [];
      const matches = aims.map(([{ match }]) => match);
      const key = this.tracker.keys.find((one) => action.kind === "key" && one.key === action.key);
      this.tracker.record(action, matches);
      const control = memory?.controls.find(({ region }) => region === regions[0]);
      this.words?.record(action, { region: regions[0], label: control?.name, matches, key });
    }
  }

  private async standing(scene: Scene, memory: PageMemory): Promise<Step> {
    const { text, encoder } = this.options;
    await this.catchUp();
    const valued = this.needs.filter(({ value }) => value !== undefined);
    const buttons = scene.regions.flatMap((region) => (region.kind === "button" && region.text) || []);
    const captions = [...new Set(buttons)].slice(-MOST_CAPTIONS);
    // Asked for together, they share one run of the text model.
    const [fits, aims, ofCaptions] = await Promise.all([
      fitsOf(valued, memory.controls, text),
      aimsOf(this.needs, scene, encoder, text),
      text.roles(captions),
    ]);
    const needs = this.needs.map((need, at): Standing => {
      const [own, met] = [fits[valued.indexOf(need)] ?? [], this.tracker.met[at]];
      const settled = Math.max(
        met,
        total(own, ({ share, holds }) => share * holds),
      );
      return { ...need, fits: own, aims: aims[at], met, settled };
    });
    const entries = needs.filter(({ value }) => value !== undefined);
    // Words that only say to fill a form in are carried out by its keys.
    const remains = ({ goal, value, settled }: Standing) =>
      goal && !/forbid|submit/.test(goal.verb) && settled < MET && (value !== undefined || goal.verb !== "fill");
    const roles = new Map(ofCaptions.map((role, at) => [captions[at], role]));
    const focus = memory.controls.indexOf(memory.focus as KnownControl);
    const urgency = ({ fits: own, settled }: Standing) => (own[focus]?.share ?? 0) - settled;
    const [dated] = entries.filter(({ day }) => day).sort((a, b) => urgency(b) - urgency(a));
    return {
      ...{ scene, memory, needs, entries, roles, open: needs.filter(remains) },
      controlAt: scene.regions.map((region) => memory.controls.findIndex((control) => control.region === region)),
      calendar: dated?.day && calendarMatch(scene, dated.day),
    };
  }
}
