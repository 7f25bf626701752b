// A run that was kept on request: its frames, scenes and actions, in one encrypted file. See docs/formats.md.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Action, Box, Frame, Task } from "@gui-agent/actions";
import { KEPT_RUN_SUFFIX, replayFolder } from "@gui-agent/common";
import { frameToPng } from "@gui-agent/desktop";
import { type Kind, STATES, type State, stateScore } from "@gui-agent/model";
import { LRUCache } from "lru-cache";
import type { Outcome } from "../guard/rules.js";
import type { Step } from "../loop.js";
import type { Mask } from "../mask.js";
import type { Result } from "../result.js";

const VERSION = 1;

export type SeenRegion = { box: Box; kind: Kind; text: string; states: State[] };

export type ReplayStep = {
  action: Action;
  outcome: Outcome;
  confidence?: number;
  timings?: Partial<Step["timings"]>;
  /** `frame` is an index into the run's frames. */
  sight?: { frame: number; width: number; height: number; regions: SeenRegion[] };
};

/** Every text in it has its values masked. A run that is known only from the audit log has no optional part. */
export type Replay = {
  id: string;
  startedAt: string;
  instruction?: string;
  keys?: string[];
  result?: Result;
  steps: ReplayStep[];
  /** PNGs, which are not masked. */
  frames: Buffer[];
};

export type TraceWriter = { step(step: Step): void; finish(result: Result, task: Task, mask: Mask): Promise<void> };

/** Rejects if there is no key. The function that it gives starts one run's file. */
export async function openKeeping(folder = replayFolder()): Promise<(id: string) => TraceWriter> {
  const { openVault, createSealedFile } = await import("@gui-agent/store");
  const vault = await openVault();
  return (id) => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const file = createSealedFile(vault, join(folder, id + KEPT_RUN_SUFFIX));
    const startedAt = new Date().toISOString();
    const steps: (Omit<Step, "frame"> & { frame: number })[] = [];
    let [count, last, writing] = [0, undefined as Frame | undefined, Promise.resolve()];
    return {
      step({ frame, ...step }) {
        if (frame !== last) {
          [count, last] = [count + 1, frame];
          // Encoding goes on beside the task, so that the timings that are kept stay true.
          writing = writing.then(async () => file.write(await frameToPng(frame)));
          writing.catch(() => {});
        }
        steps.push({ ...step, frame: count - 1 });
      },
      // Text is masked last, when every span that the task copied is known.
      async finish(result, { instruction, fields }, mask) {
        const hidden = new LRUCache<string, string>({ max: 10_000, memoMethod: (text) => mask.screenText(text) });
        const hide = (text: string) => hidden.memo(text);
        const masked = steps.map(({ scene: { width, height, regions }, frame, action, ...rest }): ReplayStep => {
          const seen = regions.map((region) => ({
            box: region.box,
            kind: region.kind,
            text: hide(region.text),
            states: STATES.filter((state) => stateScore(region, state) > 0.5),
          }));
          const bare: Action = action.kind === "write" ? { kind: "write", tokens: [] } : action;
          return { ...rest, action: bare, sight: { frame, width, height, regions: seen } };
        });
        const keys = fields.map(({ key }) => mask.message(key));
        const story = { version: VERSION, id, startedAt, instruction: hide(instruction), keys, result, steps: masked };
        try {
          await writing;
          file.write(Buffer.from(JSON.stringify(story)));
          file.finish();
        } finally {
          file.abandon();
        }
      },
    };
  };
}

export async function readKeptRun(path: string): Promise<Replay> {
  const { openVault, readSealedFile } = await import("@gui-agent/store");
  const frames = [...readSealedFile(await openVault(), path)];
  const last = frames.pop()?.toString() ?? "";
  if (!last.startsWith('{"version":') || !last.includes('"steps":')) throw new Error(`${path} is not a kept run.`);
  const { version, ...story } = JSON.parse(last);
  if (version > VERSION) throw new Error(`${path} has format ${version}, newer than ${VERSION}; upgrade gui-agent.`);
  return { ...story, frames };
}
