// Whether a DONE is to be believed: the screen must show no fresh validation error, and must meet the criteria.
import type { Action } from "@gui-agent/actions";
import { isLine, type Region, type Scene, stateScore } from "@gui-agent/model";
import { checkCriteria } from "./criteria.js";
import type { Mask } from "./mask.js";
import { isPress } from "./pace.js";
import { alike, fold, wordsOf } from "./reading.js";
import type { Stop, Verified } from "./result.js";

const SURE = 0.7;
const QUOTED_LINES = 3;
const QUOTED_LENGTH = 100;

/** A red asterisk only says that a field is required. */
const errorsIn = (scene: Scene): Region[] =>
  scene.regions.filter(
    (region) => stateScore(region, "error") >= SURE && (!isLine(region.kind) || wordsOf(region.text).length > 0),
  );

/** Goes by what scrolling leaves alone. */
function sameError(a: Region, b: Region): boolean {
  if (isLine(a.kind) !== isLine(b.kind)) return false;
  if (isLine(a.kind)) return alike(fold(a.text), fold(b.text), 5);
  return Math.abs(a.box.x - b.box.x) < 12 && Math.abs(a.box.w - b.box.w) < 24;
}

const without = (errors: Region[], known: Region[]): Region[] =>
  errors.filter((error) => !known.some((other) => sameError(error, other)));

export class Verifier {
  /** What looked like an error before the last click, and so is not its result. None until there is a click. */
  private old: Region[] | undefined;
  /** What this task's presses have raised. A second submit that leaves these standing has failed like the first. */
  private raised: Region[] = [];
  private pressed = false;

  constructor(
    private readonly criteria: string | undefined,
    private readonly mask: Mask,
  ) {}

  /** `scene` is the one that the action was chosen on. */
  acted(scene: Scene, action: Action): void {
    const errors = errorsIn(scene);
    if (this.pressed) this.raised.push(...without(errors, [...(this.old ?? []), ...this.raised]));
    const press = isPress(scene, action);
    if (action.kind !== "wait") this.pressed = press;
    if (press || action.kind === "click") this.old = without(errors, this.raised);
  }

  /** The stop that a DONE on `scene` comes to. */
  judge(scene: Scene): Stop {
    const verified = this.verify(scene);
    const summary = verified.met === false ? "The policy finished, but a check failed." : "The policy finished.";
    return {
      reason: verified.met === false ? "check_failed" : "done",
      summary: `${summary} ${verified.reason}`,
      verified,
    };
  }

  private verify(scene: Scene): Verified {
    const fresh = this.old ? without(errorsIn(scene), this.old) : [];
    if (fresh.length > 0) {
      const lines = fresh.filter(({ kind }) => isLine(kind)).slice(0, QUOTED_LINES);
      const quotes = lines.map(({ text }) => JSON.stringify(this.mask.screenText(text).slice(0, QUOTED_LENGTH)));
      const reason = `The screen shows a validation error${quotes.length > 0 ? `: ${quotes.join(", ")}` : ""}.`;
      return { checked: true, met: false, reason };
    }
    if (this.criteria) return checkCriteria(this.criteria, scene);
    return { checked: false, met: null, reason: "No success_criteria was given, so the outcome is unconfirmed." };
  }
}
