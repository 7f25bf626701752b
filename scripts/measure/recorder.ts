// The built recorder's CPU time and memory at 1080p, while xdotool fills in forms in Chromium at a quick typist's pace.

import { readFileSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { openInbox } from "@gui-agent/capture";
import { closing } from "@gui-agent/common";
import { openDesk } from "../../packages/capture/test/desk.js";

const LIMIT = { share: 0.15, growth: 1.1 };
const [TICKS_A_SECOND, KEY_MS, WARM_UP_S] = [100, 125, 60];
const FIELDS = ["First name", "Last name", "Company", "Street", "Town", "Remarks"];
const VALUES = ["Augusta", "King-Noel", "Analytical Engines", "12 Harbour Lane", "Portsmouth", "Ring twice, please"];

const { values } = parseArgs({ options: { minutes: { type: "string", default: "5" } } });
const seconds = Number(values.minutes) * 60;
if (!(seconds >= 3 * WARM_UP_S)) throw new Error("Give --minutes 3 or more: memory is compared after the first.");

const proc = (pid: number, file: string): string => readFileSync(`/proc/${pid}/${file}`, "utf8");
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const megabytes = (pid: number): number => Number(/VmRSS:\s+(\d+)/.exec(proc(pid, "status"))?.[1]) / 1024;
const cpuSeconds = (pid: number): number =>
  sum(proc(pid, "stat").split(") ")[1].split(" ").slice(11, 13).map(Number)) / TICKS_A_SECOND;

function formPage(round: number): string {
  const prose = "Orders placed before noon leave the warehouse on the same day, and arrive within three. ".repeat(5);
  const fields = FIELDS.map((name, index) => `<p>${prose}</p><label>${name} <input id=f${index} size=60></label>`);
  return `<title>Order ${round}</title>
    <body style="font:18px sans-serif;margin:40px 300px;background:hsl(${round * 47} 60% 94%)">
    <h1>Order ${round}</h1>${fields.join("")}<p>${prose.repeat(6)}</p><button id=send>Send</button>`;
}

await using desk = closing(await openDesk({ width: 1920, height: 1080 }));
const browser = await desk.chromium();
await browser.show(formPage(0));
const recorder = await desk.record();
const pid = recorder.child.pid as number;
const pids = [pid, ...proc(pid, `task/${pid}/children`).trim().split(" ").map(Number)];
const [start, cpuBefore] = [performance.now(), sum(pids.map(cpuSeconds))];
const elapsed = () => (performance.now() - start) / 1000;
const memory: number[] = [];
const sampler = setInterval(() => memory.push(sum(pids.map(megabytes))), 1000);
let forms = 0;
while (elapsed() < seconds) {
  for (const [index, value] of VALUES.entries()) {
    await (index % 2 ? desk.xdotool("key", "Tab") : browser.click(`#f${index}`));
    // xdotool halves its delay between a key's press and its release.
    await desk.xdotool("sleep", 0.3, "type", "--delay", 2 * KEY_MS, value);
  }
  await desk.xdotool("click", "--repeat", 8, "--delay", 60, 5, "sleep", 0.5);
  await browser.click("#send");
  await browser.show(formPage(++forms));
  await desk.xdotool("sleep", 0.5, "key", "ctrl+alt+l");
}
clearInterval(sampler);
const [wall, cpu] = [elapsed(), sum(pids.map(cpuSeconds)) - cpuBefore];
const recordings = await recorder.finish();
const kept = recordings.flatMap(({ events }) => events).filter(({ type }) => type === "text").length;
let frames = 0;
for (const recording of recordings) for await (const _ of recording.frames()) frames++;
const bytes = sum(
  openInbox(recorder.pool)
    .list()
    .map(({ path }) => statSync(path).size),
);
const [early, late] = [median(memory.slice(WARM_UP_S, 2 * WARM_UP_S)), median(memory.slice(-WARM_UP_S))];
console.log(`${forms} forms in ${wall.toFixed(0)} s; ${kept} of ${forms * VALUES.join("").length} characters kept`);
console.log(
  `${(frames / wall).toFixed(1)} frames stored a second, ${((bytes / 1e6 / wall) * 60).toFixed(1)} MB a minute`,
);
console.log(
  `CPU: ${((100 * cpu) / wall).toFixed(1)}% of one core, with the hook's process (limit ${100 * LIMIT.share}%)`,
);
console.log(
  `Memory, median: ${early.toFixed(0)} MB in the second minute, ${late.toFixed(0)} MB in the last; peak ${Math.max(...memory).toFixed(0)} MB`,
);
if (cpu / wall >= LIMIT.share || late > early * LIMIT.growth) process.exitCode = 1;
