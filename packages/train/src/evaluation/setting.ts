// The conditions that a set can be run under, beside its own.
import type { DeskOptions } from "./desk.js";
import type { EvalSet } from "./trial.js";

export type Setting = Pick<DeskOptions, "toolbar" | "layout"> & {
  /** In screen pixels. */
  screen?: { width: number; height: number };
  /** How large programs draw. The server is not told. */
  scale?: number;
};

export const screenFor = (usual: EvalSet["screen"], { screen, scale }: Setting): EvalSet["screen"] => ({
  ...usual,
  ...screen,
  scale: scale ?? usual.scale,
});
