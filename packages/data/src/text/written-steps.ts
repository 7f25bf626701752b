// The written instructions that press things, for sketches to be built around.
import { join } from "node:path";
import type { Random } from "@gui-agent/common";
import { WORDS } from "@gui-agent/envs";
import { linesIn, TEXT_FILES } from "./files.js";
import { instructionSampler } from "./instructions.js";
import { type MarkedInstruction, parseMarkup } from "./markup.js";

const PRESSING = /\{(\w*click|key|hover|destroy|(un)?tick) /g;
const VARIED_SHARE = 0.5;

/** Gives a function that draws one. An instruction is as likely as it has such steps, up to three. */
export function writtenSteps(): (r: Random) => MarkedInstruction {
  const lines = ["programs", "subtasks", "agent", "cautions"]
    .flatMap((name) => linesIn(join(TEXT_FILES, "instructions"), name))
    .flatMap((line) => [...line.matchAll(PRESSING)].slice(0, 3).map(() => line));
  const varied = instructionSampler(lines, { captions: [], labels: WORDS.sections, boxes: [] });
  return (r) => parseMarkup(r.chance(VARIED_SHARE) ? varied(r) : r.pick(lines));
}
