// The loop's decisions, with its three steps replaced. tests/pipeline.test.ts runs a real round.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { loopRounds } from "./rounds.js";

const dir = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
afterAll(() => rmSync(dir, { recursive: true }));

/** A checkpoint is named after the rounds that made it, and these are its scores on the two sets. */
const SCORES = { "0": [5, 5], "0+1": [5, 6], "0+1+2": [9, 5], "0+1+3": [6, 6] };
const nameOf = (checkpoint) => readFileSync(join(checkpoint, "name"), "utf8");
const trainedOn = [];

function checkpointAt(folder, name) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "name"), name);
  return folder;
}

vi.mock("./collect.js", () => ({
  async collect({ out, policy, firstSeed }) {
    mkdirSync(join(out, ".."), { recursive: true });
    writeFileSync(out, `${nameOf(policy)}@${firstSeed} `);
    return { runs: [], earlier: 0, rows: 1 };
  },
}));
vi.mock("../stages.js", () => ({
  async trainStage({ data, init, out }) {
    trainedOn.push(readFileSync(data, "utf8").trim());
    return checkpointAt(join(out, "best"), `${nameOf(init)}+${basename(out).at(-1)}`);
  },
}));
vi.mock("../evaluation/evaluate.js", () => ({
  loadSet: () => ({ envs: [] }),
  evaluate: async ({ set, policy }) => ({ results: { totals: { passed: SCORES[nameOf(policy)][set], total: 10 } } }),
}));

test("a round is kept only if it is no worse on any set, and a loop goes on where it stopped", async () => {
  const out = join(dir, "loop");
  const options = { episodes: 10, firstSeed: 0, init: checkpointAt(join(dir, "init"), "0"), sets: ["0", "1"], out };
  expect(nameOf(await loopRounds({ ...options, rounds: 2 }))).toBe("0+1");
  expect(existsSync(join(out, "round-2", "best"))).toBe(false);
  expect(nameOf(await loopRounds({ ...options, rounds: 3 }))).toBe("0+1+3");
  expect(trainedOn).toEqual(["0@0", "0@0 0+1@10", "0@0 0+1@10 0+1@20"]);
  await expect(loopRounds({ ...options, rounds: 4, sets: ["0"] })).rejects.toThrow("another --init or --set");
});
