// A real program that subtasks are done in, and its state as a judge sees it.
import type { Page } from "playwright-core";
import type { Desk } from "../desk/desk.js";

/**
 * What a program holds, by name. A name starts with `data/` for what a user has made, such as a file or a record, with
 * `setting/` for a preference, and with `view/` for what is only shown or selected.
 */
export type ProgramState = Record<string, string>;

export type OpenProgram = {
  before: ProgramState;
  /** Called once. It may send input, and may end the program to make it write what it holds. */
  after(): Promise<ProgramState>;
  /** Of a web program. */
  page?: Page;
  close?(): Promise<void>;
};

/** Puts the program back as it started, and shows it at `start`. It resolves once the screen is ready for a task. */
export type ProgramOpener = (desk: Desk, start: string) => Promise<OpenProgram>;
