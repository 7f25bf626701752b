// The find tool: one named thing, every match of a text, or all that is on the screen.
import { centre, contains } from "@gui-agent/actions";
import { onScreen, type Shot } from "@gui-agent/locate";
import type { z } from "zod";
import { answerOnScreen } from "./aim.js";
import { type Call, holdsValue, listed, type StepReply, shown } from "./call.js";
import type { findSchema } from "./requests.js";

async function matchesOf({ locator, memory, options }: Call, shot: Shot, text: string) {
  const matches = await locator.findText(shot.frame, text, options);
  const fields = matches.length > 0 ? (await locator.elements(shot.frame, options)).filter(holdsValue) : [];
  return matches.map(({ line, box, click_point }) => ({
    ...(fields.some((field) => contains(field.box, centre(box))) ? { in_field: true } : { line: shown(line, memory) }),
    click_point: onScreen(shot, click_point),
    box: onScreen(shot, box),
  }));
}

export async function find(call: Call, { query, text, limit }: z.output<typeof findSchema>): Promise<StepReply> {
  const { locator, memory, options, signal } = call;
  const shot = await call.watcher.shot();
  const frame = memory.keep({ shot });
  if (query !== undefined) {
    const answer = await locator.locate(shot.frame, query, { scale: options.scale, signal });
    return { result: { frame, ...answerOnScreen(shot, answer) } };
  }
  if (text !== undefined) {
    const matches = await matchesOf(call, shot, text);
    return { result: { frame, total: matches.length, matches: matches.slice(0, limit) } };
  }
  const all = await locator.elements(shot.frame, options);
  const elements = all.slice(0, limit).map((one) => listed({ ...one, box: onScreen(shot, one.box) }, memory));
  return { result: { frame, total: all.length, elements } };
}
