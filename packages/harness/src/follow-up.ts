// The mechanical rest of an action, such as finding an option, moving a slider or filling the other boxes of a value.
// Each follow-up yields what to do next, and is given the observation that comes of it.
import { setTimeout as sleep } from "node:timers/promises";
import { type Action, centre, gapDown, inRow, toScreen, union, type View } from "@gui-agent/actions";
import type { SettleOptions } from "@gui-agent/desktop";
import { editDistance, type FieldState, numberIn, readoutOf, skeleton } from "@gui-agent/form";
import type { Decision, Region, Scene } from "@gui-agent/model";
import { lostDigits, seekKeys } from "./executor/entry.js";
import type { Gesture } from "./executor/executor.js";
import type { ResolvedAction, Situation } from "./executor/resolve.js";
import { spotAtMargin, spotInForm } from "./executor/wheel.js";
import { focusSeen } from "./gate/focus.js";
import type { Gate } from "./gate/gate.js";
import { showsInserted } from "./gate/inserting.js";
import { FIT } from "./gate/label-fit.js";
import { isItem } from "./gate/placement.js";
import { isSearchBox } from "./gate/press.js";
import type { Meaning } from "./gate/progress.js";
import { isUnmoved } from "./gate/scrolling.js";
import { commitsTag } from "./gate/tags.js";
import type { Observation } from "./observer.js";
import { UNFOLDING } from "./settling.js";

export type Choice =
  /** An action that is `continued` finishes the one before it, and is not the policy's own. */
  | { kind: "act"; action: ResolvedAction; meaning: Meaning; continued?: boolean }
  | { kind: "wait"; options: SettleOptions }
  | { kind: "finish" }
  | { kind: "hold"; why: string };

export type Steps<Result = void> = AsyncGenerator<Choice, Result, Observation>;

type Parts = {
  gate: Gate;
  view: View;
  resolve(decision: Decision, observation: Observation, more?: Partial<Situation>): Promise<ResolvedAction>;
};

/** Keys that come sooner would add to the text that a list is searching for. */
const TYPE_AHEAD_MS = 1000;
/** How much longer a list is given to show an option. */
const SEEK: Choice = { kind: "wait", options: { ...UNFOLDING, unchangedMs: 500 } };
/** A wait costs little, so a hint need not be likely to mean a search. */
const MAY_SEARCH = 0.3;
/** In each direction. */
const MOST_TURNS = 25;
/** What a notch of the wheel scrolls in a browser. */
const NOTCH = 120;
/** A list with fewer lines shows all that it has. */
const LEAST_SCROLLING = 4;

/** In view pixels: how far under its title a menu's first items are. */
const UNDER_BAR = 60;

/** How often a slider is moved and read, and by how many steps at a time. */
const [MOST_SLIDES, MOST_STEPS] = [14, 100];

const writing = (text: string): Decision => ({ action: { kind: "write", tokens: [], text }, confidence: 1 });

/** Make it when the action has been sent, and before the next observation. */
export class FollowUp {
  private seen!: Observation;
  /** The lines of the open list before the action. */
  private readonly listed: string;

  constructor(
    private readonly parts: Parts,
    private readonly action: ResolvedAction,
    private readonly meaning: Meaning,
    private readonly chosenOn: Scene,
    /** What the action before this one was aimed at. */
    private readonly before?: Region,
  ) {
    this.listed = this.lines();
  }

  private get form() {
    return this.parts.gate.progress.form;
  }

  async *steps(observation: Observation): Steps {
    const { action, meaning } = this;
    this.seen = observation;
    if (action.by === "inserting") return yield* this.findInserted();
    if (action.by === "sliding") return yield* this.slide();
    if (action.by === "seeking") yield* this.choose();
    if (action.parts) yield* this.spread(action.parts);
    else if (action.by === "seeking") return;
    else if (action.by === "typing" && lostDigits(action.text ?? "", observation.scene))
      yield* this.act(await this.again(action, { slowly: true }), meaning);
    else if (action.by === "typing") yield* this.commit();
    else if (action.action.kind === "scroll") yield* this.scrollForm(action.action);
    else if (this.ignoredEscape()) yield* this.send(action, { kind: "key", key: "TAB" });
    else if (this.shutMenu()) yield* this.send(action, ...(action.gestures ?? []));
  }

  /** With one menu of a bar open, the pointer's arrival opens the next, and the click shuts that again. */
  private shutMenu(): boolean {
    const { action, target } = this.action;
    const { before } = this;
    if (action.kind !== "click" || action.how !== "single" || target?.kind !== "tab" || before?.kind !== "tab")
      return false;
    const hasMenu = ({ regions }: Scene) =>
      regions.some(
        ({ kind, box }) => kind === "option" && box.y > target.box.y && gapDown(box, target.box) < UNDER_BAR,
      );
    return (
      before.text !== target.text &&
      inRow(before.box, target.box) &&
      hasMenu(this.chosenOn) &&
      !hasMenu(this.seen.scene)
    );
  }

  private async *findInserted(): Steps {
    const shown = () => showsInserted(this.action.text ?? "", this.chosenOn, this.seen.scene);
    if (!shown()) this.seen = yield SEEK;
    if (!shown()) yield { kind: "hold", why: "A value was typed where the focus is, and the screen does not show it." };
  }

  /** Arrow keys move a slider by one step, and the number beside it tells how large that is. */
  private async *slide(): Steps {
    const { action, meaning } = this;
    const { field, entry } = meaning;
    const wanted = numberIn(action.text ?? "");
    let before = this.chosenOn;
    let [last, steps, stride] = [undefined as number | undefined, -1, 0];
    for (let turn = 0; field && turn < MOST_SLIDES && steps !== 0; turn++) {
      const now = readoutOf(field.box, before, this.seen.scene);
      if (now === wanted) {
        return yield* this.act({ ...action, gestures: [] }, { field, chosen: entry, excused: true, finishing: true });
      }
      if (now === undefined && turn > 0) break;
      if (now !== undefined && last !== undefined) stride ||= (now - last) / steps;
      if (now !== undefined) steps = stride ? Math.round((wanted - now) / stride) : Math.sign(wanted - now);
      steps = Math.max(-MOST_STEPS, Math.min(MOST_STEPS, steps));
      [before, last] = [this.seen.scene, now];
      const arrow: Gesture = { kind: "key", key: steps > 0 ? "RIGHT" : "LEFT" };
      yield* this.send(action, ...new Array<Gesture>(Math.abs(steps)).fill(arrow));
    }
    yield { kind: "hold", why: "A slider was moved, and the number beside it did not come to be the value." };
  }

  private lines(): string {
    return this.form.list.map(({ text }) => text).join("\n");
  }

  private again({ action, confidence }: Decision, more?: Partial<Situation>): Promise<ResolvedAction> {
    return this.parts.resolve({ action, confidence }, this.seen, more);
  }

  private async *act(action: ResolvedAction, meaning: Meaning): Steps {
    this.seen = yield { kind: "act", action, meaning, continued: true };
  }

  /** More gestures for the same action, which get no line of their own in the reply. */
  private send(action: ResolvedAction, ...gestures: Gesture[]): Steps {
    return this.act({ ...action, gestures }, { field: this.meaning.field, finishing: true });
  }

  /** Clicks the option, if the list shows it now or after a moment. */
  private async *click(action: ResolvedAction, meaning: Meaning, patient = true): Steps<boolean> {
    const again = await this.again(action, { sought: true });
    if (again.by === "option") yield* this.act(again, meaning);
    if (again.by === "option" || !patient) return again.by === "option";
    this.seen = yield SEEK;
    return yield* this.click(action, meaning, false);
  }

  private async *choose(): Steps {
    const { action, meaning } = this;
    const { field } = meaning;
    const text = action.text ?? "";
    const unkeyed = action.gestures?.[0].kind === "move";
    if (unkeyed && (yield* this.leaf())) return;
    if (unkeyed) yield* this.send(action, ...seekKeys(text));
    if (yield* this.click(action, meaning)) return;
    const shown = skeleton(field?.region?.text ?? "");
    const searched = shown.endsWith(skeleton(text)) && shown !== skeleton(field?.before.text ?? "");
    const ignored = !unkeyed && this.lines() === this.listed;
    if (searched && !field?.items.size && shown !== skeleton(text)) {
      // The box that searches still held the option that was chosen before.
      yield* this.send(action, { kind: "type", text, replace: true });
      if (yield* this.click(action, meaning)) return;
    } else if (ignored && (yield* this.leaf())) return;
    if (!searched && field?.kind === "select") yield* this.restore(field);
    if (field && (await this.wasOnlyTried(field))) field.lacks.add(text);
    else yield { kind: "hold", why: this.parts.gate.noSuchOption(meaning) };
  }

  /** Whether a select fits the value only loosely and is as it was, so that the task may look elsewhere. */
  private async wasOnlyTried(field: FieldState): Promise<boolean> {
    const { entry } = this.meaning;
    const { fit } = await this.parts.gate.progress.placement(this.seen.scene);
    const loose = entry !== undefined && fit.score(entry, field) < FIT.margin;
    return loose && !field.entered && field.region?.text === field.before.text;
  }

  /** Turns the wheel over a list that keys do not move, down to its end and then up to its start. */
  private async *leaf(): Steps<boolean> {
    for (const direction of [1, -1]) {
      for (let turn = 0, before = ""; turn < MOST_TURNS && before !== this.lines(); turn++) {
        const { list } = this.form;
        if (list.length < LEAST_SCROLLING) return false;
        const box = list.map((line) => line.box).reduce(union);
        const at = toScreen(this.parts.view, { ...centre(box), space: "view" });
        before = this.lines();
        yield* this.send(this.action, {
          kind: "scroll",
          at,
          dx: 0,
          dy: direction * Math.max(1, Math.floor(box.h / NOTCH)),
        });
        if (yield* this.click(this.action, this.meaning, false)) return true;
      }
    }
    return false;
  }

  /** Seeking has moved a native select to the nearest option, and closing its list would leave that one chosen. */
  private async *restore(field: FieldState): Steps {
    const shown = field.before.text.slice(field.before.labelLength ?? 0).trim();
    // A select that the screen's edge cuts is read worse than its list.
    const [nearest] = [...field.options].sort((a, b) => editDistance(shown, a) - editDistance(shown, b));
    const first = nearest && editDistance(shown, nearest) <= nearest.length / 2 ? nearest : shown;
    const [text, meaning] = [field.entered?.text ?? first, { field, restoring: true }];
    const action = text && field.items.size === 0 && (await this.again(writing(text)));
    if (!action || action.by === "typing") return;
    if (action.by === "seeking") await sleep(TYPE_AHEAD_MS);
    yield* this.act(action, meaning);
    if (action.by === "seeking") yield* this.click(action, meaning);
  }

  /** The box that was clicked has its part. The gate reads all of them back. */
  private async *spread(parts: NonNullable<ResolvedAction["parts"]>): Steps {
    for (const { field, text } of parts.filter((part) => part.field !== this.meaning.field)) {
      if (!field.region) return;
      const at = { ...centre(field.box), space: "view" as const };
      const click = await this.again({ action: { kind: "click", how: "single", at }, confidence: 1 });
      yield* this.act(click, { field, finishing: true });
      const ready = () => (field.kind === "select" ? this.form.list.length > 1 : focusSeen(this.form, this.seen));
      if (!ready()) this.seen = yield SEEK;
      if (this.form.focus !== field || !ready()) return;
      const [entering, meaning] = [
        await this.again(writing(text), { partsOf: undefined }),
        { field, finishing: true, excused: true },
      ];
      yield* this.act({ ...entering, action: this.action.action }, meaning);
      if (entering.by === "seeking" && !(yield* this.click(entering, meaning))) return;
    }
  }

  /** Many boxes that suggest keep only what is picked from their list. A pick in a search box would be a search. */
  private async *pick(): Steps {
    const { action, meaning, form } = this;
    const { progress } = this.parts.gate;
    const { field, entry } = meaning;
    if (!field || field !== form.focus || !entry) return;
    // A select that opened no list may search for what is typed, after a pause. One for numbers is a spin box.
    const combo = [field.kind, field.region?.kind].includes("select") && /\p{L}{2}/u.test(entry.value);
    if (combo) return void (yield* this.click(action, meaning));
    if (field.kind !== "field") return;
    const several = isItem(entry, progress.intent);
    const suggested = form.list.some((line) => form.suggests(line));
    const amongOthers = form.fields.length > 2;
    // A box with a label of its own, and a placeholder that speaks of searching, suggests after a pause.
    const { name, before } = field;
    const hinted = amongOthers && name !== "" && before.text !== "" && name !== before.text;
    const searches = hinted && (await progress.text.roles([before.text]))[0].search >= MAY_SEARCH;
    if (several || searches || (suggested && amongOthers && !(await isSearchBox(field, progress.text))))
      yield* this.click(action, meaning, searches || (several && field.collects));
  }

  /** A tag input takes its text only on Enter, or on a click on the line that offers to add it. */
  private async *commit(): Steps {
    const { action, meaning, seen } = this;
    const way = commitsTag(action.text ?? "", meaning, this.parts.gate.progress, seen);
    if (!way || !meaning.field) return yield* this.pick();
    Object.assign(meaning.field, { collects: true, tagged: way === "enter" });
    if (meaning.entry && isItem(meaning.entry, this.parts.gate.progress.intent))
      meaning.field.items.add(meaning.entry.value);
    if (way === "enter") return yield* this.send(action, { kind: "key", key: "ENTER" });
    const at = toScreen(this.parts.view, { ...centre(way.box), space: "view" });
    yield* this.send(action, { kind: "click", button: "left", count: 1, at });
  }

  /** If the wheel moved nothing, the pointer may have been beside the form's own pane. */
  private async *scrollForm(scroll: Action & { kind: "scroll" }): Steps {
    const { form } = this;
    const turn = (spot: { x: number; y: number }) =>
      this.send(this.action, { ...scroll, at: toScreen(this.parts.view, { ...spot, space: "view" }) });
    const spot = spotInForm(form);
    if (spot && !this.seen.changed) yield* turn(spot);
    // The wheel may have met a list that has stayed open, or a control that takes it.
    const blocked =
      form.fields.some(({ side }) => side * scroll.dy > 0) || (form.focus?.collects && this.listed !== "");
    const margin = blocked && isUnmoved(this.chosenOn, this.seen.scene) && spotAtMargin(form);
    if (margin) yield* turn(margin);
  }

  /** Some lists for several values close only when they lose the focus. */
  private ignoredEscape(): boolean {
    const { action } = this.action;
    if (action.kind !== "key" || action.key !== "ESCAPE") return false;
    const shown = new Set(this.seen.scene.regions.map(({ text }) => text));
    const lines = this.listed.split("\n");
    const stayed = lines.length > 2 && lines.filter((line) => shown.has(line)).length > 0.8 * lines.length;
    return stayed && this.form.fields.some((one) => one.collects);
  }
}
