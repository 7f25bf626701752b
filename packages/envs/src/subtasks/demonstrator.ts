// Turns seeds into segments of subtasks: the expert does each, and the judge decides whether it is fit to keep.
import { Random, seedOf } from "@gui-agent/common";
import { launchBrowser } from "@gui-agent/desktop";
import type { Segment } from "@gui-agent/store";
import { DESKTOP_SCREEN } from "../desk/desk.js";
import { screenOf } from "../generated/page.js";
import { openBareDesk } from "../native/demonstrator.js";
import { type DemonstrationOptions, followExpertOn } from "../sampling/demonstration.js";
import { serverHost } from "../web/servers.js";
import { type ShownProgram, subtaskEpisode } from "./episode.js";
import { showInGtk } from "./native/show.js";
import { isNative, sampleSubtask } from "./sampler.js";
import { addDistractors } from "./sketch/distractors.js";
import { showAsSketch } from "./sketch/show.js";
import { programFor, type WrittenInstruction } from "./sketch/written.js";
import { realStock, type Stock } from "./stock.js";
import { showInTab, skinOf } from "./web/show.js";
import { SKINS } from "./web/skins.js";

export type SubtaskDemonstrator = {
  /** Throws a `DroppedTask` if the expert does not pass. With `framed`, one or two steps keep their screenshot. */
  segmentOf(seed: number, framed: boolean): Promise<Omit<Segment, "id">>;
  close(): Promise<void>;
};

/** The first screen, with its bars and tables, or a later one; and most often one with an open menu as well. */
function choosePictures(r: Random): DemonstrationOptions["pictured"] {
  let due = r.chance(0.55) ? 0 : r.int(1, 2);
  let menuWanted = r.chance(0.8);
  return (index, { elements = [] }, complete) => {
    const menu = menuWanted && elements.some(({ kind }) => kind === "option") && r.chance(0.7);
    const chosen = index >= due;
    if (menu) menuWanted = false;
    if (chosen) due = Infinity;
    return complete && (menu || chosen);
  };
}

async function demonstrated(
  shown: ShownProgram,
  { program, subtask }: ReturnType<typeof sampleSubtask>,
  seed: number,
  framed: boolean,
): Promise<Omit<Segment, "id" | "app" | "width" | "height">> {
  const { task, aliases, mentions } = subtask;
  const pictured = framed ? choosePictures(new Random(seedOf("pictures", seed))) : undefined;
  const steps = await followExpertOn(shown.stage, subtaskEpisode(shown, program, subtask), {
    slips: new Random(-seed - 1),
    pictured,
  });
  return { source: "synth", task, confidence: 1, aliases, mentions, steps };
}

/** Gives one of the instructions that models have written. */
export type InstructionSampler = (r: Random) => WrittenInstruction;

/** Throws a `DroppedTask` if the expert does not pass. With `written`, the program is built around such an instruction. */
export async function sketchedSegment(
  seed: number,
  stock: Stock,
  written?: InstructionSampler,
): Promise<Omit<Segment, "id">> {
  const r = new Random(seedOf("written", seed));
  let sampled = written ? undefined : sampleSubtask(seed, stock, true);
  while (!sampled) sampled = programFor((written as InstructionSampler)(r), r, stock);
  addDistractors(r, sampled.program, sampled.subtask);
  const { width, height } = screenOf(new Random(seedOf("screen", seed)), false);
  const shown = showAsSketch(sampled.program, seed, { width, height });
  return { ...(await demonstrated(shown, sampled, seed, false)), app: "subtasks-sketch", width, height };
}

async function openTab() {
  const browser = await launchBrowser({ width: 1280, height: 800, offline: true, args: ["--disable-gpu"] });
  return { ...browser, session: await browser.context.newCDPSession(browser.page) };
}

/** The browser and the display start when the first seed needs them. */
export async function openSubtaskDemonstrator(given?: Stock, skins = SKINS): Promise<SubtaskDemonstrator> {
  const stock = given ?? (await realStock());
  const { host, close } = serverHost();

  async function segmentOf(seed: number, framed: boolean): Promise<Omit<Segment, "id">> {
    const sampled = sampleSubtask(seed, stock);
    if (isNative(seed)) {
      const shown = await showInGtk(await host(openBareDesk), sampled.program, seed, stock);
      const { width, height } = DESKTOP_SCREEN;
      return { ...(await demonstrated(shown, sampled, seed, framed)), app: "subtasks-gtk", width, height };
    }
    const { page, session } = await host(openTab);
    const { width, height, scale } = screenOf(new Random(seedOf("screen", seed)), false);
    const size = { width: Math.round(width / scale), height: Math.round(height / scale) };
    await session.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: scale, mobile: false });
    const shown = await showInTab(page, sampled.program, { seed, stock, skins, session });
    return {
      ...(await demonstrated(shown, sampled, seed, framed)),
      app: `subtasks-${skinOf(seed, skins)}`,
      width,
      height,
    };
  }

  return { segmentOf, close };
}
