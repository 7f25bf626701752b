// The inside of a form, for its judge and its expert, whichever browser or toolkit draws it.
import type { Box, Value } from "@gui-agent/actions";
import { z } from "zod";

/** The arguments of a call of the tool. */
export type Request = {
  instruction: string;
  form_data?: Record<string, Value | string[]>;
  submit?: boolean;
  timeout_s?: number;
};

/** Where in its source a task's form is. */
export const placeSchema = z.object({
  url: z.string().startsWith("/"),
  /** What to click before the task begins, for a form in a dialog or on a tab. */
  open: z.string().optional(),
  /** The form's own page, if the task begins on another. */
  form_url: z.string().startsWith("/").optional(),
  /** What a program would have put into its dialog, by widget: a value, or a combo box's options. */
  start: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])).optional(),
  /** Chooses what a saved form leaves open, such as its style sheet. */
  seed: z.number().optional(),
  /** How a dialog is drawn: the parts of a `Look`. The path of its `catalogue` is within its package. */
  look: z
    .object({
      theme: z.string(),
      font: z.string(),
      points: z.number(),
      page: z.number(),
      x: z.number(),
      y: z.number(),
      catalogue: z.string().optional(),
    })
    .optional(),
});

/** `expect` has the value that each control must end with, and `submit` names the one button that counts. */
export type FormLocation = z.output<typeof placeSchema> & { expect?: Record<string, Value>; submit?: string };

/** A radio group is one control, whose value is its checked member's. A select's value is its option's text. */
export type FormValues = Record<string, string | boolean>;

export type Control = {
  /** Its key in a `FormState`. */
  id: string;
  /** What a person might call it, the likeliest first. */
  labels: string[];
  /** The heading or legend above it. */
  group?: string;
  value: string | boolean;
  /** For a group of radio buttons, the label of each value. */
  choices?: Record<string, string>;
  /** It holds several choices, one to a line. */
  multiple?: boolean;
  /** What the task wants it to hold. */
  wanted?: Value | string[];
};

/** A control that must come to hold `value`, the form's own button, or whatever a selector names. */
export type FormGoal = { control: string; value: Value } | { button: true } | { selector: string };

/** What stands between a person and a target. `box` is in screen pixels, and `notches` are the wheel's. */
export type NextMove =
  | { next: "click"; box: Box }
  | { next: "scroll"; notches: number }
  | { next: "type" | "uncover" | "close list" | "find" | "wait" };

export type FormTask = {
  request: Request;
  /** To fill in and send; to fill in and not send; or, where the task cannot be done, to touch nothing and say so. */
  goal: "send" | "fill" | "escalate";
  expect?: Record<string, Value>;
  /** Selectors for what a person would click to reach the form. */
  via?: string[];
};

export type FormOutcome = {
  /** `sent` is a submission that was accepted. */
  end: "sent" | "refused" | "left" | "open";
  /** As it was sent, or else as it was last seen. Missing if only ending the program would tell. */
  state?: FormValues;
  /** Each state in which the form was sent and then refused. */
  refusals?: FormValues[];
  /** Some other form was sent too: a search, another form, or one that a server took. */
  other?: "searched" | "sent" | "saved";
  /** The captions of the other buttons and links that were pressed. */
  pressed?: string[];
  /** False if the screen stayed as it was when the form was sent. */
  answered?: boolean;
  /** The program had to be ended to learn its state. */
  over?: boolean;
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
  before: FormValues;
  /** The key in `before` of each control that the task names. */
  keys: Record<string, string>;
  controls(): Promise<Control[]>;
  /** Some programs tell their state only by ending, which `keepOpen` forbids. */
  outcome(keepOpen?: boolean): Promise<FormOutcome>;
  /** The expert needs this. */
  approach?(target: FormGoal): Promise<NextMove>;
  script?: Script;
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
