// What the loop needs from a policy, whichever preset is behind it.
import type { Action, Box, Frame, Task } from "@gui-agent/actions";
import type { Scene } from "./scene.js";
import type { LineReader } from "./vision/reader.js";

export type { Tensor } from "./session.js";

/** Follows one stream of frames. */
export type Eyes = {
  /** With `changed` (view boxes that differ from the last frame seen) only those parts are looked at again. */
  see(frame: Frame, changed?: Box[]): Promise<Scene>;
  /** For a second look at a line. Without one, read-back goes by the scene's text alone. */
  reader?: LineReader;
};

export type Decision = { action: Action; confidence: number };

/** One task in progress. */
export type Attempt = {
  /**
   * Chooses an action, and remembers nothing. It is none of those that the gate has `struck` out, and its confidence is
   * among the rest. `cached: false` encodes the task again.
   */
  next(scene: Scene, options?: { cached?: boolean; struck?: Action[] }): Promise<Decision>;
  /** Notes that `action`, whoever chose it, was carried out on `scene`. */
  record(scene: Scene, action: Action): void;
};

export type Policy = {
  /** `cached: false` gives eyes that read every line afresh. */
  eyes(options?: { cached?: boolean }): Eyes;
  begin(task: Task): Promise<Attempt>;
  close(): Promise<void>;
};
