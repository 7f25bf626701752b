// The conditions that a set can be run under, beside its own.
import type { DeskOptions } from "@gui-agent/envs";
import type { EvalSet } from "@gui-agent/envs";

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
