// What the navigator is told: what the instruction spells out on the screen, and which of that is still to be acted on.
import { centre, gapAcross, gapDown, inRow } from "@gui-agent/actions";
import type { Region, Scene } from "../../scene.js";
import { type Goal, VERBS } from "../../text/types.js";
import type { Slots } from "../slots.js";
import { grammarRow } from "./grammar.js";
import { isDrawn, type Mention } from "./mentions.js";
import type { NamedKey } from "./named-keys.js";
import { cellPlace, placeAmong } from "./places.js";
import { count, most, packRows, type Row } from "./rows.js";
import { aimRow, bestAim, MET, type Standing, type Step } from "./step.js";
import type { WordTracker } from "./word-tracker.js";

export const NAVIGATION_FEATURES = { slot: 16, region: 104, page: 64 };

/** All zeros for a task with fields. The first number of `page` says that it has none. */
export type NavigationBrief = { slots: Float32Array; regions: Float32Array; page: Float32Array };

/** `due` are the goals that remain, in order, and `passed` those that were left out. `order` has the unused names in sight. */
type Course = { words: WordTracker; due: Standing[]; passed: Standing[]; all: Mention[]; order: number[] };

/** A text that stands in many rows is no row's name. */
const MOST_TWINS = 2;
const MOST_NAMED = 8;
/** In view pixels: the gap between a box and its own button. */
const BESIDE = 40;

export const noNavigation = ({ regions }: Scene, slots: Slots): NavigationBrief => ({
  slots: new Float32Array(Math.max(1, slots.count) * NAVIGATION_FEATURES.slot),
  regions: new Float32Array(Math.max(1, regions.length) * NAVIGATION_FEATURES.region),
  page: new Float32Array(NAVIGATION_FEATURES.page),
});

const verbRow = (goal?: Goal): Row => VERBS.map((verb) => goal?.verb === verb);
const twinKey = (region: Region): string => (region.text === "" ? region.kind : region.text);

function isCarriedOut({ goal, met, settled, value }: Standing, words: WordTracker): boolean {
  const { target, value: given, phrase, verb } = goal as Goal;
  const key = (verb === "drag" ? goal?.where : undefined) ?? given ?? target;
  if (verb !== "drag" && (value === undefined ? met : settled) >= MET && (key || words.isUsed(words.runOf(phrase))))
    return true;
  return key !== undefined && words.isUsed(words.runOf(key));
}

/** "Save" is a piece of "Save As", where the screen or a goal has the longer name. */
function isPiece(mention: Mention, { words, all }: Pick<Course, "words" | "all">): Row {
  const within = ({ from, to }: Pick<Mention, "from" | "to">) =>
    from <= mention.from && mention.to <= to && to - from > mention.to - mention.from;
  const target = words.goalOf(mention)?.target;
  return [all.some(within), target !== undefined && within(words.runOf(target))];
}

function courseOf({ needs }: Step, words: WordTracker, mentions: Mention[][]): Course {
  const left = needs.filter((need) => need.goal?.verb !== "forbid" && !isCarriedOut(need, words));
  const isPassed = ({ goal }: Standing) => words.runOf((goal as Goal).phrase).to < words.cursor;
  const all = [...new Set(mentions.flat())];
  const names = all.filter(
    (one) =>
      one.to >= words.cursor &&
      !words.isUsed(one) &&
      (words.isTold(one) || words.isName(one)) &&
      words.goalOf(one)?.verb !== "forbid" &&
      !isPiece(one, { words, all })[0],
  );
  const order = [...new Set(names.map(({ from }) => from))].sort((a, b) => a - b);
  return { words, due: left.filter((need) => !isPassed(need)), passed: left.filter(isPassed), all, order };
}

function mentionRow(mentions: Mention[], course: Course): Row {
  const { words, due, order } = course;
  const mention = words.likeliest(mentions);
  const spent = mentions.some(words.isUsed);
  if (!mention) return [spent, ...new Array(19).fill(0)];
  const { from, to, score, cased } = mention;
  const goal = words.goalOf(mention);
  const before = due.filter((need) => words.runOf((need.goal as Goal).phrase).to < from);
  return [
    ...[
      spent,
      score,
      cased,
      words.isName(mention),
      count(words.words[to].end - words.words[from].start) - 1,
      to > from,
    ],
    ...isPiece(mention, course),
    ...[to < words.cursor, order[0] === from, order[1] === from, order.indexOf(from) > 1],
    ...[before.length === 0, before.some((need) => need.goal?.target ?? need.goal?.value)],
    ...[goal?.target, goal?.value, goal?.where].map((span) => words.covers(span, mention)),
    ...[goal === undefined, goal?.phrase.start === words.words[from].start, goal?.verb === "forbid"],
  ];
}

/** The texts in sight that the words around the present goal spell out, and that may say which row it is about. */
function subjectsOf({ regions }: Scene, { words, due: [current, next] }: Course, mentions: Mention[][]): Region[] {
  const last = words.runOf((next ?? current)?.goal?.phrase ?? { start: 0, end: Number.POSITIVE_INFINITY }).to;
  const isSubject = (one: Mention) =>
    one.from <= last && one.to >= words.cursor && (words.isName(one) || one.to > one.from || words.isTold(one));
  const named = regions.filter((one, at) => !isDrawn(one) && mentions[at].some(isSubject));
  return named.filter((one) => named.filter(({ text }) => text === one.text).length <= MOST_TWINS).slice(0, MOST_NAMED);
}

/** For a text: the share of its longer words that a goal has too, other than in its value. */
function wordsAround(goal: Goal | undefined, words: WordTracker): (text: string) => number {
  const isAround = (one: Mention) => words.covers(goal?.phrase, one) && !words.covers(goal?.value, one);
  return (text) => {
    const own = text.match(/\p{L}{4,}/gu)?.slice(0, MOST_NAMED) ?? [];
    return Math.sqrt(own.filter((word) => words.mentions.ofText(word).some(isAround)).length / (own.length || 1));
  };
}

function regionRows(step: Step, course: Course, mentions: Mention[][], labelled: Mention[][]): Row[] {
  const { scene, memory, controlAt } = step;
  const { words, due, passed } = course;
  const [current, next] = due;
  const twins = new Map<string, Region[]>();
  for (const region of scene.regions) twins.set(twinKey(region), [...(twins.get(twinKey(region)) ?? []), region]);
  const place = placeAmong(subjectsOf(scene, course, mentions), scene);
  const cell = cellPlace(current?.goal?.phrase.text ?? "", scene);
  const clicked = words.lastClick?.box;
  const spelt = scene.regions.filter((_, at) => words.likeliest(mentions[at]));
  const sharing = wordsAround(current?.goal, words);
  return scene.regions.map((region, at): Row => {
    const { box } = region;
    const alike = twins.get(twinKey(region)) as Region[];
    const mention = words.likeliest(mentions[at]) ?? words.likeliest(labelled[at]);
    const fit = current?.fits[controlAt[at]];
    const control = memory.controls[controlAt[at]];
    return [
      ...mentionRow(mentions[at], course),
      ...mentionRow(labelled[at], course),
      ...verbRow(mention && words.goalOf(mention)),
      ...aimRow(current, at),
      ...aimRow(next, at),
      most(passed, ({ aims }) => aims[at].match),
      ...[fit?.share ?? 0, fit?.holds ?? 0, fit?.tick ?? 0, control?.ticked ?? 0],
      ...[isDrawn(region), count(alike.length - 1), alike[0] === region, alike.at(-1) === region],
      ...place(region, alike),
      ...cell(box),
      ...[centre(box).x / scene.width, centre(box).y / scene.height],
      ...(clicked
        ? [
            Math.exp(-gapAcross(box, clicked) / 100),
            Math.exp(-gapDown(box, clicked) / 30),
            Math.tanh((box.y - clicked.y) / 200),
          ]
        : [0, 0, 0]),
      ...grammarRow(words.words, mention, region),
      ...[sharing(region.text), sharing(control?.name ?? "")],
      spelt.some((one) => one !== region && inRow(one.box, box) && gapAcross(one.box, box) < BESIDE),
    ];
  });
}

function goalRow(need: Standing | undefined, { needs }: Step, { lastClick }: WordTracker): Row {
  const goal = need?.goal;
  return [
    ...verbRow(goal),
    ...[goal?.confidence ?? 0, goal?.optional ?? 0, ...[goal?.target, goal?.value, goal?.where].map(Boolean)],
    ...[
      need ? bestAim(need) : 0,
      most(need?.fits ?? [], ({ share }) => share),
      most(need?.aims ?? [], ({ isWhere }) => isWhere),
    ],
    (need && lastClick?.matches[needs.indexOf(need)]) ?? 0,
  ];
}

function pageRow(step: Step, { words, due, passed, order }: Course, key?: NamedKey): Row {
  const ahead = [...words.words.keys()].filter((at) => at > words.used.lastIndexOf(true));
  const names = ahead.filter(
    (at) => words.isName({ from: at, to: at }) && words.goalOf({ from: at, to: at })?.verb !== "forbid",
  );
  const keyAt = key && words.runOf(key).from;
  const beforeKey = due.filter(({ goal }) => key && (goal as Goal).phrase.end <= key.start);
  return [
    true,
    ...goalRow(due[0], step, words),
    ...goalRow(due[1], step, words),
    ...[due.length === 0, count(due.length), count(passed.length), count(step.needs.length - due.length)],
    ...[count(ahead.length) / 2, count(names.length), count(order.length), !words.used.includes(true)],
    ...[words.idleClicks > 0, count(words.idleClicks)],
    ...[key !== undefined, beforeKey.length > 0, beforeKey.some(({ goal }) => goal?.target ?? goal?.value)],
    keyAt !== undefined && order.some((at) => at < keyAt),
    words.lastClick?.mayOpen ?? 0,
  ];
}

/** The first two numbers mark the words of the present goal and of the next. */
function slotRows({ words, due, order }: Course): Row[] {
  return words.words.map((_, at) => {
    const word = { from: at, to: at };
    const goal = words.goalOf(word);
    const begins = (span: Goal["value"]) => span !== undefined && words.runOf(span).from === at;
    const before = words.words[at - 1]?.text ?? "";
    return [
      ...[0, 1].map((place) => goal !== undefined && goal === due[place]?.goal),
      ...[begins(goal?.value), words.covers(goal?.value, word), begins(goal?.target), words.covers(goal?.target, word)],
      ...[goal?.verb === "fill", goal?.verb === "choose", goal?.confidence ?? 0, words.used[at], at < words.cursor],
      ...[
        /["'“‘]/.test(before) && words.words[at - 1].end === words.words[at].start,
        words.isName(word),
        order.includes(at),
      ],
    ];
  });
}

/** `key` is the next that the instruction names. */
export function navigationBrief(step: Step, words: WordTracker, key?: NamedKey): NavigationBrief {
  const { scene, memory, controlAt } = step;
  const mentions = scene.regions.map(words.mentions.of);
  const labelled = controlAt.map((at) => words.mentions.ofText(memory.controls[at]?.name ?? ""));
  const course = courseOf(step, words, mentions);
  return {
    slots: packRows(slotRows(course), NAVIGATION_FEATURES.slot),
    regions: packRows(regionRows(step, course, mentions, labelled), NAVIGATION_FEATURES.region),
    page: packRows([pageRow(step, course, key)], NAVIGATION_FEATURES.page),
  };
}
