// What the loop needs from a policy, whichever preset is behind it.
import type { Action, Box, Frame, Task } from "@gui-agent/actions";
import type { Kind, Region, Scene } from "./scene.js";
import type { Goal } from "./text/types.js";
import type { LineReader } from "./vision/reader.js";

export type { Tensor } from "./session.js";

/** Follows one stream of frames. */
export type Eyes = {
  /** With `changed` (view boxes that differ from the last frame seen) only those parts are looked at again. */
  see(frame: Frame, changed?: Box[]): Promise<Scene>;
  /** For a second look at a line. Without one, read-back goes by the scene's text alone. */
  reader?: LineReader;
};

export type Decision = {
  action: Action;
  confidence: number;
  /** For a value that is entered: the probability that the control that was last clicked is for it, and not for another or none. */
  belief?: number;
};

/** A control of the present page, on the screen or scrolled away. */
export type KnownControl = {
  kind: Kind;
  /** In view pixels, so above or below the screen once it has scrolled away. */
  box: Box;
  region?: Region;
  /** -1 or 1 if the top or the bottom of a pane hides it, though its box is on the screen. */
  side?: number;
  /** Its own label, that label under its question or heading, and its placeholder and hints. */
  name: string;
  widerNames: string[];
  asides: string[];
  required: boolean;
  touched: boolean;
  /** What the task entered, or else what it showed. */
  holds: string;
  ticked?: boolean;
  /** Those of its list that have been seen. */
  options: string[];
};

/** What has been seen of the present page. `focus` is the control that was last clicked, and `list` what that brought up. */
export type PageMemory = { controls: KnownControl[]; focus?: KnownControl; list: Region[] };

/** One task in progress. */
export type Attempt = {
  /**
   * Chooses an action, and remembers nothing. It is none of those that the gate has `struck` out, and its confidence is
   * among the rest. `cached: false` encodes the task again.
   */
  next(scene: Scene, options?: { cached?: boolean; struck?: Action[]; memory?: PageMemory }): Promise<Decision>;
  /** Notes that `action`, whoever chose it, was carried out on `scene`. */
  record(scene: Scene, action: Action): void;
};

/** `submit` is the request's own word on sending. The goals that are `met` were carried out before this attempt. */
export type AttemptOptions = { submit?: boolean; met?: Goal[] };

export type EyesOptions = {
  /** With false, every line is read afresh. */
  cached?: boolean;
  /** They are to see a program rather than a form. */
  windows?: boolean;
  /** What these name is also looked for inside lines, among the icons that are hard to name, and as a slider. */
  goals?: Goal[];
};

export type Policy = {
  eyes(options?: EyesOptions): Eyes;
  begin(task: Task, options?: AttemptOptions): Promise<Attempt>;
  close(): Promise<void>;
};
