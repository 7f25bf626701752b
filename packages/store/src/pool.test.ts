// The pool and its segment files: what goes in comes out, and damage is named.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openPool, type Pool } from "./index.js";

fc.configureGlobal({ seed: 1, numRuns: 50 });

let dir: string;
let pool: Pool;
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "pool-"));
  pool = openPool(dir);
});
afterEach(() => {
  pool.close();
  rmSync(dir, { recursive: true });
});

const sample = (changes = {}) => ({
  id: "a",
  source: "synth",
  app: "form",
  width: 8,
  height: 8,
  task: { instruction: "Sign up", fields: [{ key: "password", value: "hunter2" }] },
  confidence: 1,
  steps: [{ action: { kind: "fill", field: 0 }, frame: Buffer.from("first frame") }, { action: { kind: "done" } }],
  ...changes,
});
const files = () =>
  readdirSync(join(dir, "segments"), { recursive: true })
    .map((name) => join(dir, "segments", name))
    .filter((path) => statSync(path).isFile());

test("any segment comes back as it went in, with or without its frames", () => {
  const text = fc.oneof(fc.string({ unit: "binary", minLength: 1 }), fc.constantFrom("../../x", "__proto__", "'; --"));
  const frame = fc.uint8Array({ minLength: 1 }).map((bytes) => Buffer.from(bytes));
  const step = fc.record({ action: fc.constant({ kind: "done" }), frame }, { requiredKeys: ["action"] });
  const fields = fc.array(fc.record({ key: text, value: fc.oneof(text, fc.integer(), fc.boolean()) }));
  const parts = fc.record({
    id: text,
    app: text,
    task: fc.record({ instruction: text, fields }),
    steps: fc.array(step),
  });
  fc.assert(
    fc.property(parts.map(sample), (segment) => {
      pool.add(segment);
      expect(pool.read(segment.id, { frames: true })).toEqual(segment);
      expect(pool.read(segment.id).steps).toEqual(segment.steps.map(({ action }) => ({ action })));
      expect(segment.steps.map((_, index) => pool.readFrame(segment.id, index))).toEqual(
        segment.steps.map((s) => s.frame),
      );
      expect(pool.list().find(({ id }) => id === segment.id)).toMatchObject({
        app: segment.app,
        steps: segment.steps.length,
      });
    }),
  );
  expect(files()).toHaveLength(pool.list().length);
});

test("lists in order and by source, replaces by id, and keeps its files private", () => {
  pool.add(sample({ id: "b", source: "rollout" }));
  pool.add(sample());
  pool.add(sample({ steps: [{ action: { kind: "done" }, scene: { width: 8, height: 8, regions: [] } }] }));
  expect(pool.list()).toMatchObject([
    { id: "a", steps: 1, hasFrames: false, hasScenes: true },
    { id: "b", steps: 2, hasFrames: true, hasScenes: false },
  ]);
  expect(pool.list({ source: "rollout" })).toMatchObject([{ id: "b" }]);
  expect(files().map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
});

test("a bad segment is refused, and the old one is kept", () => {
  pool.add(sample());
  expect(() => pool.add(sample({ confidence: 2 }))).toThrow(/"a" cannot be stored: confidence/);
  expect(pool.read("a", { frames: true })).toEqual(sample());
  expect(() => pool.read("b")).toThrow(/has no segment "b"/);
  expect(() => pool.readFrame("a", 2)).toThrow(/has no step 2/);
});

test("a file cut at any length, or changed in any byte, is never misread", () => {
  pool.add(sample());
  const [path] = files();
  const whole = readFileSync(path);
  const outcome = (bytes) => {
    writeFileSync(path, bytes);
    try {
      return pool.read("a", { frames: true });
    } catch (error) {
      expect(error.message).toContain(path);
      expect(error.message).not.toContain("hunter2");
      return "refused";
    }
  };
  expect(outcome(Buffer.concat([whole, Buffer.of(0)]))).toBe("refused");
  for (let index = 0; index < whole.length; index++) {
    expect(outcome(whole.subarray(0, index))).toBe("refused");
    // A few bytes of gzip's own header mean nothing.
    expect(["refused", sample()]).toContainEqual(outcome(whole.map((byte, at) => (at === index ? byte ^ 0x10 : byte))));
  }
});

test.each([
  [8, 2, /format 2, newer than 1/],
  [10, 2, /header is invalid/],
])("a header with byte %d set to %d is refused", (at, value, message) => {
  pool.add(sample());
  const [path] = files();
  writeFileSync(path, readFileSync(path).fill(value, at, at + 1));
  expect(() => pool.read("a")).toThrow(message);
});

test("a file that was swapped or deleted is noticed", () => {
  pool.add(sample());
  const [first] = files();
  pool.add(sample({ id: "b" }));
  copyFileSync(
    files().find((path) => path !== first),
    first,
  );
  expect(() => pool.read("a")).toThrow(/holds another segment than "a"/);
  rmSync(first);
  expect(() => pool.read("a")).toThrow(/is missing/);
});

test("an index that is newer or damaged is refused, and a deleted one is made again", () => {
  pool.add(sample());
  const entries = pool.list();
  pool.close();
  const path = join(dir, "index.sqlite");
  new Database(path).exec("PRAGMA user_version = 2").close();
  expect(() => openPool(dir)).toThrow(/format 2, newer than 1. Upgrade/);
  writeFileSync(path, "not a database, though long enough to be taken for one");
  expect(() => openPool(dir)).toThrow(/Delete index.sqlite/);
  rmSync(path);
  writeFileSync(`${files()[0]}.1234.partial`, "left by a writer that was killed");
  pool = openPool(dir);
  expect(pool.list()).toEqual(entries);
});

test("adding waits for another process that is writing", async () => {
  const program = `const index = new (require(process.argv[1]))(process.argv[2]).exec("BEGIN IMMEDIATE");
    index.exec("INSERT INTO segments VALUES ('other', 'synth', '', 1, 0, 0, 0)");
    console.log("locked");
    setTimeout(() => index.exec("COMMIT"), 300);`;
  const library = createRequire(import.meta.url).resolve("better-sqlite3");
  const other = spawn(process.execPath, ["-e", program, library, join(dir, "index.sqlite")]);
  await once(other.stdout, "data");
  pool.add(sample());
  expect(pool.list().map(({ id }) => id)).toEqual(["a", "other"]);
  await once(other, "exit");
});
