import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Action, contains, spanText } from "@gui-agent/actions";
import { Random } from "@gui-agent/common";
import { launchBrowser, pngToFrame } from "@gui-agent/desktop";
import { generatePage, isFinal, MAX_STEPS, showPage, synthesize } from "@gui-agent/envs";
import { stripOf } from "@gui-agent/model";
import { openPool } from "@gui-agent/store";
import fc from "fast-check";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { NETWORKS } from "../test/networks.js";
import { samplesOf } from "./batches/samples.js";

const browser = await launchBrowser({ width: 1280, height: 800, offline: true });
afterAll(() => browser.close());

async function follow(episode) {
  let action: Action | undefined;
  for (let step = 0; step < 2 * MAX_STEPS && !(action && isFinal(action)); step++) {
    action = (await episode.step(action)).labels.right[0].action;
  }
  return action;
}

test("a seed names one page, whose typed values all stand in its task", () => {
  const check = (seed) => {
    const { task, plan, ...page } = generatePage(seed);
    expect(generatePage(seed)).toEqual({ task, plan, ...page });
    expect(task.instruction).not.toMatch(/[\uE000\uE001]|undefined/);
    expect(new Set(task.fields.map(({ key }) => key)).size).toBe(task.fields.length);
    for (const { want, sources, ids } of plan.goals.filter(({ how }) => how === "enter")) {
      const [source] = sources;
      const given =
        "field" in source ? task.fields[source.field].value : spanText(task.instruction, source.from, source.to);
      expect(page.html).toContain(`id="${ids[0]}"`);
      // A sentence may give a date or a time in another form.
      if (!/^\d{4}-\d\d-\d\d$|^\d\d:\d\d$/.test(want)) expect(String(given)).toBe(want);
    }
  };
  fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 300 });
});

test("the expert completes each page that can be completed, and gives up on the others", async () => {
  const families = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const episode = await showPage(browser.page, generatePage(seed));
    const { plan, family } = episode.page;
    const hopeless = plan.impossible || plan.outcome === "refused";
    expect([seed, (await follow(episode)).kind, await episode.passed()]).toEqual([
      seed,
      hopeless ? "escalate" : "done",
      !plan.impossible,
    ]);
    families.add(family);
  }
  expect(families.size).toBeGreaterThan(10);
});

test("the judge fails a form that was left alone, or never submitted", async () => {
  const episode = await showPage(browser.page, generatePage(2, { plainForm: true }));
  expect(await episode.passed()).toBe(false);
  const submit = browser.page.locator(`#${episode.page.plan.goals.find(({ how }) => how === "press").ids[0]}`);
  await submit.evaluate((button) => button.addEventListener("click", (event) => event.stopPropagation()));
  await follow(episode);
  expect(await episode.passed()).toBe(false);
});

test("stored episodes have boxes that fit their screenshots, become samples, and are not made twice", async () => {
  const dir = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
  const pool = openPool(dir);
  onTestFinished(() => {
    pool.close();
    rmSync(dir, { recursive: true });
  });
  await synthesize({ pool, episodes: 6 });
  for (const { id } of pool.list()) {
    const segment = pool.read(id, { frames: true });
    const step = segment.steps.find(({ frame }) => frame);
    const frame = await pngToFrame(step.frame);
    const lines = step.elements.filter(({ text, inexact }) => text.length > 2 && !inexact);
    for (const { box } of lines) expect(Math.max(...stripOf(frame, box).ink)).toBe(255);
    for (const { action, targets } of segment.steps.flatMap(({ labels }) => labels.right)) {
      if (action.kind === "click") expect(contains(targets[0], action.at)).toBe(true);
    }
    const weights = new Map(segment.steps.map((_, index) => [index, 1]));
    // A rollout without mentions is never varied into a shorter task.
    const samples = await samplesOf(
      { ...segment, source: "rollout", mentions: undefined },
      weights,
      new Random(1),
      NETWORKS,
    );
    expect(samples.length).toBeGreaterThan(segment.steps.length * 0.7);
  }
  pool.add({ ...pool.read("synth-0"), app: "kept" });
  await synthesize({ pool, episodes: 7 });
  expect([pool.list().length, pool.read("synth-0").app]).toEqual([7, "kept"]);
});
