// Actions to token names, and back.
import type { Action } from "./action.js";
import type { Point } from "./geometry.js";
import { isComplete } from "./grammar.js";
import { decodePoint, encodePoint } from "./pixels.js";
import { CLICK_VERBS, family, isText, type KeyName, STEPS, tokenNumber, WAITS } from "./vocabulary.js";

type How = keyof typeof CLICK_VERBS;
const HOW_OF_VERB = Object.fromEntries(Object.entries(CLICK_VERBS).map(([how, verb]) => [verb, how as How]));

function nearest(choices: readonly number[], value: number): number {
  if (!Number.isFinite(value)) throw new Error(`An action's amount is ${value}; give a finite number.`);
  return choices.reduce((best, choice) => (Math.abs(choice - value) < Math.abs(best - value) ? choice : best));
}

function pointNames(at: Point<"view">): string[] {
  const { row, col, offset } = encodePoint(at);
  return [`ROW_${row}`, `COL_${col}`, `OFFSET_${offset}`];
}

function namesOf(action: Action): string[] {
  switch (action.kind) {
    case "click":
      return [CLICK_VERBS[action.how], ...pointNames(action.at)];
    case "drag":
      return [action.phase === "start" ? "DRAG_START" : "DRAG_END", ...pointNames(action.at)];
    case "nudge":
      return ["MOVE_REL", `DX_${nearest(STEPS, action.dx)}`, `DY_${nearest(STEPS, action.dy)}`];
    case "scroll":
      return ["SCROLL", `SCROLL_DX_${nearest(STEPS, action.dx)}`, `SCROLL_DY_${nearest(STEPS, action.dy)}`];
    case "key":
      return ["KEY", `KEY_${action.key}`];
    case "wait":
      return ["WAIT", `WAIT_${nearest(WAITS, action.ms)}`];
    case "fill":
      return ["TYPE_START", `FIELD_${action.field}`, "TYPE_END"];
    case "copy":
      return ["TYPE_START", `WORD_${action.from}`, `WORD_${action.to}`, "TYPE_END"];
    case "write":
      return ["TYPE_START", ...family("TEXT", action.tokens), "TYPE_END"];
    case "done":
      return ["DONE"];
    case "escalate":
      return ["ESCALATE"];
  }
}

function whole(names: readonly string[]): void {
  if (!isComplete(names))
    throw new Error(`"${names.join(" ")}" is not a whole action; docs/design.md has the grammar.`);
}

/** Distances and waits become the nearest that a token has. Anything else that the grammar lacks is an error. */
export function encodeAction(action: Action): string[] {
  const names = namesOf(action);
  whole(names);
  return names;
}

export function decodeAction(names: readonly string[]): Action {
  whole(names);
  const [verb, ...given] = names;
  const [a, b, c] = given.map(tokenNumber);
  const point = () => decodePoint({ row: a, col: b, offset: c });
  switch (verb) {
    case "DRAG_START":
    case "DRAG_END":
      return { kind: "drag", phase: verb === "DRAG_START" ? "start" : "end", at: point() };
    case "MOVE_REL":
      return { kind: "nudge", dx: a, dy: b };
    case "SCROLL":
      return { kind: "scroll", dx: a, dy: b };
    case "KEY":
      return { kind: "key", key: given[0].slice("KEY_".length) as KeyName };
    case "WAIT":
      return { kind: "wait", ms: a };
    case "TYPE_START":
      if (isText(given[0])) return { kind: "write", tokens: given.slice(0, -1).map(tokenNumber) };
      return given[0].startsWith("FIELD_") ? { kind: "fill", field: a } : { kind: "copy", from: a, to: b };
    case "DONE":
      return { kind: "done" };
    case "ESCALATE":
      return { kind: "escalate" };
    default:
      return { kind: "click", how: HOW_OF_VERB[verb], at: point() };
  }
}
