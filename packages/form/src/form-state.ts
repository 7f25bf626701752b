// Follows each control of a form through a task, across scrolling, changes of layout and changes of page.
import {
  type Action,
  type Box,
  centre,
  contains,
  gapAcross,
  inRow,
  intersectionOverUnion,
  overlap,
} from "@gui-agent/actions";
import { isEntry, isLine, motionBetween, type Region, type Scene, stateScore } from "@gui-agent/model";
import { sideOf } from "./edges.js";
import { type Entered, FieldState } from "./field-state.js";
import { fileInputsIn, isFileInput } from "./file-inputs.js";
import { areDateParts } from "./formats.js";
import { isTick, labelLines, showsPlaceholder, takesValue } from "./labels.js";
import { asOpened, isCalendar, linesIn, listOpened, regionAt, turnsCalendar } from "./lists.js";
import { newText } from "./matching.js";
import { DRIFT, pairControls } from "./pairing.js";
import type { ReadBackView } from "./read-back.js";

/** An action with what it was resolved to. */
export type FormAction = Pick<Entered, "parts"> & {
  action: Action;
  target?: Region;
  text?: string;
  /** How a value is entered: by keys, over a control's text or at the caret; by a click on its option, or not yet since that is out of view; as a file; or by moving a slider. */
  by?: "typing" | "inserting" | "option" | "seeking" | "attaching" | "sliding";
};

/** In view pixels: the widest box that holds a part of a value, and the widest gap between two. */
const PART = { width: 130, gap: 48 };
const WAIT: Action = { kind: "wait", ms: 0 };

const isDimmed = (region: Region): boolean => stateScore(region, "disabled") > 0.5;

export class FormState {
  /** Every control that has been seen, those of earlier pages too. */
  readonly all: FieldState[] = [];
  /** The control that was last clicked, unless the focus has moved since. */
  focus: FieldState | undefined;
  /** The lines that the click on it brought up, or that it shows if it is a list box. */
  list: Region[] = [];
  /** The observation on which that click was made. */
  focusedOn: ReadBackView | undefined;
  /** The buttons of the present page, those that have scrolled away too. */
  buttons: Pick<Region, "box" | "text">[] = [];
  private view: ReadBackView | undefined;
  /** The scene on which the control with the focus was clicked, while its list may be open. */
  private closed: { scene: Scene; control: Region; chosen?: boolean } | undefined;
  /** The scene on which Tab was just pressed, and the control that it left. */
  private tabbed: { scene: Scene; from?: FieldState } | undefined;
  private lastAction: Action = WAIT;
  /** Whether the last action may have led to another page. */
  private leaving = false;
  /** Whether the wheel has been turned since the last other action. */
  private scrolled = false;

  /**
   * `earlier` is the form as the task before left it. It is taken over if the screen has not changed since. File inputs
   * count as controls only in a task that is `attaching`, and are otherwise buttons.
   */
  constructor(
    private earlier?: FormState,
    private readonly attaching = false,
  ) {}

  /** Those of the present page, from top to bottom. */
  get fields(): FieldState[] {
    const row = ({ box }: FieldState) => Math.round(centre(box).y / 12);
    return this.all.filter(({ left }) => !left).sort((a, b) => row(a) - row(b) || a.box.x - b.box.x);
  }

  /** The control that typing would go to, as it looked before it was clicked. */
  get focused(): Region | undefined {
    const { focus, view } = this;
    const field =
      focus ?? this.fields.find(({ region }) => region && isEntry(region.kind) && stateScore(region, "focused") > 0.5);
    return view && field && asOpened({ ...field.before, box: field.box }, this.list);
  }

  /** The control that a region is, labels, or is an option of. */
  fieldOf(region: Region | undefined): FieldState | undefined {
    const scene = this.view?.scene;
    if (!region || !scene) return undefined;
    if (this.turnsCalendar(region) || (this.list.includes(region) && isCalendar(this.list))) return this.focus;
    if (this.list.includes(region) && isLine(region.kind) && (this.focused?.kind !== "field" || this.suggests(region)))
      return this.focus;
    const { fields } = this;
    if (takesValue(region)) return fields.find((field) => field.region === region || field.box === region.box);
    const around = fields.find(({ box }) => contains(box, centre(region.box)));
    const opens = around && (isFileInput(around.before) || (region.kind === "icon" && /calendar/.test(region.text)));
    if (!isLine(region.kind)) return opens ? around : undefined;
    if (around || region.kind !== "text") return around;
    const labelled = fields.find((field) => field.region && labelLines(field.region, scene).includes(region));
    // A tick can be read as the first letter of its own label.
    return labelled ?? fields.find((field) => isTick(field.before) && overlap(field.box, region.box) > 0);
  }

  /** Whether a line of the list is a suggestion. The finder often takes the only one for plain text. */
  suggests({ kind, text, box }: Region): boolean {
    const { focus } = this;
    return kind === "option" || (focus?.entered?.text === text && !contains(focus.box, centre(box)));
  }

  /** Whether a region is an arrow of the calendar that the last click opened. */
  turnsCalendar(region: Region): boolean {
    return this.closed !== undefined && turnsCalendar(region, this.list, this.closed.scene);
  }

  /** The day, month and year that a control is one of, or else its row of small text boxes. From left to right. */
  boxesAround(field: FieldState): FieldState[] {
    const level = this.fields
      .filter(({ kind, box, region }) => isEntry(kind) && region && inRow(box, field.box))
      .sort((a, b) => a.box.x - b.box.x);
    const date = level
      .map((_, at) => level.slice(at, at + 3))
      .find((three) => three.includes(field) && areDateParts(three.map(({ partName }) => partName)));
    if (date) return date;
    const row = this.fields
      .filter(({ kind, box, region }) => kind === "field" && region && box.w <= PART.width && inRow(box, field.box))
      .sort((a, b) => a.box.x - b.box.x);
    const runs: FieldState[][] = [];
    for (const [at, next] of row.entries()) {
      if (at === 0 || gapAcross(row[at - 1].box, next.box) > PART.gap) runs.push([]);
      runs[runs.length - 1].push(next);
    }
    return runs.find((run) => run.includes(field)) ?? [field];
  }

  observe(view: ReadBackView): void {
    this.resume(view.scene);
    const [before, { scene }] = [this.view?.scene, view];
    this.view = view;
    if (before === scene) return;
    this.dropDoubles();
    const known = this.fields;
    // An open list scrolls, and a calendar turns its pages, over controls that stay where they are.
    const page = before && { ...before, regions: before.regions.filter((one) => !this.list.includes(one)) };
    const motion = page && motionBetween(page, scene, this.lastAction);
    for (const field of known) [field.region, field.box] = [undefined, motion?.follow(field.box) ?? field.box];
    const moved = this.lastAction.kind === "scroll" && Boolean(motion?.shift);
    this.lastAction = WAIT;
    this.followTab(scene);
    this.findList(scene);
    this.followButtons(scene, this.leaving ? undefined : motion?.follow);

    const controls = [...scene.regions.filter(takesValue), ...(this.attaching ? fileInputsIn(scene) : [])];
    const pairs = pairControls(known, controls, scene, {
      leaving: this.leaving,
      typedIn: this.scrolled ? undefined : this.focus,
    });
    for (const field of known) field.side = pairs.has(field) ? 0 : moved ? sideOf(field, scene) : field.side;
    const onScreen = known.filter(({ box, side }) => side === 0 && box.y >= 0 && box.y + box.h <= scene.height);
    const lost = onScreen.filter((field) => !pairs.has(field));
    const choosing = this.focused?.kind === "select" && this.list.length > 0;
    // A text box stays in sight over its suggestions or its calendar, which cut the controls under them.
    const covered = choosing || (this.closed !== undefined && this.list.some(({ kind }) => kind === "option"));
    for (const [field, region] of pairs) {
      if ((covered && (field !== this.focus || (choosing && !this.closed?.chosen))) || isDimmed(region))
        [field.region, field.box] = [region, region.box];
      else field.see(region, view);
    }
    if (this.leaving && (lost.length > onScreen.length / 2 || (onScreen.length === 0 && motion?.replaced))) {
      for (const field of known) field.left = !pairs.has(field);
    } else if (!covered) {
      if (this.focus?.entered && !this.focus.region) this.focus.seeInPlace(view);
      // What was never touched and is no longer there was a speck, or has been folded away.
      for (const field of lost) field.left = !field.touched && this.list.length === 0;
    }
    const taken = new Set(pairs.values());
    const fresh = covered ? [] : controls.filter((region) => !taken.has(region) && !isDimmed(region));
    const added = fresh.map((region) => this.withSection(new FieldState(region, view)));
    const boxes = this.leaving ? added.filter(({ kind }) => kind === "field") : [];
    const prompt = boxes.find(({ before }) => boxes.length === 1 || stateScore(before, "focused") > 0.5);
    if (prompt) prompt.prompted = true;
    this.all.push(...added);
    for (const field of fresh.length > 0 ? this.fields : []) this.shareQuestion(field);
  }

  /** Notes an action that was carried out on the last observation. */
  update({ action, target, text, by, parts }: FormAction): void {
    if (action.kind === "wait") return;
    [this.lastAction, this.scrolled] = [action, action.kind === "scroll"];
    this.tabbed =
      action.kind === "key" && action.key === "TAB" && this.view
        ? { scene: this.view.scene, from: this.focus }
        : undefined;
    const field = this.fieldOf(target);
    this.leaving = text === undefined && action.kind !== "scroll" && !field;
    if (text !== undefined) {
      if (by === "seeking" || by === "inserting" || by === "sliding") return;
      this.focus = field;
      field?.enter({ text, parts });
      if (by === "option") this.closed &&= { ...this.closed, chosen: true };
    } else if (action.kind === "click") this.click(field, target, action.how !== "single");
    else if (action.kind === "key") [this.focus, this.closed] = [undefined, undefined];
    else if (this.list.length === 0) this.closed = undefined;
  }

  /** Notes that an open list was closed with nothing changed. */
  closeList(): void {
    this.closed = undefined;
  }

  /** A page that was loaded again looks the same as one whose filled controls are all out of sight. */
  private resume(scene: Scene): void {
    const { earlier } = this;
    this.earlier = undefined;
    const filled = earlier?.fields.filter(({ changed }) => changed) ?? [];
    if (!earlier?.view || (filled.length > 0 && !filled.some(({ region }) => region))) return;
    const left = earlier.view.scene;
    const ticks = ({ regions }: Scene) =>
      regions.filter((region) => isTick(region) && stateScore(region, "checked") > 0.5).length;
    if (
      newText(left.regions, scene.regions).length + newText(scene.regions, left.regions).length > 0 ||
      ticks(left) !== ticks(scene)
    )
      return;
    const emptied = ({ entered, region }: FieldState) =>
      entered && region?.text && !regionAt(scene, centre(region.box))?.text;
    if (earlier.fields.some(emptied)) return;
    for (const field of earlier.fields) if (!field.changed) field.clicks = 0;
    this.all.push(...earlier.fields);
    this.view = earlier.view;
  }

  private click(field: FieldState | undefined, target: Region | undefined, adds: boolean): void {
    const { view, list, closed } = this;
    if (target && this.turnsCalendar(target)) return;
    const option = field && target && isLine(target.kind) && (list.includes(target) || field.kind === "list");
    // A second click into a text box changes nothing, so its focus is still told from the look before the first.
    const again = field === this.focus && (field?.kind === "field" || field?.kind === "area");
    [this.focus, this.focusedOn, this.closed] = [field, again ? this.focusedOn : view, undefined];
    if (!field || !view) return;
    if (option) {
      this.closed = closed && { ...closed, chosen: true };
      // A suggestion takes the place of what was typed, and is read back against that.
      if (field.kind === "list") field.pick(target, view, adds);
      else if (!field.entered || field.entered.picked) field.enter({ text: target.text, picked: true });
      else field.enter(field.entered);
      return;
    }
    field.click(view);
    if (again && list.length > 0) this.closed = closed;
    else if (isEntry(field.kind) && field.kind !== "area")
      this.closed = { scene: view.scene, control: { ...field.before, box: field.box } };
  }

  /** A control is known twice if its hint was once read as its label. The one that the task has touched counts. */
  private dropDoubles(): void {
    const { fields } = this;
    const touched = fields.filter((field) => field.touched && field.region);
    for (const field of fields)
      field.left = !field.touched && touched.some(({ box }) => contains(box, centre(field.box)) && isEntry(field.kind));
  }

  private followButtons({ regions, height }: Scene, follow?: (box: Box) => Box): void {
    const seen = regions.filter(({ kind }) => kind === "button");
    // One that stays where it was is fixed to the screen, and has not scrolled away.
    const moved = this.buttons.filter(({ box }) => !seen.some((one) => intersectionOverUnion(box, one.box) > 0.8));
    const followed = follow ? moved.map(({ box, text }) => ({ box: follow(box), text })) : [];
    this.buttons = [...seen, ...followed.filter(({ box }) => box.y < 0 || box.y + box.h > height)];
  }

  /** Some lists and calendars open as soon as their control has the focus, as if it had been clicked. */
  private followTab(scene: Scene): void {
    const { tabbed, fields } = this;
    if (!tabbed || this.closed) return;
    const ringed = scene.regions.find((one) => isEntry(one.kind) && stateScore(one, "focused") > 0.5);
    const next = tabbed.from && fields[fields.indexOf(tabbed.from) + 1];
    const field = fields.find(({ box }) => ringed && intersectionOverUnion(box, ringed.box) > 0.5) ?? next;
    if (!field || field === tabbed.from) return;
    const closed = { scene: tabbed.scene, control: { ...field.before, box: field.box } };
    const options = listOpened(closed.scene, closed.control, scene).filter(({ kind }) => kind === "option");
    if (options.length > 1) [this.focus, this.closed] = [field, closed];
  }

  private findList(scene: Scene): void {
    const { focus, closed, list: before } = this;
    const stayed = ({ box }: Region) => before.some((old) => intersectionOverUnion(old.box, box) > 0.6);
    if (focus?.kind === "list") this.list = linesIn(scene, { ...focus.before, box: focus.box });
    else this.list = closed ? listOpened(closed.scene, closed.control, scene) : [];
    // A list for several values stays open after a choice. Any other has given way to new text, such as a hint.
    if (closed?.chosen && focus?.kind !== "list")
      this.list = this.list.filter(
        (line) => (this.suggests(line) || stayed(line)) && !(focus && contains(focus.box, centre(line.box))),
      );
    if (this.focused?.kind !== "select" && focus?.kind !== "list") return;
    for (const { text } of this.list) focus?.options.add(text);
  }

  /** The question over a day, a month and a year is linked to just one of them, if they name themselves inside. */
  private shareQuestion(field: FieldState): void {
    const boxes = this.boxesAround(field);
    const own = boxes.map(({ before, partName }) =>
      showsPlaceholder(before) || before.kind === "select" ? partName : "",
    );
    const question = boxes.find(({ name }, at) => name !== own[at])?.name;
    if (boxes[0] !== field || !question || !areDateParts(own)) return;
    for (const [at, box] of boxes.entries())
      box.labels = { ...box.labels, name: own[at], group: question, all: [own[at], question] };
  }

  /** A control that comes into view below a heading that has scrolled away is in the section of the one above it. */
  private withSection(field: FieldState): FieldState {
    const above = this.fields.findLast(({ box }) => box.y < field.box.y && Math.abs(box.x - field.box.x) < DRIFT);
    const section = field.labels.section ?? above?.labels.section;
    field.labels = { ...field.labels, section };
    return field;
  }
}
