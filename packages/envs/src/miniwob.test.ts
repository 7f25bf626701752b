// MiniWoB++ episodes are seeded, end once, and pass only at full reward.
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Desk, openDesk } from "./desk/desk.js";
import { miniwobSet } from "./miniwob.js";

const set = miniwobSet({ first: 0 });
const DONE = { status: "done", stop_reason: "done", summary: "" };
let desk: Desk;

beforeAll(async () => {
  desk = await openDesk(set);
});
afterAll(() => desk?.close());

async function open(id, wanted) {
  const episode = await set.envs.find(({ taskId, seed }) => taskId === id && seed === wanted).reset(desk);
  return { page: desk.lastPage(), ...episode };
}

test("has 30 tasks of 5 seeds, out of 130", () => {
  expect(new Set(set.envs.map(({ taskId }) => taskId)).size).toBe(30);
  expect(set.envs).toHaveLength(150);
  expect(miniwobSet({ first: 0, count: 1 }, "miniwob_all").envs).toHaveLength(130);
});

test("gives the banner's instruction and 10 s, the same for one seed, with the score hidden", async () => {
  const { page, request } = await open("enter-date", 1);
  expect(request).toEqual({ instruction: await page.innerText("#query"), timeout_s: 10 });
  expect(await page.evaluate("core.EPISODE_MAX_TIME")).toBe(10_000);
  expect(await page.isVisible("#reward-display")).toBe(false);
  expect((await open("enter-date", 1)).request).toEqual(request);
  expect((await open("enter-date", 2)).request).not.toEqual(request);
});

test("passes the right text, and no episode follows it", async () => {
  const { page, request, decided, judge } = await open("enter-text", 0);
  await page.fill("#tt", request.instruction.split('"')[1]);
  expect((await judge(DONE)).faults).toEqual(["the episode did not end"]);
  await page.click("#subbtn");
  await decided;
  expect((await judge(DONE)).faults).toEqual([]);
  expect(await page.isVisible("#sync-task-cover")).toBe(false);
});

test("fails a wrong text, even if it is corrected afterwards", async () => {
  const { page, request, judge } = await open("enter-text", 0);
  await page.click("#subbtn");
  await page.fill("#tt", request.instruction.split('"')[1]);
  await page.click("#subbtn");
  expect((await judge(DONE)).faults).toEqual(["raw reward -1"]);
});

test("fails a reward that is positive but partial", async () => {
  const { page, request, judge } = await open("click-checkboxes-large", 0);
  const names = /^Select (.*) and click/.exec(request.instruction)[1].split(", ");
  for (const name of names.slice(1)) await page.getByLabel(name, { exact: true }).check();
  await page.click("#subbtn");
  expect((await judge(DONE)).faults).toEqual([expect.stringMatching(/^raw reward (0\.\d+|-1)$/)]);
});
