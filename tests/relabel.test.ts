// Hindsight instructions, from derived recordings in a real pool to a stand-in for a model's endpoint.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { deriveSegment } from "@gui-agent/capture";
import { openChat } from "@gui-agent/common";
import { relabel, writeDataset } from "@gui-agent/data";
import { openPool, openVault, type Pool } from "@gui-agent/store";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { region, Script } from "../packages/capture/test/script.js";
import { startChatServer } from "../packages/common/test/chat-server.js";

const KEY = Buffer.alloc(32, 3);
const ANSWER = JSON.stringify({ instruction: "Add Lovelace as a contact", confidence: 0.9 });

const form = [
  ...[region("text", [20, 6, 80, 16], "Last name"), region("field", [110, 0, 200, 28])],
  ...[region("checkbox", [110, 40, 16, 16]), region("text", [132, 40, 80, 16], "Favourite")],
  region("button", [110, 80, 160, 28], "Save Lovelace"),
];
const script = new Script().show(...form).event({ type: "title", title: "Lovelace - Contacts" });
script.click(120, 9).type("Lovelace").click(115, 45).focus("none", "Favourite", form[2].box, "check box");
script.click(120, 90).press("CTRL+s");
const recorded = await deriveSegment(script.recording(), script.eyes);

let dir: string;
let pool: Pool;
beforeEach(async () => {
  dir = mkdtempSync(join(tmpdir(), "relabel-"));
  pool = openPool(dir, { vault: await openVault(KEY) });
  for (const id of ["a", "b"]) pool.add({ ...recorded, id });
  pool.add({
    ...recorded,
    id: "mine",
    task: { ...recorded.task, instruction: "Mine" },
    confidence: 1,
    labelledBy: "person",
  });
});
afterEach(() => {
  pool.close();
  rmSync(dir, { recursive: true });
});

async function endpoint(answer) {
  const server = await startChatServer(answer);
  onTestFinished(server.close);
  return { ...server, chat: openChat({ url: server.url, model: "m", retries: 0 }) };
}

const labels = () => pool.list().map(({ id }) => pool.read(id).labelledBy);

test("with no endpoint, an instruction is worded from the labels and buttons", async () => {
  expect(await relabel({ pool })).toEqual({ labelled: 2, left: 0, warnings: [] });
  expect(pool.read("a", { frames: true })).toMatchObject({
    task: { instruction: 'Fill in last name and favourite, then click "Save {last_name}", then press Ctrl+S.' },
    confidence: 0.8,
    steps: recorded.steps.map(({ frame }) => ({ frame })),
  });
  expect(labels()).toEqual(["template", "template", "person"]);
  expect([(await relabel({ pool })).labelled, (await relabel({ pool, again: true })).labelled]).toEqual([0, 2]);
});

test("what will leave is said first, a refusal sends nothing, and no value or picture goes unasked", async () => {
  const { chat, requests, url } = await endpoint(() => ANSWER);
  const notices = [];
  const asking = (agreed) => (notice) => notices.push([notice, requests.length]) && agreed;
  expect(await relabel({ pool, chat, consent: asking(false) })).toMatchObject({ labelled: 0, left: 2 });
  await relabel({ pool, chat, consent: asking(true) });
  expect(notices).toEqual(Array(2).fill([expect.stringMatching(`2 recordings.*${url}.*No screenshot`), 0]));
  expect(JSON.parse(requests[0].body.messages[1].content)).toEqual({
    app: "form",
    titles: ["{last_name} - Contacts"],
    actions: ["fill last name", "set favourite", "click Save {last_name}", "press CTRL_S"],
  });
  expect(pool.read("a")).toMatchObject({ task: { instruction: "Add {last_name} as a contact" }, confidence: 0.9 });
});

test("a typed value that comes back in a label is kept from the model and from the dataset", async () => {
  const results = [region("checkbox", [110, 40, 16, 16]), region("text", [132, 40, 120, 16], "Ada King-Noel")];
  const search = new Script()
    .show(...form.slice(0, 2), ...results)
    .click(120, 9)
    .type("King-Noel")
    .click(115, 45)
    .focus("none", "Ada King-Noel", results[0].box, "check box");
  for (const { id } of pool.list()) pool.remove(id);
  pool.add(await deriveSegment(search.recording(), search.eyes));
  const { chat, requests } = await endpoint(() => JSON.stringify({ instruction: "Pick someone", confidence: 1 }));
  await relabel({ pool, chat });
  expect(JSON.parse(requests[0].body.messages[1].content).actions).toEqual(["fill last name", "set ada value"]);
  const out = join(dir, "rows.jsonl");
  await writeDataset({ stage: 2, pool, out });
  expect(JSON.parse(readFileSync(out, "utf8").split("\n")[0]).fields).toEqual(["last_name", "ada_value"]);
});

test("a run that fails goes on where it stopped, and replaces worded labels but never a person's", async () => {
  await relabel({ pool });
  const answers = [ANSWER, { status: 503 }, "I cannot tell.", ANSWER];
  const { chat, requests } = await endpoint((_, count) => answers[count - 1]);
  await expect(relabel({ pool, chat })).rejects.toThrow(/answered 503/);
  expect(labels()).toEqual(["model", "template", "person"]);
  expect(await relabel({ pool, chat })).toMatchObject({
    left: 1,
    warnings: [expect.stringMatching(/"b": m did not answer/)],
  });
  await relabel({ pool, chat });
  expect([labels(), requests.length]).toEqual([["model", "model", "person"], 4]);
});

test("a recording that is labelled or dropped while the model thinks stays so", async () => {
  const { chat } = await endpoint(() => {
    pool.relabel("a", { instruction: "Mine too", confidence: 1, labelledBy: "person" });
    pool.remove("b");
    return ANSWER;
  });
  expect(await relabel({ pool, chat })).toEqual({ labelled: 0, left: 0, warnings: [] });
  expect(labels()).toEqual(["person", "person"]);
});

test("the commands: relabel with screenshots through Anthropic's API, then stats and stage 2", async () => {
  const { url, requests } = await endpoint(() => ANSWER);
  const env = { PATH: process.env.PATH, GUI_AGENT_CAPTURE_KEY: KEY.toString("base64"), GUI_AGENT_LLM_KEY: "stand-in" };
  const data = (...args) =>
    promisify(execFile)(process.execPath, ["dist/cli.js", "data", ...args, "--pool", dir], { env });
  const { stdout } = await data("relabel", "--api", "anthropic", "--endpoint", url, "--model", "m", "--frames");
  expect(stdout).toMatch(/^For each of 2 recordings.*last screenshot.*2 recordings model-labelled/s);
  expect(requests[0].headers["x-api-key"]).toBe("stand-in");
  expect(requests[0].body.messages[0].content.map(({ type }) => type)).toEqual(["text", "image", "image"]);
  expect((await data("stats")).stdout).toMatch(/2 model-labelled, 1 by a person/);
  const out = join(dir, "rows.jsonl");
  expect((await data("stage2", "--out", out)).stderr).toMatch(/Warning: Fewer than 3 different apps/);
  expect(readFileSync(out, "utf8")).toContain("Add {last_name} as a contact");
});
