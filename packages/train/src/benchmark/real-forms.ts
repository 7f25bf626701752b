// The real forms that speed is measured on.
import { seedOf } from "@gui-agent/common";
import { type RealForm, readRealForms } from "../evaluation/real-forms.js";

/** Those of the development split that are in Chromium, shuffled so that the first few come from several sources. */
export const timedForms = (): RealForm[] =>
  readRealForms()
    .filter(({ split, otherProgram }) => split === "development" && !otherProgram)
    .sort((a, b) => seedOf(a.taskId) - seedOf(b.taskId));
