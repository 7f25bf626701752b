// Plays the steps that a task's author found, to prove that the task can be done and that its judge sees it.
import { setTimeout as sleep } from "node:timers/promises";
import { centre, type Point } from "@gui-agent/actions";
import { type Button, ChangeWatcher, type Chord, type Desktop } from "@gui-agent/desktop";
import type { Page } from "playwright-core";

const SETTLED = { stillMs: 250, unchangedMs: 600 };
const DRAG = { steps: 12, gapMs: 20 };
const CLICKS: Record<string, { button?: Button; count?: number }> = {
  click: {},
  double: { count: 2 },
  right: { button: "right" },
};

/** `place` is `X,Y` in screen pixels, or on a page one of Playwright's selectors. */
async function pointAt(place: string, page?: Page): Promise<Point<"screen">> {
  const [, x, y] = /^(\d+),(\d+)$/.exec(place) ?? [];
  if (x) return { x: Number(x), y: Number(y), space: "screen" };
  const element = page?.locator(place).first();
  await element?.scrollIntoViewIfNeeded({ timeout: 5000 });
  const box = await element?.boundingBox();
  if (!box) throw new Error(`"${place}" is no place on the screen.`);
  return { ...centre({ ...box, w: box.width, h: box.height }), space: "screen" };
}

async function drag(screen: Desktop, from: Point<"screen">, to: Point<"screen">): Promise<void> {
  await screen.move(from);
  await screen.button("left", "down");
  for (let step = 1; step <= DRAG.steps; step++) {
    const along = (axis: "x" | "y") => from[axis] + ((to[axis] - from[axis]) * step) / DRAG.steps;
    await sleep(DRAG.gapMs);
    await screen.move({ ...to, x: along("x"), y: along("y") });
  }
  await sleep(5 * DRAG.gapMs);
  await screen.button("left", "up");
}

async function playStep(step: string, screen: Desktop, page?: Page): Promise<void> {
  const [, verb, rest] = /^(\w+) (.*)$/s.exec(step) ?? [];
  if (verb in CLICKS) return screen.click(await pointAt(rest, page), CLICKS[verb]);
  if (verb === "hover") return screen.move(await pointAt(rest, page));
  if (verb === "type") return screen.typeText(rest);
  if (verb === "scroll") return screen.wheel(0, Number(rest));
  if (verb === "wait") return sleep(Number(rest));
  if (verb === "key") {
    const keys = rest.split("+");
    return screen.chord({ modifiers: keys.slice(0, -1), key: keys.at(-1) } as Chord);
  }
  const [from, to] = rest?.split(" -> ") ?? [];
  if (verb !== "drag" || !to) throw new Error(`"${step}" is no step of a solution.`);
  return drag(screen, await pointAt(from, page), await pointAt(to, page));
}

export async function playSolution(steps: string[], screen: Desktop, page?: Page): Promise<void> {
  for (const step of steps) {
    const watcher = new ChangeWatcher(screen);
    await watcher.grab();
    await playStep(step, screen, page);
    await watcher.settle(SETTLED);
  }
}
