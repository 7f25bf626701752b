// Encrypted files, raw and in the pool: nothing shows on the disk, and damage or a wrong key is refused by name.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openPool, openVault, type Pool, readSealedFile, unlockPool } from "@gui-agent/store";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openInbox } from "./index.js";

fc.configureGlobal({ seed: 1, numRuns: 30 });

const KEY = Buffer.alloc(32, 1);
const vault = await openVault(KEY);
const stranger = await openVault(Buffer.alloc(32, 2));

let dir: string;
let pool: Pool;
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "sealed-"));
  pool = openPool(dir, { vault });
});
afterEach(() => {
  pool.close();
  vi.unstubAllEnvs();
  rmSync(dir, { recursive: true });
});

const sample = (changes = {}) => ({
  id: "a",
  source: "recording",
  app: "form",
  width: 8,
  height: 8,
  task: { instruction: "Book the dentist", fields: [{ key: "surname", value: "Quennell" }] },
  confidence: 1,
  recordedAt: 1_700_000_000_000,
  titles: ["Appointments"],
  steps: [
    { action: { kind: "fill", field: 0 }, frame: Buffer.from("first frame") },
    { action: { kind: "wait", ms: 100 } },
    { action: { kind: "done" }, frame: Buffer.from("other frame") },
  ],
  ...changes,
});

function raw(records) {
  const file = openInbox(dir).begin(vault);
  for (const record of records) file.write(Buffer.from(record));
  file.finish();
  return file.path;
}

/** The file cut at every length, changed in every byte, and made longer. */
function* damages(whole) {
  yield Buffer.concat([whole, Buffer.of(0)]);
  for (let index = 0; index < whole.length; index++) {
    yield whole.subarray(0, index);
    yield whole.map((byte, at) => (at === index ? byte ^ 0x10 : byte));
  }
}

test("any records come back as they went in", () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array()), (records) => {
      expect([...readSealedFile(vault, raw(records))]).toEqual(records.map((record) => Buffer.from(record)));
    }),
  );
});

test("a raw file waits in the inbox only once it is finished, and an abandoned one leaves nothing", () => {
  const inbox = openInbox(dir);
  const [kept, dropped] = [inbox.begin(vault, 2000), inbox.begin(vault, 1000)];
  expect(inbox.list().map(({ state }) => state)).toEqual(["unfinished", "unfinished"]);
  kept.finish();
  kept.abandon();
  dropped.abandon();
  expect(inbox.list()).toEqual([{ id: kept.id, path: kept.path, state: "waiting", startedAt: 2000 }]);
  expect(() => kept.write(Buffer.of(1))).toThrow(/no longer being written/);
});

test("a recording is deleted wherever it has moved since it was listed", () => {
  const inbox = openInbox(dir);
  const writer = inbox.begin(vault);
  const [unfinished] = inbox.list();
  writer.finish();
  const [waiting] = inbox.list();
  expect([inbox.quarantine(waiting, "unsafe"), inbox.quarantine(waiting, "unsafe")]).toEqual([true, false]);
  inbox.remove(unfinished);
  expect(readdirSync(inbox.dir, { recursive: true })).toEqual(["quarantine"]);
});

test("in a folder that others can enter, they can read nothing, and a deleted segment leaves no row", () => {
  pool.add(sample({ app: "Divorce planner" }));
  raw(["one"]);
  const open = readdirSync(dir).filter((name) => statSync(join(dir, name)).mode & 0o077);
  expect(open).toEqual([]);
  pool.remove("a");
  pool.close();
  expect(readFileSync(join(dir, "index.sqlite")).includes("Divorce")).toBe(false);
});

test("a raw file that is cut, altered or wrongly keyed is refused by name", () => {
  const path = raw(["one", "two"]);
  expect(() => [...readSealedFile(stranger, path)]).toThrow(`${path} was encrypted with another key`);
  for (const bytes of damages(readFileSync(path))) {
    writeFileSync(path, bytes);
    expect(() => [...readSealedFile(vault, path)]).toThrow(path);
  }
});

test("an encrypted segment comes back whole or in parts, and no file shows any of it", () => {
  pool.add(sample());
  raw(["Quennell"]);
  expect(pool.read("a", { frames: true })).toEqual(sample());
  expect(pool.read("a").steps[0]).toEqual({ action: { kind: "fill", field: 0 } });
  expect([0, 1, 2].map((step) => pool.readFrame("a", step))).toEqual(sample().steps.map(({ frame }) => frame));
  const paths = readdirSync(dir, { recursive: true }).map((name) => join(dir, name));
  const disk = Buffer.concat(paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path)));
  const gzipHeader = gzipSync("").subarray(0, 8);
  for (const telling of ["dentist", "surname", "Quennell", "Appointments", " frame", gzipHeader])
    expect(disk.includes(telling)).toBe(false);
});

test("a segment that is cut, altered or wrongly keyed is refused by name, and the others open", () => {
  pool.add(sample());
  pool.add(sample({ id: "b" }));
  const other = openPool(dir, { vault: stranger });
  other.add(sample({ id: "c" }));
  other.close();
  expect(() => pool.read("c")).toThrow(/^Segment "c": .* was encrypted with another key/);
  for (const bytes of damages(readFileSync(pool.pathOf("a")))) {
    writeFileSync(pool.pathOf("a"), bytes);
    expect(() => pool.read("a", { frames: true })).toThrow(`Segment "a": ${pool.pathOf("a")}`);
  }
  expect(pool.read("b", { frames: true })).toEqual(sample({ id: "b" }));
});

test("what was encrypted stays so, and a recording is never stored in the clear", () => {
  pool.add(sample({ source: "rollout" }), { sealed: true });
  pool.add(sample({ source: "rollout" }));
  pool.relabel("a", { instruction: "Call", confidence: 0.6, labelledBy: "model" });
  expect(pool.read("a", { frames: true })).toMatchObject({ task: { instruction: "Call" }, steps: sample().steps });
  const locked = openPool(dir);
  expect(locked.list()).toMatchObject([{ id: "a", sealed: true, confidence: 0.6 }]);
  expect(() => locked.read("a")).toThrow(/is encrypted/);
  expect(() => locked.add(sample({ id: "b" }))).toThrow(/must be encrypted/);
  expect([locked.remove("a"), locked.remove("a")]).toEqual([true, false]);
  expect(() => pool.relabel("a", { instruction: "Call", confidence: 1, labelledBy: "person" })).toThrow(/no segment/);
  locked.close();
});

test("a lost index is made again without the key", () => {
  pool.add(sample());
  pool.add(sample({ id: "b", source: "synth" }));
  const entries = pool.list();
  expect(entries).toMatchObject([{ sealed: true, recordedAt: sample().recordedAt }, { source: "synth" }]);
  pool.close();
  rmSync(join(dir, "index.sqlite"));
  pool = openPool(dir);
  expect(pool.list()).toEqual(entries);
});

test("the key is asked for only when the pool holds encrypted segments", async () => {
  vi.stubEnv("GUI_AGENT_CAPTURE_KEY", "not a key");
  pool.add(sample({ id: "b", source: "synth" }));
  (await unlockPool(dir)).close();
  pool.add(sample());
  await expect(unlockPool(dir)).rejects.toThrow(/holds encrypted segments. GUI_AGENT_CAPTURE_KEY is not 32 bytes/);
  vi.stubEnv("GUI_AGENT_CAPTURE_KEY", `${KEY.toString("base64")}\r\n`);
  const unlocked = await unlockPool(dir);
  expect(unlocked.read("a").task).toEqual(sample().task);
  unlocked.close();
});
