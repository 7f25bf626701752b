// How far a task has got: the goals that are met, the values that are placed, and what has been sent.
import { type FieldState, type FormAction, type FormState, isTick } from "@gui-agent/form";
import { type Goal, isEntry, type Region, type Scene, type TextModel } from "@gui-agent/model";
import { type Answer, answerTo, type Pressed } from "./answer.js";
import { bestSpelling, LIKENESS } from "./captions.js";
import type { Entry, Intent } from "./intent.js";
import { FIT } from "./label-fit.js";
import { type Evidence, isItem, type Placement, placementOf } from "./placement.js";
import { type Press, type PressContext, roleOf } from "./press.js";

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
  dirty = false;
  /** A box that the policy was sure of, and that nothing was found to ask for. One of the two is wrong. */
  disputed: FieldState | undefined;
  /** How sure the policy was of the control that it clicked last. */
  aim = 1;
  /** The last press of any kind. */
  pressed: (Pressed & Press) | undefined;
  /** The press that sent the form, unless something has been done since. `placement` is from just before it. */
  sent: (Pressed & Press & { placement: Placement }) | undefined;
  /** Values that went with an earlier page. Their controls may have gone, or been emptied. */
  private readonly delivered = new Map<Entry, FieldState[]>();
  private last: { scene: Scene; scrolled: boolean } | undefined;
  private now: { scene: Scene; placement?: Promise<Placement>; answer?: Promise<Answer> } | undefined;

  constructor(
    readonly intent: Intent,
    readonly form: FormState,
    readonly text: TextModel,
  ) {}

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
    const { intent, form, text, open, dirty } = this;
    const pending = (await this.placement(scene)).faults.some(({ entry }) => entry);
    return { intent, form, text, scene, open, dirty, pending, question: (await this.answer(scene))?.question };
  }

  /** Open goals, less those that are optional and those on the way to a place where the screen already is. */
  unmet(scene: Scene, before?: Goal): Goal[] {
    const { presses, goals } = this.intent;
    const heading = scene.regions.filter(({ kind }) => kind === "text" || kind === "tab" || kind === "section");
    const there = (goal: Goal) =>
      goal.verb === "click" &&
      goal !== goals.at(-1) &&
      bestSpelling(goal.target?.text ?? "", heading) >= LIKENESS.meant;
    const passed = (goal: Goal) => goal.verb === "hover" || there(goal);
    const earlier = before ? presses.slice(0, presses.indexOf(before)) : presses;
    return earlier.filter((goal) => !this.met.has(goal) && !goal.optional && !passed(goal));
  }

  /** Whether going on a step was all that the instruction asked for. */
  async endsWithNext(): Promise<boolean> {
    const { sent, intent, text } = this;
    const errand = intent.goals.findLast(({ verb }) => verb === "submit")?.phrase.text;
    if (!sent || sent.goal || !errand) return sent?.goal !== undefined;
    return (await roleOf(errand, text)) === "next" || (await text.fit([errand], [sent.caption]))[0][0] >= FIT.floor;
  }

  /** Whether a thing has come up by itself since the last action, as the buttons of a pop-up do. */
  poppedUp(region: Region | undefined): boolean {
    const { last } = this;
    return Boolean(region && last && !last.scrolled && !last.scene.regions.some(({ text }) => text === region.text));
  }

  /** Notes an action that was carried out on `scene`. */
  async record(scene: Scene, action: FormAction, meaning: Meaning): Promise<void> {
    const { press, goal = press?.goal, field, chosen, excused } = meaning;
    if (meaning.restoring) return action.by === "option" ? this.form.closeList() : undefined;
    const placement = press && sends(press) ? await this.placement(scene) : undefined;
    if (action.action.kind !== "wait") this.last = { scene, scrolled: action.action.kind === "scroll" };
    const before = field?.entered;
    if (field && field !== this.form.focus) this.aim = meaning.aim ?? 1;
    this.form.update(action);
    const { entry, stands } = meaning;
    if (entry && stands)
      field?.enter({ text: entry.value, completed: stands === "suggestion" ? action.target?.text : undefined });
    if (entry && field && action.by !== "seeking" && isEntry(field.kind) && isItem(entry, this.intent)) {
      field.items.add(entry.value);
      field.collects ||= action.by !== "typing";
    }
    const entered = field && (field.entered !== before || isTick(field.before));
    this.now = undefined;
    if (goal) this.met.add(goal);
    if (chosen) this.chosen.add(chosen);
    if (field && excused) field.excused = true;
    if (entered || chosen) [this.dirty, this.sent] = [true, undefined];
    if (!press) return;
    this.pressed = { ...press, scene };
    if (!placement) return;
    [this.dirty, this.sent] = [false, { ...press, scene, placement }];
    for (const [entry, fields] of placement.homes) this.delivered.set(entry, fields);
    for (const one of this.form.all) one.excused = true;
  }

  /** The form for a second call, unless it has been sent. A value that was right needs no key in that call. */
  async handOver(scene: Scene): Promise<FormState | undefined> {
    if (!this.dirty) return undefined;
    const { faults } = await this.placement(scene);
    for (const field of this.form.fields)
      field.excused = field.changed && !faults.some((fault) => fault.field === field);
    return this.form;
  }

  private at(scene: Scene): NonNullable<Progress["now"]> {
    if (this.now?.scene !== scene) this.now = { scene };
    return this.now;
  }
}
