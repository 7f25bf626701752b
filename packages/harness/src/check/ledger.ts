// What a run did to each control and what the control then showed, worked out afresh from its scenes and actions.
import { type Action, centre, contains, intersectionOverUnion, overlap, type Task } from "@gui-agent/actions";
import { contentOf, isTick, type Labels, labelLines, labelsOf, newText, skeleton } from "@gui-agent/form";
import { ElementTracker, isEntry, isLine, type Region, type Scene, stateScore } from "@gui-agent/model";
import { textOf } from "../hands/entry.js";
import { listOpened } from "../hands/lists.js";
import { type Press, pressOf } from "../loading.js";
import { clicked, isTyping } from "../pace.js";

/** An action that was carried out, and the scene that it was chosen on. */
export type Move = { scene: Scene; action: Action; confidence: number };

export type Run = { task: Task; moves: Move[]; final: Scene };

export type Control = Labels & { region: Region };

/** Something that the run clicked or typed into. `region` is how it looked before that. */
export type Touch = Control & {
  clicks: number;
  /** The last text that was typed into it, or picked from its list. */
  value?: { text: string; field?: number; picked?: boolean };
  /** How it looked from then on. A box is followed only until the next press, which may have reset it. */
  readings: Region[];
  /** The text that came up anywhere when the value was entered, for a control that was lost from sight. */
  echoes: string[];
};

/** `filled` are the controls of that scene that had been given a value. */
export type Detour = { hit: Region; scene: Scene; filled: Region[] };

export type Ledger = {
  task: Task;
  touches: Touch[];
  /** The controls that were seen and left alone, as they last looked. */
  others: Control[];
  /** The last press, unless more was entered after it. */
  press?: Press;
  /** Whether anything that could submit came after the last thing entered. */
  followed: boolean;
  /** A click on a link or on text, if that came next after the last thing entered and no control was used since. */
  detour?: Detour;
  /** Whether a control that got a value is still on the last scene. */
  formStands: boolean;
  scenes: Scene[];
};

/** Where typing went if no control was clicked and none looks focused. */
const UNSEEN: Region = {
  box: { x: -1e4, y: -1e4, w: 1, h: 1 },
  kind: "field",
  scores: [],
  text: "",
  background: [0, 0, 0],
  ink: [0, 0, 0],
};

const takesValue = (region: Region): boolean => isEntry(region.kind) || isTick(region) || region.kind === "list";
const controlOf = (region: Region, scene: Scene): Control => ({ region, ...labelsOf(region, scene) });
const keyOf = ({ region, name }: Control): string => `${isTick(region)} ${Math.round(region.box.x / 24)} ${name}`;

/** A click on a label is a click on its control. */
function target(scene: Scene, action: Action): Region | undefined {
  const hit = clicked(scene, action);
  if (hit?.kind !== "text") return hit;
  return scene.regions.find((region) => takesValue(region) && labelLines(region, scene)[0] === hit) ?? hit;
}

/** A tick can be read as the first letter of its own label. */
const runsInto = (line: Region, { region, name }: Touch): boolean =>
  line.kind === "text" && overlap(line.box, region.box) > 0 && skeleton(line.text).endsWith(skeleton(name));

class Bookkeeper {
  readonly touches: Touch[] = [];
  readonly others = new Map<string, Control>();
  press: Press | undefined;
  followed = false;
  detour: Detour | undefined;
  /** The touches on the present scene. */
  visible = new Map<Region, Touch>();
  private readonly tracker = new ElementTracker();
  private readonly open = new Set<Touch>();
  private focus: Touch | undefined;
  private last: Move | undefined;

  constructor(private readonly task: Task) {}

  see(scene: Scene): void {
    const { elementOf } = this.tracker.track(scene);
    this.visible = new Map();
    for (const [index, region] of scene.regions.entries()) {
      const touch = this.touches.find((known) => known.region === elementOf[index]?.before);
      if (touch) this.visible.set(region, touch);
      if (touch && (touch.value || this.open.has(touch)))
        touch.readings.push({ ...region, text: contentOf(region, scene) });
      if (!touch && takesValue(region) && stateScore(region, "disabled") < 0.5) {
        const control = controlOf(region, scene);
        this.others.set(keyOf(control), control);
      }
    }
    // A value that starts close to its label is read with it, as a line that is no part of the control.
    for (const { value, region, echoes } of this.touches) {
      const start = skeleton(value?.text.slice(0, 20) ?? "");
      const there = scene.regions.filter(({ box }) => start.length > 2 && overlap(box, region.box) > 0);
      echoes.push(...there.map(({ text }) => text).filter((text) => skeleton(text).includes(start)));
    }
    const { focus, last } = this;
    if (!focus?.value || focus.readings.length > 0 || !last) return;
    // The tracker loses a control that a list has covered, or that typing has made look like something else.
    const inPlace = scene.regions.find(
      ({ kind, box }) => isEntry(kind) && intersectionOverUnion(box, focus.region.box) > 0.5,
    );
    if (inPlace && last.action.kind !== "scroll") focus.readings.push(inPlace);
    else if (isTyping(last.action))
      focus.echoes.push(...newText(last.scene.regions, scene.regions).map(({ text }) => text));
  }

  take(move: Move): void {
    const { scene, action } = move;
    const text = textOf(action, this.task);
    const hit = target(scene, action);
    const box = hit && this.touches.find((touch) => isTick(touch.region) && runsInto(hit, touch));
    if (text !== undefined) {
      const focused = scene.regions.find((region) => isEntry(region.kind) && stateScore(region, "focused") > 0.5);
      if (!this.focus || (focused && !isEntry(this.focus.region.kind) && !this.listAt(scene)?.length))
        this.focus = this.touch(focused ?? { ...UNSEEN }, scene);
      this.enter(this.focus, { text, field: action.kind === "fill" ? action.field : undefined });
      this.tracker.record(scene, action);
    } else if (hit && this.focus && this.isOption(hit, scene)) {
      // A suggestion completes what was typed, and is no other value.
      const typed = this.focus.value?.picked ? undefined : this.focus.value;
      this.enter(this.focus, typed ?? { text: hit.text, picked: true });
      this.tracker.record(scene, { kind: "wait", ms: 0 });
    } else if (hit && box) {
      Object.assign(box, { clicks: box.clicks + 1, readings: [] });
      this.open.add(box);
      this.tracker.record(scene, { kind: "wait", ms: 0 });
    } else this.act(move, hit);
    if (action.kind !== "wait") this.last = move;
  }

  private act({ scene, action }: Move, hit: Region | undefined): void {
    if (action.kind === "click" || action.kind === "key") this.focus = undefined;
    const press = hit && takesValue(hit) ? undefined : pressOf(scene, action);
    if (press) this.open.clear();
    if (hit?.kind !== "link" && hit?.kind !== "text") this.detour = press || hit ? undefined : this.detour;
    else if (!this.followed) {
      const filled = [...this.visible].flatMap(([region, { value }]) => (value ? [region] : []));
      this.detour = { hit, scene, filled };
    }
    if (hit) {
      this.focus = this.touch(hit, scene);
      this.focus.clicks++;
      if (isTick(hit)) this.focus.readings = [];
    } else this.tracker.record(scene, action);
    if (hit && isTick(hit)) [this.press, this.followed] = [undefined, false];
    else if (press || (action.kind === "click" && !(hit && takesValue(hit))))
      [this.press, this.followed] = [press, true];
  }

  private listAt(scene: Scene): Region[] | undefined {
    return this.last && listOpened(this.last.scene, this.last.action, scene);
  }

  private isOption(hit: Region, scene: Scene): boolean {
    const kind = this.focus?.region.kind;
    if (!kind || !isLine(hit.kind)) return false;
    if (kind === "select" && this.listAt(scene)?.includes(hit)) return true;
    return hit.kind === "option" && isEntry(kind) && !scene.regions.some((region) => region.kind === "list");
  }

  private enter(touch: Touch, value: Touch["value"]): void {
    Object.assign(touch, { value, readings: [], echoes: [] });
    [this.press, this.followed, this.detour] = [undefined, false, undefined];
  }

  private touch(region: Region, scene: Scene): Touch {
    const touch = this.visible.get(region) ?? { ...controlOf(region, scene), clicks: 0, readings: [], echoes: [] };
    if (!this.touches.includes(touch)) this.touches.push(touch);
    this.open.add(touch);
    // The tracker would take a smaller region at the same point for the one that is meant.
    const at = { ...centre(region.box), space: "view" } as const;
    const regions = scene.regions.filter((other) => other === region || !contains(other.box, at));
    this.tracker.record({ ...scene, regions }, { kind: "click", how: "single", at });
    return touch;
  }
}

export function ledgerOf(task: Task, moves: Move[], final: Scene): Ledger {
  const book = new Bookkeeper(task);
  for (const move of moves) {
    book.see(move.scene);
    book.take(move);
  }
  const before = [...book.others];
  book.see(final);
  const { touches, press, followed, detour } = book;
  const formStands = [...book.visible.values()].some(({ value }) => value);
  const touched = new Set(touches.map(keyOf));
  // The page that the last press led to is not one that the run had to fill in.
  const seen = press && !formStands && touches.some(({ value }) => value) ? before : [...book.others];
  const others = seen.flatMap(([key, control]) => (touched.has(key) ? [] : [control]));
  return {
    task,
    touches,
    others,
    press,
    followed,
    detour,
    formStands,
    scenes: [...moves.map(({ scene }) => scene), final],
  };
}
