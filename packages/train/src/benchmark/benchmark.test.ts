// How the benchmark counts, and that it runs whatever the policy would choose.
import { expect, test } from "vitest";
import { scriptedCommand } from "../../test/scripted.js";
import { benchmark } from "./benchmark.js";
import { percentile, reportOf } from "./report.js";

const LIMITS = { targetHz: 10, maxMemoryMb: 700 };
const tick = (see) => ({ wait: 70, polls: 3, grab: 5, see, seeFull: 400, decide: 10, decideUncached: 30, act: 15 });
const timings = (ticks, peakBytes = 500e6) => ({ ticks, encodings: [20], unchanged: [1, 1], peakBytes, cores: 2 });

test("percentiles are by nearest rank", () => {
  const times = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect([percentile(times, 50), percentile(times, 95), percentile([], 50)]).toEqual([50, 95, undefined]);
});

test("the rate is a mean, so a few slow ticks count in full", () => {
  expect(reportOf(timings([tick(20), tick(20)]), LIMITS)).toMatchObject({ hz: 20, shortfalls: [] });
  const { hz, shortfalls } = reportOf(timings([tick(20), tick(20), tick(470)]), LIMITS);
  expect([hz, shortfalls]).toEqual([5, [expect.stringContaining("below the target")]]);
});

test("ticks on an unchanged screen do not raise the rate", () => {
  expect(reportOf(timings([tick(170), ...Array(99).fill(tick(0))]), LIMITS).hz).toBe(5);
  expect(reportOf(timings([tick(0)]), LIMITS).shortfalls).toHaveLength(1);
});

test("too much memory fails", () => {
  expect(reportOf(timings([tick(20)], 701e6), LIMITS).shortfalls).toEqual(["701 MB is over the limit of 700"]);
});

test("the expert completes its forms beside a policy that only gives up, and that policy's time is counted", async () => {
  const worker = await scriptedCommand("worker", "--think-ms", "110");
  const { hz, peakMb, shortfalls, text } = await benchmark({ ...LIMITS, forms: 1, worker });
  expect(hz).toBeGreaterThan(0);
  expect(peakMb).toBeGreaterThan(20);
  expect(shortfalls).toEqual([expect.stringContaining("below the target")]);
  expect(text).toMatch(/^decide( +\d+\.\d){4}/m);
});

test("a timed process that dies is reported", async () => {
  const worker = [process.execPath, "--eval", "process.exit(3)"];
  await expect(benchmark({ ...LIMITS, forms: 1, worker })).rejects.toThrow(/ended early \(exit code 3\)/);
});
