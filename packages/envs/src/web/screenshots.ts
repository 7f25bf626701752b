// Labelled screenshots of real pages, for the finder and the reader.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { closing, Random, seedOf } from "@gui-agent/common";
import { launchBrowser } from "@gui-agent/desktop";
import type { SegmentStep } from "@gui-agent/store";
import type { CDPSession, Page } from "playwright-core";
import { painted } from "../desk/tab.js";
import { screenOf } from "../generated/page.js";
import type { SynthOptions } from "../generated/synthesize.js";
import { inventValue } from "../generated/text.js";
import { fontFamily } from "../generated/theme.js";
import { CONCEPTS } from "../lexicon/index.js";
import { DroppedTask } from "../sampling/survey.js";
import { drawFrom, type Supply } from "../sources/draw.js";
import { npmSource } from "../sources/packages.js";
import { SCREENSHOT_SOURCES } from "../sources/splits.js";
import { openWidgetDemonstrator } from "../widgets/demonstrator.js";
import { type Embellishments, embellish } from "./inpage/embellish.js";
import { fillAtRandom } from "./inpage/fill-at-random.js";
import { redraw } from "./inpage/redraw.js";
import { drawLists } from "./inpage/stand-ins.js";
import { pictureOf } from "./look.js";
import { firstLine } from "./sampled-form.js";
import { serverHost } from "./servers.js";
import { tickLooks } from "./tick-looks.js";

export type ScreenshotOptions = Omit<SynthOptions, "specimens" | "frameShare"> & {
  supply: Supply;
  /** Without it, one seed in four is a form of widgets. */
  only?: "web" | "widgets";
  onDrop?(page: string, dropped: DroppedTask): void;
};

const VIEWS = 2;
const REDRAWN_VIEWS = 2;
const SEEDS_PER_WIDGETS = 4;
/** So that a screenshot and its labels show the same moment. */
const STILL = "*,::before,::after{transition:none!important;animation:none!important;scroll-behavior:auto!important}";

/** Runs `work` in the page, with random numbers from `seed`. */
const inPage = <T>(tab: Page, work: (given: T, r: Random) => void, given: T, seed: number): Promise<void> =>
  tab.evaluate(`(${work})(${JSON.stringify(given)}, new (${Random})(${seed}))`);

async function iconDraw(): Promise<(r: Random) => string> {
  const folder = join(await npmSource("@fortawesome/fontawesome-free"), "svgs");
  const names = ["solid", "regular"].map((style) => readdirSync(join(folder, style)).map((name) => join(style, name)));
  // An empty circle or square is a tick to anyone.
  const usable = names.map((some) =>
    some.filter((name) => !/[\\/](check-|dot-)?(circle|square)\.svg$/.test(name)).sort(),
  );
  return (r) => readFileSync(join(folder, r.pick(r.pick(usable))), "utf8");
}

async function viewOf(tab: Page, session: CDPSession, r: Random): Promise<SegmentStep[]> {
  const values = r.times(8, 8, () => inventValue(r, r.pick(CONCEPTS).values));
  await inPage(tab, fillAtRandom, values, r.int(0, 2 ** 30));
  if (r.chance(0.4))
    await tab.evaluate(() => document.querySelector("select:focus")?.dispatchEvent(new MouseEvent("mousedown")));
  await painted(tab);
  const steps = await pictureOf(tab, session);
  await tab.evaluate(() => dispatchEvent(new Event("change")));
  return steps;
}

/** Each seed is one page. Those that the pool already has are skipped. */
export async function screenshotRealPages(options: ScreenshotOptions, sources = SCREENSHOT_SOURCES): Promise<void> {
  const { pool, episodes, firstSeed = 0, supply, only, onEpisode, onDrop } = options;
  const [draw, icon] = [drawFrom(sources, supply), await iconDraw()];
  await using servers = closing(serverHost());
  await using browser = closing(
    await launchBrowser({ width: 1280, height: 800, offline: true, locale: "en-US", args: ["--disable-gpu"] }),
  );
  const tab = browser.page;
  const session = await browser.context.newCDPSession(tab);

  async function add(id: string, seed: number, load: (tab: Page) => Promise<void>): Promise<void> {
    const r = new Random(seedOf("screenshots", seed));
    const { width, height } = screenOf(r, false);
    const scale = r.pick([1, 1, 1, 1, 1.25]);
    const size = { width: Math.round(width / scale), height: Math.round(height / scale) };
    await session.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: scale, mobile: false });
    await load(tab);
    await tab.addStyleTag({ content: STILL });
    const bare = await tab.evaluate(() => document.scripts.length === 0);
    const embellishments: Embellishments = {
      icons: r.times(12, 12, () => icon(r)),
      font: r.chance(0.5) ? fontFamily(r) : undefined,
      unstyled: bare && r.chance(0.22),
      ticks: bare && r.chance(0.4) ? tickLooks(r) : undefined,
      adorned: bare ? r.pick([0, 0, 0.3, 0.9]) : 0,
      joined: r.chance(0.55),
      marked: r.pick([0, 0.1, bare ? 0.6 : 0.2]),
      cluttered: r.pick([0, 0.15, 0.4]),
    };
    await inPage(tab, embellish, embellishments, seed);
    await tab.evaluate(drawLists);
    const steps: SegmentStep[] = [];
    for (let view = 0; view < VIEWS; view++) steps.push(...(await viewOf(tab, session, r)));
    for (let view = 0; bare && view < REDRAWN_VIEWS; view++) {
      await inPage(tab, redraw, { icons: embellishments.icons, ticks: tickLooks(r) }, r.int(0, 2 ** 30));
      if ((await tab.locator("#redrawn").count()) > 0) steps.push(...(await viewOf(tab, session, r)));
    }
    const [task, app] = [{ instruction: "", fields: [] }, draw.sourceOf(seed)];
    if (steps.length > 0) pool.add({ id, source: "specimen", app, width, height, task, confidence: 1, steps });
  }

  async function addWidgets(seed: number): Promise<void> {
    const id = `widget-screenshots-${seed}`;
    if (pool.has(id)) return;
    const demonstrator = await servers.host(openWidgetDemonstrator);
    try {
      pool.add({ ...(await demonstrator.screenshotsOf(seed)), id });
    } catch (error) {
      if (!(error instanceof DroppedTask)) throw error;
      onDrop?.(id, error);
    }
  }

  for (let seed = firstSeed; seed < firstSeed + episodes; seed++) {
    const id = `screenshots-${seed}`;
    if (only ? only === "widgets" : (seed + 1) % SEEDS_PER_WIDGETS === 0) await addWidgets(seed);
    else if (!pool.has(id)) {
      const { load, name } = await draw.pageOf(seed, servers.host);
      await add(id, seed, load).catch((error) => {
        if (!firstLine(error).startsWith("page.") || tab.isClosed()) throw error;
        onDrop?.(`${id} (${draw.sourceOf(seed)}, ${name})`, new DroppedTask("page did not open", firstLine(error)));
      });
    }
    onEpisode?.();
  }
}
