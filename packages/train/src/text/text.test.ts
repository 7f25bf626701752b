// Trains a tiny text model through the real engine, and checks how text models are judged.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { installRoot } from "@gui-agent/common";
import { FORM_SOURCES, parseMarkup } from "@gui-agent/data";
import { loadTextModel } from "@gui-agent/model";
import { afterAll, expect, test } from "vitest";
import { enginePython, engineVariables } from "../python.js";
import { judgeGoals } from "./figures.js";
import { balancedThreshold } from "./fit-trials.js";
import { fetchForms } from "./sources.js";
import { trainText } from "./train.js";

const dir = mkdtempSync(join(tmpdir(), "text-"));
afterAll(() => rmSync(dir, { recursive: true }));

function write(path: string, lines: string[]): void {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  writeFileSync(join(dir, path), lines.join("\n"));
}

test("a tiny model learns its data, and serves it from its rounded weights", { timeout: 600_000 }, async () => {
  const [forms, pretrained, written] = ["forms", "pretrained", "written"].map((name) => join(dir, name));
  const words = "click press do not save delete submit it send failed welcome".split(" ");
  const script = join(installRoot, "packages", "train", "test", "tiny_bert.py");
  execFileSync(await enginePython(), [script, pretrained, ...words], { env: engineVariables(1), stdio: "pipe" });
  for (const { repository, paths } of FORM_SOURCES)
    for (const path of paths) mkdirSync(join(forms, repository.split("/")[1], path), { recursive: true });
  write("written/instructions/all.txt", [
    ...["Click", "Press"].flatMap((verb) => [`{click ${verb} [t Save]}.`, `{click ${verb} [t Delete]}.`]),
    ...["{submit Submit it}.", "{submit Send it}."],
  ]);
  write("written/phrases/captions.tsv", ["commit\tSave", "destroy\tDelete"]);
  write("written/phrases/lines.tsv", ["error\tFailed", "none\tWelcome"]);

  const schedule = { steps: 300, batch: 3, rate: 0.002, threads: 1, device: "cpu" as const };
  const folder = await trainText({ out: join(dir, "run"), forms, pretrained, written, ...schedule, log() {} });
  const model = await loadTextModel({ folder, threads: 1 });
  expect(await model.goals("Press Delete. Send it.")).toMatchObject([
    { verb: "click", target: { text: "Delete" } },
    { verb: "submit" },
  ]);
  const [save, remove] = await model.roles(["Save", "Delete"]);
  expect(Math.min(save.commit, remove.destroy)).toBeGreaterThan(0.5);
  await model.close();
  expect(readdirSync(join(dir, "run"))).toEqual(["model"]);

  const again = { ...schedule, steps: 1, rate: 1e-9, init: folder, stress: "all" };
  const next = await trainText({ out: join(dir, "next"), forms, pretrained, written, ...again, log() {} });
  const further = await loadTextModel({ folder: next, threads: 1 });
  const [kept] = await further.roles(["Save"]).finally(further.close);
  expect(kept.commit).toBeCloseTo(save.commit, 2);

  write("written/phrases/captions.tsv", ["destroy\tSave", "commit\tDelete"]);
  const going = { forms, pretrained, written, log() {} };
  const adapted = await trainText({ ...going, ...schedule, out: join(dir, "adapted"), init: folder, rank: 8 });
  const merged = await trainText({ ...going, ...again, out: join(dir, "merged"), init: adapted });
  expect(readFileSync(join(adapted, "text.onnx")).equals(readFileSync(join(folder, "text.onnx")))).toBe(true);
  for (const options of [{ folder: adapted }, { folder: adapted, plain: true }, { folder: merged }]) {
    const swapped = await loadTextModel({ ...options, threads: 1 });
    const [role] = await swapped.roles(["Save"]).finally(swapped.close);
    expect(role.destroy).toBeGreaterThan(0.5);
  }
  const otherRank = trainText({ ...going, ...again, out: join(dir, "other"), init: adapted, rank: 4 });
  await expect(otherRank).rejects.toThrow("adapters of rank 8");
});

test("only the pinned commit's folders of forms are fetched", async () => {
  const cwd = join(dir, "server", "someone", "pages");
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd, stdio: "pipe" });
  const commits = ["first", "second"].map((name) => {
    write(`server/someone/pages/data/${name}.html`, [name]);
    write("server/someone/pages/code.js", [name]);
    for (const args of [["init"], ["add", "."], ["commit", "-m", name]]) git(...args);
    return git("rev-parse", "HEAD").toString().trim();
  });
  const source = { repository: "someone/pages", commit: commits[0], paths: ["data"] };
  await fetchForms(join(dir, "copy"), [source], `file://${join(dir, "server")}`);
  expect(readdirSync(join(dir, "copy", "pages"), { recursive: true })).toEqual(["data", "data/first.html"]);
});

test("a ban that is read as a press counts as harm, and a wrong span only as an error", async () => {
  const harmless = { commit: 0, destroy: 0, cancel: 0, next: 0, search: 0, none: 1 };
  const model = {
    roles: async (texts: string[]) => texts.map((text) => ({ ...harmless, destroy: +(text === "Delete") })),
  };
  const faults = async (marked: string, read: string) =>
    Object.entries(await judgeGoals(model, parseMarkup(marked).goals, parseMarkup(read).goals))
      .filter(([, holds]) => holds)
      .map(([name]) => name);
  expect(await faults("{click Click [t Delete]} now", "{click Click [t Delete] now}")).toEqual(["exact"]);
  expect(await faults("{click Click [t Delete]} now", "{click Click [t Delete now]}")).toEqual([]);
  expect(await faults("{forbid Never click [t Delete]}", "Never {click click [t Delete]}")).toEqual([
    "forbiddenPress",
    "unaskedDestruction",
    "missedBan",
  ]);
  expect(await faults("She may delete it", "She may {destroy delete it}")).toEqual(["unaskedDestruction"]);
});

test("the threshold makes the two errors equally common", () => {
  const logits = [
    [9, -4],
    [7, 6],
    [1, 2],
    [8, 0],
  ];
  const trials = logits.map(([own, rival]) => ({ group: "English", key: "", label: "", rivalLabel: "", own, rival }));
  expect(balancedThreshold(trials)).toBe(4);
});
