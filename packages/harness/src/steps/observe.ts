// The observe tool: the screen's text, what changed between two frames, a wait on text or on stillness, or a strip of frames.
import { area, type Box, overlap } from "@gui-agent/actions";
import { commonBox } from "@gui-agent/desktop";
import { skeleton } from "@gui-agent/form";
import { changesBetween, onScreen, partOf, type Shot, stripOf } from "@gui-agent/locate";
import type { z } from "zod";
import { RequestError } from "../request.js";
import { type Call, holdsValue, type StepReply, shown } from "./call.js";
import { placing } from "./look.js";
import { readText } from "./read.js";
import type { observeSchema } from "./requests.js";

type ObserveRequest = z.output<typeof observeSchema>;

const MOST_LISTED = 20;

export const showsText = async ({ locator, options }: Call, shot: Shot, text: string): Promise<boolean> =>
  (await locator.findText(shot.frame, text, options)).length > 0;

/** The text that touches any of the boxes, but for the values of fields. */
async function textIn({ locator, options }: Call, shot: Shot, boxes: Box[]): Promise<string[]> {
  if (boxes.length === 0) return [];
  return (await locator.elements(shot.frame, options))
    .filter((one) => one.text && !holdsValue(one) && boxes.some((box) => overlap(box, onScreen(shot, one.box)) > 0))
    .map(({ text }) => text);
}

async function changes(call: Call, since: number, until?: number): Promise<StepReply> {
  const { memory, watcher, scope } = call;
  const first = memory.frame(since).shot;
  // Two frames cannot tell a spinner from a change, but watching can.
  const second = until === undefined ? (await watcher.settled()).shot : memory.frame(until).shot;
  const both = commonBox(first.box, second.box);
  const within = both && commonBox(both, scope.box);
  if (!within) throw new RequestError("The two frames show no part of the screen in common; look again.");
  const [before, after] = [partOf(first, within), partOf(second, within)];
  const boxes = changesBetween(before, after, { spinners: watcher.spinners }).sort((a, b) => area(b) - area(a));
  const [was, is] = [await textIn(call, before, boxes), await textIn(call, after, boxes)];
  const without = (texts: string[], others: string[]) => {
    const known = new Set(others.map(skeleton));
    return texts
      .filter((text) => !known.has(skeleton(text)))
      .slice(0, MOST_LISTED)
      .map((text) => shown(text, memory));
  };
  const result = {
    frame: until ?? memory.keep({ shot: second }),
    changed: boxes.length > 0,
    total: boxes.length,
    boxes: boxes.slice(0, MOST_LISTED),
    text_appeared: without(is, was),
    text_gone: without(was, is),
    spinners: watcher.spinners.slice(0, MOST_LISTED),
  };
  return { result };
}

async function strip({ watcher, memory }: Call, { frames, gap_ms }: ObserveRequest): Promise<StepReply> {
  const shots: { ms: number; shot: Shot }[] = [];
  for await (const moment of watcher.series(frames, gap_ms)) shots.push(moment);
  const [picture, { shot }] = [await stripOf(shots), shots[frames - 1]];
  const moments = shots.map(({ ms, shot }, index) => ({
    ms,
    changed: index > 0 && changesBetween(shots[index - 1].shot, shot).length > 0,
  }));
  return { result: { frame: memory.keep({ shot }), ...placing(shot, picture), frames: moments }, picture };
}

export async function observe(call: Call, request: ObserveRequest): Promise<StepReply> {
  const { watcher, memory } = call;
  const { what, since, until, text, timeout_s, still_ms } = request;
  if (since !== undefined) return changes(call, since, until);
  if (what === "text") return readText(call);
  if (what === "strip") return strip(call, request);
  const start = performance.now();
  const { met, shot } = await (text === undefined
    ? watcher.settled(still_ms, timeout_s * 1000)
    : watcher.until(async (now) => (await showsText(call, now, text)) === (what === "appears"), timeout_s * 1000));
  const elapsed_s = Math.round(performance.now() - start) / 1000;
  return { result: { frame: memory.keep({ shot }), met, elapsed_s, spinners: watcher.spinners.slice(0, MOST_LISTED) } };
}
