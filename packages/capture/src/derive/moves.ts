// Finds the control that each gesture went to, and merges the gestures that the harness would do as one fill.

import { type Action, boxToView, centre, contains, toView, type View } from "@gui-agent/actions";
import { readsAs } from "@gui-agent/form";
import { isEntry, type Region, regionIn, type Scene, stateScore } from "@gui-agent/model";
import { describe, focusedEntry, isEditable, regionAt, type UsedControl } from "./controls.js";
import type { Keystroke } from "./editing.js";
import type { InputGesture } from "./gestures.js";
import type { Snapshot } from "./snapshots.js";

/** `after` is the scene once it has taken effect. */
export type Interaction = InputGesture & { snapshot: Snapshot; after: Scene; control: UsedControl };

export const keyOf = (move?: { action?: Action }): string => (move?.action?.kind === "key" ? move.action.key : "");

export function inView(gesture: InputGesture, view: View): InputGesture {
  const { action } = gesture;
  const focus = gesture.focus?.box ? { ...gesture.focus, box: boxToView(view, gesture.focus.box) } : gesture.focus;
  if (!action || !("at" in action)) return { ...gesture, focus };
  const { x, y } = toView(view, { ...action.at, space: "screen" });
  const inside = (value: number, size: number) => Math.max(0, Math.min(size - 1, Math.floor(value)));
  const at = { ...action.at, x: inside(x, view.width), y: inside(y, view.height) };
  return { t: gesture.t, until: gesture.until, focus, action: { ...action, at } };
}

/** Without an accessibility report, the typing went to the only entry whose text changed. */
function changedEntry(before: Scene, after: Scene): Region | undefined {
  const changed = before.regions.filter((region) => {
    const now = isEntry(region.kind) ? regionIn(after, region.box) : undefined;
    return now && now.text.length > 1 && now.text !== region.text && !readsAs(now.text, region.text);
  });
  return changed.length === 1 ? changed[0] : undefined;
}

/** A square icon passes for a checkbox, but a click leaves it as it was. */
function pointedAt(found: Region | undefined, scene: Scene, after: Scene, focus: InputGesture["focus"]): UsedControl {
  const control = describe(scene, found, focus);
  if (!found || !control.region || control.kind !== "checkbox" || /check/.test(focus?.role ?? "")) return control;
  const now = regionIn(after, control.region.box);
  const toggled =
    now?.kind === "checkbox" && Math.abs(stateScore(now, "checked") - stateScore(control.region, "checked")) > 0.5;
  return toggled ? control : { region: found, name: found.text };
}

function controlOf(gesture: InputGesture, scene: Scene, after: Scene, previous?: Interaction): UsedControl {
  const { action, focus } = gesture;
  const reported = focus?.box && regionIn(scene, focus.box);
  if (action && "at" in action) return pointedAt(regionAt(scene, action.at) ?? reported, scene, after, focus);
  if (action) return keyOf(gesture) === "SPACE" ? describe(scene, reported, focus) : { name: "" };
  const clicked = previous?.action?.kind === "click" ? previous : undefined;
  const { region, kind } = clicked?.control ?? {};
  // The scene before the click is more reliable: since then a list may have opened, or a placeholder gone.
  if (clicked && region && kind && isEntry(kind)) {
    if (kind === "select" && !isEditable(focus)) return clicked.control;
    if (!focus?.box || contains(region.box, centre(focus.box)) || contains(focus.box, centre(region.box)))
      return describe(clicked.snapshot.scene, region, focus, true);
  }
  const seen = focus?.box ? reported : (changedEntry(scene, after) ?? focusedEntry(scene));
  return describe(scene, seen, focus, true);
}

/** The keys between two runs of typing that leave them one value. */
const INSIDE: Record<string, RegExp> = {
  area: /^(SHIFT_)?ENTER$/,
  date: /^(TAB|LEFT|RIGHT|UP|DOWN)$/,
};

function sameControl(a: Interaction, b: Interaction): boolean {
  const [box, other] = [a.control.region?.box, b.focus?.box ?? b.control.region?.box];
  return box !== undefined && (other ? contains(box, centre(other)) : a.control.kind === "area");
}

/** Takes back the keys since the last run of typing, if `move` only goes on with that. */
function continues(moves: Interaction[], move: Interaction & { typing: Keystroke[] }): boolean {
  const at = moves.findLastIndex((earlier) => keyOf(earlier) === "");
  const first = moves[at];
  const inside = first?.typing && INSIDE[first.control.kind ?? ""];
  const between = moves.slice(at + 1);
  if (!first?.typing || !inside || !between.every((key) => inside.test(keyOf(key))) || !sameControl(first, move))
    return false;
  const breaks =
    first.control.kind === "area" ? between.map(({ t }): Keystroke => ({ t, type: "text", text: "\n" })) : [];
  Object.assign(first, { typing: [...first.typing, ...breaks, ...move.typing], until: move.until, after: move.after });
  moves.length = at + 1;
  return true;
}

/** Dragging over a field's text before typing only selects it, which a fill does anyway. */
function unselect(moves: Interaction[]): void {
  const [start, end] = moves.slice(-2);
  if (start?.action?.kind !== "drag" || end?.action?.kind !== "drag" || !start.control.region) return;
  if (!isEntry(start.control.region.kind)) return;
  moves.splice(-2, 2, { ...start, typing: undefined, action: { kind: "click", how: "single", at: start.action.at } });
}

/** `snapshots` has one for each gesture, and then the final one. */
export function movesOf(gestures: InputGesture[], snapshots: Snapshot[]): Interaction[] {
  const moves: Interaction[] = [];
  /** Typing in an open list. The keys that finish the choice are part of the harness's fill. */
  let choosing: Interaction | undefined;
  for (const [index, gesture] of gestures.entries()) {
    if (gesture.typing) unselect(moves);
    const [snapshot, after, last] = [snapshots[index], snapshots[index + 1].scene, moves.at(-1)];
    if (choosing && (gesture.typing || /^(ENTER|UP|DOWN)$/.test(keyOf(gesture)))) {
      const typing = [...(choosing.typing ?? []), ...(gesture.typing ?? [])];
      Object.assign(choosing, { until: gesture.until, after, typing });
      if (keyOf(gesture) === "ENTER") choosing = undefined;
      continue;
    }
    const move: Interaction = { ...gesture, snapshot, after, control: controlOf(gesture, snapshot.scene, after, last) };
    choosing = move.typing && move.control.kind === "select" && move.control === last?.control ? move : undefined;
    if (move.typing && continues(moves, move)) continue;
    moves.push(move);
  }
  return moves;
}
