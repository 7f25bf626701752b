// Takes `click_accuracy`'s screenshots from their sources.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Frame } from "@gui-agent/actions";
import { cacheFolder, readJsonLines } from "@gui-agent/common";
import { changedBoxes, copyFrame, frameToPng, type Screen } from "@gui-agent/desktop";
import { DESKTOP_SCREEN, openDesk, placeShape, SETS_DIR, SOURCES, TOOLBARS } from "@gui-agent/envs";
import { querySchema } from "@gui-agent/locate";
import { z } from "zod";

const SCREENS = join(SETS_DIR, "click_accuracy", "screens.jsonl");
const QUERIES = join(SETS_DIR, "click_accuracy", "grounding.jsonl");

const SITES = { ...SOURCES, toolbars: TOOLBARS };
const site = z.enum(Object.keys(SITES) as (keyof typeof SITES)[]);

export const readClickSet = () => ({
  screens: readJsonLines(SCREENS, z.object({ screenshot: z.string(), ...placeShape, site })),
  queries: readJsonLines(QUERIES, querySchema),
});

/** A caret blinks more slowly than this, so two equal frames come soon. */
const STILL_MS = 300;
const MAX_LOOKS = 30;

async function stillFrame(screen: Screen): Promise<Frame> {
  let frame = copyFrame(await screen.grab());
  for (let look = 0; look < MAX_LOOKS; look++) {
    await sleep(STILL_MS);
    const next = copyFrame(await screen.grab());
    if (changedBoxes(frame, next).length === 0) break;
    frame = next;
  }
  return frame;
}

/** Boxes are measured again, since a machine's fonts move them. Returns the grounding file, which is written last. */
export async function buildClickSet(out: string): Promise<string> {
  const { screens, queries } = readClickSet();
  const desk = await openDesk({ screen: DESKTOP_SCREEN, offline: true });
  const lines: string[] = [];
  try {
    for (const { screenshot, ...place } of screens) {
      const form = await SITES[place.site].open(desk, place);
      try {
        // Out of the way, so that nothing shows its hover state.
        await desk.screen.move({ x: 0, y: DESKTOP_SCREEN.height - 1, space: "screen" });
        mkdirSync(dirname(join(out, screenshot)), { recursive: true });
        writeFileSync(join(out, screenshot), await frameToPng(await stillFrame(desk.screen)));
        for (const query of queries.filter((one) => one.screenshot === screenshot)) {
          const lost = (cause: Error) => {
            throw new Error(`Could not measure "${query.instruction}" on ${screenshot}: ${cause.message}`, { cause });
          };
          const box = query.target ? await form.box(query.target).catch(lost) : undefined;
          const bbox = box ? [box.x, box.y, box.x + box.w, box.y + box.h] : null;
          const { instruction, tags, target } = query;
          const origin = { source: place.site, split: SITES[place.site].split };
          lines.push(`${JSON.stringify({ screenshot, instruction, bbox, tags, ...origin, target })}\n`);
        }
      } finally {
        await form.close();
      }
    }
  } finally {
    await desk.close();
  }
  const file = join(out, "grounding.jsonl");
  writeFileSync(`${file}.${process.pid}`, lines.join(""));
  renameSync(`${file}.${process.pid}`, file);
  return file;
}

/** The grounding file of `click_accuracy`, built into the cache folder on first use. */
export async function clickSetFile(): Promise<string> {
  const version = createHash("sha256").update(readFileSync(SCREENS)).update(readFileSync(QUERIES)).digest("hex");
  const folder = join(cacheFolder(), "eval", `click_accuracy-${version.slice(0, 12)}`);
  const file = join(folder, "grounding.jsonl");
  if (existsSync(file)) return file;
  console.error(`Taking the screenshots of click_accuracy into ${folder}. This happens once.`);
  return buildClickSet(folder);
}
