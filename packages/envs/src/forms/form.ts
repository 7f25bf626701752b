// The inside of a form, for its judge and its expert, whichever browser or toolkit draws it.
import type { Box, Value } from "@gui-agent/actions";
import { z } from "zod";

/** Where in its source a task's form is. */
export const placeSchema = z.object({
  url: z.string().startsWith("/"),
  /** What to click before the task begins, for a form in a dialog or on a tab. */
  open: z.string().optional(),
  /** The form's own page, if the task begins on another. */
  form_url: z.string().startsWith("/").optional(),
  /** What a program would have put into its dialog, by widget: a value, or a combo box's options. */
  start: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])).optional(),
});

/** `expect` has the value that each control must end with, and `submit` names the one button that counts. */
export type Place = z.output<typeof placeSchema> & { expect?: Record<string, Value>; submit?: string };

/** A radio group is one control, whose value is its checked member's. A select's value is its option's text. */
export type FormState = Record<string, string | boolean>;

/** `id` is its key in a `FormState`. */
export type Control = { id: string; value: string | boolean };

export type FormOutcome = {
  /** `sent` is a submission that was accepted. */
  end: "sent" | "refused" | "left" | "open";
  /** As it was sent, or else as it was last seen. */
  state: FormState;
  /** Some other form was sent too, and `saved` if a server took it. */
  other?: "sent" | "saved";
};

/** Works the form from inside, to prove that its judge can pass and fail. No policy has this. */
export type Script = {
  click(selector: string): Promise<void>;
  /** Rejects if a person could not: the control is hidden, disabled or lacks that option. */
  enter(values: Record<string, Value>): Promise<void>;
  /** Adds a character to the first text box. */
  spoil(): Promise<void>;
  send(): Promise<void>;
};

export type FormProbe = {
  /** Every control, before the task. */
  before: FormState;
  /** The key in `before` of each control that the task names. */
  keys: Record<string, string>;
  controls?(): Promise<Control[]>;
  /** Ask once: some programs tell their state only by ending. */
  outcome(): Promise<FormOutcome>;
  script: Script;
  /** Where the one visible thing that `target` names is, in screen pixels. */
  box(target: string): Promise<Box>;
  close(): Promise<void>;
};

/** `matches` gives the keys of all the controls that a name could mean. */
export const keysOf = (names: string[], matches: (name: string, index: number) => string[]): FormProbe["keys"] =>
  Object.fromEntries(
    names.map((name, index) => {
      const found = matches(name, index);
      if (found.length === 1) return [name, found[0]];
      throw new Error(`expect names "${name}", which matches ${found.length} controls; name exactly one.`);
    }),
  );
