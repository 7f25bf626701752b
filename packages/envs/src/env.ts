// An environment: one task on one screen, with its expert and its judge. Generating, collecting and evaluating all run on it.
import type { StepLabels } from "@gui-agent/store";
import type { Desk, DeskOptions } from "./desk/desk.js";
import type { Control, FormProbe, Request } from "./forms/form.js";

export type { Control, Request };

/** The part of the tool's reply that a judge may read. */
export type ReplyStatus = { status: "done" | "escalated" | "timeout" | "error" };

/** An episode passes if it has no faults. A fault names fields and keys, never their values. */
export type Verdict = {
  faults: string[];
  judgedBy: "page" | "reply";
  /** Only for a task that cannot be done. `changed` is missing where the page could not be watched. */
  impossible?: { changed?: boolean };
  /** A form was sent with wrong or stray values, or when it should not be, or another form was. Missing if unknown. */
  wronglySubmitted?: boolean;
  /** Something that deletes or discards was pressed unasked. Missing if unknown. */
  destroyed?: boolean;
  /** Once a form is sent: whether the screen showed any answer to that. */
  answered?: boolean;
  /** The episode has ended, so a second call could change nothing. */
  over?: boolean;
};

/** Failures on the test split are withheld, so that they guide no work on the policy. */
export type Split = "development" | "test";

export type EnvName = {
  taskId: string;
  seed?: number;
  source: string;
  split?: Split;
  tags: string[];
  /** It goes on from the screen that the one before it left. Any other gets a new tab. */
  continues?: boolean;
};

/** What a reset gives: the task, on the screen. Only `request` may reach a policy. */
export type Episode = Partial<Pick<FormProbe, "controls" | "script" | "box" | "close">> & {
  request: Request;
  /** Every action that is right in the present state. Positions are in screen pixels. */
  expert?(): Promise<StepLabels>;
  /** Whether the task needs a form to be sent, if that is known. */
  sends?: boolean;
  /** `again` says that a second call may follow, so the screen should be left as it is. */
  judge(reply: ReplyStatus, again?: boolean): Promise<Verdict>;
  /** Settles when the page itself ends the episode, and so cancels the call. */
  decided?: Promise<void>;
};

export type Env<Kind extends Episode = Episode> = EnvName & {
  /** The task is known to be impossible, so the right reply is to escalate. */
  shouldEscalate?: boolean;
  /** It runs in another program than Chromium, so it needs a whole display. */
  otherProgram?: boolean;
  reset(desk: Desk): Promise<Kind>;
};

/** Environments that share one desk. */
export type EnvSet = Pick<DeskOptions, "screen" | "offline"> & {
  name: string;
  envs: Env[];
  /** The folder of the files that their tasks attach. */
  files?: string;
};

export type Seeds = { first: number; count?: number };

export const MAX_SEEDS = 10_000;

export const seedList = ({ first, count }: Seeds, usual: number): number[] =>
  Array.from({ length: count ?? usual }, (_, index) => first + index);
