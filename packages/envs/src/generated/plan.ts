// What a generated page wants done. Its expert and its judge read this; a policy never does.

import type { Task } from "@gui-agent/actions";
import type { Segment, Source } from "@gui-agent/store";

export type PageGoal = {
  /** `enter` takes a typed or chosen text, `tick` a state, `list` a set of options, and `press` a click. */
  how: "enter" | "tick" | "list" | "press";
  /** Any one of these elements will do. */
  ids: string[];
  want?: string | boolean | string[];
  /** One for each wanted option of a list, otherwise one or none. */
  sources: Source[];
  /** Lower stages come first. Within one, any order is right. */
  stage: number;
};

export type Plan = {
  goals: PageGoal[];
  /** What the last press leads to. `refused` is an error that no input mends. */
  outcome: "thanks" | "notice" | "cleared" | "nothing" | "refused";
  /** The page lacks what the task asks for. If it has goals, only a part is missing, which is clear once the submit button is in view. */
  impossible: boolean;
  /** A select that lacks the wanted option, which shows only once it is open. */
  barren?: string;
  /** `dropsValue` answers the first submission with an error and an emptied box. */
  setback?: "slowStart" | "slowAnswer" | "dropsValue";
};

export type GeneratedPage = {
  html: string;
  /** In screen pixels. */
  width: number;
  height: number;
  scale: number;
  family: string;
  task: Task;
  plan: Plan;
} & Pick<Segment, "aliases" | "mentions">;
