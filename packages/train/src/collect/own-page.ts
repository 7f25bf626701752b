// One run on a page of the user's, where corrections come from a vision model, from a person, or from nobody.

import type { Task } from "@gui-agent/actions";
import type { Chat } from "@gui-agent/common";
import { closing } from "@gui-agent/common";
import type { Desk, Env } from "@gui-agent/envs";
import { checkCriteria, parseRequest } from "@gui-agent/harness";
import type { Segment } from "@gui-agent/store";
import type { Capture } from "./capture.js";
import { creditedSteps, outcomeOf, type RolloutEnding } from "./credit.js";
import { entering, type Move, NOTHING_RIGHT } from "./move.js";
import { type PlayOptions, play } from "./play.js";
import { type Rollout, sizeOf, stopOf } from "./rollout.js";
import { modelExpert } from "./vision-model.js";

export type OwnPageOptions = Omit<PlayOptions, "screen" | "expert" | "maxSteps"> & {
  capture?: Capture;
  chat?: Pick<Chat, "ask">;
  /** How long to wait for a person's next press. Without it, nobody is watched for. */
  takeoverS?: number;
  log(line: string): void;
};

const MAX_STEPS = 120;
/** Added to a task's time for each answer that a model may have to give. */
const ANSWER_S = 30;

/** Typing that the task does not hold is dropped: it may be a password, and the policy could not repeat it. */
function movesOfPerson({ steps, task: typed }: Segment, task: Task): Move[] {
  const moves: Move[] = [];
  // Their labels are left out, since those take the controls that the policy had filled for unwanted ones.
  for (const { action: made, scene, frame } of steps) {
    const own = made.kind === "fill" && made.field >= task.fields.length;
    const action = own ? entering(String(typed.fields[made.field].value), task) : made;
    const last = moves.at(-1);
    if (action) moves.push({ action, scene, frame, teacher: "person", corrected: true });
    else if (last) last.labels = NOTHING_RIGHT;
  }
  return moves;
}

export async function runOwnPage(env: Env, desk: Desk, options: OwnPageOptions): Promise<Rollout> {
  const { policy, chat, takeoverS, log } = options;
  const recordedAt = Date.now();
  const blank = { source: "rollout", app: "browser", confidence: 1, recordedAt } as const;
  const opened = await env.reset(desk).catch((error: Error) => error);
  if (opened instanceof Error) {
    // The rest of Playwright's message is its call log.
    const error = `Its page did not open: ${opened.message.split("\n")[0]}`;
    const segment = {
      ...blank,
      ...sizeOf([], desk.screen),
      id: "",
      task: { instruction: "", fields: [] },
      steps: [],
    };
    return { segment, moves: [], outcome: "failed", stopReason: "error", error };
  }
  const { request, judge } = opened;
  const { task, successCriteria, timeoutS } = parseRequest(request);
  const shouldEscalate = env.shouldEscalate ?? false;
  await using _episode = closing({ close: async () => opened.close?.() });
  await using watch =
    takeoverS === undefined ? undefined : await options.capture?.watchForPerson(desk.display).then(closing);
  if (watch) log(`${env.taskId}: click or type on display ${desk.display} to take over.`);
  const signal = AbortSignal.any([options.signal, watch?.tookOver].filter((given) => given !== undefined));
  const { reply, moves } = await play(
    { task, successCriteria, timeoutS: timeoutS + (chat ? ANSWER_S * MAX_STEPS : 0) },
    {
      ...options,
      screen: watch?.screen ?? desk.screen,
      expert: chat && modelExpert(chat, task, signal),
      maxSteps: MAX_STEPS,
      signal,
    },
  );

  const shows = (step: number): boolean | undefined => {
    const scene = moves.at(step)?.scene;
    return (successCriteria && scene ? checkCriteria(successCriteria, scene).met : null) ?? undefined;
  };
  async function endingOf(met: boolean | undefined, said = reply): Promise<RolloutEnding> {
    const { faults, judgedBy } = await judge(said);
    if (judgedBy === "page") return { achieved: faults.length === 0, shouldEscalate };
    // Criteria that held before the first action prove nothing.
    return { achieved: met && shows(0) ? undefined : met, shouldEscalate };
  }
  let ending = await endingOf(reply.verified.met ?? undefined);
  let stop = stopOf(reply);

  const needsHelp = ["failed", "unverified"].includes(outcomeOf(moves, ending)) && !stop.error;
  if (watch && takeoverS && (needsHelp || watch.tookOver.aborted)) {
    const why = watch.tookOver.aborted ? "the policy has stopped for you" : `the policy stopped (${stop.stopReason})`;
    log(`${env.taskId}: ${why}. Finish the task; the run ends after ${takeoverS} s without input.`);
    const shown = await watch.segment(task, policy.eyes(), takeoverS * 1000, options.signal);
    if (shown) {
      moves.push(...movesOfPerson(shown, task));
      ending = await endingOf(shows(-1), { ...reply, status: "done", stop_reason: "done" });
      stop = { stopReason: "taken_over" };
    }
  }

  const steps = creditedSteps(moves, ending);
  const [id, durationMs] = [`rollout-${reply.rollout_id}`, Date.now() - recordedAt];
  const segment = { ...blank, ...sizeOf(moves, desk.screen), id, task, durationMs, steps };
  return { segment, moves, outcome: outcomeOf(moves, ending), ...stop };
}
