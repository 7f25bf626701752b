// A `synth:` line of a task file is judged by its generated page.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser } from "@gui-agent/desktop";
import { isFinal, MAX_STEPS, openEpisode } from "@gui-agent/envs";
import { expect, onTestFinished, test, vi } from "vitest";
import { taskFileSet } from "./task-file.js";

// The real generator runs. The spy only lets the test reach the expert of the page that was opened.
vi.mock("@gui-agent/envs", { spy: true });

const reply = (status) => ({ status, stop_reason: "done", summary: "" });

test("a generated page fails a bare claim of success, and passes its expert's work", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gui-agent-eval-"));
  const browser = await launchBrowser({ width: 1280, height: 800, offline: true });
  onTestFinished(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  const file = join(folder, "tasks.jsonl");
  writeFileSync(file, '{"task_id": "generated", "url": "synth:1", "timeout_s": 7}');

  const outcomes = [];
  for (const trial of taskFileSet(file, { first: 0, count: 4 }).trials) {
    const { request, judge } = await trial.open(await browser.context.newPage());
    const episode = await openEpisode.mock.results.at(-1).value;
    expect(request).toMatchObject({ instruction: episode.task.instruction, timeout_s: 7 });
    let [{ action }] = (await episode.advise()).right;
    if (action.kind !== "done") expect((await judge(reply("done"))).faults).toHaveLength(1);
    for (let step = 0; step < MAX_STEPS && !isFinal(action); step++) {
      [{ action }] = (await episode.step(action)).lesson.right;
    }
    outcomes.push(await judge(reply(action.kind === "done" ? "done" : "escalated")));
  }
  expect(outcomes.flatMap(({ faults }) => faults)).toEqual([]);
  expect(outcomes.map(({ judgedBy }) => judgedBy)).toContain("page");
});
