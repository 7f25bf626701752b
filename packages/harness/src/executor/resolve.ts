// Resolves a policy's action once, to its target, its text and its gestures. Everything downstream gets that object.
import {
  type Action,
  centre,
  encodeAction,
  enteredText,
  OFFSET_STEP,
  type Point,
  splitWords,
  type Task,
  toScreen,
  toView,
  type View,
} from "@gui-agent/actions";
import { type ReadBackView, regionAt, regionsShowing } from "@gui-agent/form";
import type { Decision, Region } from "@gui-agent/model";
import { entryKeys, hasSegments, seekKeys } from "./entry.js";
import type { Gesture } from "./executor.js";

export type ResolvedAction = Decision & {
  /** What is under a click, or the control that a value goes to, as it looked before it was clicked. */
  target?: Region;
  /** The value that is entered. */
  text?: string;
  /** How: by keys, by a click on the option that equals it, or not yet, since that option has to be brought into view. */
  by?: "typing" | "option" | "seeking";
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
};

const CLEARANCE = 6;

const CLICKS = {
  single: {},
  double: { count: 2 },
  right: { button: "right" },
  ctrl: { modifier: "CTRL" },
  shift: { modifier: "SHIFT" },
} as const;

function isValid(action: Action, task: Task): boolean {
  if (action.kind === "write") return Boolean(action.text);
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
  if (!focus?.box || !["field", "date", "select"].includes(focus.kind)) return x;
  const [left, right] = [focus.box.x - CLEARANCE, focus.box.x + focus.box.w + CLEARANCE];
  if (x <= left || x >= right) return x;
  return left >= 0 ? left : Math.min(right, view.width - 1);
}

function gesturesOf(action: Action, situation: Situation): Gesture[] {
  const { view, pointer } = situation;
  const { x, y } = pointer ? toView(view, pointer) : { x: view.width / 2, y: view.height / 2 };
  switch (action.kind) {
    case "click":
      return [{ kind: "click", button: "left", count: 1, ...CLICKS[action.how], at: onScreen(view, action.at) }];
    case "drag":
      return [{ kind: "button", state: action.phase === "start" ? "down" : "up", at: onScreen(view, action.at) }];
    case "nudge":
      return [{ kind: "move", at: onScreen(view, { x: x + action.dx, y: y + action.dy }) }];
    case "scroll":
      return [{ ...action, at: onScreen(view, { x: besideFocus(x, situation), y }) }];
    case "key":
      return [action];
    default:
      return [];
  }
}

/** A select whose click opened no list is a spin box or an editable combo box, and is typed into. */
async function entering(text: string, situation: Situation): Promise<Pick<ResolvedAction, "by" | "gestures">> {
  const { focus, list = [], view, slowly } = situation;
  const choosing = focus?.kind === "list" || (focus?.kind === "select" && list.length > 1 && !hasSegments(focus));
  // Under a field that can be typed into, a list holds only suggestions.
  const options = choosing ? list : list.filter((line) => line.kind === "option" && line.text === text);
  const [option] = text.trim() === "" ? [] : await regionsShowing(text, options, situation);
  if (option) {
    const at = onScreen(view, centre(option.box));
    return { by: "option", gestures: [{ kind: "click", button: "left", count: 1, at }] };
  }
  if (!choosing) return { by: "typing", gestures: entryKeys(text, focus, slowly) };
  // No option is empty, but the first usually stands for none.
  const first: Gesture[] = (["HOME", "ENTER"] as const).map((key) => ({ kind: "key", key }));
  if (text.trim() === "" && focus?.kind === "select") return { by: "option", gestures: first };
  return { by: "seeking", gestures: seekKeys(text) };
}

export async function resolve(decision: Decision, situation: Situation): Promise<ResolvedAction> {
  const { action } = decision;
  if (!isValid(action, situation.task)) return decision;
  const text = enteredText(action, situation.task);
  if (text !== undefined) return { ...decision, target: situation.focus, text, ...(await entering(text, situation)) };
  const target = "at" in action ? regionAt(situation.scene, action.at) : undefined;
  return { ...decision, target, gestures: gesturesOf(action, situation) };
}
