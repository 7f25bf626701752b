// What to evaluate, and under which conditions.
import type { DeskOptions, DroppedTask, EnvSet, Seeds } from "@gui-agent/envs";
import type { BackEndName } from "./back-ends.js";
import type { CommandLine } from "./client.js";
import type { TrialResult } from "./results.js";
import type { Selection } from "./selection.js";

export type Setting = Pick<DeskOptions, "toolbar" | "layout"> & {
  /** In screen pixels. */
  screen?: { width: number; height: number };
  /** How large programs draw. The server is not told. */
  scale?: number;
};

export type EvalOptions = Selection &
  Setting & {
    /** One of `SET_NAMES`, or the path of a task file. */
    set: string;
    /** Starts `gui-agent serve`. */
    serve: CommandLine;
    serveFlags?: string[];
    /** The server's one way to the screen. By default x11. */
    backend?: BackEndName;
    /** Leaves out the tasks in other programs, as a back end that is a browser does anyway. */
    chromiumOnly?: boolean;
    policy?: string;
    seeds?: Seeds;
    /** `false` saves no picture of a failure, and the screen grabs that it takes. */
    pictures?: boolean;
    /** Keeps the faults and pictures of the test split too. */
    showTest?: boolean;
    /** `false` makes no second call after a stop. */
    secondCall?: boolean;
    /** The expert chooses each action, and `policy` only sees. Tasks that have no expert are left out. */
    scripted?: boolean;
    /** A copy of the saved forms, for sampled tasks. */
    forms?: string;
    out?: string;
    onDrop?(trial: string, dropped: DroppedTask): void;
    onTrial?(result: TrialResult): void;
  };

export const screenFor = (usual: EnvSet["screen"], { screen, scale }: Setting): EnvSet["screen"] => ({
  ...usual,
  ...screen,
  scale: scale ?? usual.scale,
});
