// Proves a set's judges without a policy: a script does each task rightly, and some of them wrongly.
import { DESKTOP_SCREEN, type Desk, type EnvName, type Episode, openDesk, type Verdict } from "@gui-agent/envs";
import { type Setting, screenFor } from "./options.js";
import { FORM_SETS, isFormSet, type RealForm, readRealForms } from "./real-forms.js";
import { type Selection, selectTrials } from "./selection.js";
import { readSubtasks } from "./subtasks.js";

/** `spoilt` is right but for one stray character. `idle` does nothing, and says that it is done. */
type Way = "right" | "spoilt" | "idle";

export type Check = { taskId: string; way: Way; problem?: string };

type Trial = Pick<EnvName, "taskId"> & { way: Way; run(desk: Desk): Promise<Verdict> };

async function judged<Kind extends Episode>(episode: Kind, escalates: boolean, play: (episode: Kind) => Promise<void>) {
  try {
    await play(episode);
    return await episode.judge({ status: escalates ? "escalated" : "done" });
  } finally {
    await episode.close?.();
  }
}

async function play({ script }: Episode, { goal, via = [], expect }: RealForm, way: Way): Promise<void> {
  if (way === "idle" || !script) return;
  for (const selector of via) await script.click(selector);
  if (expect) await script.enter(expect);
  if (way === "spoilt") await script.spoil();
  if (goal === "send") await script.send();
}

/** Every task is done rightly. The first of each source and goal is also done in the two wrong ways. */
const formTrials = (tasks: RealForm[]): Trial[] =>
  tasks.flatMap((task) => {
    const first = task === tasks.find(({ site, goal }) => site === task.site && goal === task.goal);
    const ways: Way[] = first ? ["right", "spoilt", "idle"] : ["right"];
    return ways.map((way) => ({
      taskId: task.taskId,
      way,
      run: async (desk: Desk) =>
        judged(await task.reset(desk), task.goal === "escalate" && way !== "idle", (one) => play(one, task, way)),
    }));
  });

/** Every task is done by its solution, and left undone. */
const subtaskTrials = (selection: Selection): Trial[] =>
  selectTrials(readSubtasks(), selection).flatMap((task) =>
    (["right", "idle"] as const).map((way) => ({
      taskId: task.taskId,
      way,
      run: async (desk: Desk) =>
        judged(await task.reset(desk), way === "right" && task.shouldEscalate === true, async ({ solve }) => {
          if (way === "right") await solve();
        }),
    })),
  );

export async function checkJudges(
  options: Selection & Setting & { set: string; forms?: string; onCheck?(check: Check): void },
): Promise<Check[]> {
  const { set, toolbar, layout } = options;
  if (!isFormSet(set) && set !== "subtasks")
    throw new Error(`Only ${FORM_SETS.join(", ")} and subtasks have a scripted check.`);
  const trials = isFormSet(set)
    ? formTrials(selectTrials(readRealForms(set, options.forms), options))
    : subtaskTrials(options);
  const desk = await openDesk({ screen: screenFor(DESKTOP_SCREEN, options), offline: true, toolbar, layout });
  const checks: Check[] = [];
  try {
    for (const { taskId, way, run } of trials) {
      const problem = await run(desk).then(
        ({ faults }) =>
          way === "right" ? faults.join("; ") || undefined : faults.length === 0 ? "the judge passed it" : undefined,
        (error: Error) => error.message,
      );
      checks.push({ taskId, way, problem });
      options.onCheck?.(checks[checks.length - 1]);
    }
    return checks;
  } finally {
    await desk.close();
  }
}
