// What can be wrong with a run that said DONE, and how each is worded for the caller.
import type { Mask } from "../mask.js";

export type Fault =
  | { kind: "error"; lines: string[] }
  | { kind: "unentered"; key: string }
  | { kind: "differs"; key?: string; label: string }
  | { kind: "tick" | "twin"; key: string; label: string }
  | { kind: "misplaced"; key: string; label: string; better: string }
  | { kind: "astray"; label: string; button: string }
  | { kind: "undone" | "withdrawn" | "unticked" | "unchanged"; label: string }
  | { kind: "unquoted" | "unsent" | "unanswered" | "busy" | "unsure" };

const MOST = { screenText: 100, key: 40 };

/** Names from the request and text from the screen, quoted, cut short, and with every value masked. */
export class Wording {
  constructor(private readonly mask: Mask) {}

  key(key: string): string {
    return JSON.stringify(this.mask.message(key).slice(0, MOST.key));
  }

  screen(text: string): string {
    return JSON.stringify(this.mask.screenText(text).slice(0, MOST.screenText));
  }

  label(label: string): string {
    return label ? this.screen(label.replace(/[\s:*]+$/, "")) : "a control with no label";
  }

  fault(fault: Fault): string {
    switch (fault.kind) {
      case "error": {
        const quotes = fault.lines.map((line) => this.screen(line)).join(", ");
        return `The screen shows a validation error${quotes && `: ${quotes}`}.`;
      }
      case "unentered":
        return `The value of ${this.key(fault.key)} was not entered.`;
      case "differs":
        return `${fault.key === undefined ? "A value" : `The value of ${this.key(fault.key)}`} did not show in ${this.label(fault.label)}.`;
      case "tick":
        return `The box ${this.label(fault.label)} is not as ${this.key(fault.key)} asks.`;
      case "twin":
        return `The value of ${this.key(fault.key)} is also wanted in ${this.label(fault.label)}.`;
      case "misplaced":
        return `The value of ${this.key(fault.key)} went into ${this.label(fault.label)}, but ${this.label(fault.better)} fits it better.`;
      case "undone":
        return `The box ${this.label(fault.label)} was switched, and then switched back.`;
      case "unticked":
        return `The instruction seems to ask for the box ${this.label(fault.label)}, which was left unticked.`;
      case "withdrawn":
        return `The last press was on ${this.label(fault.label)}, which the instruction does not ask for.`;
      case "astray":
        return `The click after the last value was on ${this.label(fault.label)}, and not on the form's ${this.label(fault.button)}.`;
      case "unchanged":
        return `The instruction asks for a change, but only ${this.label(fault.label)} was pressed.`;
      case "unquoted":
        return "Something that the instruction quotes was neither typed nor seen on the screen.";
      case "unsent":
        return "Nothing was pressed after the last value, so the form was not submitted.";
      case "unanswered":
        return "The screen did not answer the last press.";
      case "busy":
        return "The page is still busy with the last press.";
      case "unsure":
        return "The policy was unsure of its choices.";
    }
  }
}
