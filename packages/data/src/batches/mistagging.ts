// The tagger as fallible as on a caller's own sentences, which are less regular than the generator's.
import { Random, seedOf } from "@gui-agent/common";
import type { Goal } from "@gui-agent/model";
import type { TextNetworks } from "./remembered-text.js";

/** The share of instructions with any mistake, and in those the share of goals. */
const SHARES = { instructions: 0.35, goals: 0.35 };

function mistaken(goal: Goal, next: Goal | undefined, r: Random): Goal[] {
  const { verb, target, value, where, ...rest } = { ...goal, confidence: r.between(0.45, 0.98) };
  const thing = target ?? value;
  if (verb === "forbid") return [goal];
  return r.pick<Goal[]>([
    [],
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
    return all.flatMap((goal, at) => (r.chance(SHARES.goals) ? mistaken(goal, all[at + 1], r) : [goal]));
  }
  return { ...networks, text: { ...text, goals } };
}
