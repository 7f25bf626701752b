// Checkpoints: whole ones load, and damaged, mismatched or half-written ones never pass for something else.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cacheFolder, dataFolder, installRoot, stateFolder } from "@gui-agent/common";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  DOWNLOADED_ENCODER,
  encoderIn,
  NETWORKS,
  readCheckpoint,
  resolveCheckpoint,
  writeCheckpoint,
} from "./checkpoint.js";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});

let root: string;
let dir: string;
beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "checkpoint-"));
  dir = join(root, "runs", "best");
  write("old");
});
afterEach(() => {
  fs.renameSync.mockReset();
  vi.unstubAllEnvs();
  fs.rmSync(root, { recursive: true });
});

const contentOf = (tag) => NETWORKS.map((network) => `${network} ${tag}`);
const read = () => Object.values(readCheckpoint(dir, "layout").files).map(String);
const edit = (name, change) => fs.writeFileSync(join(dir, name), change(fs.readFileSync(join(dir, name), "utf8")));
const tidy = ["checkpoint.json", ...NETWORKS.map((network) => `${network}.onnx`)].sort();

function write(tag, encoder = DOWNLOADED_ENCODER) {
  const files = Object.fromEntries(NETWORKS.map((network) => [network, join(root, network)]));
  for (const network of NETWORKS) fs.writeFileSync(files[network], `${network} ${tag}`);
  return writeCheckpoint(dir, { files, encoder, features: "layout", training: { tag } });
}

test("what was written is read", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (tag) => {
      const manifest = write(tag);
      expect(readCheckpoint(dir, "layout").manifest).toEqual(manifest);
      expect(read()).toEqual(contentOf(tag));
      expect(fs.readdirSync(dir).sort()).toEqual(tidy);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("a write that stops at any step leaves the old checkpoint or the new, and the next one tidies up", async () => {
  const { renameSync } = await vi.importActual("node:fs");
  for (let allowed = 0; allowed <= 2 * NETWORKS.length; allowed++) {
    let renames = 0;
    fs.renameSync.mockImplementation((from, to) => {
      if (renames++ === allowed) throw new Error("power cut");
      renameSync(from, to);
    });
    expect(() => write("new")).toThrow("power cut");
    expect(read()).toEqual(contentOf(allowed > NETWORKS.length ? "new" : "old"));
    write("old");
    expect(fs.readdirSync(dir).sort()).toEqual(tidy);
  }
});

test("a checkpoint of version 1 has the downloaded encoder", () => {
  edit("checkpoint.json", (text) => JSON.stringify({ ...JSON.parse(text), version: 1, encoder: undefined }));
  expect(readCheckpoint(dir, "layout").encoder).toBe(DOWNLOADED_ENCODER);
});

test("a checkpoint keeps a copy of its own encoder, and checks it", () => {
  expect(() => encoderIn(root)).toThrow("No text encoder in");
  for (const name of ["encoder.onnx", "encoder.json"]) fs.writeFileSync(join(root, name), name);
  write("new", encoderIn(root));
  const own = { encoder: join(dir, "encoder.onnx"), "encoder.json": join(dir, "encoder.json") };
  expect([readCheckpoint(dir, "layout").encoder, encoderIn(dir)]).toEqual([own, own]);
  edit("encoder.json", (text) => text.slice(1));
  expect(read).toThrow("encoder.json fails its checksum");
});

test("a manifest saved on Windows is the same manifest", () => {
  edit("checkpoint.json", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`);
  expect(read()).toEqual(contentOf("old"));
});

test.each([
  [{ version: 3 }, /format 3, newer than 2/],
  [{ encoder: "other" }, /damaged: checkpoint.json encoder/],
  [{ encoder: "own" }, /damaged: checkpoint.json sha256.encoder/],
  [{ signature: "other" }, /its action vocabulary is "other"/],
  [{ features: "other" }, /its feature layout is "other", not "layout"/],
  [{ sha256: {} }, /damaged: checkpoint.json sha256/],
])("a manifest with %j is refused", (changes, message) => {
  edit("checkpoint.json", (text) => JSON.stringify({ ...JSON.parse(text), ...changes }));
  expect(read).toThrow(message);
});

test.each(["", "{", "null", "[]"])("a manifest of %j is damaged", (text) => {
  edit("checkpoint.json", () => text);
  expect(read).toThrow(/is damaged: checkpoint.json/);
});

test.each(NETWORKS)("a changed or missing %s is named", (network) => {
  edit(`${network}.onnx`, (text) => text.slice(1));
  expect(read).toThrow(`${network}.onnx fails its checksum`);
  fs.rmSync(join(dir, `${network}.onnx`));
  expect(read).toThrow(`${network}.onnx is missing`);
});

test("a folder that is no checkpoint says what to name", () => {
  expect(() => readCheckpoint(root, "layout")).toThrow(/No checkpoint in .*"shipped"/);
});

test("the shipped weights are in the install, and other folders follow XDG", () => {
  expect(JSON.parse(fs.readFileSync(join(installRoot, "package.json"), "utf8")).name).toBe("gui-agent");
  expect(resolveCheckpoint("shipped")).toBe(join(installRoot, "packages/model/weights"));
  expect(resolveCheckpoint("./shipped")).toBe(join(process.cwd(), "shipped"));
  for (const kind of ["DATA", "STATE", "CACHE"]) vi.stubEnv(`XDG_${kind}_HOME`, `/${kind}`);
  expect([dataFolder(), stateFolder(), cacheFolder()]).toEqual([
    "/DATA/gui-agent",
    "/STATE/gui-agent",
    "/CACHE/gui-agent",
  ]);
});
