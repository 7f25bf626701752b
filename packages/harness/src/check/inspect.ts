// The check of a DONE that needs only the run's own scenes. It sees what the policy did, and never what it would do.
import type { TextEncoder } from "@gui-agent/model";
import { answerTo } from "../loading.js";
import { clicked, isTyping } from "../pace.js";
import { endingFaults } from "./ending.js";
import { errorLines, freshErrors } from "./errors.js";
import type { Fault } from "./faults.js";
import { type Fit, fitter } from "./fit.js";
import { type Ledger, ledgerOf, type Move, type Run } from "./ledger.js";
import { readBack } from "./read-back.js";
import { clausesOf, fieldFault, touchFault, untickedFault } from "./values.js";

export type Inspection = {
  faults: Fault[];
  /** How many values were entered, and how many of them could be seen in their controls. */
  entered: number;
  readBack: number;
  answered: boolean;
};

/** Under these the policy was guessing. Clicks on fields and boxes are left out: several are often equally right. */
const UNSURE = { done: 0.5, choice: 0.35 };

function guessed({ scene, action, confidence }: Move): boolean {
  const final = isTyping(action) || clicked(scene, action, ["button", "link", "option"]) !== undefined;
  return final && confidence < UNSURE.choice;
}

export async function survey(
  { task, moves, final }: Run,
  encoder?: TextEncoder,
): Promise<{ ledger: Ledger; fit: Fit }> {
  const ledger = ledgerOf(task, moves, final);
  const keys = [...task.fields.map(({ key }) => key), ...clausesOf(task.instruction)];
  const labels =
    keys.length > 0 ? [...ledger.touches, ...ledger.others].flatMap(({ name, all }) => [name, ...all]) : [];
  return { ledger, fit: await fitter(keys, labels, encoder) };
}

/** `confidence` is that of the DONE. */
export async function inspect(run: Run, confidence: number, encoder?: TextEncoder): Promise<Inspection> {
  const { ledger, fit } = await survey(run, encoder);
  const errors = freshErrors(run, ledger.formStands);
  const entered = ledger.touches.filter(({ value }) => value);
  const faults: (Fault | undefined)[] = [
    errors.length > 0 ? { kind: "error", lines: errorLines(errors) } : undefined,
    ...run.task.fields.map((_, index) => fieldFault(ledger, index, fit)),
    ...ledger.touches.map((touch) => touchFault(ledger, touch)),
    untickedFault(ledger, fit),
    ...endingFaults(ledger),
    confidence < UNSURE.done || run.moves.some(guessed) ? { kind: "unsure" } : undefined,
  ];
  return {
    faults: faults.filter((fault) => fault !== undefined),
    entered: entered.length,
    readBack: entered.filter((touch) => readBack(touch) === "shown").length,
    answered: ledger.press !== undefined && answerTo(ledger.press, run.final) === "answered",
  };
}
