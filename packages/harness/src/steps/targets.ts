// Where a step points: at coordinates, at a mark that still holds, or at something that is found there and then.
import { centre, type Point } from "@gui-agent/actions";
import { changesAtMark, changesBetween, type MarkSet, partOf, type Shot } from "@gui-agent/locate";
import { RequestError } from "../request.js";
import { aimOf, MIN_CONFIDENCE } from "./aim.js";
import type { Call } from "./call.js";
import type { ActStep, StepTarget } from "./requests.js";

/** Ends a list of steps. */
export class Halt extends Error {
  constructor(
    readonly reason: string,
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }
}

const MISSES = {
  not_found: "Nothing on the screen fits the query.",
  ambiguous: "Several things fit the query; name one more exactly, or give a candidate's point.",
  low_confidence: `The best fit to the query is under ${MIN_CONFIDENCE} confidence; look before using its point.`,
};

const stale = (changes: object[]) =>
  new Halt(
    "stale_marks",
    "The screen has changed under the marks; look again, at a region if part of it never rests.",
    {
      changes: changes.slice(0, 3),
    },
  );

/** The set that the steps' marks belong to, if they have any. Throws `RequestError`. */
export function marksFor({ memory }: Call, steps: ActStep[], frame?: number): MarkSet | undefined {
  const targets = steps.flatMap((step) => ["at" in step && step.at, "to" in step && step.to]);
  const numbers = targets.flatMap((target) => (target && "mark" in target ? [target.mark] : []));
  if (numbers.length === 0) return undefined;
  const set = frame === undefined ? undefined : memory.frame(frame).marks;
  if (!set) throw new RequestError('A mark needs marks: the frame of a look with the overlay "marks".');
  const beyond = numbers.find((number) => number > set.marks.length);
  if (beyond) throw new RequestError(`There is no mark ${beyond}; frame ${frame} has ${set.marks.length}.`);
  return set;
}

export class Targets {
  constructor(
    private readonly call: Call,
    private readonly set?: MarkSet,
  ) {}

  /** Before the first step, nothing that the marks were drawn on may have changed. */
  async checkMarks(): Promise<void> {
    const changes = this.set && changesBetween(this.set.shot, await this.now(this.set), this.call.watcher);
    if (changes?.length) throw stale(changes);
  }

  /** With the window that was in front, if the point was read off the screen just now. */
  async pointOf(target: StepTarget): Promise<{ at: Point<"screen">; seen?: number }> {
    const { screen, watcher, locator, options, signal } = this.call;
    if ("x" in target) return { at: { ...target, space: "screen" } };
    const seen = (await screen.foreground())?.id;
    if ("query" in target) {
      const shot = await watcher.shot();
      const aim = aimOf(shot, await locator.locate(shot.frame, target.query, { scale: options.scale, signal }));
      if (aim.status === "found") return { at: { ...aim.click_point, space: "screen" }, seen };
      const { status, ...details } = aim;
      throw new Halt(status, MISSES[status], details);
    }
    // Earlier steps change the screen on purpose, so from here on a mark answers only for itself.
    const set = this.set as MarkSet;
    const mark = set.marks[target.mark - 1];
    const changes = changesAtMark(set, mark, await this.now(set), watcher.spinners);
    if (changes.length > 0) throw stale(changes);
    const { x, y } = centre(mark.box);
    return { at: { x: Math.floor(x), y: Math.floor(y), space: "screen" }, seen };
  }

  /** The marks may cover more of the screen than this call watches. */
  private async now({ shot }: MarkSet): Promise<Shot> {
    const { screen } = this.call;
    return partOf({ box: screen.bounds, frame: await screen.grab() }, shot.box);
  }
}
