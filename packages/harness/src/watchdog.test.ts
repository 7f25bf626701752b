import { expect, test } from "vitest";
import { Watchdog } from "./watchdog.js";

function scrollsUntilStopped(lineAt: (turn: number) => string): number {
  const watchdog = new Watchdog();
  return Array.from({ length: 26 }, (_, turn) => {
    const regions = ["Total", lineAt(turn)].map((text) => ({ text, scores: [] }));
    return watchdog.acted({ regions }, { kind: "scroll", dx: 0, dy: 4 }, { kind: "sent" });
  }).findIndex(Boolean);
}

test("scrolling goes on while new words come up, and stops where only numbers do", () => {
  expect(scrollsUntilStopped((turn) => `row${String.fromCharCode(97 + turn)}`)).toBe(-1);
  expect(scrollsUntilStopped((turn) => `${100 * turn}`)).toBe(6);
});
