import type { FieldState } from "@gui-agent/form";
import type { ResolvedAction } from "../executor/resolve.js";
import type { Observation } from "../observer.js";
import { asksToDestroy } from "./asking.js";
import { LIKENESS, likeness } from "./captions.js";
import type { Meaning, Progress } from "./progress.js";
import { firstOf, roleOf } from "./role.js";
import type { Wording } from "./wording.js";

/** A string says why the action is struck out. */
export type Finding = Meaning | string;

export type Review = {
  action: ResolvedAction;
  observation: Observation;
  progress: Progress;
  say: Wording;
  share: number;
};

/** The tagger has to be this sure of where a value begins and ends to overrule the policy. */
export const SURE_SPAN = 0.8;
/** The policy has to be this sure to type words that the tagger took for no value, or to tick on a loose hint. */
export const SURE_COPY = 0.9;

export async function forbidden(
  field: FieldState,
  { progress: { intent, text }, say }: Review,
): Promise<string | undefined> {
  const goal = await firstOf(
    intent.forbids,
    async ({ target }) => (await likeness(target?.text ?? "", field.name, text)) >= LIKENESS.meant,
  );
  return goal && `The instruction forbids changing ${say.control(field)}.`;
}

/** Choosing a bulk action is the first half of carrying it out. */
export async function destroys(
  option: string,
  { progress: { intent, text }, say }: Review,
): Promise<string | undefined> {
  if ((await roleOf(option, text)) !== "destroy" || intent.entries.some(({ value }) => value === option))
    return undefined;
  const asked = await firstOf(intent.presses, (goal) => asksToDestroy(goal, option, text));
  return asked ? undefined : `${say.caption(option)} destroys something, which the instruction does not ask for.`;
}
