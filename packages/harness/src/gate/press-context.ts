// What is known of a task and its screen when a press is judged.
import type { FormState } from "@gui-agent/form";
import type { Goal, Region, Scene, TextModel } from "@gui-agent/model";
import type { Answer } from "./answer.js";
import type { Intent } from "./intent.js";
import type { Fault } from "./placement.js";

export type PressContext = {
  intent: Intent;
  form: FormState;
  text: TextModel;
  scene: Scene;
  /** The goals of `intent.presses` that are still to be carried out. */
  open: Goal[];
  met: Set<Goal>;
  faults: Fault[];
  /** Whether something has been entered and not yet sent. */
  dirty: boolean;
  question?: Answer["question"];
  /** The items of a menu that the last press opened. */
  menu: Region[];
  /** The captions that have been pressed on the way here. */
  path: string[];
  /** The lines of the row that was last clicked. */
  origin?: Region[];
  /** The lines of the row that a control is in, or whose menu or dialog it is in. */
  rowAround(control: Region): Region[] | undefined;
};
