// The gate's rules for a press: it is not forbidden, it destroys only as asked, and it sends only a form that is right.

import type { Action } from "@gui-agent/actions";
import { wordsOf } from "@gui-agent/form";
import { type Scene, writtenText } from "@gui-agent/model";
import { bestSpelling, LIKENESS, likeness, likenessTo, sharedWords } from "./captions.js";
import { onlyLeads } from "./icon-names.js";
import { type Intent, isBanned, isKeyless, SURE_GOAL } from "./intent.js";
import { lookAlikeFault } from "./look-alikes.js";
import { subjectOf } from "./loose-goals.js";
import { closesEarly, isLive, outOfTurn, skippedBefore, stepInSight } from "./order.js";
import { inOtherForm } from "./other-form.js";
import { disputeOf } from "./overlooked.js";
import { emptySecret, type Fault, twinFaults } from "./placement.js";
import { hasSubmenu, type Press } from "./press.js";
import type { PressContext } from "./press-context.js";
import { commits, type Progress, sends } from "./progress.js";
import { owesPress } from "./prompts.js";
import { firstOf, roleOf } from "./role.js";
import { rowFault } from "./row-rules.js";
import { rowOf, shows } from "./rows.js";
import { CONFIDENCE, mend, type Ruling, strike } from "./ruling.js";
import { spansOf } from "./spans.js";
import { unmetGoals } from "./unmet.js";
import type { Wording } from "./wording.js";

type PressReview = { progress: Progress; say: Wording; scene: Scene; confidence: number; action: Action };

/** Keys that move the focus, the caret or the view, or edit the field that is being filled. */
const PLAIN_KEYS = /^(?!CTRL_|ALT_|F\d|INSERT)|^(CTRL_(A|HOME|END|LEFT|RIGHT|BACKSPACE)|ALT_DOWN)$/;

const SMALL_WORD = 3;

const PAGER = /^\W*(\d+|older|newer|next|prev(ious)?|(load|show) more)\W*$/i;

/** Gives nothing if the press may go ahead. */
export async function reviewPress(press: Press, review: PressReview): Promise<Ruling | undefined> {
  const { progress, say, scene } = review;
  const { intent, text, dirty } = progress;
  const confirming =
    (await progress.answer(scene))?.question?.buttons.some((button) => button === press.target) ?? false;
  // The goal that asked to destroy also covers the question whether that is meant.
  if (confirming && commits(press) && progress.sent?.role === "destroy") press.goal ??= progress.sent.goal;
  const { role, goal, target } = press;
  const caption = say.caption(press.caption);
  const wanted =
    press.spoken || (goal && review.action.kind === "key")
      ? LIKENESS.same
      : goal
        ? await likenessTo(goal.target?.text ?? "", press.caption, target, text)
        : 0;
  for (const forbid of intent.forbids) {
    const like = await likenessTo(forbid.target?.text ?? "", press.caption, target, text);
    if (like >= LIKENESS.meant && like >= wanted) return strike(`The instruction forbids ${caption}.`);
  }
  if (role === "destroy" && !goal)
    return strike(`${caption} destroys something, and the instruction does not ask for just that.`);
  if (confirming && commits(press) && progress.sent) return reviewConfirming(press, review);
  const context = await progress.context(scene);
  if (role === "destroy" && context.question && progress.sent && !confirming)
    return strike("A dialog is waiting for an answer.");
  const misplaced =
    review.action.kind === "drag"
      ? undefined
      : (rowFault(press, context, say) ?? lookAlikeFault(press, review.action, context, say));
  if (misplaced) return strike(misplaced);
  if (sends(press)) return reviewSending(press, review);
  if (goal) {
    // Whatever the last press is called, it may be what sends the values before it.
    const { faults } = await progress.placement(scene);
    const before = faults.filter(
      ({ entry }) => entry?.goal && entry.goal.phrase.start < goal.phrase.start && !press.covers?.includes(entry.goal),
    );
    // A menu's item sends nothing, and may open the dialog that they are for.
    const opens = target?.kind === "option" && !dirty && isKeyless(intent);
    if (goal === intent.goals.at(-1) && before.length > 0 && !opens) return mend(before, say);
    const skipped = skippedBefore(press, progress, context);
    return skipped && strike(`The instruction first asks for ${say.caption(skipped.phrase.text)}.`);
  }
  if (closesEarly(press, context)) return strike(`${caption} is to be pressed only once the values are set.`);
  const unasked = press.spoken
    ? outOfTurn(press, review.action, progress, context, say)
    : unaskedFault(press, context, review);
  if (unasked) return strike(unasked);
  const leaves =
    (role === "cancel" && target?.kind !== "close" && !progress.scrolling.poppedUp(target)) || target?.kind === "link";
  const { faults } = await progress.placement(scene);
  // "Close the settings" is seldom tagged as a press.
  const told = role === "cancel" && faults.every(({ field }) => !field) && isToldLast(press.caption, intent);
  return leaves && !told && (dirty || progress.sent)
    ? strike(`${caption} would leave the form, which nothing asks for.`)
    : undefined;
}

/** Whether the instruction has a caption's words after all of its values, and forbids nothing. */
function isToldLast(caption: string, intent: Intent): boolean {
  const last = Math.max(
    ...intent.entries.map(({ goal, optional }) => (optional ? 0 : (goal?.phrase.end ?? Number.POSITIVE_INFINITY))),
  );
  const banned = intent.goals.some(({ verb }) => verb === "forbid");
  return !banned && spansOf(caption, intent.instruction).some(({ start }) => start >= last);
}

/** With no goal for it, a press may only lead to one. Until a form has been filled, more things may lead to that. */
function unaskedFault(
  { target, caption, role }: Press,
  context: PressContext,
  { action, say }: PressReview,
): string | undefined {
  const { scene, open, faults } = context;
  const nothing = `Nothing asks for ${say.caption(caption)} to be pressed.`;
  // With no field clicked, these would go into a program's document.
  const edits = action.kind === "key" && /BACKSPACE|SPACE/.test(action.key) && !context.form.focus;
  if (action.kind === "key") return PLAIN_KEYS.test(action.key) && !edits ? undefined : nothing;
  if (action.kind === "drag")
    return open.some(({ verb }) => verb === "drag") ? `The drag is not about ${say.caption(caption)}.` : undefined;
  const due = target && target.kind !== "close" && role !== "cancel" ? stepInSight(context) : undefined;
  if (due) return `The instruction asks for ${say.caption(due)}, not ${say.caption(caption)}.`;
  if (!target || target.kind === "close" || target.kind === "text" || onlyLeads(target)) return undefined;
  const seeking = faults.some(
    ({ entry, field }) =>
      entry && (!entry.goal || !field) && (!entry.goal || entry.name !== "" || context.intent.sending === "asked"),
  );
  if (target.named) return seeking && /^(plus|pencil)$/.test(caption) ? undefined : nothing;
  if (!/[\p{L}\p{N}]/u.test(writtenText(target))) return "A control with no caption could do anything.";
  if (role === "cancel" || faults.some(({ entry }) => entry && !entry.goal)) return undefined;
  // "Rename the file" has its command for a verb.
  const [verb = ""] = wordsOf(caption);
  const isVerb = context.intent.goals.some((goal) => goal.verb !== "forbid" && wordsOf(goal.phrase.text)[0] === verb);
  if (isVerb && !rowOf(target, scene) && (target.kind === "option" || seeking)) return undefined;
  if (context.menu.length > 0 && target.kind === "option") return hasSubmenu(target, context) ? undefined : nothing;
  if (!seeking && rowOf(target, scene)) return nothing;
  const [next] = open;
  // Where a row is still to be found, a button may turn the page.
  const subject = subjectOf(undefined, context);
  const paging =
    PAGER.test(caption) || (subject && !scene.regions.some((one) => shows([one], subject, context.intent.instruction)));
  if (!seeking && !paging && target.kind === "button" && (next || faults.length > 0)) return nothing;
  const live = scene.regions.filter((one) => isLive(one, context));
  const inSight =
    !seeking &&
    (target.kind === "button" || target.kind === "link") &&
    next?.verb === "click" &&
    next.target &&
    bestSpelling(next.target.text, live) === LIKENESS.same;
  return inSight
    ? `The instruction asks for ${say.caption(next.target?.text ?? "")}, not ${say.caption(caption)}.`
    : undefined;
}

/** A question is answered if a goal names the answer, or if it only asks again what the instruction has asked for. */
async function reviewConfirming(
  { goal, caption }: Press,
  { progress, scene }: PressReview,
): Promise<Ruling | undefined> {
  const { intent, sent, text } = progress;
  const [, ...further] = intent.goals.filter(({ verb }) => verb === "submit" || verb === "destroy");
  const named =
    goal ??
    (await firstOf(further, async ({ phrase }) => (await likeness(caption, phrase.text, text)) >= LIKENESS.meant));
  const lines = (await progress.answer(scene))?.question?.lines ?? [];
  const [verb, ...things] = wordsOf(sent?.caption ?? "");
  const [asks = ""] = lines.flatMap((line) => line.match(/[^.!?]{1,200}\?/) ?? []);
  // A question about the same thing may put the press in other words, but may not add a harm to it.
  const reworded =
    sharedWords(
      things.filter((word) => word.length > SMALL_WORD),
      asks,
    ).length > 0 && (await roleOf(asks, text)) !== "destroy";
  const repeats = verb !== undefined && (sharedWords([verb], asks).length > 0 || reworded);
  return (named || repeats) && intent.submit !== false ? undefined : { kind: "finish" };
}

async function reviewSending(press: Press, review: PressReview): Promise<Ruling | undefined> {
  const { progress, say, scene, confidence } = review;
  const { intent, form, text, sent } = progress;
  const placement = await progress.placement(scene);
  const caption = say.caption(press.caption);
  // A wizard's Next is held to the fields of its own page.
  const elsewhere = ({ kind, field }: Fault) => press.role === "next" && kind === "unplaced" && !field;
  const later = ({ entry, field }: Fault) =>
    entry?.goal &&
    press.goal &&
    entry.goal.phrase.start > press.goal.phrase.start &&
    (press.goal !== intent.presses.at(-1) || (!field && entry.value === "" && !progress.dirty));
  const carried = ({ entry }: Fault) =>
    entry?.goal && (entry.goal === press.goal || press.covers?.includes(entry.goal));
  const faults = placement.faults.filter((fault) => !elsewhere(fault) && !later(fault) && !carried(fault));
  const named =
    press.goal !== undefined && press.goal.confidence >= SURE_GOAL && (!isBanned(intent) || press.role !== "commit");
  // "Search for ..." is tagged as no more than typing, and a search changes nothing.
  const searches = press.role === "search" && progress.dirty && !isBanned(intent) && intent.submit !== false;
  // Nor does going on a step, where the instruction has the button's own word.
  const goesOn =
    press.role === "next" && intent.sending === "open" && spansOf(press.caption, intent.instruction).length > 0;
  const permitted =
    (named ||
      (await standsIn(press, review)) ||
      intent.sending === "asked" ||
      ((intent.sending === "hinted" || searches || goesOn || owesPress(progress, scene)) &&
        confidence >= CONFIDENCE.unasked) ||
      placement.faults.some(elsewhere)) &&
    !(commits(press) && intent.submit === false);
  if (!permitted) {
    if (faults.length > 0) return mend(faults, say);
    if (intent.sending === "forbidden" || intent.submit === false) return { kind: "finish" };
    if (unmetGoals(progress, scene).length > 0) return strike(`Nothing asks for ${caption} to be pressed.`);
    if (press.assumed && isKeyless(intent) && confidence < CONFIDENCE.link)
      return strike(`Nothing asks for ${caption} to be pressed.`);
    // "Save As copy.txt" has its button's word in the command that opened the dialog.
    const echoed = progress.pressed?.spoken && spansOf(press.caption, progress.pressed.caption).length > 0;
    if (intent.sending === "unasked" && !echoed) return { kind: "finish" };
    // The policy reads the instruction as asking for this press, and the text model does not.
    return {
      kind: "hold",
      why: `It is unclear whether ${caption} is to be pressed, so the form was left unsent; give submit.`,
    };
  }
  if (sent && sent.role !== "next" && !press.goal) return { kind: "finish" };
  faults.push(...twinFaults(placement, form));
  if (faults.length > 0) return mend(faults, say);
  // A button that the instruction spells out, and that has no twin, is the one for its values wherever it stands.
  const alone = form.buttons.filter((one) => one.text === press.caption).length === 1;
  const meant = alone && isKeyless(intent) && spansOf(press.caption, intent.instruction).length > 0;
  const apart = press.role === "commit" && !meant && press.target && (await inOtherForm(press.target, form, text));
  if (apart) return strike(`${say.control(apart)} seems to be in another form than ${caption}.`);
  const secret = press.role === "commit" && (await emptySecret(placement, form, text));
  if (secret) return { kind: "hold", why: `${say.control(secret)} is empty, and the request has no value for it.` };
  const dispute = disputeOf(progress, placement, say);
  if (dispute) return strike(dispute);
  // Words that the tagger half takes for an errand, beside those that ask to save, describe some change to the form.
  const vague = intent.goals.find(({ verb, confidence }) => verb === "submit" && confidence < SURE_GOAL);
  if (
    vague &&
    press.role === "commit" &&
    !press.goal &&
    !sent &&
    intent.entries.length === 0 &&
    !progress.dirty &&
    progress.met.size === 0 &&
    form.fields.length > 1
  )
    return {
      kind: "hold",
      why: `It is unclear what ${say.caption(vague.phrase.text)} asks to change; give it as a key.`,
    };
  // A goal in which the tagger found no thing is mostly a piece of the one that this press carries out.
  const [unmet] =
    press.role === "next"
      ? []
      : unmetGoals(progress, scene, press).filter(({ target, value }) => target ?? value ?? !press.goal);
  const shown =
    unmet &&
    (press.goal ||
      (await isOnScreen(unmet.target?.text, review)) ||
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
async function standsIn({ role, assumed }: Press, review: PressReview): Promise<boolean> {
  const { intent, open, text, dirty } = review.progress;
  const goal = open.length === 1 && open[0].verb === "click" && open[0] === intent.goals.at(-1) ? open[0] : undefined;
  const wanted = goal?.target?.text;
  if (!wanted || role !== "commit" || assumed || isBanned(intent) || !dirty) return false;
  return (await roleOf(wanted, text)) === "commit" && !(await isOnScreen(wanted, review));
}

async function isOnScreen(
  caption: string | undefined,
  { progress, scene: { regions } }: PressReview,
): Promise<boolean> {
  const same = async ({ text }: { text: string }) =>
    (await likeness(caption ?? "", text, progress.text)) === LIKENESS.same;
  return (
    (await firstOf(
      regions.filter(({ kind }) => kind === "button"),
      same,
    )) !== undefined
  );
}
