// The little that a judge needs of a browser's tab, which Chromium and Firefox can both give.
import { setTimeout as sleep } from "node:timers/promises";
import type { FormTarget } from "../web/watch.js";

type Sent = { method(): string; isNavigationRequest(): boolean };

export type JudgedTab = {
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
  on(event: "dialog", listener: () => void): unknown;
  waitForResponse(wanted: (response: { request(): Sent }) => boolean): Promise<{ status(): number }>;
};

/** Resolves once the page's present state has been drawn. */
export const painted = (page: Pick<JudgedTab, "evaluate">): Promise<void> =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });

const FROZEN_AFTER_MS = 2000;
const firstDialogs = new WeakMap<object, Promise<void>>();

/** A driver dismisses every dialog that has no listener. With this one, the dialog stays on the screen for the policy. */
export function leaveDialogs<Kind extends Pick<JudgedTab, "on">>(tab: Kind): Kind {
  firstDialogs.set(tab, new Promise((resolve) => tab.on("dialog", () => resolve())));
  return tab;
}

/** A page answers nothing while a dialog is open, and then the result is undefined. */
export function unlessDialog<Result>(tab: object, asking: Promise<Result>): Promise<Result | undefined> {
  const frozen = firstDialogs.get(tab)?.then(() => sleep(FROZEN_AFTER_MS, undefined));
  return frozen ? Promise.race([asking, frozen]) : asking;
}

/** A round trip, so that a report that is on its way arrives. It fails if the policy has closed the page. */
export async function reportsArrived(tab: Pick<JudgedTab, "evaluate">): Promise<void> {
  const roundTrip = tab.evaluate(() => {});
  await unlessDialog(tab, roundTrip).catch(() => {});
}
