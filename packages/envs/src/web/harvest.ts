// Makes episodes from the pages of a user's own site, with no demonstrations, and stores them as privately as recordings.
import { randomUUID } from "node:crypto";
import { closing, Random, seedOf } from "@gui-agent/common";
import type { Pool, Segment } from "@gui-agent/store";
import { DroppedTask, type FieldType } from "../sampling/survey.js";
import { openDemonstrator, type PageDemonstrator } from "./demonstrator.js";
import { copyPage, visit } from "./offline-copy.js";
import { firstLine, type SampledPage } from "./sampled-form.js";

export type HarvestOptions = {
  urls: string[];
  /** For each page. */
  episodes: number;
  /** The expert types into the site itself, and sends its forms. Otherwise it works on an offline copy. */
  testCopy?: boolean;
  /** It needs a vault. */
  pool: Pool;
  types: FieldType[];
  /** Throws a `DroppedTask` for a segment that cannot be made safe. */
  redact(segment: Segment): Promise<Segment>;
  onKept?(url: string, segment: Segment): void;
  onDrop?(url: string, dropped: DroppedTask): void;
};

/** A segment's app is stored in the clear, so it does not name the site. */
const APP = "harvest";

export function checkUrls(urls: string[]): void {
  const bad = urls.find((url) => !URL.canParse(url) || !/^https?:$/.test(new URL(url).protocol));
  if (bad !== undefined) throw new Error(`"${bad}" is no web address; give one that starts with http:// or https://.`);
}

async function pageAt(url: string, online: PageDemonstrator, testCopy?: boolean): Promise<SampledPage> {
  if (testCopy) return { load: (tab) => visit(tab, url), live: true };
  await using opened = await online.newTab();
  return await copyPage(opened.tab, url).catch((error) => {
    throw new DroppedTask("page did not open", firstLine(error));
  });
}

export async function harvest(options: HarvestOptions): Promise<void> {
  const { urls, episodes, testCopy, pool, types, redact, onKept, onDrop } = options;
  checkUrls(urls);
  await using online = closing(await openDemonstrator(types, false));
  await using offline = testCopy ? undefined : closing(await openDemonstrator(types, true));

  async function unlessDropped<Result>(url: string, work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof DroppedTask)) throw error;
      onDrop?.(url, error);
    }
  }

  // A later run into the same pool gets other tasks.
  const seeds = new Random(seedOf(APP, pool.list().length));

  async function keepEpisode(url: string, page: SampledPage): Promise<void> {
    const [id, recordedAt] = [`${APP}-${randomUUID()}`, Date.now()];
    const seed = seeds.int(1, 2 ** 31);
    // Redaction reads the screenshots, so every step needs one.
    const made = await (offline ?? online).segmentOf(page, seed, { slips: new Random(-seed), pictured: () => true });
    const segment = await redact({ ...made, id, app: APP, recordedAt, durationMs: Date.now() - recordedAt });
    pool.add(segment, { sealed: true });
    onKept?.(url, segment);
  }

  for (const url of urls) {
    const page = await unlessDropped(url, pageAt(url, online, testCopy));
    for (let count = 0; page && count < episodes; count++) await unlessDropped(url, keepEpisode(url, page));
  }
}
