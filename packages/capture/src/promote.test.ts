// Promotion of recordings with real pixels, read by the shipped networks.
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cropFrame, launchBrowser, pngToFrame } from "@gui-agent/desktop";
import { openPool, openVault } from "@gui-agent/store";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { filmForm } from "../test/form-recording.js";
import { writeRecording } from "../test/write-recording.js";
import { forget, openInbox, promote } from "./index.js";

const vault = await openVault(Buffer.alloc(32, 1));
const browser = await launchBrowser({ width: 480, height: 448, offline: true });
afterAll(() => browser.close());

const small = await filmForm(browser.page, { entries: [{ label: "City", text: "Leeds" }], instruction: "Move" });

function freshPool() {
  const dir = mkdtempSync(join(tmpdir(), "promote-"));
  const pool = openPool(dir, { vault });
  onTestFinished(() => {
    pool.close();
    rmSync(dir, { recursive: true });
  });
  async function run(options = {}) {
    const outcomes = [];
    for await (const outcome of promote({ vault, dir, ...options })) outcomes.push(outcome);
    return outcomes;
  }
  return { pool, run, inbox: openInbox(dir) };
}

async function promoted(form, { pool, inbox, run } = freshPool()) {
  const filmed = await filmForm(browser.page, form);
  const { id } = await writeRecording(vault, inbox, filmed);
  expect(await run()).toMatchObject([{ id, result: "promoted" }]);
  expect(inbox.list()).toEqual([]);
  const segment = pool.read(id, { frames: true });
  const frames = await Promise.all(segment.steps.map(({ frame }) => pngToFrame(frame)));
  /** Whether the last frame, or that of `step`, has letters across the middle of a note or field. */
  const legible = (name, step = -1) => {
    const { x, y, w, h } = filmed.boxes.get(name);
    const band = { x: Math.round(x + 4), y: Math.round(y + h / 2 - 3), w: Math.round(w - 8), h: 6 };
    return cropFrame(frames.at(step), band).data.some((level) => level < 110);
  };
  const texts = segment.steps.at(-1).scene.regions.map(({ text }) => text);
  return { segment, legible, texts, stored: JSON.stringify(pool.read(id)) };
}

test("one e-mail address on an ordinary form is masked, and the segment is kept", async () => {
  const [plain, address] = ["We answer within two days.", "Write to ines.valdera@example.org"];
  const { segment, legible, texts, stored } = await promoted({
    notes: [plain, address],
    entries: [{ label: "City", text: "Leeds" }],
  });
  for (const step of segment.steps.keys())
    expect([legible(plain, step), legible(address, step)]).toEqual([true, false]);
  expect(legible("City")).toBe(true);
  expect(texts).toEqual(expect.arrayContaining(["Write to [email]", "Leeds"]));
  expect(segment.task.fields).toEqual([{ key: "city", value: "Leeds" }]);
  expect(stored).not.toMatch(/valdera/);
});

test.each(["unknown", "password"])(
  "%s typing that is on screen in later segments is masked there too",
  async (secret) => {
    const place = freshPool();
    const code = { label: "Code word", text: "plum otter lantern" };
    const city = { label: "City", text: "Leeds" };
    await promoted({ entries: [{ ...code, secret }, city] }, place);
    await promoted({ notes: ["Another window"], entries: [] }, place);
    const later = { entries: [{ ...code, prefilled: true }, city] };
    const { segment, legible, stored } = await promoted(later, place);
    for (const step of segment.steps.keys()) expect(legible(code.label, step)).toBe(false);
    expect(stored).not.toMatch(/otter|lantern/);
    expect(legible("City")).toBe(true);
    expect((await promoted(later)).stored).toMatch(/otter/);
  },
);

test("typed secrets leave the values, the instruction, the title and the frames, even unfinished or cut off", async () => {
  const { segment, legible, texts, stored } = await promoted({
    instruction: "Pay with 4539 1488 0343 6467",
    title: "Checkout for ines.valdera@example.org",
    entries: [
      { label: "Name", text: "Ines Valdera" },
      { label: "Login", text: "ines.valdera@example.org", width: 70 },
      { label: "Number", text: "4539148803436467" },
      { label: "Phone", text: "0794 3" },
    ],
  });
  expect(segment.task.instruction).toBe("Pay with [card]");
  expect(segment.titles).toEqual(["Checkout for [email]"]);
  expect(segment.task.fields.map(({ value }) => value)).toEqual(["Ines Valdera", "[email]", "[card]", "[phone]"]);
  expect(segment.withheld.map(({ why }) => why)).toEqual(["email", "card", "phone"]);
  expect(["Name", "Login", "Number", "Phone"].map((name) => legible(name))).toEqual([true, false, false, false]);
  // The policy learns which value a field holds from the likeness of the two.
  expect(texts).toEqual(expect.arrayContaining(["Login", "[email]", "[card]", "[phone]"]));
  expect(stored).not.toMatch(/4539|6467|0794|ple\.org|\.valdera/);
});

test("typing that was recorded only as a count is masked where it shows", async () => {
  const { segment, legible, stored } = await promoted({
    entries: [
      { label: "Answer", text: "Marmalade", secret: "unknown" },
      { label: "Password", text: "Tr0ub4dor", secret: "password" },
      { label: "City", text: "Leeds" },
    ],
  });
  expect([legible("Answer"), legible("City")]).toEqual([false, true]);
  expect(segment.withheld).toEqual([
    { field: 0, count: 9, why: "unknown" },
    { field: 1, count: 9, why: "password" },
  ]);
  expect(stored).not.toMatch(/Marmalade|Tr0ub/);
});

test("what cannot be made safe is quarantined until it is retried", async () => {
  const { pool, inbox, run } = freshPool();
  const notes = ["ines@example.org", "tomas@example.net", "+44 20 7946 0958"];
  const list = await writeRecording(vault, inbox, await filmForm(browser.page, { notes, entries: [] }));
  const pem = ["-----BEGIN OPENSSH PRIVATE KEY-----"];
  const key = await writeRecording(vault, inbox, await filmForm(browser.page, { notes: pem, entries: [] }));
  expect(await run({ maxSecrets: 2 })).toEqual([
    { id: list.id, result: "unsafe", reason: "the screen of step 0 shows 3 secrets, more than 2" },
    { id: key.id, result: "unsafe", reason: "it shows a private key" },
  ]);
  expect([await run(), pool.list()]).toEqual([[], []]);
  expect(await run({ retry: true })).toMatchObject([{ result: "promoted" }, { result: "unsafe" }]);
  expect(readdirSync(join(inbox.dir, "quarantine")).sort()).toEqual([`${key.id}.raw`, `${key.id}.txt`]);
});

test("a truncated, an altered and a wrongly keyed recording are refused by name, and the others open", async () => {
  const { pool, inbox, run } = freshPool();
  const stranger = await openVault(Buffer.alloc(32, 2));
  const files = [];
  for (const [startedAt, key] of [vault, vault, stranger, vault].entries())
    files.push(await writeRecording(key, inbox, { ...small, startedAt }));
  const [cut, altered, foreign, sound] = files;
  writeFileSync(cut.path, readFileSync(cut.path).subarray(0, -30));
  writeFileSync(altered.path, readFileSync(altered.path).fill(0, 400, 410));
  expect(await run()).toMatchObject([
    { id: cut.id, reason: `${cut.path} is damaged: it is truncated.` },
    { id: altered.id, reason: `${altered.path} is damaged: it was altered.` },
    { id: foreign.id, reason: expect.stringContaining(`${foreign.path} was encrypted with another key`) },
    { id: sound.id, result: "promoted" },
  ]);
  expect(pool.list().map(({ id }) => id)).toEqual([sound.id]);
  expect((await run({ retry: true, vault: stranger })).at(-1)).toMatchObject({ id: foreign.id, result: "promoted" });
});

test("promoting again keeps a later label, two runs at once agree, and idle recordings are dropped", async () => {
  const { pool, inbox, run } = freshPool();
  const { id, path } = await writeRecording(vault, inbox, small);
  copyFileSync(path, `${path}.copy`);
  await writeRecording(vault, inbox, { ...small, startedAt: 1, events: [] });
  const outcomes = (await Promise.all([run(), run()])).flat();
  expect(outcomes.map(({ result }) => result).sort()).toEqual(["dropped", "promoted"]);
  pool.relabel(id, { instruction: "Move house", confidence: 1, labelledBy: "person" });
  copyFileSync(`${path}.copy`, path);
  await run();
  expect([inbox.list(), pool.list().length, pool.read(id).task.instruction]).toEqual([[], 1, "Move house"]);
});

test("a recording that is forgotten while it is being stored does not come back", async () => {
  const { pool, inbox, run } = freshPool();
  const { id } = await writeRecording(vault, inbox, small);
  const forgotten = [];
  const sealer = () => {
    if (forgotten.length === 0) forgotten.push(...forget(pool, [id]).segments);
    return vault.sealer();
  };
  expect(await run({ vault: { ...vault, sealer } })).toEqual([]);
  expect([forgotten, inbox.list(), pool.list()]).toEqual([[id], [], []]);
});
