// What every evaluation set gives the evaluator: pages to open, and a way to judge each.
import type { Request, Result } from "@gui-agent/harness";
import type { Page } from "playwright-core";

/** `cancelled` is the evaluator's own doing: the page had its verdict before the server replied. */
export type Reply = Pick<Result, "status" | "stop_reason" | "summary">;

/** A trial passes if it has no faults. A fault names fields and keys, never their values. */
export type Verdict = { faults: string[]; judgedBy: "page" | "reply" };

export type OpenTrial = {
  request: Request;
  /** Settles once nothing that the policy does can change the verdict. */
  decided?: Promise<void>;
  judge(reply: Reply): Promise<Verdict>;
};

export type Trial = {
  taskId: string;
  seed?: number;
  source: string;
  tags: string[];
  /** It goes on from the screen that the trial before it left. Any other gets a new tab. */
  continues?: boolean;
  open(page: Page): Promise<OpenTrial>;
};

export type EvalSet = {
  name: string;
  screen: { width: number; height: number; scale: number };
  /** The browser can reach nothing but files and this machine. */
  offline: boolean;
  trials: Trial[];
  /** Ends the servers that opening trials has started. */
  close(): Promise<void>;
};

export type Seeds = { first: number; count?: number };

export const DESKTOP_SCREEN = { width: 1280, height: 800, scale: 1 };

export const seedList = ({ first, count }: Seeds, usual: number): number[] =>
  Array.from({ length: count ?? usual }, (_, index) => first + index);

/** Resolves once the page's present state has been drawn. */
export const painted = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
