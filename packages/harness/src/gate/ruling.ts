// What the gate may say of an action.
import { faultsText } from "./faults.js";
import type { Fault } from "./placement.js";
import type { Meaning } from "./progress.js";
import type { Wording } from "./wording.js";

export type Ruling =
  | ({ kind: "pass" } & Meaning)
  /** The policy picks again. Having given up too `early` casts no doubt on its next choice. */
  | { kind: "strike"; why: string; early?: boolean }
  /** The policy gets one try at these faults. */
  | { kind: "mend"; why: string; faults: Fault[] }
  /** The task stops here. */
  | { kind: "hold"; why: string }
  /** Nothing more is to be sent, and the verdict decides how the task has ended. */
  | { kind: "finish" };

/**
 * The least confidence with which an action is sent, fitted on the development splits. An action that a key or a goal
 * asks for needs less than one that rests on the policy alone, and of those, one that only leads elsewhere needs least.
 * In a program, a press that is `spelt` out and commits nothing shares its probability with many look-alikes.
 * One whose effect is `lasting` must be likelier than all the others together.
 */
export const CONFIDENCE = { spelt: 0.05, asked: 0.2, lasting: 0.5, leading: 0.25, unasked: 0.5, link: 0.8 };

export const strike = (why: string): Ruling => ({ kind: "strike", why });

export const mend = (faults: Fault[], say: Wording): Ruling => ({ kind: "mend", why: faultsText(faults, say), faults });
