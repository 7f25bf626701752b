// Derives the `form_data` of a recording: what was typed, and what was chosen by clicking.

import { MAX_FIELDS, type Task, type Value } from "@gui-agent/actions";
import { readsAs } from "@gui-agent/form";
import { type Region, regionIn, stateScore } from "@gui-agent/model";
import type { Segment } from "@gui-agent/store";
import { keyFrom } from "@gui-agent/store";
import { questionOf, type UsedControl } from "./controls.js";
import { type Keystroke, typedText } from "./editing.js";
import { type Interaction, keyOf } from "./moves.js";

export type DerivedFormData = {
  fields: Task["fields"];
  withheld: NonNullable<Segment["withheld"]>;
  /** The field that a move enters or chooses. */
  fieldOf: Map<Interaction, number>;
};

const shownAfter = ({ control, after }: Interaction): Region | undefined =>
  control.region && regionIn(after, control.region.box);

/** `03072024` as a control that shows `mm/dd/yyyy` lays it out. */
function laidOut(digits: string, pattern: string): string | undefined {
  const shape = /^(\w{2}|\w{4})(\W)(\w\w)\W(\w{4}|\w{2})/.exec(pattern);
  if (shape && /^\d{8}$/.test(digits))
    return digits.replace(shape[1].length === 4 ? /(.{4})(..)(..)/ : /(..)(..)(.{4})/, `$1${shape[2]}$2${shape[2]}$3`);
  const time = /^(\d\d)(\d\d)(?:([ap])m?)?$/i.exec(digits);
  return time ? `${time[1]}:${time[2]}${time[3] ? ` ${time[3].toUpperCase()}M` : ""}` : undefined;
}

/** The value with which one fill would leave the control as the typing did. */
function fillValue(move: Interaction, text: string, replaces: boolean): string {
  const { kind, region } = move.control;
  const [before, shown] = [region?.text ?? "", shownAfter(move)?.text ?? ""];
  if (kind === "date") return laidOut(text, shown) ?? laidOut(text, before) ?? text;
  // A few letters are enough to reach an option.
  const begun = keyFrom(shown) !== keyFrom(text) && shown.length > text.length;
  if (kind === "select") return begun && readsAs(shown.slice(0, text.length), text) ? shown : text;
  const kept = region && stateScore(region, "placeholder") < 0.5 && before.length > 2 && !replaces;
  const edited =
    kept &&
    shown.length > text.length + 1 &&
    (shown.startsWith(before.slice(0, 3)) || shown.endsWith(before.slice(-3)));
  return edited ? shown : text;
}

const commits = (move: Interaction): boolean => keyOf(move) === "ENTER" || move.control.kind === "button";

class Form implements DerivedFormData {
  readonly withheld: DerivedFormData["withheld"] = [];
  readonly fieldOf = new Map<Interaction, number>();
  readonly fields: Task["fields"];
  private readonly given: number;

  constructor(given: Task["fields"]) {
    this.fields = [...given];
    this.given = given.length;
  }

  /** A task's own field is known by its value, or failing that by its key. */
  private givenField(key: string, value: Value | undefined): number {
    const given = this.fields.slice(0, this.given);
    const named = given.findIndex((field) => readsAs(field.key, key));
    if (value === undefined || typeof value === "boolean" || String(given[named]?.value) === value) return named;
    return given.findIndex((field) => String(field.value) === value);
  }

  add(name: string, fallback: string, value: Value | undefined): number {
    const stem = keyFrom(name) || fallback;
    const given = this.givenField(stem, value);
    if (given >= 0) return given;
    let key = stem;
    for (let count = 2; this.fields.some((field) => field.key === key); count++) key = `${stem}_${count}`;
    return this.fields.push({ key, value: value ?? "" }) - 1;
  }

  /** Typing into a control again corrects its value, unless the first value was submitted and cleared. */
  private mended(moves: Interaction[], index: number): number | undefined {
    const { name, region } = moves[index].control;
    const same = ({ control }: Interaction) =>
      region && control.region && control.name === name && control.region.box.x - region.box.x === 0
        ? name !== "" || Math.abs(control.region.box.y - region.box.y) < 4
        : false;
    const at = moves.findLastIndex((move, earlier) => earlier < index && move.typing && same(move));
    const field = this.fieldOf.get(moves[at]);
    if (field === undefined || field < this.given || !region) return undefined;
    const stillThere = readsAs(region.text, shownAfter(moves[at])?.text ?? "");
    const inPlace = moves[at].control.region?.box.y === region.box.y && !moves.slice(at, index).some(commits);
    return stillThere || inPlace ? field : undefined;
  }

  type(moves: Interaction[], index: number, strokes: Keystroke[]): void {
    const move = moves[index];
    const { text, count, why, replaces } = typedText(strokes);
    const value = text === undefined ? undefined : fillValue(move, text, replaces);
    const mended = this.mended(moves, index);
    const field = mended ?? this.add(move.control.name, why === "password" ? why : "text", value);
    this.fieldOf.set(move, field);
    if (field < this.given) return;
    this.fields[field].value = value ?? "";
    const earlier = this.withheld.findIndex((secret) => secret.field === field);
    if (earlier >= 0) this.withheld.splice(earlier, 1);
    if (value === undefined) this.withheld.push({ field, count, why });
  }

  choose(chosen: Interaction[], { name }: Pick<UsedControl, "name">, value: Value): void {
    if (value === "" || this.fields.length >= MAX_FIELDS) return;
    const field = this.add(name, "choice", value);
    for (const move of chosen) this.fieldOf.set(move, field);
  }
}

/** The click that picks from the list which `moves[index]` opened. */
function pickAfter(moves: Interaction[], index: number): Interaction | undefined {
  const pick = moves.slice(index + 1).find(({ action }) => action?.kind !== "scroll");
  const text = pick?.action?.kind === "click" ? pick.control.region?.text : undefined;
  const box = moves[index].control.region?.box;
  if (!pick || !text || !box) return undefined;
  return pick.control.kind === "option" || readsAs(regionIn(pick.after, box)?.text ?? "", text) ? pick : undefined;
}

/** `given` are the fields of a task that the person was working on. They keep their places. */
export function formDataOf(moves: Interaction[], given: Task["fields"]): DerivedFormData {
  const form = new Form(given);
  for (const [index, { typing }] of moves.entries()) if (typing) form.type(moves, index, typing);
  for (const [index, move] of moves.entries()) {
    const { action, control, snapshot } = move;
    if ((action?.kind !== "click" && keyOf(move) !== "SPACE") || !control.region || form.fieldOf.has(move)) continue;
    if (control.kind === "checkbox" && control.name) {
      form.choose([move], control, stateScore(control.region, "checked") < 0.5);
    } else if (control.kind === "radio") {
      form.choose([move], { name: questionOf(snapshot.scene, control.region) }, control.name);
    } else if (control.kind === "select") {
      const pick = pickAfter(moves, index);
      if (pick) form.choose([move, pick], control, pick.control.name.replace(/^□+\s*|\s*□+$/g, ""));
    }
  }
  return form;
}
