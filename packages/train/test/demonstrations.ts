// Short tasks on small generated pages: the expert shows each on a real display, and a server is then set to solve it.

import { readFileSync, writeFileSync } from "node:fs";
import { decodeAction, encodeAction, enteredText } from "@gui-agent/actions";
import { writeDataset } from "@gui-agent/data";
import { type Desk, type GeneratedEpisode, generatedEnv, segmentOf } from "@gui-agent/envs";
import type { Policy } from "@gui-agent/model";
import type { Pool, Segment } from "@gui-agent/store";
import type { Expert } from "../src/collect/move.js";
import { play } from "../src/collect/play.js";
import type { ToolClient } from "../src/evaluation/client.js";

export const SCREEN = { width: 640, height: 480, scale: 1.5 };
const MOST_STEPS = 6;
const TIMEOUT_S = 300;

async function open(desk: Desk, seed: number): Promise<GeneratedEpisode> {
  const episode = await generatedEnv(seed).reset(desk);
  if (await episode.passed()) throw new Error(`Page ${seed} counts as solved before any input.`);
  return episode;
}

/** Undefined if the task is too long. With `write`, what would be copied from the instruction is shown as free text. */
export async function demonstrate(
  desk: Desk,
  eyes: Policy,
  seed: number,
  write: boolean,
): Promise<Segment | undefined> {
  const episode = await open(desk, seed);
  const expert: Expert = async () => {
    const [{ action: exact, targets }] = (await episode.expert()).right;
    // A policy's click is a whole step of the codec, and so then is what its history holds.
    const rounded = decodeAction(encodeAction(exact));
    const text = write && exact.kind === "copy" && enteredText(exact, episode.page.task);
    const action = text ? { kind: "write" as const, tokens: [], text } : rounded;
    return { action, labels: { right: [{ action, targets }], roles: [] } };
  };
  const job = { task: episode.page.task, timeoutS: TIMEOUT_S };
  const options = { policy: eyes, screen: desk.screen, expert, maxSteps: MOST_STEPS, frames: true };
  const { reply, moves } = await play(job, options);
  if (reply.status !== "done" || !(await episode.passed())) return undefined;
  return segmentOf(`shown-${reply.rollout_id}`, "synth", { ...episode.page, ...SCREEN }, moves);
}

/** The point is to learn these very tasks, so none is held out. */
export async function writeDemonstrations(pool: Pool, out: string): Promise<void> {
  await writeDataset({ stage: 2, pool, out });
  writeFileSync(out, readFileSync(out, "utf8").replaceAll('"held_out":true', '"held_out":false'));
}

/** The page judges, and the server must also know that it has finished. */
export async function solve(desk: Desk, server: ToolClient, seed: number): Promise<{ solved: boolean; stop: string }> {
  const episode = await open(desk, seed);
  const reply = await server.call({ ...episode.request, timeout_s: TIMEOUT_S });
  if (reply.status === "error") throw new Error(`The server failed on page ${seed}: ${reply.summary}`);
  return { solved: reply.status === "done" && (await episode.passed()), stop: reply.stop_reason };
}
