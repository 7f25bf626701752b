// The three kinds of correction, on a real display, with a policy that is scripted to need them.

import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import * as capture from "@gui-agent/capture";
import { openChat } from "@gui-agent/common";
import { readFieldTypes } from "@gui-agent/data";
import { type Display, startDisplay } from "@gui-agent/desktop";
import { type Desk, generatedEnv, generatePage, isCompact, openDesk } from "@gui-agent/envs";
import { loadPolicy, type Policy } from "@gui-agent/model";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { startChatServer } from "../packages/common/test/chat-server.js";
import { openSampledForm } from "../packages/envs/src/web/sampled-form.js";
import { click, DONE, fill, key, scripted } from "../packages/harness/test/script.js";
import { teaches } from "../packages/train/src/collect/credit.js";
import { runGenerated } from "../packages/train/src/collect/generated.js";
import { runOwnPage } from "../packages/train/src/collect/own-page.js";
import { runOnRealScreen } from "../packages/train/src/collect/real-screen.js";
import { taskFileSet } from "../packages/train/src/evaluation/task-file.js";

const dir = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const auditLog = join(dir, "audit.jsonl");
const ESCALATE = { kind: "escalate" };
const PAGE = `<!doctype html><style>body{font:18px sans-serif} form>*{position:absolute;left:40px;font:inherit;padding:6px}
  input{width:300px}</style><form onsubmit="document.body.innerHTML=city.value=='Oslo'?'<h2>Order placed</h2>':'<h2>No</h2>'">
  <label style="top:20px">Note</label><input id="note" style="top:55px">
  <label style="top:110px">City</label><input id="city" style="top:145px">
  <label style="top:270px">PIN</label><input type="password" style="top:305px"><button style="top:210px">Order</button></form>`;
const [NOTE, CITY, PIN, ORDER] = [
  [150, 72],
  [150, 162],
  [150, 322],
  [70, 228],
];

let desktop: Display;
let desk: Desk;
let shipped: Policy;
beforeAll(async () => {
  writeFileSync(join(dir, "order.html"), PAGE);
  desktop = await startDisplay({ width: 640, height: 480 });
  const options = { screen: { width: 640, height: 480, scale: 1 }, offline: true, nestedIn: desktop.name };
  [desk, shipped] = await Promise.all([openDesk(options), loadPolicy(undefined, { threads: 1 })]);
});
afterAll(async () => {
  await desk?.close();
  await desktop?.close();
  await shipped?.close();
  rmSync(dir, { recursive: true });
});

const seeing = (script) => ({ ...scripted(script), eyes: shipped.eyes });
const taught = ({ segment }) => segment.steps.filter(teaches).map(({ action }) => action.kind);
const audited = () =>
  readFileSync(auditLog, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const xdotool = (display, ...args) =>
  promisify(execFile)("xdotool", args.flat().map(String), { env: { ...process.env, DISPLAY: display } });
const press = (at) => ["mousemove", ...at, "click", 1];

async function runOrder(line, options, page?) {
  const file = join(dir, "tasks.jsonl");
  const task = {
    task_id: "order",
    url: "order.html",
    instruction: "Order to Oslo",
    success_criteria: '"Order placed"',
  };
  writeFileSync(file, JSON.stringify({ ...task, ...line }));
  writeFileSync(auditLog, "");
  const [env] = taskFileSet(file, { first: 0 }).envs;
  return runOwnPage(env, page ? { ...desk, freshPage: async () => page } : desk, {
    capture,
    auditLog,
    frames: false,
    log() {},
    ...options,
  });
}

test("the expert overrules a policy that gives up, and the page judges the run", async () => {
  // This policy has no eyes, so it cannot tell the harness that a field takes a date in segments.
  const suits = ({ family, html }) => family === "search" && !html.includes('type="date"');
  const seed = [...Array(500).keys()].find((seed) => isCompact(seed) && suits(generatePage(seed)));
  const options = { policy: scripted([ESCALATE]), auditLog, expertShare: 0, frameShare: 1 };
  const run = await runGenerated(generatedEnv(seed), desk, options);
  expect(run.outcome).toBe("corrected");
  const { steps } = run.segment;
  expect(steps.filter(({ scene, frame, labels }) => !scene || !frame || labels.right.length === 0)).toEqual([]);
  expect(steps.flatMap(({ labels }) => labels.right)).not.toContainEqual({ action: ESCALATE });
  expect(audited().map(({ action }) => action)).toEqual(steps.map(({ action }) => action));
});

test("so does the expert of a task that was sampled on a real page", async () => {
  const page = { load: async (tab) => void (await tab.goto(`file://${join(dir, "order.html")}`)) };
  async function reset() {
    const episode = await openSampledForm(await desk.freshPage(), page, 1, readFieldTypes());
    return { ...episode, worded: { task: episode.sampled.task } };
  }
  const env = { taskId: "order", seed: 1, kind: "web", source: "order", tags: [], reset };
  const policy = seeing(Array(30).fill(ESCALATE));
  const run = await runOnRealScreen(env, desk, { policy, auditLog, expertShare: 0, frameShare: 0 });
  expect(run.outcome).toBe("corrected");
  expect(taught(run).at(-1)).toBe("done");
  expect(taught(run)).toContain("click");
});

test("a vision model corrects each step under the guard, and is not sent a hidden value", async () => {
  const answers = [
    { action: "key", key: "ctrl_w" },
    { action: "click", x: 9000, y: 1 },
    { action: "click", x: CITY[0], y: CITY[1] },
    { action: "type", text: "Oslo" },
    { action: "click", x: PIN[0], y: PIN[1] },
    { action: "fill", field: "pin" },
    { action: "click", x: ORDER[0], y: ORDER[1] },
    { action: "done" },
  ];
  const server = await startChatServer(
    (_, count) => `\`\`\`json\n${JSON.stringify(answers[Math.min(count, answers.length) - 1])}\n\`\`\``,
  );
  onTestFinished(server.close);
  const chat = openChat({ url: server.url, model: "stand-in", key: "none" });
  const policy = seeing([click(...NOTE), DONE]);
  const run = await runOrder({ form_data: { pin: "s3cret-pin", gift: false } }, { policy, chat });

  expect(run.outcome).toBe("corrected");
  expect(audited()[0]).toMatchObject({ outcome: "blocked", rule: "escape_chord" });
  expect(run.moves.map(({ teacher, action }) => `${teacher ?? "policy"} ${action.kind}`)).toEqual([
    "policy click",
    "model click",
    "model copy",
    "model click",
    "model fill",
    "model click",
    "model done",
  ]);
  const sent = JSON.stringify(server.requests.map(({ body }) => body));
  expect(sent).toContain("data:image/png;base64,");
  expect(sent).toContain(String.raw`{\"key\":\"pin\"},{\"key\":\"gift\",\"value\":false}`);
  expect(sent).not.toContain("s3cret-pin");
});

test("the policy's own keys, clicks and scrolls are not taken for a person's", async () => {
  const scroll = { kind: "scroll", dx: 0, dy: 2 };
  const script = [click(...NOTE), fill(0), scroll, key("TAB"), fill(1), click(...ORDER), DONE];
  const form_data = { note: "Zoë Å 東京", city: "Oslo" };
  const run = await runOrder({ form_data }, { policy: seeing(script), takeoverS: 60 });
  expect([run.outcome, run.stopReason]).toEqual(["solved", "done"]);
  expect(taught(run)).toEqual(script.map(({ kind }) => kind));
});

test.each([
  ["in its window", () => desktop.name],
  ["through XTEST, as over VNC", () => desk.display],
])("a person's click %s stops the policy in mid-value, and only their steps are right", async (_, display) => {
  const page = await desk.freshPage();
  const note = "long ".repeat(12_000);
  const policy = seeing([click(...NOTE), fill(0), click(...ORDER), DONE]);
  const lines = [];
  const log = (line) => lines.push(line);
  const running = runOrder({ form_data: { note } }, { policy, takeoverS: 3, log }, page);
  const patience = { timeout: 60_000 };
  await page.waitForFunction("window.note?.value.length > 5", undefined, patience);
  await xdotool(display(), press(NOTE));
  await vi.waitFor(() => expect(lines.at(-1)).toContain("the policy has stopped for you"), patience);
  await xdotool(display(), press(CITY), "type", "Oslo");
  await xdotool(display(), press(ORDER));
  const run = await running;

  expect([run.outcome, run.stopReason]).toEqual(["corrected", "taken_over"]);
  expect(audited().map(({ action, outcome }) => `${action.kind} ${outcome}`)).toEqual([
    "click sent",
    "fill sent",
    "fill interrupted",
  ]);
  expect(teaches(run.segment.steps[0])).toBe(false);
  expect(taught(run).filter((kind) => kind !== "wait")).toEqual(["click", "click", "copy", "click", "done"]);
});
