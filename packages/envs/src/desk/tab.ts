// The little that a judge needs of a browser's tab, which Chromium and Firefox can both give.
import type { FormTarget } from "../web/watch.js";

type Sent = { method(): string; isNavigationRequest(): boolean };

export type Tab = {
  goto(url: string): Promise<unknown>;
  evaluate<Result>(script: () => Result | Promise<Result>): Promise<Result>;
  evaluate<Result, Argument>(
    script: (argument: Argument) => Result | Promise<Result>,
    argument: Argument,
  ): Promise<Result>;
  exposeFunction(name: string, callback: (event: never) => void): Promise<unknown>;
  /** Runs in each later document, before its own scripts. */
  addInitScript(script: (target: FormTarget) => void, target: FormTarget): Promise<unknown>;
  on(event: "request", listener: (request: Sent) => void): unknown;
  waitForResponse(wanted: (response: { request(): Sent }) => boolean): Promise<{ status(): number }>;
};

/** Resolves once the page's present state has been drawn. */
export const painted = (page: Pick<Tab, "evaluate">): Promise<void> =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
