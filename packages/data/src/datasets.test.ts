// Datasets, written from a real pool and read back as people might have edited them.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openPool, openVault, type Pool } from "@gui-agent/store";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { readDataset, writeDataset } from "./datasets.js";
import { poolStats } from "./stats.js";

const vault = await openVault(Buffer.alloc(32, 1));

let dir: string;
let out: string;
let pool: Pool;
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "dataset-"));
  out = join(dir, "rows.jsonl");
  pool = openPool(join(dir, "pool"), { vault });
});
afterEach(() => {
  pool.close();
  rmSync(dir, { recursive: true });
});

const CLICK = { kind: "click", how: "single", at: { x: 100, y: 50, space: "view" } };
const [FILL, DONE] = [{ kind: "fill", field: 0 }, { kind: "done" }];
const ROW = { version: 1, pool: "pool", segment: "é", step: 0, tokens: ["DONE"], weight: 1, held_out: false };

function add(id, actions, changes = {}) {
  const task = { instruction: "Sign up", fields: [{ key: "password", value: "hunter2" }] };
  const steps = actions.map((action) => ({ action }));
  pool.add({ id, source: "synth", app: "form", width: 640, height: 480, task, confidence: 1, steps, ...changes });
}

async function written(options) {
  const summary = await writeDataset({ pool, out, ...options });
  const rows = readFileSync(out, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(rows).toHaveLength(summary.rows);
  return rows;
}

function readText(text) {
  writeFileSync(out, text);
  return readDataset(out);
}
const linesOf = (rows) => rows.map((row) => JSON.stringify({ ...ROW, ...row })).join("\n");

test("rows have tokens by name and keys, but no value, and can be read back", async () => {
  add("a", [CLICK, FILL, { kind: "write", tokens: [], text: "hunter2" }]);
  expect(await written({ stage: 2 })).toEqual(
    ["MOVE_CLICK ROW_1 COL_3 OFFSET_33", "TYPE_START FIELD_0 TYPE_END", "TYPE_START TEXT TYPE_END"].map(
      (tokens, step) => ({
        ...{ ...ROW, pool: pool.dir, segment: "a", step, tokens: tokens.split(" ") },
        ...{ instruction: "Sign up", fields: ["password"] },
      }),
    ),
  );
  expect(readDataset(out)).toEqual([
    {
      pool: pool.dir,
      segment: "a",
      heldOut: false,
      weights: new Map([
        [0, 1],
        [1, 1],
        [2, 1],
      ]),
    },
  ]);
});

test("a row teaches the expert's action, not the mistake that was made", async () => {
  add("a", [], { steps: [{ action: CLICK, labels: { right: [{ action: DONE }], roles: [] } }] });
  expect(await written({ stage: 2 })).toMatchObject([{ tokens: ["DONE"] }]);
});

test("stage 1 takes every step with no instruction; stage 2 only trusted tasks", async () => {
  add("good", [DONE]);
  add("doubtful", [DONE], { confidence: 0.4 });
  add("sheet", [DONE], { source: "specimen" });
  add("silent", [DONE], { task: { instruction: " ", fields: [] } });
  add("empty", []);
  const first = await written({ stage: 1 });
  expect(first.map((row) => row.segment)).toEqual(["doubtful", "good", "sheet", "silent"]);
  expect(first.filter((row) => "instruction" in row)).toEqual([]);
  expect(await written({ stage: 2 })).toMatchObject([{ segment: "good" }]);
});

test("balancing weighs fills and repeats rare actions, and a growing pool keeps its held-out segments", async () => {
  const heldOut = (rows) => [...new Set(rows.filter((row) => row.held_out).map((row) => row.segment))];
  for (let index = 0; index < 60; index++) add(`s${index}`, [...Array(8).fill(CLICK), FILL, DONE]);
  const before = heldOut(await written({ stage: 2 }));
  add("rare", [{ kind: "escalate" }]);
  const rows = await written({ stage: 2, balance: true });
  expect(before.length).toBeGreaterThan(0);
  expect(heldOut(rows)).toEqual(before);
  const weights = new Map(readDataset(out).map(({ segment, weights }) => [segment, [...weights.values()]]));
  expect(weights.get("s0")).toEqual([...Array(8).fill(1), 4, 2]);
  expect(weights.get("rare")).toEqual([8]);
});

test("a step with no known right action has no row, and stage 3 may be empty", async () => {
  add("failed", [], { steps: [{ action: DONE, labels: { right: [], roles: [] } }] });
  add("solved", [DONE]);
  expect(await written({ stage: 3, only: ["failed", "solved"] })).toMatchObject([{ segment: "solved" }]);
  expect(await writeDataset({ stage: 3, pool, out, only: ["failed"] })).toMatchObject({ rows: 0, warnings: [] });
});

test("a value that the instruction quotes is replaced by its key", async () => {
  const fields = [
    { key: "user", value: "a.b(c" },
    { key: "age", value: 7 },
  ];
  const task = { instruction: "Find Oslo\u2028for A.B(C, 7, in room 17", fields };
  add("a", [{ kind: "copy", from: 1, to: 1 }], { task });
  expect(await written({ stage: 2 })).toMatchObject([
    { instruction: "Find {value}\u2028for {user}, {age}, in room 17" },
  ]);
});

test("about one segment in twenty is held out, but never the only one", async () => {
  for (let index = 0; index < 200; index++) add(`s${index}`, [DONE]);
  const heldOut = (await written({ stage: 2 })).filter((row) => row.held_out).map((row) => row.segment);
  expect(Math.abs(heldOut.length - 10)).toBeLessThan(6);
  expect((await written({ stage: 2, only: heldOut.slice(0, 1) })).map((row) => row.held_out)).toEqual([false]);
});

test("too little variety is a warning, which goes at 5 keys, 3 apps, 20 instructions and 1% fills", async () => {
  const addNumber = (index, actions) =>
    add(`s${index}`, actions, {
      source: "recording",
      labelledBy: "model",
      app: `app${index < 19 ? index % 2 : 2}`,
      task: { instruction: `Task ${index}`, fields: [{ key: `key${index < 19 ? index % 4 : 4}`, value: "x" }] },
    });
  for (let index = 0; index < 19; index++) addNumber(index, Array(5).fill(CLICK));
  const { warnings } = await writeDataset({ stage: 2, pool, out });
  expect(warnings.join()).toMatch(
    /5 different field keys \(4\).*3 different apps \(2\).*20 .* \(19\).*fills \(0 of 95\)/,
  );
  expect(poolStats(pool).warnings).toEqual(warnings);
  addNumber(19, [FILL, CLICK, CLICK, CLICK, DONE]);
  add("generated", [DONE]);
  expect(await writeDataset({ stage: 2, pool, out, source: "recording" })).toMatchObject({ rows: 100, warnings: [] });
  expect(poolStats(pool)).toMatchObject({
    sources: { recording: 20, synth: 1 },
    labels: { "model-labelled": 20 },
    actions: { click: 98, fill: 1, done: 2 },
    stage2: { segments: 21, fieldKeys: 6, apps: 4, instructions: 21 },
  });
  expect(poolStats(pool, { app: "APP2" }).segments).toBe(1);
});

test("a task that idleness cut in parts has its DONE only at the marker", async () => {
  const parts = {
    a: [0, "idle"],
    b: [100, "idle"],
    c: [112, "idle"],
    d: [121, "marker"],
    e: [131, "idle"],
    f: [142, "stop"],
  };
  for (const [id, [second, end]] of Object.entries(parts))
    add(id, [CLICK, DONE], { source: "recording", recordedAt: second * 1000, durationMs: 8000, end });
  const rows = await written({ stage: 2 });
  expect(rows.map(({ segment, tokens }) => (tokens[0] === "DONE" ? "." : segment)).join("")).toBe("a.bcd.e.f.");
});

test("a damaged segment is named and left out, and the others are written", async () => {
  for (const id of ["broken", "whole"]) add(id, [DONE], { source: "recording" });
  writeFileSync(pool.pathOf("broken"), readFileSync(pool.pathOf("broken")).subarray(0, -1));
  const summary = await writeDataset({ stage: 1, pool, out });
  expect(summary).toMatchObject({ segments: 1, warnings: [expect.stringMatching(/"broken".*damaged/)] });
  await expect(written({ stage: 1, only: ["broken"] })).rejects.toThrow(/no usable segment.*"broken"/);
});

test("a recording with more fields than there are tokens loses only those fills", async () => {
  const fields = Array.from({ length: 66 }, (_, index) => ({ key: `k${index}`, value: "x" }));
  const fills = fields.map((_, field) => ({ kind: "fill", field }));
  add("long", [...fills, DONE], { source: "recording", task: { instruction: "Fill", fields } });
  expect(await writeDataset({ stage: 1, pool, out })).toMatchObject({
    rows: 65,
    warnings: [expect.stringMatching(/66 fields/)],
  });
});

test("a write that fails names the cause, and keeps the old file", async () => {
  writeFileSync(out, "old");
  await expect(written({ stage: 1 })).rejects.toThrow(/is empty/);
  add("a", [DONE, { kind: "fill", field: 70 }]);
  await expect(written({ stage: 1 })).rejects.toThrow(/Step 1 of segment "a" has no tokens/);
  expect(readFileSync(out, "utf8")).toBe("old");
  expect(readdirSync(dir).sort()).toEqual(["pool", "rows.jsonl"]);
});

test("rows in any order, with a BOM, any line ending and blank lines, sum to the same weights", () => {
  const row = fc.record({
    segment: fc.constantFrom("a", "é\u2028"),
    step: fc.nat(2),
    weight: fc.integer({ min: 1, max: 9 }),
  });
  const ends = fc.constantFrom("\n", "\r\n", "\r", "\n \n");
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), ends, fc.constantFrom("", "\ufeff"), (rows, end, mark) => {
      const groups = readText(mark + linesOf(rows).replaceAll("\n", end) + end);
      for (const { segment, step } of rows) {
        const sum = rows.reduce((total, r) => total + (r.segment === segment && r.step === step ? r.weight : 0), 0);
        const group = groups.find((candidate) => candidate.segment === segment);
        expect([group.pool, group.weights.get(step)]).toEqual([pool.dir, sum]);
      }
    }),
    { seed: 1 },
  );
});

test.each([
  [linesOf([{}, { version: 2 }]), /line 2: version: must be 1/],
  [linesOf([{ tokens: ["JUMP"] }]), /line 1: tokens.0: not a token/],
  [linesOf([{ weight: 0 }]), /line 1: weight/],
  [linesOf([{}, { held_out: true }]), /line 2: held_out differs/],
  ['\n{"value": hunter2', /line 2: not valid JSON; write one whole object a line, in UTF-8.$/],
  [Buffer.from(linesOf([{}]), "latin1"), /give a UTF-8 text file/],
  ["\n\n", /has no rows/],
])("a bad file is refused: %#", (text, message) => {
  expect(() => readText(text)).toThrow(message);
});

test("a path that is no file is named", () => {
  expect(() => readDataset(out)).toThrow(`${out} does not exist`);
  expect(() => readDataset(dir)).toThrow(`Cannot read ${dir}`);
});
