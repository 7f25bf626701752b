// How far a task has got: the goals that are met, the values that are placed, and what has been sent.
import { type FieldState, type FormAction, type FormState, isTick } from "@gui-agent/form";
import { type Goal, isEntry, isLine, type Region, type Scene, type TextModel } from "@gui-agent/model";
import { type Answer, answerTo, type Pressed } from "./answer.js";
import type { Entry, Intent } from "./intent.js";
import { FIT } from "./label-fit.js";
import { type Evidence, isItem, type Placement, placementOf } from "./placement.js";
import type { Press } from "./press.js";
import type { PressContext } from "./press-context.js";
import { Reading } from "./reading.js";
import { roleOf } from "./role.js";
import { isListed, isNew, linesLevelWith, rowOf } from "./rows.js";
import { Scrolling } from "./scrolling.js";

/** What an action that passed the gate stands for. A change that words in no goal ask for is `excused`. */
export type Meaning = {
  press?: Press;
  goal?: Goal;
  field?: FieldState;
  entry?: Entry;
  chosen?: Entry;
  excused?: boolean;
  /** The policy's probability of it, before any strike. */
  aim?: number;
  /** It puts a control back as it was. */
  restoring?: boolean;
  /** It only finishes the action before it. */
  finishing?: boolean;
  /** The option that is clicked is the entry's value in another form: a calendar's day, or a longer suggestion. */
  stands?: "day" | "suggestion";
};

export const commits = ({ role }: Press): boolean => role === "commit" || role === "destroy";
export const sends = (press: Press): boolean => commits(press) || press.role === "next" || press.role === "search";

export class Progress implements Evidence {
  readonly chosen = new Set<Entry>();
  readonly met = new Set<Goal>();
  readonly scrolling = new Scrolling();
  readonly reading: Reading;
  dirty = false;
  /** A control that the policy was sure of, and that nothing was found to ask for. One of the two is wrong. */
  disputed: FieldState | undefined;
  /** How sure the policy was of the control that it clicked last. */
  aim = 1;
  /** The last press of any kind. */
  pressed: (Pressed & Press & { once: boolean }) | undefined;
  /** The press that sent the form, unless something has been done since. `placement` is from just before it. */
  sent: (Pressed & Press & { placement: Placement; answered?: boolean }) | undefined;
  private readonly path: string[] = [];
  /** The row that was last clicked, and the scene on which it was. */
  private origin: { lines: Region[]; scene: Scene } | undefined;
  /** Values that went with an earlier page. Their controls may have gone, or been emptied. */
  private readonly delivered = new Map<Entry, FieldState[]>();
  private now: { scene: Scene; placement?: Promise<Placement>; answer?: Promise<Answer> } | undefined;

  constructor(
    readonly intent: Intent,
    readonly form: FormState,
    readonly text: TextModel,
  ) {
    this.reading = new Reading(intent);
  }

  /** The goals of clicks and keys that are still to be carried out. */
  get open(): Goal[] {
    return this.intent.presses.filter((goal) => !this.met.has(goal));
  }

  placement(scene: Scene): Promise<Placement> {
    const now = this.at(scene);
    now.placement ??= placementOf(this).then((placement) => {
      for (const [entry, fields] of this.delivered) placement.homes.set(entry, fields);
      const gone = new Set([...this.delivered.values()].flat());
      const faults = placement.faults.filter(({ entry, field }) =>
        entry ? !this.delivered.has(entry) : !gone.has(field),
      );
      return { ...placement, faults };
    });
    return now.placement;
  }

  /** How the last press has been answered so far. */
  async answer(scene: Scene): Promise<Answer | undefined> {
    const now = this.at(scene);
    now.answer ??= this.pressed && answerTo(this.pressed, scene, this.text);
    return now.answer;
  }

  async context(scene: Scene): Promise<PressContext> {
    const { intent, form, text, open, met, dirty, path, origin } = this;
    const [{ faults }, answer] = [await this.placement(scene), await this.answer(scene)];
    const rowAround = (control: Region) =>
      rowOf(control, scene)?.lines ?? (origin && isNew(control, origin.scene) ? origin.lines : undefined);
    const known = { faults, question: answer?.question, menu: this.menu(scene), origin: origin?.lines, rowAround };
    return { intent, form, text, scene, open, met, dirty, path, ...known };
  }

  /** The items that the last press brought up. */
  menu({ regions }: Scene): Region[] {
    const { pressed } = this;
    return pressed ? regions.filter((one) => one.kind === "option" && isNew(one, pressed.scene)) : [];
  }

  /** Whether going on a step was all that the instruction asked for. */
  async endsWithNext(): Promise<boolean> {
    const { sent, intent, text } = this;
    const errand = intent.goals.findLast(({ verb }) => verb === "submit")?.phrase.text;
    if (!sent || sent.goal || !errand) return sent?.goal !== undefined;
    return (await roleOf(errand, text)) === "next" || (await text.fit([errand], [sent.caption]))[0][0] >= FIT.floor;
  }

  /** Whether the form seems to go on below the screen: no button ends it yet. */
  runsOn(scene: Scene): boolean {
    const last = this.form.fields.at(-1)?.box;
    const ended = this.form.buttons.some(({ box }) => last && box.y + box.h > last.y);
    return !ended && !this.scrolling.hasSeenEnd(scene);
  }

  /** Notes an action that was carried out on `scene`. */
  async record(scene: Scene, action: FormAction, meaning: Meaning): Promise<void> {
    const { press, goal = press?.goal, field, chosen, excused } = meaning;
    if (meaning.restoring) return action.by === "option" ? this.form.closeList() : undefined;
    const placement = press && sends(press) ? await this.placement(scene) : undefined;
    if (press && this.sent && this.pressed?.scene === this.sent.scene)
      this.sent.answered = (await this.answer(scene))?.state === "answered";
    if (action.action.kind === "click" && action.target) this.followRow(action.target, scene);
    this.reading.record(action, press !== undefined, goal);
    this.scrolling.record(scene, action.action, press !== undefined);
    const before = field?.entered;
    if (field && field !== this.form.focus) this.aim = meaning.aim ?? 1;
    this.form.update(press ? { ...action, target: undefined } : action);
    const { entry, stands } = meaning;
    if (entry && stands)
      field?.enter({ text: entry.value, completed: stands === "suggestion" ? action.target?.text : undefined });
    // In a control that has taken values from its list, text that is typed only searches that list.
    const searches = action.by === "seeking" || (action.by === "typing" && field?.collects && !field.tagged);
    if (entry && field && !searches && isEntry(field.kind) && isItem(entry, this.intent)) {
      field.items.add(entry.value);
      field.collects ||= action.by !== "typing";
      if (action.by !== "typing") field.sureItems.add(entry.value);
    }
    const entered = field && (field.entered !== before || isTick(field.before));
    this.now = undefined;
    for (const one of [...(goal ? [goal] : []), ...(press?.covers ?? [])]) this.met.add(one);
    for (const entry of this.intent.entries) if (entry.goal && this.met.has(entry.goal)) this.chosen.add(entry);
    if (chosen) this.chosen.add(chosen);
    if (field && excused) field.excused = true;
    if (entered || chosen) [this.dirty, this.sent] = [true, undefined];
    if (!press) return;
    this.pressed = { ...press, scene, once: action.action.kind === "click" && action.action.how === "single" };
    if (
      press.role === "none" &&
      press.target?.kind !== "text" &&
      (press.goal || press.spoken) &&
      press.goal?.verb !== "right_click"
    )
      this.path.push(press.caption);
    if (!placement) return;
    [this.dirty, this.sent] = [false, { ...press, scene, placement }];
    for (const [entry, fields] of placement.homes) this.delivered.set(entry, fields);
    for (const one of this.form.all) one.excused = true;
  }

  /** The form for a second call, unless it has been sent. A value that was right needs no key in that call. */
  async handOver(scene: Scene): Promise<FormState | undefined> {
    if (!this.dirty && this.pressed) return undefined;
    const { faults } = await this.placement(scene);
    for (const field of this.form.fields)
      field.excused = field.changed && !faults.some((fault) => fault.field === field);
    return this.form;
  }

  /** A click in a row's menu or dialog is still about that row. */
  private followRow(target: Region, scene: Scene): void {
    const own = rowOf(target, scene)?.lines;
    if (!own && this.origin && target.kind === "option" && isNew(target, this.origin.scene)) return;
    // The files of a grid stand in no column of names.
    const named = target.kind === "text" ? [target] : undefined;
    const lines = own ?? (isLine(target.kind) && isListed(target, scene) ? linesLevelWith(target, scene) : named);
    this.origin = lines && { lines, scene };
  }

  private at(scene: Scene): NonNullable<Progress["now"]> {
    if (this.now?.scene !== scene) this.now = { scene };
    return this.now;
  }
}
