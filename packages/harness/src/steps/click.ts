// One click on a named thing, on the desktop or in a running Chromium.
import { randomUUID } from "node:crypto";
import { type Box, contains, type Point } from "@gui-agent/actions";
import {
  type Desktop,
  DisplayError,
  type DomElement,
  type ScreenOptions,
  type Tab,
  withScreen,
} from "@gui-agent/desktop";
import { changesBetween, type Found, type LocateOptions, type Locator, Watcher } from "@gui-agent/locate";
import { Guard, type GuardOptions } from "../guard/guard.js";
import type { Outcome, Rule } from "../guard/rules.js";
import { requireSandbox } from "../guard/sandbox.js";
import { type Aim, aimOf } from "./aim.js";
import { regionIn } from "./scope.js";

export type ClickOptions = Omit<GuardOptions, "history"> &
  Pick<ScreenOptions, "display" | "port" | "viewport"> &
  LocateOptions & {
    double?: boolean;
    /** The only part to look at and click in, in screen pixels. */
    region?: Box;
    /** The same, in CSS pixels of a browser's viewport. */
    clip?: Box;
    /** Finds the thing again if the screen has changed since it was found. */
    verifyBeforeClick?: boolean;
  };

type Aimed = Omit<Found, "status">;
type InBrowser = { css_point?: { x: number; y: number }; element?: DomElement; opened?: "dialog" | "tab" };

/** `moved`: the thing was somewhere else each time that it was verified. */
export type ClickReport =
  | Exclude<Aim, Found>
  | (Aimed & { status: "moved" })
  | (Aimed & { status: "blocked"; rule: Rule })
  | (Aimed & InBrowser & { status: "clicked" | "dry_run"; changed?: boolean });

/** How long a click is given to change the screen. */
const ANSWER_MS = 1000;
const VERIFICATIONS = 3;

/** Rounded outwards, but never past the last pixel of a clip that ends at the viewport's edge. */
function clipped({ scale, bounds }: Tab, { x, y, w, h }: Box): Box {
  const edge = (css: number, size: number) =>
    css * scale <= size + scale ? Math.min(size, Math.ceil(css * scale)) : css * scale;
  const [left, top] = [Math.floor(x * scale), Math.floor(y * scale)];
  return { x: left, y: top, w: Math.ceil(edge(x + w, bounds.w)) - left, h: Math.ceil(edge(y + h, bounds.h)) - top };
}

async function clickOn(
  screen: Desktop | Tab,
  locator: Locator,
  query: string | undefined,
  options: ClickOptions,
): Promise<ClickReport> {
  const { signal, scale, clip, dryRun } = options;
  const tab = "scale" in screen ? screen : undefined;
  const box = regionIn(screen.bounds, tab && clip ? clipped(tab, clip) : options.region);
  const watcher = new Watcher(screen, box, signal);
  const guard = new Guard(screen, { name: { call_id: randomUUID() }, scope: { box, region: box }, signal }, options);
  const refusal = (aim: Found, outcome: Outcome) =>
    outcome.kind === "blocked" && ({ ...aim, status: "blocked", rule: outcome.rule } as const);

  let seen = (await screen.foreground())?.id;
  let shot = await watcher.shot();
  let aim = aimOf(shot, await locator.locate(shot.frame, query, options));
  let at: Point<"screen">;
  for (let attempt = 1; ; attempt++) {
    if (aim.status !== "found") return aim;
    at = { ...aim.click_point, space: "screen" };
    // What the pointer's arrival does to a button is not what the click did.
    const refused = refusal(aim, await guard.dispatch({ gestures: [{ kind: "move", at }] }, seen));
    if (refused) return refused;
    const { shot: now } = await watcher.settled();
    if (!options.verifyBeforeClick || changesBetween(shot, now, watcher).length === 0) break;
    [seen, shot] = [(await screen.foreground())?.id, now];
    // The map is left out where it can be, or it would remember the thing as it looks under the pointer.
    aim = aimOf(shot, await locator.locate(shot.frame, query, query === undefined ? options : { scale, signal }));
    if (aim.status === "found" && contains(aim.box, at)) break;
    if (aim.status === "found" && attempt === VERIFICATIONS) return { ...aim, status: "moved" };
  }

  const inCss = (pixel: number) => Math.round(((pixel + 0.5) / (tab?.scale ?? 1)) * 10) / 10;
  // The click may take the element away.
  const inBrowser = tab && { css_point: { x: inCss(at.x), y: inCss(at.y) }, element: await tab.elementAt(at) };
  const report = { ...aim, click_point: { x: at.x, y: at.y }, ...inBrowser };
  let outcome: Outcome | undefined;
  const press = async () => {
    outcome = await guard.dispatch({
      gestures: [{ kind: "click", at, button: "left", count: options.double ? 2 : 1 }],
    });
  };
  const changed = await watcher.effectOf(press, dryRun ? 0 : ANSWER_MS).then(
    (boxes) => boxes.length > 0,
    // A click can close its own tab.
    (error) => (tab && outcome && error instanceof DisplayError) || Promise.reject(error),
  );
  const refused = outcome && refusal(aim, outcome);
  if (refused) return refused;
  if (dryRun) return { ...report, status: "dry_run" };
  const opened = tab?.opened();
  return { ...report, status: "clicked", changed: changed || opened !== undefined, ...(opened && { opened }) };
}

/** Rejects, with no click sent, outside a sandbox or if the provider fails. A query may be left out with an `id`. */
export async function click(locator: Locator, query: string | undefined, options: ClickOptions): Promise<ClickReport> {
  requireSandbox(options);
  const { port, viewport, clip, display, vnc, dryRun } = options;
  if (port === undefined && (viewport || clip))
    throw new Error("--clip and --viewport are for a browser; give --port.");
  return withScreen({ display, port, viewport, vnc, dryRun, nativeLists: true, exclusive: true }, (screen) =>
    clickOn(screen, locator, query, options),
  );
}
