// A run on a real display, kept, and then opened as a page in a browser.
import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { DONE, fill, key } from "../../test/script.js";
import { openStage, row, type Stage } from "../../test/stage.js";
import { createAgent, findReplay, replayAnimation, replayPage } from "../index.js";
import { openKeeping } from "./kept-run.js";

const MARKUP = `</title></svg></script><img src=x onerror="window.ran=true"> & so on`;
const KEY = Buffer.alloc(32, 1).toString("base64");

let stage: Stage;
let id: string;
let places: { auditLog: string; replayFolder: string };
const fileOf = () => join(places.replayFolder, `${id}.run`);

beforeAll(async () => {
  vi.stubEnv("GUI_AGENT_CAPTURE_KEY", KEY);
  stage = await openStage();
  places = { auditLog: stage.auditLog, replayFolder: join(stage.folder, "replays") };
  await stage.show(`<input><input><p id=p></p>`);
  await stage.page.evaluate((text) => document.getElementById("p").append(text), MARKUP);
  let blocked = false;
  const escapeOnce = () => (blocked ? DONE : key("CTRL_Q"));
  const request = { instruction: `Type Swordfish ${MARKUP}`, form_data: { "<b>word": "Lovelace" } };
  const script = [row(0), fill(), row(1), { kind: "copy", from: 1, to: 1 }, escapeOnce];
  const onStep = ({ outcome }) => {
    blocked ||= outcome.kind === "blocked";
  };
  id = (await stage.run(script, request, { keep: await openKeeping(places.replayFolder), onStep })).rollout_id;
});
afterAll(async () => {
  vi.unstubAllEnvs();
  await stage.close();
});

async function open(replay) {
  const file = join(stage.folder, "replay.html");
  writeFileSync(file, replayPage(replay));
  const [page, noise] = [await stage.page.context().newPage(), []];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error));
  page.on("request", (request) => !/^data:|replay\.html$/.test(request.url()) && noise.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return { page, noise, rows: await page.locator("nav tbody tr").allInnerTexts() };
}

test("the page shows each step with its frame, keeps the screen's text as text, and loads nothing", async () => {
  const replay = await findReplay(id.slice(0, 8), places);
  const { page, noise, rows } = await open(replay);
  expect(rows).toHaveLength(6);
  expect(rows[1]).toMatch(/fill in <b>word\s+1\.00(\s+\d+){4}/);
  expect(rows[4]).toContain("blocked (escape_chord)");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  const shown = page.locator("section:visible");
  expect(await shown.locator("circle").getAttribute("cy")).toBe("85");
  expect(await shown.locator("td:last-child").allTextContents()).toEqual(["•••", "", MARKUP]);
  const frame = await page.locator(await shown.locator("use").getAttribute("href")).getAttribute("href");
  expect(await sharp(Buffer.from(frame.split(",")[1], "base64")).metadata()).toMatchObject({ width: 800, height: 600 });
  expect([await page.locator("img").count(), await page.evaluate("window.ran"), noise]).toEqual([0, undefined, []]);
  expect(await page.content()).not.toMatch(/Lovelace|Swordfish/);
  expect(await sharp(await replayAnimation(replay)).metadata()).toMatchObject({ format: "gif", pages: 6 });
});

test("the kept file is private and encrypted, and opens only whole and with its key", async () => {
  const bytes = readFileSync(fileOf());
  expect(statSync(fileOf()).mode & 0o777).toBe(0o600);
  expect(bytes.toString("latin1")).not.toMatch(/IHDR|onerror|"steps"/);
  const cut = join(stage.folder, "cut.run");
  writeFileSync(cut, bytes.subarray(0, -30));
  await expect(findReplay(cut)).rejects.toThrow("is damaged");
  vi.stubEnv("GUI_AGENT_CAPTURE_KEY", Buffer.alloc(32, 2).toString("base64"));
  await expect(findReplay("last", places)).rejects.toThrow("another key");
  vi.stubEnv("GUI_AGENT_CAPTURE_KEY", "not a key");
  await expect(createAgent({ keepFrames: true, privateScreen: true })).rejects.toThrow("GUI_AGENT_CAPTURE_KEY");
});

test("a run that was not kept is replayed from the audit log, without frames", async () => {
  const { rollout_id } = await stage.run([row(0), DONE]);
  appendFileSync(stage.auditLog, `{"rollout_id": "${rollout_id}", "act`);
  const replay = await findReplay("last", places);
  const { page, rows } = await open(replay);
  expect([replay.id, rows]).toEqual([
    rollout_id,
    [expect.stringMatching(/click at 30, 25\s+1\.00/), expect.any(String)],
  ]);
  expect(await page.innerText("body")).toContain("--keep-frames");
  await expect(findReplay("nothing", places)).rejects.toThrow('There is no run "nothing"');
});
