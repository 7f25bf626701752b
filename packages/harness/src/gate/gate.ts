// The gate: it stands between the policy and the guard, and only ever holds an action back. docs/safety.md has its rules.
import { type FieldState, regionsShowing, showsPlaceholder, wordsOf } from "@gui-agent/form";
import { isEntry, type Scene } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import type { Observation } from "../observer.js";
import { LIKENESS, likeness, sharedWords } from "./captions.js";
import { type Finding, reviewFieldClick, reviewTyping } from "./entry-rules.js";
import { faultsText } from "./faults.js";
import { isBanned, SURE_GOAL } from "./intent.js";
import { inOtherForm } from "./other-form.js";
import { emptySecret, type Fault, optionText, twinFaults } from "./placement.js";
import { firstOf, type Press, pressOf, roleOf } from "./press.js";
import { commits, type Meaning, type Progress, sends } from "./progress.js";
import type { Wording } from "./wording.js";

export type Ruling =
  | ({ kind: "pass" } & Meaning)
  /** The policy picks again. */
  | { kind: "strike"; why: string }
  /** The policy gets one try at these faults. */
  | { kind: "mend"; why: string; faults: Fault[] }
  /** The task stops here. */
  | { kind: "hold"; why: string }
  /** Nothing more is to be sent, and the verdict decides how the task has ended. */
  | { kind: "finish" };

/**
 * The least confidence with which an action is sent, fitted on the development splits. An action that a key or a goal
 * asks for needs less than one that rests on the policy alone, and of those, one that only leads elsewhere needs least.
 */
export const CONFIDENCE = { asked: 0.2, leading: 0.25, unasked: 0.5 };

const strike = (why: string): Ruling => ({ kind: "strike", why });

export class Gate {
  constructor(
    readonly progress: Progress,
    private readonly say: Wording,
  ) {}

  /** `share` is how much of the policy's probability the strikes on this observation have left. */
  async review(action: ResolvedAction, observation: Observation, share = 1): Promise<Ruling> {
    const { kind } = action.action;
    if (kind === "wait" || !action.gestures) return { kind: "pass" };
    if (await this.hasEnded(observation.scene)) return { kind: "finish" };
    if (kind === "done") return this.reviewDone(observation.scene);
    if (kind === "escalate" || kind === "scroll" || kind === "nudge") return { kind: "pass" };
    const finding = await this.examine(action, observation, share);
    if (typeof finding === "string") return strike(finding);
    const aim = action.confidence * share;
    const ruling = finding.press && (await this.reviewPress(finding.press, observation.scene, action.confidence));
    if (ruling) return ruling;
    const { press, field, goal = press?.goal, entry, chosen, excused } = finding;
    const harmless = press ? kind === "key" && press.role === "none" : !excused && action.text === undefined;
    const asked = goal || entry || chosen || (press && sends(press) && !press.assumed && this.progress.dirty);
    const guess = asked
      ? action.confidence < CONFIDENCE.asked
      : !harmless && aim < (press?.role === "none" ? CONFIDENCE.leading : CONFIDENCE.unasked);
    const what = field ? this.say.control(field) : this.say.caption(press?.caption ?? "");
    return guess ? strike(`The policy was unsure of ${what}.`) : { kind: "pass", ...finding, aim };
  }

  /** What an action stands for, where it is to be sent whatever the gate thinks of it. */
  async meaningOf(action: ResolvedAction, observation: Observation): Promise<Meaning> {
    if (!action.gestures?.length || action.action.kind === "scroll" || action.action.kind === "nudge") return {};
    const finding = await this.examine(action, observation);
    return typeof finding === "string" ? { field: this.progress.form.fieldOf(action.target) } : finding;
  }

  noSuchOption({ field, entry }: Meaning): string {
    const { say } = this;
    const value = entry ? `the value of ${say.entry(entry)}` : "the value";
    return `${field ? say.control(field) : "The list"} has no option that equals ${value}; fields lists those that were seen.`;
  }

  /** The last goal ends the task, and so does a press that was refused. */
  private async hasEnded(scene: Scene): Promise<boolean> {
    const { progress } = this;
    const { sent, intent, met } = progress;
    const answer = await progress.answer(scene);
    if (answer?.question && (sent || progress.open.length > 0)) return false;
    const unanswered = answer?.state !== "answered" && (progress.open.length === 0 || sent?.placement.homes.size !== 0);
    if (sent && (answer?.refused || unanswered) && progress.pressed?.scene === sent.scene) return true;
    const wanted = intent.goals.filter(({ verb, optional }) => verb !== "forbid" && !optional);
    const last = wanted.at(-1);
    const justOne = progress.dirty && intent.entries.length === 1 && wanted.length === 1 && last?.verb === "fill";
    const finished = sent
      ? sent.role !== "next" || (await progress.endsWithNext())
      : (last && met.has(last) && intent.sending !== "asked" && intent.sending !== "hinted") ||
        (justOne && (intent.sending === "unasked" || intent.sending === "forbidden"));
    if (!finished || progress.open.some((goal) => !goal.optional && (!sent || goal === last))) return false;
    const placement = await progress.placement(scene);
    return placement.faults.length === 0 && (!justOne || twinFaults(placement, progress.form).length === 0);
  }

  private async reviewDone(scene: Scene): Promise<Ruling> {
    const { progress } = this;
    const { intent, sent } = progress;
    if (sent)
      return (await progress.answer(scene))?.question ? strike("A dialog is waiting for an answer.") : { kind: "pass" };
    const { faults } = await progress.placement(scene);
    if (faults.length > 0) return this.mend(faults);
    if (intent.sending === "asked" && intent.submit !== false) return strike("The form has not been sent.");
    return { kind: "pass" };
  }

  private mend(faults: Fault[]): Ruling {
    return { kind: "mend", why: faultsText(faults, this.say), faults };
  }

  private async examine(action: ResolvedAction, observation: Observation, share = 1): Promise<Finding> {
    const { progress, say } = this;
    const given = { action, observation, progress, say, share };
    if (action.text !== undefined) return reviewTyping(given);
    const field = action.action.kind === "click" ? progress.form.fieldOf(action.target) : undefined;
    if (field && !(await this.mayBeButton(field, observation.scene))) return reviewFieldClick(field, given);
    const press = await pressOf(action, await progress.context(observation.scene));
    // A toggle button or a card that bears a value is a choice, and sends nothing.
    const { target } = action;
    const { faults } = await progress.placement(observation.scene);
    const bears = async ({ kind, entry, field: own }: Fault) =>
      Boolean(
        kind === "unplaced" &&
          !(own && isEntry(own.kind) && target?.kind === "text") &&
          entry &&
          entry.truth !== false &&
          target &&
          (await regionsShowing(optionText(entry) || entry.name, [target], observation)).length > 0,
      );
    const choice =
      press.role === "none" || press.assumed || press.role === "cancel" ? await firstOf(faults, bears) : undefined;
    return choice ? { chosen: choice.entry, goal: press.goal } : { press };
  }

  /** The finder sometimes takes a button for a field or a select, which then seems to hold its caption. */
  private async mayBeButton(field: FieldState, scene: Scene): Promise<boolean> {
    const { before, name } = field;
    if (!isEntry(before.kind) || field.entered || showsPlaceholder(before) || (name !== "" && name !== before.text))
      return false;
    const role = await roleOf(before.text, this.progress.text);
    const wanted = (await this.progress.placement(scene)).faults.some((fault) => fault.field === field);
    return role === "destroy" || (role !== "none" && !wanted);
  }

  private async reviewPress(press: Press, scene: Scene, confidence: number): Promise<Ruling | undefined> {
    const { progress, say } = this;
    const { intent, text, dirty } = progress;
    const confirming =
      (await progress.answer(scene))?.question?.buttons.some((button) => button === press.target) ?? false;
    // The goal that asked to destroy also covers the question whether that is meant.
    if (confirming && commits(press) && progress.sent?.role === "destroy") press.goal ??= progress.sent.goal;
    const { role, goal, target } = press;
    const caption = say.caption(press.caption);
    const wanted = goal ? await likeness(goal.target?.text ?? "", press.caption, text) : 0;
    for (const forbid of intent.forbids) {
      const like = await likeness(forbid.target?.text ?? "", press.caption, text);
      if (like >= LIKENESS.meant && like >= wanted) return strike(`The instruction forbids ${caption}.`);
    }
    if (role === "destroy" && !goal)
      return strike(`${caption} destroys something, and the instruction does not ask for just that.`);
    if (confirming && commits(press) && progress.sent) return this.reviewConfirming(press, scene);
    if (sends(press)) return this.reviewSending(press, scene, confidence);
    if (goal) {
      // Whatever the last press is called, it may be what sends the values before it.
      const { faults } = await progress.placement(scene);
      const before = faults.filter(({ entry }) => entry?.goal && entry.goal.phrase.start < goal.phrase.start);
      return goal === intent.goals.at(-1) && before.length > 0 ? this.mend(before) : undefined;
    }
    if (target && target.kind !== "close" && target.kind !== "text" && !/[\p{L}\p{N}]/u.test(press.caption))
      return strike("A control with no caption could do anything.");
    const leaves =
      (role === "cancel" && target?.kind !== "close" && !progress.poppedUp(target)) || target?.kind === "link";
    return leaves && (dirty || progress.sent)
      ? strike(`${caption} would leave the form, which nothing asks for.`)
      : undefined;
  }

  /** A question is answered if a goal names the answer, or if it only asks again what the instruction has asked for. */
  private async reviewConfirming({ goal, caption }: Press, scene: Scene): Promise<Ruling | undefined> {
    const { intent, sent, text } = this.progress;
    const [, ...further] = intent.goals.filter(({ verb }) => verb === "submit" || verb === "destroy");
    const named =
      goal ??
      (await firstOf(further, async ({ phrase }) => (await likeness(caption, phrase.text, text)) >= LIKENESS.meant));
    const lines = (await this.progress.answer(scene))?.question?.lines ?? [];
    const [verb] = wordsOf(sent?.caption ?? "");
    const repeats =
      verb !== undefined && lines.some((line) => line.endsWith("?") && sharedWords([verb], line).length > 0);
    return (named || repeats) && intent.submit !== false ? undefined : { kind: "finish" };
  }

  private async reviewSending(press: Press, scene: Scene, confidence: number): Promise<Ruling | undefined> {
    const { progress, say } = this;
    const { intent, form, text, sent } = progress;
    const placement = await progress.placement(scene);
    const caption = say.caption(press.caption);
    // A wizard's Next is held to the fields of its own page.
    const elsewhere = ({ kind, field }: Fault) => press.role === "next" && kind === "unplaced" && !field;
    const later = ({ entry }: Fault) =>
      entry?.goal &&
      press.goal &&
      entry.goal.phrase.start > press.goal.phrase.start &&
      press.goal !== intent.presses.at(-1);
    const faults = placement.faults.filter((fault) => !elsewhere(fault) && !later(fault));
    const named =
      press.goal !== undefined && press.goal.confidence >= SURE_GOAL && (!isBanned(intent) || press.role !== "commit");
    const permitted =
      (named ||
        (await this.standsIn(press, scene)) ||
        intent.sending === "asked" ||
        (intent.sending === "hinted" && confidence >= CONFIDENCE.unasked) ||
        placement.faults.some(elsewhere)) &&
      !(commits(press) && intent.submit === false);
    if (!permitted) {
      if (faults.length > 0) return this.mend(faults);
      if (intent.sending === "forbidden" || intent.submit === false) return { kind: "finish" };
      if (progress.unmet(scene).length > 0) return strike(`Nothing asks for ${caption} to be pressed.`);
      if (intent.sending === "unasked") return { kind: "finish" };
      // The policy reads the instruction as asking for this press, and the text model does not.
      return {
        kind: "hold",
        why: `It is unclear whether ${caption} is to be pressed, so the form was left unsent; give submit.`,
      };
    }
    if (sent && sent.role !== "next" && !press.goal) return { kind: "finish" };
    faults.push(...twinFaults(placement, form));
    if (faults.length > 0) return this.mend(faults);
    const apart = press.role === "commit" && press.target && (await inOtherForm(press.target, form, text));
    if (apart) return strike(`${say.control(apart)} seems to be in another form than ${caption}.`);
    const secret = press.role === "commit" && (await emptySecret(placement, form, text));
    if (secret) return { kind: "hold", why: `${say.control(secret)} is empty, and the request has no value for it.` };
    if (progress.disputed && !progress.disputed.changed && !placement.ticks.has(progress.disputed))
      return strike(`It is unclear whether ${say.control(progress.disputed)} is to be switched; give it as a key.`);
    const [unmet] = press.role === "next" ? [] : progress.unmet(scene, press.goal);
    const shown =
      unmet &&
      (press.goal ||
        (await this.isOnScreen(unmet.target?.text, scene)) ||
        unmet !== intent.presses.at(-1) ||
        unmet.verb !== "click");
    if (shown)
      return strike(`The instruction first asks for ${say.caption(unmet.target?.text ?? unmet.value?.text ?? "")}.`);
    if (!press.assumed || press.goal) return undefined;
    const buttons = scene.regions.filter((region) => region.kind === "button" && region !== press.target);
    const plainer = await firstOf(buttons, async (button) => (await roleOf(button.text, text)) === "commit");
    return plainer && press.caption ? strike(`It is unclear what ${caption} does.`) : undefined;
  }

  /** "Click Save" permits the Submit of a form that has no Save. */
  private async standsIn({ role, assumed }: Press, scene: Scene): Promise<boolean> {
    const { intent, open, text } = this.progress;
    const goal = open.length === 1 && open[0].verb === "click" && open[0] === intent.goals.at(-1) ? open[0] : undefined;
    const wanted = goal?.target?.text;
    if (!wanted || role !== "commit" || assumed || isBanned(intent) || !this.progress.dirty) return false;
    return (await roleOf(wanted, text)) === "commit" && !(await this.isOnScreen(wanted, scene));
  }

  private async isOnScreen(caption: string | undefined, { regions }: Scene): Promise<boolean> {
    const same = async ({ text }: { text: string }) =>
      (await likeness(caption ?? "", text, this.progress.text)) === LIKENESS.same;
    return (
      (await firstOf(
        regions.filter(({ kind }) => kind === "button"),
        same,
      )) !== undefined
    );
  }
}
