// What a screen tells the task sampler of its forms, whichever browser or toolkit draws them.
import type { Box } from "@gui-agent/actions";
import type { Control } from "../forms/form.js";

/** A control that a person could set. `labels` has only text that is on the screen, and may be empty. */
export type Field = Control & {
  kind: "text" | "area" | "select" | "radio" | "checkbox";
  /** What a text box takes, in the words of HTML's `type`. */
  format?: string;
  /** What the program calls it. */
  name?: string;
  /** What it is for, in the words of `autocomplete` or of a corpus's annotators. */
  annotation?: string;
  /** It is in a desktop program, where a web form's words often mean something else: "Units" is no quantity. */
  jargon?: boolean;
  /** The form cannot be sent while this stays as it is. */
  required?: boolean;
  limits?: { minLength?: number; maxLength?: number; min?: number; max?: number; pattern?: string };
};

/** `submits` says that it is declared to send its form. */
export type FormButton = { id: string; caption: string; submits: boolean };

export type SurveyedForm = {
  /** The heading above it. */
  title?: string;
  fields: Field[];
  buttons: FormButton[];
  /** It requires something that is not among `fields`, such as a file. */
  unsendable?: boolean;
};

/** A visible control, button or option of an open list. `id` is its field's or its button's. */
export type Place = {
  id: string;
  box: Box;
  label?: Box;
  group?: Box;
  /** What its field holds now. A button has none. */
  holds?: string | boolean;
  /** For a radio button or an option: what its field holds once this is clicked. */
  gives?: string;
  option?: boolean;
  /** A click on it changes no value. */
  typed?: boolean;
  /** It has just been clicked, and is ready for its value. */
  ready?: boolean;
};

/** One thing that real forms ask for, with what annotators and programs call it. */
export type FieldType = { id: string; annotations: string[]; keys: string[] };

export type DropReason =
  | "no form to fill"
  | "no visible name"
  | "no name of its own"
  | "no value fits"
  | "instruction too long"
  | "page did not open"
  | "drawing not described"
  | "expert stuck"
  | "judge failed the expert"
  | "too many secrets";

/** A sampled task that must not be trained on or scored. */
export class DroppedTask extends Error {
  constructor(
    readonly reason: DropReason,
    detail?: string,
  ) {
    super(detail ? `${reason}: ${detail}` : reason);
  }
}
