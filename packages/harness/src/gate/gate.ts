// The gate: it stands between the policy and the guard, and only ever holds an action back. docs/safety.md has its rules.

import { isTick } from "@gui-agent/form";
import { isEntry, type Scene } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import type { Observation } from "../observer.js";
import { isChoiceOf } from "./choice-buttons.js";
import type { Finding } from "./entry-review.js";
import { reviewFieldClick } from "./entry-rules.js";
import { GivingUp } from "./giving-up.js";
import { reviewInserting } from "./inserting.js";
import { isKeyless } from "./intent.js";
import { isNoControl } from "./no-control.js";
import { isDueInSight, passesQuestion } from "./order.js";
import { disputeOf } from "./overlooked.js";
import { type Fault, twinFaults } from "./placement.js";
import { isSearchBox, pressOf } from "./press.js";
import { reviewPress } from "./press-rules.js";
import { commits, type Meaning, type Progress, sends } from "./progress.js";
import { owesPress } from "./prompts.js";
import { firstOf } from "./role.js";
import { CONFIDENCE, mend, type Ruling, strike } from "./ruling.js";
import { spansOf } from "./spans.js";
import { reviewTyping } from "./typing-rules.js";
import { overlookedItem, unmetGoals, unopened } from "./unmet.js";
import type { Wording } from "./wording.js";

export class Gate {
  private readonly givingUp: GivingUp;

  constructor(
    readonly progress: Progress,
    private readonly say: Wording,
  ) {
    this.givingUp = new GivingUp(progress, say);
  }

  /** `share` is how much of the policy's probability the strikes on this observation have left. */
  async review(action: ResolvedAction, observation: Observation, share = 1): Promise<Ruling> {
    const { kind } = action.action;
    if (kind === "wait" || !action.gestures) return { kind: "pass" };
    if ((await this.hasEnded(observation.scene)) && !(await this.goesOn(action, observation.scene)))
      return { kind: "finish" };
    const early = await this.givingUp.tooEarly(action.action, observation.scene, kind === "done");
    if (early) return { kind: "strike", why: early, early: true };
    if (kind === "done") return this.reviewDone(observation.scene);
    const context = await this.progress.context(observation.scene);
    if (this.progress.sent && !this.progress.sent.answered && passesQuestion(action, context))
      return { kind: "strike", why: "A dialog is waiting for an answer.", early: true };
    if (kind === "scroll" && isDueInSight(context))
      return { kind: "strike", why: "What comes next is on the screen already.", early: true };
    if (kind === "escalate" || kind === "scroll" || kind === "nudge") return { kind: "pass" };
    const finding = await this.examine(action, observation, share);
    if (typeof finding === "string") return strike(finding);
    const aim = action.confidence * share;
    const ruling =
      finding.press &&
      (await reviewPress(finding.press, {
        progress: this.progress,
        say: this.say,
        scene: observation.scene,
        confidence: action.confidence,
        action: action.action,
      }));
    const unseen = ruling?.kind === "mend" && (await this.givingUp.tooEarly(action.action, observation.scene, true));
    // With no control for any of them, a second try would have nothing to go on. The control may be behind a tab.
    const lost =
      ruling?.kind === "mend" && !unseen && !this.progress.dirty && ruling.faults.every(({ field }) => !field);
    if (lost && isKeyless(this.progress.intent)) return strike(ruling.why);
    if (ruling) return unseen ? { kind: "strike", why: unseen, early: true } : ruling;
    const { press, field, goal = press?.goal, entry, chosen, excused } = finding;
    // Nothing but the policy's word says that a control with no caption is the one that a goal names.
    const blind = press?.target !== undefined && press.target.kind !== "close" && press.caption === "";
    // With no list known to be open, Escape may close the dialog and lose what was entered.
    const closes = press?.caption === "ESCAPE" && this.progress.dirty && this.progress.form.list.length === 0;
    if (closes && !goal && !isEntry(this.progress.form.focus?.kind ?? "button"))
      return strike("Escape may close the form, and nothing asks for that.");
    const harmless = press ? kind === "key" && press.role === "none" && !closes : !excused && action.text === undefined;
    const answering = this.progress.sent && context.question?.buttons.some((button) => button === press?.target);
    const asked =
      goal || entry || chosen || (press && sends(press) && !press.assumed && (this.progress.dirty || answering));
    // The text model has found words that imply this tick, so what was struck out before casts no doubt on it.
    const implied = excused && field && isTick(field.before) && action.confidence >= CONFIDENCE.unasked;
    // Most links leave a form, whatever their caption seems to say.
    if (press && sends(press) && !goal && press.target?.kind === "link" && action.confidence < CONFIDENCE.link)
      return strike(`It is unclear whether ${this.say.caption(press.caption)} sends the form.`);
    const { intent, sent } = this.progress;
    const closing =
      press?.role === "cancel" &&
      press.target?.kind === "button" &&
      spansOf(press.caption, intent.instruction).length > 0;
    const spelt =
      isKeyless(intent) && (closing || (press?.role === "none" && press.spoken && press.target?.kind !== "text"));
    const guess = spelt
      ? action.confidence < CONFIDENCE.spelt
      : asked
        ? action.confidence < (blind && goal ? CONFIDENCE.unasked : CONFIDENCE.asked)
        : !harmless && !implied && aim < (press?.role === "none" ? CONFIDENCE.leading : CONFIDENCE.unasked);
    // An icon that destroys is known only by its drawing, and in a program no read-back comes before what is written.
    const lasting = isKeyless(intent)
      ? action.by === "inserting" || (press && commits(press))
      : press?.role === "destroy" && press.target?.named;
    // The press that a dialog asks about has been held to that already.
    const confirms = sent?.role === "destroy" && press?.goal === sent.goal && context.question !== undefined;
    const rash = lasting && action.confidence < CONFIDENCE.lasting;
    const what = field ? this.say.control(field) : this.say.caption(press?.caption ?? "");
    return (guess || rash) && !confirms
      ? strike(`The policy was unsure of ${what}.`)
      : { kind: "pass", ...finding, aim };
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

  /** Why a value that was to be attached is not. */
  noSuchFile({ text }: ResolvedAction, files?: string): string {
    const entry = this.progress.intent.entries.find(({ value }) => value === text);
    const value = entry ? `The value of ${this.say.entry(entry)}` : "The value";
    return files === undefined
      ? `${value} was not attached, since no file may be. Whoever starts gui-agent can allow a folder with --files.`
      : `${value} was not attached, since it is no file in the folder that --files allows.`;
  }

  /** In a program many a command passes for a commit, and shows nothing. A step that is spelt out after it is still due. */
  private async goesOn(action: ResolvedAction, scene: Scene): Promise<boolean> {
    const { progress } = this;
    const pressing = action.text === undefined && (action.action.kind === "click" || action.action.kind === "key");
    return (
      pressing &&
      isKeyless(progress.intent) &&
      progress.reading.isAhead(action) &&
      !(await progress.answer(scene))?.refused
    );
  }

  /** The last goal ends the task, and so does a press that was refused. */
  private async hasEnded(scene: Scene): Promise<boolean> {
    const { progress } = this;
    const { sent, intent, met } = progress;
    const answer = await progress.answer(scene);
    if (answer?.question && ((sent && !sent.answered) || progress.open.length > 0)) return false;
    const unanswered = answer?.state !== "answered" && (progress.open.length === 0 || sent?.placement.homes.size !== 0);
    if (sent && (answer?.refused || unanswered) && progress.pressed?.scene === sent.scene) return true;
    const wanted = intent.goals.filter(({ verb, optional }) => verb !== "forbid" && !optional);
    const last = wanted.at(-1);
    const searching = await isSearchBox(progress.form.focus, progress.text);
    const justOne =
      !searching &&
      !owesPress(progress, scene) &&
      progress.dirty &&
      intent.entries.length === 1 &&
      wanted.length === 1 &&
      last?.verb === "fill";
    const finished = sent
      ? sent.role !== "next" || (await progress.endsWithNext())
      : (last &&
          met.has(last) &&
          !progress.pressed?.covers?.includes(last) &&
          intent.sending !== "asked" &&
          intent.sending !== "hinted") ||
        (justOne && (intent.sending === "unasked" || intent.sending === "forbidden"));
    if (
      !finished ||
      overlookedItem(progress, scene) ||
      unopened(progress, scene) ||
      progress.open.some((goal) => !goal.optional && (!sent || goal === last))
    )
      return false;
    const placement = await progress.placement(scene);
    return placement.faults.length === 0 && (!justOne || twinFaults(placement, progress.form).length === 0);
  }

  private async reviewDone(scene: Scene): Promise<Ruling> {
    const { progress } = this;
    const { intent, sent } = progress;
    const item = overlookedItem(progress, scene);
    if (item) return strike(`The instruction also names ${this.say.caption(item.text)}.`);
    const shut = unopened(progress, scene);
    if (shut) return strike(`${this.say.caption(shut.text)} did not open.`);
    if (sent)
      return !sent.answered && (await progress.answer(scene))?.question
        ? strike("A dialog is waiting for an answer.")
        : { kind: "pass" };
    const placement = await progress.placement(scene);
    if (placement.faults.length > 0) return mend(placement.faults, this.say);
    const doubt = disputeOf(progress, placement, this.say);
    if (doubt) return strike(doubt);
    const [step] =
      isKeyless(intent) && intent.submit !== false ? unmetGoals(progress, scene).filter(({ target }) => target) : [];
    if (step && !progress.dirty) return strike(`Nothing was done about ${this.say.caption(step.phrase.text)}.`);
    if ((intent.sending === "asked" && intent.submit !== false) || owesPress(progress, scene))
      return strike("The form has not been sent.");
    return { kind: "pass" };
  }

  private async examine(action: ResolvedAction, observation: Observation, share = 1): Promise<Finding> {
    const { progress, say } = this;
    const given = { action, observation, progress, say, share };
    if (action.by === "inserting") return reviewInserting(given);
    if (action.text !== undefined) return reviewTyping(given);
    const field = action.action.kind === "click" ? progress.form.fieldOf(action.target) : undefined;
    if (field && !(await isNoControl(field, action, observation.scene, progress)))
      return reviewFieldClick(field, given);
    const press = await pressOf(action, await progress.context(observation.scene));
    const { target } = action;
    const { faults } = await progress.placement(observation.scene);
    const bears = async (fault: Fault) => target !== undefined && isChoiceOf(fault, target, observation, progress.text);
    if (press.goal && target?.kind === "option" && !progress.dirty && progress.intent.entries.every(({ goal }) => goal))
      return { press };
    const choice =
      press.role === "none" || press.assumed || press.role === "cancel" ? await firstOf(faults, bears) : undefined;
    return choice ? { chosen: choice.entry, goal: press.goal } : { press };
  }
}
