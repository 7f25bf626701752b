// A `synth:` line of a task file is judged by its generated page.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DESKTOP_SCREEN, isFinal, MAX_STEPS, openDesk } from "@gui-agent/envs";
import { expect, onTestFinished, test } from "vitest";
import { taskFileSet } from "./task-file.js";

const reply = (status) => ({ status, stop_reason: "done", summary: "" });

test("a generated page fails a bare claim of success, and passes its expert's work", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gui-agent-eval-"));
  const desk = await openDesk({ screen: DESKTOP_SCREEN, offline: true });
  onTestFinished(() => desk.close().then(() => rmSync(folder, { recursive: true })));
  const file = join(folder, "tasks.jsonl");
  writeFileSync(file, '{"task_id": "generated", "url": "synth:1", "timeout_s": 7}');

  const outcomes = [];
  for (const env of taskFileSet(file, { first: 0, count: 4 }).envs) {
    const episode = await env.reset(desk);
    const { request, judge } = episode;
    expect(request).toMatchObject({ instruction: episode.page.task.instruction, timeout_s: 7 });
    let [{ action }] = (await episode.expert()).right;
    if (action.kind !== "done") expect((await judge(reply("done"))).faults).toHaveLength(1);
    for (let step = 0; step < MAX_STEPS && !isFinal(action); step++) {
      [{ action }] = (await episode.step(action)).labels.right;
    }
    outcomes.push(await judge(reply(action.kind === "done" ? "done" : "escalated")));
  }
  expect(outcomes.flatMap(({ faults }) => faults)).toEqual([]);
  expect(outcomes.map(({ judgedBy }) => judgedBy)).toContain("page");
});
