// A form on the screen, whichever browser or toolkit draws it.
import type { Box, Value } from "@gui-agent/actions";
import type { FormState } from "../web/watch.js";

export type Outcome = {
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

export type Form = {
  /** Every control, before the task. */
  before: FormState;
  /** The key in `before` of each control that the task names. */
  keys: Record<string, string>;
  /** Ask once: some programs tell their state only by ending. */
  outcome(): Promise<Outcome>;
  script: Script;
  /** Where the one visible thing that `target` names is, in screen pixels. */
  box(target: string): Promise<Box>;
  close(): Promise<void>;
};

/** `matches` gives the keys of all the controls that a name could mean. */
export const keysOf = (names: string[], matches: (name: string, index: number) => string[]): Form["keys"] =>
  Object.fromEntries(
    names.map((name, index) => {
      const found = matches(name, index);
      if (found.length === 1) return [name, found[0]];
      throw new Error(`expect names "${name}", which matches ${found.length} controls; name exactly one.`);
    }),
  );
