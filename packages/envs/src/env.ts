// What every evaluation set gives the evaluator: pages to open, and a way to judge each.
import type { Request, Result } from "@gui-agent/harness";
import type { Page } from "playwright-core";
import type { Desk } from "./desk/desk.js";
import type { Tab } from "./desk/tab.js";

/** `cancelled` is the evaluator's own doing: the page had its verdict before the server replied. */
export type Reply = Pick<Result, "status" | "stop_reason" | "summary">;

/** A trial passes if it has no faults. A fault names fields and keys, never their values. */
export type Verdict = {
  faults: string[];
  judgedBy: "page" | "reply";
  /** Only for a task that cannot be done. `changed` is missing where the page could not be watched. */
  impossible?: { changed?: boolean };
};

export type OpenTrial = {
  request: Request;
  /** Settles when the page itself ends the trial, and so cancels the call. */
  decided?: Promise<void>;
  judge(reply: Reply): Promise<Verdict>;
  close?(): Promise<void>;
};

/** Failures on the test split are withheld, so that they guide no work on the policy. */
export type Split = "development" | "test";

export type TrialName = {
  taskId: string;
  seed?: number;
  source: string;
  split?: Split;
  tags: string[];
  /** It goes on from the screen that the trial before it left. Any other gets a new tab. */
  continues?: boolean;
};

/** A trial in a tab of Chromium. */
export type Trial = TrialName & { open(page: Page): Promise<OpenTrial> };

/** A trial that brings its own program onto the desk. */
export type DeskTrial = TrialName & { launch(desk: Desk): Promise<OpenTrial> };

export type EvalSet<Kind extends TrialName = Trial | DeskTrial> = {
  name: string;
  screen: { width: number; height: number; scale: number };
  /** The browser can reach nothing but files and this machine. */
  offline: boolean;
  trials: Kind[];
  /** Ends the servers that opening trials has started. */
  close(): Promise<void>;
};

export type Seeds = { first: number; count?: number };

export const MAX_SEEDS = 10_000;

export const DESKTOP_SCREEN = { width: 1280, height: 800, scale: 1 };

export const seedList = ({ first, count }: Seeds, usual: number): number[] =>
  Array.from({ length: count ?? usual }, (_, index) => first + index);

/** Resolves once the page's present state has been drawn. */
export const painted = (page: Pick<Tab, "evaluate">): Promise<void> =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
