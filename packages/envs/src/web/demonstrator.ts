// A headless browser that turns real pages into segments, each in a context of its own that keeps nothing on disk.
import { closing, Random, seedOf } from "@gui-agent/common";
import { launchBrowser } from "@gui-agent/desktop";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { screenOf } from "../generated/page.js";
import { type Demonstrator, demonstrate, segmentFrom } from "../sampling/demonstration.js";
import { DroppedTask, type FieldType } from "../sampling/survey.js";
import { firstLine, openSampledForm, type SampledPage } from "./sampled-form.js";
import { tabStage } from "./stage.js";

export type PageDemonstrator = Demonstrator<SampledPage> & {
  /** Closing it closes its context. */
  newTab(options?: BrowserContextOptions): Promise<{ tab: Page } & AsyncDisposable>;
};

/** A page's script can hang it. */
const EPISODE_WITHIN_MS = 180_000;

export async function openDemonstrator(types: FieldType[], offline: boolean): Promise<PageDemonstrator> {
  const { context, close } = await launchBrowser({
    width: 1280,
    height: 800,
    offline,
    locale: "en-US",
    args: ["--disable-gpu"],
  });
  const browser = context.browser() as Browser;

  const newTab: PageDemonstrator["newTab"] = async (options) => {
    const own = await browser.newContext({
      locale: "en-US",
      serviceWorkers: "block",
      acceptDownloads: false,
      ...options,
    });
    return closing({ tab: await own.newPage(), close: () => own.close() });
  };

  const segmentOf: PageDemonstrator["segmentOf"] = async (page, seed, options) => {
    const { width, height, scale } = screenOf(new Random(seedOf("screen", seed)), false);
    await using opened = await newTab({
      viewport: { width: width / scale, height: height / scale },
      deviceScaleFactor: scale,
    });
    const { tab } = opened;
    const timer = setTimeout(() => tab.close().catch(() => {}), EPISODE_WITHIN_MS);
    try {
      const episode = await openSampledForm(tab, page, seed, types);
      return segmentFrom(episode, { width, height }, await demonstrate(tabStage(tab), episode, options));
    } catch (error) {
      // One page that crashes or breaks the scripts in it must not end a run of thousands.
      const inPage = /^(page|locator|mouse|keyboard)\./.test(firstLine(error)) && browser.isConnected();
      throw inPage ? new DroppedTask("expert stuck", firstLine(error)) : error;
    } finally {
      clearTimeout(timer);
    }
  };

  return { newTab, segmentOf, close };
}
