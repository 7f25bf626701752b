// The tagger as fallible as on a caller's own sentences, which are less regular than the generator's.
import { Random, seedOf } from "@gui-agent/common";
import type { Goal, Span } from "@gui-agent/model";
import type { TextNetworks } from "./remembered-text.js";

/** The share of instructions with any mistake, and in those the share of goals. */
const SHARES = { instructions: 0.45, goals: 0.35 };

/** A span with the word after it. */
function overrun(span: Span | undefined, instruction: string): Span | undefined {
  const more = (span && /^ \S+/.exec(instruction.slice(span.end))?.[0]) ?? "";
  return span && { ...span, end: span.end + more.length, text: span.text + more };
}

/** The words after a goal's spans are taken for a goal of their own. */
function parted(goal: Goal, instruction: string, r: Random): Goal[] {
  const { phrase, target, value, optional } = goal;
  const end = Math.max(target?.end ?? 0, value?.end ?? 0);
  const start = end + instruction.slice(end, phrase.end).search(/\p{L}/u);
  if (end === 0 || start < end) return [goal];
  const spanOf = (from: number, to: number) => ({ start: from, end: to, text: instruction.slice(from, to) });
  const rest = spanOf(start, phrase.end);
  const thing = spanOf(start + rest.text.lastIndexOf(" ") + 1, phrase.end);
  const verb = r.pick(["click", "click", "fill", "submit"] as const);
  const spans = verb === "submit" || r.chance(0.4) ? {} : verb === "fill" ? { value: thing } : { target: thing };
  return [
    { ...goal, phrase: spanOf(phrase.start, end), where: undefined },
    { verb, optional, confidence: r.between(0.45, 0.95), phrase: rest, ...spans },
  ];
}

function mistaken(goal: Goal, next: Goal | undefined, instruction: string, r: Random): Goal[] {
  const { verb, target, value, where, ...rest } = { ...goal, confidence: r.between(0.45, 0.98) };
  const thing = target ?? value;
  if (verb === "forbid") return [goal];
  return r.pick<Goal[]>([
    [],
    [],
    parted(goal, instruction, r),
    parted(goal, instruction, r),
    [{ ...goal, target: value ? target : overrun(target, instruction), value: overrun(value, instruction) }],
    [{ ...rest, verb, where }],
    [{ ...rest, verb: r.pick(["submit", "click", "tick"] as const) }],
    [{ ...rest, verb: "choose", value: thing, where }],
    [{ ...rest, verb: verb === "fill" ? "choose" : "click", target: thing, where }],
    [{ ...rest, verb, target, value }],
    [{ ...rest, verb, target: where ?? target, value, where: where && target }],
    [{ ...rest, verb, target: next?.target ?? target, value, where: thing }],
  ]);
}

export function mistagging(networks: TextNetworks, salt: number): TextNetworks {
  const { text } = networks;
  async function goals(instruction: string): Promise<Goal[]> {
    const [all, r] = [await text.goals(instruction), new Random(seedOf(salt, "goals"))];
    if (!r.chance(SHARES.instructions)) return all;
    return all.flatMap((goal, at) => (r.chance(SHARES.goals) ? mistaken(goal, all[at + 1], instruction, r) : [goal]));
  }
  return { ...networks, text: { ...text, goals } };
}
