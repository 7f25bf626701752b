// Whether a task that has finished is done. That needs evidence: every goal carried out, and a commit answered.

import { centre, contains, type Frame } from "@gui-agent/actions";
import type { Chat } from "@gui-agent/common";
import { holds } from "@gui-agent/form";
import { motionBetween, type Scene } from "@gui-agent/model";
import type { Mask } from "../mask.js";
import type { Observation } from "../observer.js";
import type { Job } from "../request.js";
import type { Stop, Verified } from "../result.js";
import { checkCriteria } from "./criteria.js";
import { faultsText } from "./faults.js";
import { askJudge } from "./judge.js";
import { disputeOf } from "./overlooked.js";
import type { Progress } from "./progress.js";
import { roleOf } from "./role.js";
import { unmetGoals } from "./unmet.js";
import type { Wording } from "./wording.js";

export type VerdictOptions = {
  job: Job;
  progress: Progress;
  mask: Mask;
  say: Wording;
  judge?: Chat;
  /** Without the gate, only success_criteria and the judge are asked. */
  enforced: boolean;
  /** When the task's time is up, on the clock of `performance.now`. */
  deadline: number;
  signal: AbortSignal;
};

/** A judge that is slower than this, or than the task's own time, leaves the outcome unchecked. */
const JUDGE = { withinMs: 30_000, marginMs: 200 };

/** In view pixels: more than a message at the top moves a form down. */
const SCROLLED_BACK = 120;

const unchecked = (reason: string): Verified => ({ checked: false, met: null, reason });

/** Why the screen's answer to the press that sent the form is no evidence, if it is none. */
async function answerFault(
  { progress, say }: VerdictOptions,
  { scene, window }: Observation,
): Promise<string | undefined> {
  const { sent, form, intent, text } = progress;
  const answer = await progress.answer(scene);
  if (!answer || !window) return undefined;
  // What follows a press that was answered has goals of its own, and need not show anything.
  if (sent?.answered && !answer.refused && progress.pressed?.goal) return undefined;
  if (answer.question && (sent || intent.sending === "asked")) return "A dialog is waiting for an answer.";
  if (!sent) return undefined;
  if (answer.refused) return `The screen shows an error${answer.lines[0] ? `: ${say.caption(answer.lines[0])}` : ""}.`;
  if (answer.state === "busy") return "The page is still busy with the last press.";
  if (answer.state === "none")
    return "The screen did not answer the last press, so it may or may not have taken effect.";
  if (sent.role === "next" && !(await progress.endsWithNext())) {
    const buttons = scene.regions.filter(({ kind }) => kind === "button").map((button) => roleOf(button.text, text));
    if ((await Promise.all(buttons)).some((role) => role === "commit" || role === "next"))
      return "The form has a further step.";
  }
  const kept = form.fields.map(
    async (field) => field.entered && field.region && holds(await field.read(field.entered.text)),
  );
  const standing = (await Promise.all(kept)).some(Boolean);
  // A browser that refuses a form scrolls back to the field at fault, and the lines that this brings up are no answer.
  const scrolledBack = motionBetween(sent.scene, scene, { kind: "wait", ms: 0 }).shift > SCROLLED_BACK;
  // A button that moved away before it was let go has not been clicked.
  const { target } = sent;
  const twins = scene.regions.filter(({ kind, text }) => kind === target?.kind && text === target.text);
  const dodged = target && twins.length > 0 && !twins.some(({ box }) => contains(box, centre(target.box)));
  const changed = !scrolledBack && ((answer.lines.length === 0 && !dodged) || answer.lines.length > 3);
  const told = answer.success || sent.role !== "commit" || changed;
  return standing && !told ? "The form is still there, and what came up does not say that it went through." : undefined;
}

async function faultOf(options: VerdictOptions, observation: Observation): Promise<string | undefined> {
  const { progress, say, job } = options;
  const { intent, sent } = progress;
  const placement = await progress.placement(observation.scene);
  const { faults } = placement;
  const answer = await answerFault(options, observation);
  if (answer || faults.length > 0) return [answer, faultsText(faults, say)].filter(Boolean).join(" ");
  const dispute = !sent && disputeOf(progress, placement, say);
  if (dispute) return dispute;
  // A button may be called otherwise than the instruction has it, and the gate has let it stand for that one.
  const unmet = unmetGoals(progress, sent?.scene ?? observation.scene).filter(
    (goal) =>
      !(
        goal.verb === "click" &&
        goal === intent.presses.at(-1) &&
        ((sent && !sent.goal) || (intent.submit === false && progress.dirty))
      ),
  );
  if (unmet.length > 0) return `Nothing was done about ${say.caption(unmet[0].phrase.text)}.`;
  if (intent.sending === "asked" && intent.submit !== false && !sent) return "The form was not sent.";
  if ((intent.sending === "unclear" || intent.sending === "hinted") && intent.submit !== false && !sent)
    return "It is unclear whether the form is to be sent, so it was left unsent; give submit.";
  const [named] = intent.named.filter((name) => ![...progress.met].some(({ target }) => target?.text === name));
  const idle = intent.entries.length === 0 && named !== undefined && !progress.form.all.some(({ changed }) => changed);
  if (idle) return `The request gives no value for ${say.caption(named)}.`;
  const nothing = intent.entries.length === 0 && progress.met.size === 0 && !sent && !progress.dirty;
  return nothing && !job.successCriteria && !options.judge
    ? "The instruction asks for nothing that can be checked on the screen."
    : undefined;
}

/** Text that the task typed, and that is still in its field, is no evidence of anything. */
function withoutTyped(scene: Scene, { form }: Progress): Scene {
  const typed = form.fields.filter(({ entered }) => entered && !entered.picked).map(({ box }) => box);
  return { ...scene, regions: scene.regions.filter(({ box }) => !typed.some((field) => contains(field, centre(box)))) };
}

async function outcome(
  options: VerdictOptions,
  { scene, frame: final }: Observation,
  submitted?: Frame,
): Promise<Verified> {
  const { job, progress, judge, mask, say, deadline, signal } = options;
  const criteria = job.successCriteria;
  const byText = criteria
    ? checkCriteria(criteria, withoutTyped(scene, progress), { quotedOnly: judge !== undefined })
    : unchecked("No success_criteria was given, so the outcome is unconfirmed.");
  if (!judge || byText.met === false) return byText;
  const orByText = (why: string) => ({ ...byText, reason: `${byText.reason} ${why}` });
  const left = Math.min(JUDGE.withinMs, deadline - JUDGE.marginMs - performance.now());
  const late = AbortSignal.timeout(Math.max(0, Math.floor(left)));
  try {
    const question = { task: job.task, criteria, submitted, final };
    const { met, reason } = await askJudge(judge, question, AbortSignal.any([signal, late]));
    const said = say.caption(reason);
    if (met === null) return orByText(`The judge could not tell: ${said}`);
    return { checked: true, met, reason: `The judge found the task ${met ? "done" : "not done"}: ${said}` };
  } catch (error) {
    signal.throwIfAborted();
    if (late.aborted) return orByText("The judge did not answer in time.");
    return orByText(`The judge failed. ${mask.message((error as Error).message)}`);
  }
}

async function evidence({ progress, say }: VerdictOptions, scene: Scene): Promise<string[]> {
  const { homes, unread } = progress.sent?.placement ?? (await progress.placement(scene));
  const names = [...new Set(unread)].map((field) => say.control(field));
  return [
    homes.size > 0 && "Every value was seen in its control.",
    names.length > 0 && `Only in part, or as dots: ${names.join(", ")}.`,
    progress.sent ? "The screen answered, and shows no error." : progress.dirty && "The form was left unsent.",
  ].filter((sentence) => sentence !== false);
}

/** `submitted` is the frame just before the last press. */
export async function verdictOf(options: VerdictOptions, observation: Observation, submitted?: Frame): Promise<Stop> {
  const fault = options.enforced && (await faultOf(options, observation));
  const verified = fault
    ? { checked: true, met: false, reason: fault }
    : await outcome(options, observation, submitted);
  if (verified.met === false)
    return { reason: "check_failed", summary: `A check failed. ${verified.reason}`, verified };
  const found = options.enforced ? await evidence(options, observation.scene) : [];
  const summary = ["The task is finished.", ...found, verified.reason].join(" ");
  return { reason: "done", summary, verified };
}
