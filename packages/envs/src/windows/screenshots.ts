// Labelled screenshots of invented windows, from which the finder learns what is an icon, and what is no field.
import { closing, Random, seedOf } from "@gui-agent/common";
import { launchBrowser } from "@gui-agent/desktop";
import { painted } from "../desk/tab.js";
import type { SynthOptions } from "../generated/synthesize.js";
import { pictureOf } from "../web/look.js";
import { type IconStock, loadIconStock } from "./icons.js";
import { windowHtml } from "./window.js";

const SIZE = { width: 1100, height: 700 };

/** Each seed is one window. Those that the pool already has are skipped. */
export async function screenshotWindows(options: SynthOptions, icons?: IconStock): Promise<void> {
  const { pool, episodes, firstSeed = 0, onEpisode } = options;
  const stock = icons ?? (await loadIconStock());
  await using browser = closing(await launchBrowser({ ...SIZE, offline: true, args: ["--disable-gpu"] }));
  const tab = browser.page;
  const session = await browser.context.newCDPSession(tab);
  for (let seed = firstSeed; seed < firstSeed + episodes; seed++) {
    const id = `window-${seed}`;
    if (!pool.has(id)) {
      // A document keeps every picture that it has shown, and slows down.
      await tab.goto("about:blank");
      await tab.setContent(windowHtml(new Random(seedOf("window", seed)), stock));
      await painted(tab);
      const [task, steps] = [{ instruction: "", fields: [] }, await pictureOf(tab, session)];
      pool.add({ id, source: "specimen", app: "window", ...SIZE, task, confidence: 1, steps });
    }
    onEpisode?.();
  }
}
