// The part of the screen that a single step is confined to.
import { area, type Box, overlap } from "@gui-agent/actions";
import { commonBox, type Desktop } from "@gui-agent/desktop";
import type { Scope } from "../guard/guard.js";

export type Confinement = { window?: number; monitor?: string; region?: Box };

const boxText = ({ x, y, w, h }: Box): string => `${x},${y},${w},${h}`;

/** `region` as it is. Cutting it to fit would hide a mistake in its numbers. */
export function regionIn(bounds: Box, region: Box = bounds): Box {
  if (overlap(region, bounds) === area(region)) return region;
  throw new Error(`The region ${boxText(region)} is not inside the screen, which is ${boxText(bounds)}.`);
}

function narrowed(box: Box, to: Box, what: string): Box {
  const common = commonBox(box, to);
  if (!common) throw new Error(`The ${what} lies outside ${boxText(box)}, the part of the screen that may be used.`);
  return common;
}

/** What all of the confinements share with `allowed`, the server's own region. */
export async function scopeOf(screen: Desktop, asked: Confinement, allowed?: Box): Promise<Scope> {
  let region = regionIn(screen.bounds, allowed);
  if (asked.monitor !== undefined) {
    const monitors = await screen.monitors();
    const monitor = monitors.find(({ name }) => name === asked.monitor);
    if (!monitor)
      throw new Error(`There is no such monitor; there are: ${monitors.map(({ name }) => name).join(", ")}.`);
    region = narrowed(region, monitor.box, "monitor");
  }
  if (asked.region) region = narrowed(region, asked.region, "region");
  if (asked.window === undefined) return { region, box: region };
  const window = (await screen.windows()).find(({ id }) => id === asked.window);
  if (!window) throw new Error(`No window on the screen has the id ${asked.window}; the desktop tool lists them.`);
  return { region, box: narrowed(region, window.box, "window"), window: window.id };
}
