// One control as a task has known it: what it is called, what was entered, and what it shows.
import { type Box, centre, contains, type Frame, grown, overlap } from "@gui-agent/actions";
import { isEntry, isLine, type Region, type Scene, stateScore } from "@gui-agent/model";
import { countsOnly, crossesIn, showsOnly } from "./chips.js";
import { sideOf } from "./edges.js";
import { isFileInput } from "./file-inputs.js";
import { partName } from "./formats.js";
import { isTick, type Labels, labelLines, labelsOf, showsPlaceholder } from "./labels.js";
import { linesIn } from "./lists.js";
import { newText, skeleton } from "./matching.js";
import { type ReadBack, type ReadBackView, readBack, regionsShowing } from "./read-back.js";
import { parseDay } from "./read-back-dates.js";
import { valueMatcher } from "./read-back-text.js";

export type Entered = {
  text: string;
  /** It is an option that the policy clicked by itself. */
  picked?: boolean;
  /** The suggestion that has taken its place, and says more. */
  completed?: string;
  /** The boxes that it lies in, this one among them. */
  parts?: { field: FieldState; text: string }[];
};

type Sighting = { region: Region; view: ReadBackView; readings: Map<string, Promise<ReadBack>> };

/** Each holds on to a frame. */
const LOOKS_KEPT = 4;
/** A score this close to 0.5 says nothing. */
const UNSURE = 0.3;
/** A control this near the top may have had its label scrolled away. */
const LABEL_ROOM = 45;
/** How far beside a file input the name of its file may stand. */
const NAME_ROOM = 300;
/** More than hovering does to a box. */
const REDRAWN = { by: 70, share: 0.15 };

export const holds = (reading: ReadBack): boolean => reading !== "differs" && reading !== "empty";

function tickedIn(region: Region | undefined): boolean | undefined {
  const score = region && isTick(region) ? stateScore(region, "checked") : 0.5;
  return Math.abs(score - 0.5) > UNSURE ? score > 0.5 : undefined;
}

/** Whether much of the inside of a box has another colour. */
function isRedrawn(box: Box, before: Frame, after: Frame): boolean {
  const { x, y, w, h } = grown(box, -Math.min(box.w, box.h) / 4);
  const [was, is] = [before.data, after.data];
  let [all, changed] = [0, 0];
  for (let row = Math.ceil(y); row < y + h; row++) {
    for (let column = Math.ceil(x); column < x + w; column++, all++) {
      const at = (row * after.width + column) * 4;
      changed += Number([0, 1, 2].some((channel) => Math.abs(was[at + channel] - is[at + channel]) > REDRAWN.by));
    }
  }
  return changed > REDRAWN.share * all;
}

/** The finder may draw a box on past the edge of the screen. */
const heightInSight = ({ y, h }: Box, { height }: Scene): number => Math.min(y + h, height) - Math.max(y, 0);

const isFocused = (region: Region): boolean => stateScore(region, "focused") > 0.5;

/** Whether something, such as a list or a calendar, lies across the control. */
const isCovered = ({ region, view }: Sighting): boolean =>
  view.scene.regions.some(
    (other) =>
      other !== region && !contains(region.box, centre(other.box)) && overlap(other.box, region.box) > 3 * other.box.w,
  );

export class FieldState {
  labels: Labels;
  /** How it looked before the task touched it. */
  before: Region;
  /** Where it is in the present view, which may be off the screen. */
  box: Box;
  /** How it looks in the present scene, if it is there. */
  region: Region | undefined;
  /** -1 if it has scrolled out of sight at the top, 1 at the bottom, and otherwise 0. In a pane, its box does not tell. */
  side = 0;
  clicks = 0;
  entered: Entered | undefined;
  /** The options of its list that have been seen. */
  readonly options = new Set<string>();
  /** The values that its list has been searched for in vain. */
  readonly lacks = new Set<string>();
  /** The values of an array that have been entered, and whether it has shown that it can hold several. */
  readonly items = new Set<string>();
  collects = false;
  /** The items that were picked from its list, or that it has been seen to show exactly. */
  readonly sureItems = new Set<string>();
  /** Whether it has taken a tag on Enter. */
  tagged = false;
  /** Whether a press brought it up as the only text field, or with the focus in it. */
  prompted = false;
  /** Whether its page is no longer on the screen. */
  left = false;
  /** Whether what was done to it is known to have been asked for, by this task or by the one before. */
  excused = false;
  /** Whether what was entered has been found not to show, and is to be entered again. */
  failed = false;
  /** Since it was last changed, oldest first. */
  private looks: Sighting[] = [];
  /** The last click on a tick: what it was before, and whether the click changed its pixels. */
  private clicked: { was: boolean; guessed: boolean; on: ReadBackView; box: Box; redrawn?: boolean } | undefined;
  private picks: { line: Region; view: ReadBackView }[] = [];
  private label: { line?: Region; view: ReadBackView };

  constructor(region: Region, view: ReadBackView) {
    this.before = region;
    this.box = region.box;
    this.labels = labelsOf(region, view.scene);
    this.label = { line: labelLines(region, view.scene)[0], view };
    this.see(region, view);
  }

  get kind(): Region["kind"] {
    return this.before.kind;
  }

  get name(): string {
    return this.labels.name;
  }

  /** What it is called as one of the boxes of a value. */
  get partName(): string {
    return partName(this.before, this.name, showsPlaceholder(this.before));
  }

  get touched(): boolean {
    return this.clicks > 0 || this.entered !== undefined;
  }

  get isEmpty(): boolean {
    const { region } = this.looks.at(-1) ?? { region: this.before };
    return !this.entered && isEntry(this.kind) && (region.text === "" || showsPlaceholder(region));
  }

  /** A focus ring can make an empty switch look ticked, so a click that redrew its inside is taken to have switched it. */
  get ticked(): boolean | undefined {
    const seen = this.looks.map(({ region }) => tickedIn(region)).findLast((ticked) => ticked !== undefined);
    // For a doubtful box, the likelier state stands.
    if (!this.clicked) return seen ?? (isTick(this.before) ? stateScore(this.before, "checked") > 0.5 : undefined);
    const { was, redrawn, guessed } = this.clicked;
    if (this.kind === "radio") return (redrawn === true && !was) || (seen ?? true);
    return redrawn && !guessed ? !was : (seen ?? !was);
  }

  /** Whether it is a box that has never been plainly seen as ticked or as empty. */
  get doubtful(): boolean {
    return (
      this.kind === "checkbox" && !this.clicked && this.looks.every(({ region }) => tickedIn(region) === undefined)
    );
  }

  /** Whether a click on it has yet to show. */
  get lagging(): boolean {
    return this.kind === "checkbox" && this.clicked !== undefined && this.clicked.was === this.ticked;
  }

  /** Whether the task has left it other than it found it. */
  get changed(): boolean {
    if (!isTick(this.before)) return this.entered !== undefined;
    if (this.kind === "radio") return this.clicks > 0 && this.ticked === true && tickedIn(this.before) !== true;
    return this.clicks % 2 === 1;
  }

  see(region: Region, view: ReadBackView): void {
    [this.region, this.box] = [region, region.box];
    const { y, h } = region.box;
    const { clicked } = this;
    if (clicked && Math.abs(clicked.box.y - y) < 4)
      clicked.redrawn = isRedrawn(clicked.box, clicked.on.frame, view.frame);
    // The edge of a pane cuts a control that has scrolled, as that of the screen does.
    const whole = this.looks.at(-1)?.region.box;
    const clipped = whole !== undefined && Math.abs(whole.y - y) > h && h < whole.h - 3;
    const cutOff = clipped || y <= 1 || y + h >= view.scene.height - 1;
    if (!this.touched && !cutOff && y > LABEL_ROOM) this.relabel(region, view);
    if (this.looks.length > 0 && h < (cutOff ? 0.95 : 0.7) * this.before.box.h) return;
    if (whole && cutOff && heightInSight(region.box, view.scene) < 0.95 * heightInSight(whole, view.scene)) return;
    // A box around the empty end of a filled control says nothing of its text.
    if (whole && this.entered && region.box.x > whole.x + whole.h && region.box.w < whole.w - whole.h) return;
    this.look(region, view);
  }

  /** For a control that has just been filled and that the finder has lost. Read-back then goes by the pixels there. */
  seeInPlace(view: ReadBackView): void {
    if (this.looks.length > 0 && this.looks.at(-1)?.region.scores.some((score) => score > 0)) return;
    const region = { ...this.before, box: this.box, scores: this.before.scores.map(() => 0) };
    const text = linesIn(view.scene, region).map((line) => line.text);
    this.look({ ...region, text: text.join(" ") }, view);
  }

  click(on: ReadBackView): void {
    this.clicks++;
    if (!isTick(this.before)) return;
    this.clicked = { was: this.ticked === true, guessed: this.doubtful, on, box: this.box };
    [this.looks, this.excused] = [[], false];
  }

  /** A plain click on an option of a list box drops the others, and one with a modifier `adds` to them. */
  pick(line: Region, view: ReadBackView, adds: boolean): void {
    const kept = adds ? this.picks : [];
    const others = kept.filter((pick) => pick.line.text !== line.text);
    this.enter({ text: line.text, picked: true });
    this.picks = others.length < kept.length ? others : [...kept, { line, view }];
  }

  enter(entered: Entered): void {
    this.picks = [];
    [this.entered, this.failed] = [entered, false];
    this.excused = false;
    this.looks = [];
  }

  async read(value: string): Promise<ReadBack> {
    const { text, parts } = this.entered ?? {};
    if (!parts || value !== text) return this.readBox(value);
    const readings: ReadBack[] = [];
    for (const part of parts) readings.push(await part.field.readBox(part.text));
    return readings.every(holds) ? (readings.find((reading) => reading !== "shown") ?? "shown") : "differs";
  }

  /** A doubtful reading is settled by any other look at the same text, such as one without the caret. */
  private async readBox(value: string): Promise<ReadBack> {
    const open = this.looks.filter((look) => !isCovered(look));
    const last = open.at(-1) ?? this.looks.at(-1);
    let reading: ReadBack = "empty";
    for (const look of this.looks.filter(({ region }) => region.text === last?.region.text).reverse()) {
      if (!look.readings.has(value)) look.readings.set(value, this.readOnce(value, look));
      reading = await (look.readings.get(value) as Promise<ReadBack>);
      if (holds(reading)) break;
    }
    if (reading === "shown" && this.items.has(value)) this.sureItems.add(value);
    return reading;
  }

  /** Whether its label is this value, as that of a radio button is. */
  async bears(value: string): Promise<boolean> {
    if (!/\d/.test(value) && skeleton(value) !== "" && skeleton(value) === skeleton(this.name)) return true;
    const { line, view } = this.label;
    return line !== undefined && (await regionsShowing(value, [line], view)).length > 0;
  }

  private async readOnce(value: string, { region, view }: Sighting): Promise<ReadBack> {
    if (isFileInput(this.before)) return this.readFile(value, { region, view });
    if (this.kind !== "list") return this.readEntry(value, { region, view });
    const lines = linesIn(view.scene, region);
    // An option that was picked may since have been scrolled out of the box.
    for (const pick of this.picks) if ((await regionsShowing(value, [pick.line], pick.view)).length > 0) return "shown";
    const chosen = lines.filter((line) => stateScore(line, "checked") > 0.5);
    return (await regionsShowing(value, chosen, view)).length > 0 ? "shown" : "differs";
  }

  private async readEntry(value: string, { region, view }: Omit<Sighting, "readings">): Promise<ReadBack> {
    const { before, entered, items, name } = this;
    // A floating label may have been read as one with the placeholder under it.
    const starts = name.split(" ").map((_, count, words) => words.slice(0, words.length - count).join(" "));
    const signs = before.text.split(" ").filter((word) => /^[@#]$/.test(word));
    const may = [
      items.size > 0 || showsPlaceholder(before) ? before.text : "",
      ...starts,
      ...this.labels.all,
      ...signs,
    ];
    // The finder may box a part of a control that holds chips.
    const box = items.size > 0 ? { ...region.box, x: before.box.x, w: before.box.w } : region.box;
    const shows = (values: string[]) => showsOnly(values, may, { ...region, box }, view.scene, this.sureItems);
    if (items.size > 1 && items.has(value)) {
      if (shows([...items])) return "shown";
      return this.sureItems.size === items.size && countsOnly([...items], region) ? "partial" : "differs";
    }
    // A text area that is full of lines can pass for a list box.
    const control = this.kind === "area" ? { ...region, kind: this.kind } : region;
    const read = (text: string) => readBack(text, control, { ...view, before: before.text });
    const reading = await read(value);
    if (holds(reading) || !entered) return reading;
    // Of a text area that has been filled, the finder may keep only a part. Its lower edge is the surest.
    const { y, w, h } = region.box;
    if (this.kind === "area" && Math.max(before.box.w - w, before.box.h - h) > 6) {
      const whole = { ...control, box: { ...before.box, y: y + h - before.box.h } };
      const again = await readBack(value, whole, { ...view, before: before.text });
      if (again === "shown" || again === "partial") return again;
    }
    // An icon or a button may stand so near the text that the ink does not part them. The scene's line leaves it out.
    const written = region.text !== before.text && stateScore(region, "placeholder") < 0.5;
    const dated = parseDay(value, "mdy") && valueMatcher(value, before.text)(region.text);
    // A magnifier reads as a Q.
    const [icon] = /^\S /.exec(before.text) ?? [];
    const iconic =
      icon && (/^[^\p{L}\p{N}] /u.test(region.text) || (region.text.startsWith(icon) && showsPlaceholder(before)));
    const line = iconic ? region.text.slice(2) : region.text;
    if (written && (dated || line === value)) return "shown";
    // So does a label that has floated up to the edge of the box.
    if (region.labelLength && name && region.text === `${name} ${value}`) return "shown";
    if (entered.completed && entered.text === value && holds(await read(entered.completed))) return "partial";
    // A chip's own background, or a label or a sign that all but touches the text, spoils a look at the ink.
    const chips =
      this.kind === "select" || this.collects || signs.length > 0 || crossesIn(view.scene, region.box).length > 0;
    return chips && region.text !== before.text && shows([value]) ? "shown" : reading;
  }

  /** A page may shorten a file's name, or show only its size. But some new text has to show that it has the file. */
  private async readFile(path: string, { region, view }: Omit<Sighting, "readings">): Promise<ReadBack> {
    if (this.entered?.text !== path) return "empty";
    const { x, y, w, h } = region.box;
    const lines = linesIn(view.scene, { ...region, box: { x, y: y - h, w: w + NAME_ROOM, h: 4 * h } });
    if ((await regionsShowing(path.replace(/.*[\\/]/, ""), lines, view)).length > 0) return "shown";
    const news = newText(this.label.view.scene.regions, lines);
    return news.length > 0 && news.every((line) => stateScore(line, "error") < 0.5) ? "hidden" : "empty";
  }

  private look(region: Region, view: ReadBackView): void {
    const last = this.looks.at(-1);
    const look = { region, view, readings: new Map() };
    const same =
      last?.region.text === region.text &&
      isFocused(last.region) === isFocused(region) &&
      tickedIn(last.region) === tickedIn(region) &&
      isCovered(last) === isCovered(look) &&
      (last.view.frame === view.frame ||
        !(this.kind === "list" || isFileInput(region) || this.items.size > 0 || (this.entered && isFocused(region))));
    if (!same) this.looks = [...this.looks.slice(1 - LOOKS_KEPT), look];
  }

  /** A later look may show a label, or the whole of a control, that the first one cut off. */
  private relabel(region: Region, view: ReadBackView): void {
    const { box } = this.before;
    const lowered =
      box.y <= LABEL_ROOM || (region.box.y > box.y + LABEL_ROOM && sideOf(this.before, this.label.view.scene) < 0);
    // At the upper edge of a pane, a control is found taller than it is, and without its label.
    const taller = region.box.h > box.h + 3 && (region.box.y >= box.y - LABEL_ROOM || sideOf(region, view.scene) >= 0);
    const better = this.name === "" || lowered || taller;
    const labels = better ? labelsOf(region, view.scene) : undefined;
    if (!labels?.name || isLine(region.kind)) return;
    this.before = region;
    this.labels = { ...labels, section: labels.section ?? this.labels.section };
    this.label = { line: labelLines(region, view.scene)[0], view };
  }
}
