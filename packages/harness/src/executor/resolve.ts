// Resolves a policy's action once, to its target, its text and its gestures. Everything downstream gets that object.
import {
  type Action,
  centre,
  contains,
  encodeAction,
  enteredText,
  gapAcross,
  gapDown,
  grown,
  OFFSET_STEP,
  type Point,
  splitWords,
  type Task,
  toScreen,
  toView,
  type View,
} from "@gui-agent/actions";
import {
  alike,
  blankSpot,
  crossesIn,
  dateAsShown,
  type Entered,
  emptyRows,
  type FieldState,
  type FormAction,
  type FormState,
  isCalendar,
  isFileInput,
  optionBeside,
  parseDay,
  partsOf,
  type ReadBackView,
  regionAt,
  regionsShowing,
} from "@gui-agent/form";
import { type Decision, isEntry, type Region } from "@gui-agent/model";
import { entryKeys, hasSegments, seekKeys, typeable } from "./entry.js";
import type { Gesture } from "./executor.js";
import { attachable } from "./files.js";
import { isBesideForm, offControls, STEPPING, spotInForm } from "./wheel.js";

export type ResolvedAction = Decision & {
  /** What is under a click, or the control that a value goes to, as it looked before it was clicked. */
  target?: Region;
  /** The value that is entered. */
  text?: string;
  by?: FormAction["by"];
  /** For a value that lies in several boxes. The gestures fill the one that has the focus. */
  parts?: Entered["parts"];
  /** Missing if the task cannot supply the action. */
  gestures?: Gesture[];
};

export type Situation = ReadBackView & {
  task: Task;
  view: View;
  /** The control that typing goes to. */
  focus?: Region;
  /** The lines that the click on that control brought up, or that a list box shows. */
  list?: Region[];
  /** Where the task last pointed. A scroll starts at the centre of the view until it has. */
  pointer?: Point<"screen">;
  slowly?: boolean;
  /** The list has been searched, and may be down to one line. */
  sought?: boolean;
  /** What the task knows of the controls. Without it, each is taken for a plain one. */
  form?: FormState;
  /** The focus is in an editor or a cell, where selecting all would select more than one value. */
  inserting?: boolean;
  /** The folder whose files may be attached. */
  files?: string;
  /** The parts of a value that only the meaning of the boxes' labels tells apart. */
  partsOf?(text: string): Promise<Entered["parts"]>;
};

type Entering = Pick<ResolvedAction, "by" | "gestures" | "parts">;

const CLEARANCE = 6;
/** In view pixels: how far from its control a suggestion may be. */
const LIST_HEIGHT = 250;

const CLICKS = {
  single: {},
  double: { count: 2 },
  right: { button: "right" },
  ctrl: { modifier: "CTRL" },
  shift: { modifier: "SHIFT" },
} as const;

function isValid(action: Action, task: Task): boolean {
  if (action.kind === "write") return action.text !== undefined;
  if (action.kind === "fill") return action.field in task.fields;
  if (action.kind === "copy" && action.to >= splitWords(task.instruction).length) return false;
  // A point that the codec cannot express is left to the guard's rule about the region.
  if (action.kind === "click" || action.kind === "drag") return true;
  try {
    return encodeAction(action).length > 0;
  } catch {
    return false;
  }
}

/** The codec's last step may overhang the view's edge. A point further out stays outside, for the guard to refuse. */
function onScreen(view: View, { x, y }: { x: number; y: number }): Point<"screen"> {
  const inside = x >= 0 && y >= 0 && x < view.width + OFFSET_STEP / 2 && y < view.height + OFFSET_STEP / 2;
  if (inside) return toScreen(view, { x, y, space: "view" });
  return {
    x: view.region.x + Math.floor(x * view.scale),
    y: view.region.y + Math.floor(y * view.scale),
    space: "screen",
  };
}

/** Over a focused number, date or select, the wheel would step its value. Scrolling has moved its box, but not sideways. */
function besideFocus(x: number, { focus, view }: Situation): number {
  if (!focus?.box || !STEPPING.includes(focus.kind)) return x;
  const [left, right] = [focus.box.x - CLEARANCE, focus.box.x + focus.box.w + CLEARANCE];
  if (x <= left || x >= right) return x;
  return left >= 0 ? left : Math.min(right, view.width - 1);
}

/** Until the task has pointed somewhere, that is the view's centre. A tab that it pressed, or a list that it chose from, may have lain anywhere. */
function wheelSpot(at: { x: number; y: number }, situation: Situation): { x: number; y: number } {
  const { form, pointer } = situation;
  const astray =
    form && (!pointer || !form.focus || (form.focus.entered && form.list.length === 0)) && isBesideForm(at, form);
  const spot = { x: besideFocus(at.x, situation), y: at.y };
  return (astray ? spotInForm(form) : undefined) ?? (form ? offControls(spot, form) : spot);
}

function gesturesOf(action: Action, situation: Situation): Gesture[] {
  const { view, pointer } = situation;
  const { x, y } = pointer ? toView(view, pointer) : { x: view.width / 2, y: view.height / 2 };
  switch (action.kind) {
    case "click":
      return [{ kind: "click", button: "left", count: 1, ...CLICKS[action.how], at: onScreen(view, action.at) }];
    case "drag":
      return action.phase === "start"
        ? [{ kind: "button", state: "down", at: onScreen(view, action.at) }]
        : [{ kind: "button", state: "up", at: onScreen(view, action.at), from: pointer }];
    case "nudge":
      return [{ kind: "move", at: onScreen(view, { x: x + action.dx, y: y + action.dy }) }];
    case "scroll":
      return [{ ...action, at: onScreen(view, wheelSpot({ x, y }, situation)) }];
    case "key":
      return [action];
    default:
      return [];
  }
}

/** A value's parts, if it has one for each box in the control's row and those boxes ask for nothing else. */
function spreadOver(text: string, field: FieldState, form: FormState): Entered["parts"] {
  const boxes = form.boxesAround(field);
  const names = boxes.map(({ partName }) => partName);
  const parts = boxes.length > 1 ? partsOf(text, names) : undefined;
  const nameless = boxes
    .slice(1)
    .every(({ name }) => name === boxes[0].name || !/\p{L}{3}/u.test(name.replace(/x/gi, "")));
  const free = boxes.every((box) => box === field || !box.entered || box.excused);
  return parts && free && (nameless || parseDay(text, "mdy"))
    ? parts.map((part, at) => ({ field: boxes[at], text: part }))
    : undefined;
}

async function typing(text: string, situation: Situation): Promise<Entering> {
  const { focus, form, slowly } = situation;
  const field = form?.focus;
  if (!form || !field || !focus || hasSegments(focus) || focus.kind === "area")
    return { by: "typing", gestures: entryKeys(text, focus, slowly) };
  // Selecting all would select its chips too.
  if (field.collects && field.items.size > 0)
    return { by: "typing", gestures: [{ kind: "type", text: typeable(text) }] };
  const parts = spreadOver(text, field, form) ?? (await situation.partsOf?.(text));
  // A placeholder under a floating label shows only with the focus.
  const hints = [focus.text, field.region?.text ?? "", ...field.labels.all];
  const written =
    parts?.find((part) => part.field === field)?.text ?? hints.map((hint) => dateAsShown(text, hint)).find(Boolean);
  return { by: "typing", parts, gestures: entryKeys(written ?? text, focus, slowly) };
}

/** The finder often takes the only suggestion, or the one that is lit, for plain text. */
function suggests(line: Region, text: string, { focus, sought }: Situation): boolean {
  if (!sought || !focus) return line.kind === "option" && line.text === text;
  return (
    alike(line.text, text, 4) && !contains(focus.box, centre(line.box)) && gapDown(focus.box, line.box) < LIST_HEIGHT
  );
}

/** A list that a search has cut down to one line looks like a filled field. */
const loneOption = (text: string, { scene, focus }: Situation): Region | undefined =>
  scene.regions.find(
    ({ kind, box, text: shown }) =>
      focus &&
      (isEntry(kind) || kind === "button") &&
      shown === text &&
      !contains(focus.box, centre(box)) &&
      gapAcross(focus.box, box) === 0 &&
      gapDown(focus.box, box) < 2 * CLEARANCE,
  );

/** A select whose click opened no list is a spin box or an editable combo box, and is typed into. */
async function entering(text: string, situation: Situation): Promise<Entering> {
  const { focus, task, view, sought, files, form } = situation;
  const parts = focus?.kind === "select" && form?.focus ? spreadOver(text, form.focus, form) : undefined;
  const own = parts?.find(({ field }) => field === form?.focus)?.text;
  if (own) return { ...(await entering(own, situation)), parts };
  // How far it has to go shows only once it has moved.
  if (focus?.slider) return { by: "sliding", gestures: [{ kind: "key", key: "RIGHT" }] };
  if (focus && isFileInput(focus)) {
    const path = files === undefined ? undefined : await attachable(text, files);
    const { button } = (situation.form?.focus?.region ?? focus) as typeof focus;
    return {
      by: "attaching",
      gestures: path ? [{ kind: "attach", at: onScreen(view, centre(button)), path }] : undefined,
    };
  }
  const list = isCalendar(situation.list ?? []) ? [] : (situation.list ?? []);
  const open = list.length > 1 || sought;
  const choosing = focus?.kind === "list" || (focus?.kind === "select" && open && !hasSegments(focus));
  // Under a field that can be typed into, a list holds only suggestions.
  const options = choosing ? list : list.filter((line) => suggests(line, text, situation));
  const showing = text.trim() === "" ? [] : await regionsShowing(text, options, situation);
  // A list's search box shows the value too.
  const [missed] =
    showing.length === 0 && sought && situation.reader
      ? await regionsShowing(text, emptyRows(options, text), situation)
      : [];
  const option =
    showing.find(({ kind }) => kind === "option") ??
    (sought ? showing.at(-1) : showing[0]) ??
    missed ??
    (sought && choosing ? loneOption(text, situation) : undefined);
  if (option) {
    const at = onScreen(view, centre(option.box));
    return { by: "option", gestures: [{ kind: "click", button: "left", count: 1, at }] };
  }
  if (!choosing) return typing(text, situation);
  // No option is empty, but the first usually stands for none.
  const first: Gesture[] = (["HOME", "ENTER"] as const).map((key) => ({ kind: "key", key }));
  if (text.trim() === "" && focus?.kind === "select") return { by: "option", gestures: first };
  // In some lists for several values, a key drops those that were chosen. The wheel is tried first there.
  const { key } = task.fields.find(({ value }) => value === text) ?? {};
  const several = focus?.kind === "select" && task.fields.filter((field) => field.key === key).length > 1;
  const over: Gesture[] = list.slice(-1).map(({ box }) => ({ kind: "move", at: onScreen(view, centre(box)) }));
  return { by: "seeking", gestures: several && over.length > 0 ? over : seekKeys(text) };
}

/** A click that is meant for a control, and would do more than give it the focus. */
function focusing(at: Point<"view">, { form, frame, scene, view }: Situation): Partial<ResolvedAction> | undefined {
  const field = form?.fields.find(({ region }) => region && isEntry(region.kind) && contains(region.box, at));
  const { region: target } = field ?? {};
  if (!field || !target || regionAt(scene, at)?.kind === "option") return undefined;
  // The chooser is opened only once there is a file to give it.
  if (isFileInput(target)) return { target, gestures: [{ kind: "move", at: onScreen(view, at) }] };
  const crosses = crossesIn(scene, target.box);
  const meant = Math.abs(at.x - centre(target.box).x) <= OFFSET_STEP;
  const risky = field.collects ? field.items.size > 0 : crosses.some(({ box }) => contains(grown(box, CLEARANCE), at));
  // A label that floats over a control with no outline is found as a part of it, and takes no click.
  const underLabel =
    target.labelLength && target.kind !== "area" ? { x: at.x, y: target.box.y + 0.7 * target.box.h } : undefined;
  const spot = meant && risky ? blankSpot(frame, target.box) : underLabel;
  return spot && { target, gestures: [{ kind: "click", button: "left", count: 1, at: onScreen(view, spot) }] };
}

export async function resolve(decision: Decision, situation: Situation): Promise<ResolvedAction> {
  const { action } = decision;
  if (!isValid(action, situation.task)) return decision;
  const text = enteredText(action, situation.task);
  if (text !== undefined && situation.inserting)
    return { ...decision, text, by: "inserting", gestures: [{ kind: "type", text: typeable(text) }] };
  if (text !== undefined) return { ...decision, target: situation.focus, text, ...(await entering(text, situation)) };
  const under = "at" in action ? regionAt(situation.scene, action.at) : undefined;
  const target = optionBeside(under, situation.list ?? []) ?? under;
  return {
    ...decision,
    target,
    gestures: gesturesOf(action, situation),
    ...(action.kind === "click" && action.how === "single" && focusing(action.at, situation)),
  };
}
