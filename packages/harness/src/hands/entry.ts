// The keys that enter a value. They follow from the kind of control that was seen.
import { type Action, spanText, type Task } from "@gui-agent/actions";
import { type Region, type Scene, stateScore } from "@gui-agent/model";
import { type Stroke, segmentStrokes } from "./segments.js";

/** The text that a fill, a copy or a write enters. Throws if the task has no such field or span. */
export function textOf(action: Action, task: Task): string | undefined {
  if (action.kind === "copy") return spanText(task.instruction, action.from, action.to);
  if (action.kind === "write") return action.text;
  if (action.kind !== "fill") return undefined;
  const field = task.fields[action.field];
  if (!field) throw new RangeError(`There is no field ${action.field}; the task has ${task.fields.length}.`);
  return String(field.value);
}

/** Tab would leave the control, and type the rest into the next one. */
const linesOf = (value: string): string[] => value.replaceAll("\t", " ").split(/\r\n|[\r\n]/);

function replacing(lines: string[]): Stroke[] {
  // Some text areas submit on a plain Enter.
  const strokes = lines.flatMap((text): Stroke[] => [{ key: "SHIFT_ENTER" }, ...(text ? [{ text }] : [])]).slice(1);
  return [{ key: "CTRL_A" }, ...(strokes.length > 0 ? strokes : [{ key: "BACKSPACE" } as const])];
}

function choosing(line: string): Stroke[] {
  const option = line.trim().replace(/\s+/g, " ");
  if (option === "") return [{ key: "HOME" }];
  // Typing "11" would only step through the options that start with 1. An accent ends that, and matching ignores it.
  const text = /^(.)\1+$/u.test(option) ? `${option}\u0301` : option;
  // The search starts below the current option, so from the last it finds Niger before Nigeria.
  return [{ key: "END" }, { text }];
}

/** A date field's picker can pass for a select's arrow, but what it shows when empty gives it away. */
const EMPTY_SEGMENTS = /^(mm.dd.yyyy|dd.mm.yyyy|yyyy.mm.dd|--:--)/;

/**
 * With no `control`, or one that takes no value, the focus is taken to be in a text field. So it is in a select whose
 * click opened no list: that is a spin box or an editable combo box, where Enter would submit the form.
 */
export function entryStrokes(value: string, control?: Pick<Region, "kind" | "text">, opened = true): Stroke[] {
  const lines = linesOf(value);
  const line = lines.join(" ");
  switch (control?.kind) {
    case "area":
      return replacing(lines);
    case "select":
      return (
        (EMPTY_SEGMENTS.test(control.text) && segmentStrokes(line, control.text)) ||
        (opened ? [...choosing(line), { key: "ENTER" }] : replacing([line]))
      );
    case "list":
      return choosing(line);
    case "date":
      return segmentStrokes(line, control.text) ?? replacing([line]);
    default:
      return replacing([line]);
  }
}

/** Whether the focused field shows only some of a number's digits, as when it drops keys while it reformats. */
export function lostDigits(value: string, scene: Scene): boolean {
  if (!/^[\d\s()+./-]{6,32}$/.test(value)) return false;
  const field = scene.regions.find((region) => region.kind === "field" && stateScore(region, "focused") > 0.5);
  // A digit that was misread as a letter has not been lost.
  if (/\p{L}/u.test(field?.text ?? "")) return false;
  const [wanted, shown] = [value, field?.text ?? ""].map((text) => text.replace(/\D/g, ""));
  const foundInOrder = [...wanted].reduce((found, digit) => found + Number(digit === shown[found]), 0);
  return shown.length > 0 && shown.length < wanted.length && foundInOrder === shown.length;
}
