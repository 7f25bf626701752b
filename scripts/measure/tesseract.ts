// Seeing and deciding on real forms, beside Tesseract reading the frames that were decided on.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { closing, makeTempFolder } from "@gui-agent/common";
import { frameToPng } from "@gui-agent/desktop";
import { openDesk } from "@gui-agent/envs";
import { parseRequest, runTask, type Step } from "@gui-agent/harness";
import { loadPolicy } from "@gui-agent/model";
import { loadSet, percentile, selectTrials } from "@gui-agent/train";

const EVERY_NTH_TASK = 10;

await using scratch = closing(makeTempFolder("measure", 0));
const folder = scratch.path;

/** One process reads them all, so Tesseract loads its model once, as a server does. Its threads only slow it down. */
async function readingTime(steps: Step[]): Promise<number> {
  const files = steps.map((_, index) => join(folder, `${index}.png`));
  for (const [index, { frame }] of steps.entries()) writeFileSync(files[index], await frameToPng(frame));
  const list = join(folder, "frames.txt");
  writeFileSync(list, files.join("\n"));
  const start = performance.now();
  await promisify(execFile)("tesseract", [list, "-"], { env: { ...process.env, OMP_THREAD_LIMIT: "1" } });
  return performance.now() - start;
}

const set = loadSet("real_forms");
const trials = selectTrials(set.envs, { split: "development" }).filter((_, index) => index % EVERY_NTH_TASK === 0);
await using policy = closing(await loadPolicy());
await using desk = closing(await openDesk(set));
const ours: number[] = [];
let theirs = 0;
for (const trial of trials) {
  const opened = await trial.reset(desk);
  const steps: Step[] = [];
  const options = { policy, screen: desk.screen, privateScreen: true, auditLog: devNull };
  await runTask(parseRequest(opened.request), { ...options, onStep: (step) => void steps.push(step) });
  await opened.close?.();
  const changed = steps.filter(({ timings }) => timings.see > 0);
  ours.push(...changed.map(({ timings }) => timings.see + timings.decide));
  theirs += await readingTime(changed);
}
const total = ours.reduce((sum, ms) => sum + ms, 0);
const [mean, median] = [total / ours.length, percentile(ours, 50) as number].map((ms) => ms.toFixed(1));
console.log(`${ours.length} changed frames of ${trials.length} tasks`);
console.log(`gui-agent: ${mean} ms a frame (median ${median}); Tesseract: ${(theirs / ours.length).toFixed(1)}`);
console.log(`gui-agent is ${(theirs / total).toFixed(1)} times as fast.`);
