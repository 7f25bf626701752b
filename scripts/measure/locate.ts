// Locating on click_accuracy beside Tesseract: hits, time in a running process, and time from a cold start.

import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { closing, makeTempFolder } from "@gui-agent/common";
import {
  isHit,
  openLocator,
  type Query,
  readGrounding,
  readImage,
  runBench,
  shareText,
  totalsOf,
} from "@gui-agent/locate";
import { clickSetFile } from "@gui-agent/train";

type Cost = { wall: number; cpu: number };
type Word = { page: number; text: string; x: number; y: number };

const queries = readGrounding(await clickSetFile());
const screenshots = [...new Set(queries.map(({ screenshot }) => screenshot))];
const on = (screenshot: string) => queries.filter((query) => query.screenshot === screenshot);
await using scratch = closing(makeTempFolder("measure", 0));
const folder = scratch.path;
// Tesseract's threads only slow it down.
const env = { ...process.env, OMP_THREAD_LIMIT: "1", XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
const run = (program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { env, cwd: folder, maxBuffer: 2 ** 26 });
/** Mode 11 is for scattered text, such as a screen's. */
const tesseract = (input: string) => run("tesseract", input, "-", "--psm", "11", "tsv");

/** Of this process, and of the children that have ended. The kernel counts theirs in hundredths of a second. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  const [childUser, childSystem] = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ").slice(13);
  return (user + system) / 1000 + 10 * (Number(childUser) + Number(childSystem));
}

const costs = new Map<string, Cost>();
async function timed<T>(name: string, work: () => Promise<T>): Promise<T> {
  const [{ wall, cpu }, start, used] = [costs.get(name) ?? { wall: 0, cpu: 0 }, performance.now(), cpuMs()];
  const result = await work();
  costs.set(name, { wall: wall + performance.now() - start, cpu: cpu + cpuMs() - used });
  return result;
}

function wordsIn(tsv: string): Word[] {
  const rows = tsv.split("\n").map((line) => line.split("\t"));
  return rows
    .filter(([level]) => level === "5")
    .map((row) => {
      const [left, top, width, height] = row.slice(6, 10).map(Number);
      return { page: Number(row[1]), text: row[11], x: left + width / 2, y: top + height / 2 };
    });
}

/** Tesseract only reads, so it is given the best that any matching could do: one word of the query, read inside the box. */
function couldHit({ screenshot, instruction, bbox }: Query, words: Word[]): boolean {
  const split = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [page, named] = [screenshots.indexOf(screenshot) + 1, split(instruction)];
  return words.some(
    (word) => bbox && word.page === page && isHit(bbox, word) && split(word.text).some((one) => named.includes(one)),
  );
}

const locator = openLocator();
const trials = await runBench(locator, queries);
await locator.close();
writeFileSync(join(folder, "list.txt"), screenshots.join("\n"));
const words = wordsIn((await timed("running Tesseract", () => tesseract("list.txt"))).stdout);
for (const split of ["development", "test", undefined]) {
  const part = trials.filter(({ query }) => !split || query.split === split);
  const { hits, icon_hits, absent_answered } = totalsOf(part);
  const theirs = totalsOf(part.map((trial) => ({ ...trial, passed: couldHit(trial.query, words) })));
  console.log(
    `${split ?? "all"}: hits ${shareText(hits)}, Tesseract at best ${shareText(theirs.hits)}; ` +
      `icons ${shareText(icon_hits)}; absent but answered ${shareText(absent_answered)}`,
  );
}

// A new locator has read none of these lines, and runs on code that is already compiled.
const running = openLocator();
await running.elements({ width: 64, height: 64, data: new Uint8Array(64 * 64 * 4) });
for (const screenshot of screenshots) {
  const [frame, [first, second]] = [await readImage(screenshot), on(screenshot)];
  await timed("running, new screenshot", () => running.locate(frame, first.instruction));
  await timed("running, same screenshot", () => running.locate(frame, second.instruction));
}
await running.close();

for (const screenshot of screenshots) {
  const query = trials.find((trial) => trial.query.screenshot === screenshot && trial.answer?.status === "found");
  const args = [resolve("dist/cli.js"), "locate", screenshot, query?.query.instruction ?? "", "--id", screenshot];
  await timed("cold Tesseract", () => tesseract(screenshot));
  await timed("cold command", () => run(process.execPath, ...args.slice(0, -2)));
  await run(process.execPath, ...args);
  const { stdout } = await timed("cold command, map hit", () => run(process.execPath, ...args));
  if (!stdout.includes("by map")) throw new Error(`The map did not answer on ${screenshot}: ${stdout}`);
}

for (const [name, { wall, cpu }] of costs) {
  const theirs = costs.get(name.startsWith("cold") ? "cold Tesseract" : "running Tesseract") as Cost;
  const figure = (ms: number, base: number) =>
    `${(ms / screenshots.length).toFixed(1)} ms (${(base / ms).toFixed(1)}x)`;
  console.log(`${name.padEnd(26)} clock ${figure(wall, theirs.wall).padEnd(20)} CPU ${figure(cpu, theirs.cpu)}`);
}
