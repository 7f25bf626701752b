// Whether a DONE is to be believed, and what to tell the caller if it is not. It changes verdicts, and chooses no action.
import type { Frame } from "@gui-agent/actions";
import type { Chat } from "@gui-agent/common";
import type { Scene, TextEncoder } from "@gui-agent/model";
import { checkCriteria } from "../criteria.js";
import type { Mask } from "../mask.js";
import { isPress } from "../pace.js";
import type { Job } from "../request.js";
import type { Stop, Verified } from "../result.js";
import { Wording } from "./faults.js";
import { type Inspection, inspect } from "./inspect.js";
import { askJudge } from "./judge.js";
import type { Move } from "./ledger.js";
import { needsOf } from "./needs.js";

export type Means = {
  mask: Mask;
  encoder?: TextEncoder;
  judge?: Chat;
  /** When the task's time is up, on the clock of `performance.now`. */
  deadline: number;
  signal: AbortSignal;
};

const MOST_FAULTS = 3;
/** A judge that is slower than this, or than the task's own time, leaves the outcome unchecked. */
const JUDGE = { withinMs: 30_000, marginMs: 200 };

const unchecked = (reason: string): Verified => ({ checked: false, met: null, reason });

function evidence({ entered, readBack, answered }: Inspection): string {
  const values = entered > 0 ? [`${readBack} of ${entered} entries were read back`] : [];
  const found = [...values, ...(answered ? ["the screen answered"] : []), "no new error shows"].join(", ");
  return `${found[0].toUpperCase()}${found.slice(1)}.`;
}

export class Verifier {
  private readonly moves: Move[] = [];
  private submitted: Frame | undefined;
  private readonly say: Wording;

  constructor(
    private readonly job: Job,
    private readonly means: Means,
  ) {
    this.say = new Wording(means.mask);
  }

  /** For each action that was carried out. Nothing is worked out until the end, so this costs a tick nothing. */
  acted(move: Move, frame: Frame): void {
    this.moves.push(move);
    if (isPress(move.scene, move.action)) this.submitted = frame;
  }

  /** The stop that a DONE comes to. */
  async judge(scene: Scene, frame: Frame, confidence: number): Promise<Stop> {
    const run = { task: this.job.task, moves: this.moves, final: scene };
    const inspection = await inspect(run, confidence, this.means.encoder);
    const { faults } = inspection;
    const sentences = faults.slice(0, MOST_FAULTS).map((fault) => this.say.fault(fault));
    const verified =
      faults.length > 0 ? { checked: true, met: false, reason: sentences.join(" ") } : await this.outcome(scene, frame);
    if (verified.met !== false) {
      return { reason: "done", summary: `The policy finished. ${evidence(inspection)} ${verified.reason}`, verified };
    }
    const errors = !faults.some(({ kind }) => kind === "error");
    const needs = await needsOf(run, this.say, this.means.encoder, { errors });
    const summary = ["The policy finished, but a check failed.", verified.reason, ...needs].join(" ");
    return { reason: "check_failed", summary, verified };
  }

  /** Adds what the caller needs next to a stop that came before any DONE. */
  async explain(stop: Stop, scene: Scene): Promise<Stop> {
    const needs = await needsOf({ task: this.job.task, moves: this.moves, final: scene }, this.say, this.means.encoder);
    const untouched = this.moves.every(({ action }) => action.kind === "wait" || action.kind === "scroll");
    const state = untouched && stop.reason === "escalate" ? ["Nothing was clicked or typed."] : [];
    return { ...stop, summary: [stop.summary, ...state, ...needs].join(" ") };
  }

  private async outcome(scene: Scene, final: Frame): Promise<Verified> {
    const { task, successCriteria: criteria } = this.job;
    const { judge, mask, deadline, signal } = this.means;
    const byText = criteria
      ? checkCriteria(criteria, scene, { quotedOnly: judge !== undefined })
      : unchecked("No success_criteria was given, so the outcome is unconfirmed.");
    if (!judge || byText.met === false) return byText;
    const orByText = (why: string) => ({ ...byText, reason: `${byText.reason} ${why}` });
    const left = Math.min(JUDGE.withinMs, deadline - JUDGE.marginMs - performance.now());
    const late = AbortSignal.timeout(Math.max(0, Math.floor(left)));
    try {
      const question = { task, criteria, submitted: this.submitted, final };
      const { met, reason } = await askJudge(judge, question, AbortSignal.any([signal, late]));
      const said = this.say.screen(reason);
      if (met === null) return orByText(`The judge could not tell: ${said}`);
      return { checked: true, met, reason: `The judge found the task ${met ? "done" : "not done"}: ${said}` };
    } catch (error) {
      signal.throwIfAborted();
      if (late.aborted) return orByText("The judge did not answer in time.");
      return orByText(`The judge failed. ${mask.message((error as Error).message)}`);
    }
  }
}
