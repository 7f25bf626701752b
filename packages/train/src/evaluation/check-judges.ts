// Proves a set's judges without a policy: a script does each task rightly, and some of them wrongly.
import { DESKTOP_SCREEN, type Episode, openDesk } from "@gui-agent/envs";
import { type Setting, screenFor } from "./options.js";
import { FORM_SETS, isFormSet, type RealForm, readRealForms } from "./real-forms.js";
import { type Selection, selectTrials } from "./selection.js";

/** `spoilt` is right but for one stray character. `idle` does nothing, and says that it is done. */
type Way = "right" | "spoilt" | "idle";

export type Check = { taskId: string; way: Way; problem?: string };

async function play({ script }: Episode, { goal, via = [], expect }: RealForm, way: Way): Promise<void> {
  if (way === "idle" || !script) return;
  for (const selector of via) await script.click(selector);
  if (expect) await script.enter(expect);
  if (way === "spoilt") await script.spoil();
  if (goal === "send") await script.send();
}

/** Every task is done rightly. The first of each source and goal is also done in the two wrong ways. */
export async function checkJudges(
  options: Selection & Setting & { set: string; forms?: string; onCheck?(check: Check): void },
): Promise<Check[]> {
  if (!isFormSet(options.set)) throw new Error(`Only ${FORM_SETS.join(", ")} have a scripted check.`);
  const tasks = selectTrials(readRealForms(options.set, options.forms), options);
  const { toolbar, layout } = options;
  const desk = await openDesk({ screen: screenFor(DESKTOP_SCREEN, options), offline: true, toolbar, layout });

  async function problemOf(task: RealForm, way: Way): Promise<string | undefined> {
    const episode = await task.reset(desk);
    try {
      await play(episode, task, way);
      const status = task.goal === "escalate" && way !== "idle" ? "escalated" : "done";
      const { faults } = await episode.judge({ status });
      if (way === "right") return faults.join("; ") || undefined;
      return faults.length === 0 ? "the judge passed it" : undefined;
    } finally {
      await episode.close?.();
    }
  }

  const checks: Check[] = [];
  try {
    for (const task of tasks) {
      const first = task === tasks.find(({ site, goal }) => site === task.site && goal === task.goal);
      for (const way of first ? (["right", "spoilt", "idle"] as const) : (["right"] as const)) {
        const problem = await problemOf(task, way).catch((error: Error) => error.message);
        checks.push({ taskId: task.taskId, way, problem });
        options.onCheck?.(checks[checks.length - 1]);
      }
    }
    return checks;
  } finally {
    await desk.close();
  }
}
