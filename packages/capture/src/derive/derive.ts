// Turns a recording into a segment: actions, each with the screen before it and its labels, and the form data.
import type { Action, Task } from "@gui-agent/actions";
import type { Eyes } from "@gui-agent/model";
import type { Segment, SegmentEnd } from "@gui-agent/store";
import type { Recording } from "../recording.js";
import { formDataOf } from "./fields.js";
import { gesturesOf, type InputGesture } from "./gestures.js";
import { type Interaction, inView, keyOf, movesOf } from "./moves.js";
import { type Snapshot, snapshotsAt, viewOf } from "./snapshots.js";
import { type DerivedStep, stepLabelsOf } from "./step-labels.js";
import { nextGrabAt, waitBetween } from "./waits.js";

/** These cut the work off, so a DONE there would teach stopping half-way. */
const CUT_SHORT: SegmentEnd[] = ["length", "pause", "blocked"];
const FINALLY = Number.POSITIVE_INFINITY;

function gesturesIn({ events, end }: Recording): InputGesture[] {
  const gestures = gesturesOf(events);
  // Leaving the program is no part of the task.
  while (end === "app" && /^(ALT_TAB|SUPER)$/.test(keyOf(gestures.at(-1)))) gestures.pop();
  return gestures;
}

/** A click that only leads to typing is for the same field. */
function fieldBehind(moves: Interaction[], index: number, fieldOf: Map<Interaction, number>): number | undefined {
  const [move, next] = [moves[index], moves[index + 1]];
  const leads = next?.typing && move.control.region && next.control.region === move.control.region;
  return fieldOf.get(move) ?? (leads ? fieldOf.get(next) : undefined);
}

/** With `task`, the person is taken to be working on it, and what they type is looked for among its fields. */
export async function deriveSegment(
  recording: Recording,
  eyes: Eyes,
  { task }: { task?: Task } = {},
): Promise<Segment> {
  const view = await viewOf(recording);
  const gestures = gesturesIn(recording).map((gesture) => inView(gesture, view));
  const starts = [...gestures.map(({ t }) => t), FINALLY];
  const looks = gestures.flatMap(({ until }, index) => nextGrabAt(until, starts[index + 1]) ?? []);
  const snapshots = await snapshotsAt(recording, view, eyes, [...starts, ...looks]);
  const snapshotAt = (moment: number) => snapshots.get(moment) as Snapshot;
  const moves = movesOf(gestures, starts.map(snapshotAt));
  const { fields, withheld, fieldOf } = formDataOf(moves, task?.fields ?? []);

  const steps: (DerivedStep & Snapshot)[] = [];
  const finished = !CUT_SHORT.includes(recording.end);
  for (const [index, move] of moves.entries()) {
    const { snapshot, control, until } = move;
    const field = fieldBehind(moves, index, fieldOf);
    const action: Action = move.action ?? { kind: "fill", field: field as number };
    steps.push({ ...snapshot, action, control, field });
    const next = moves.at(index + 1);
    const look = nextGrabAt(until, next?.t ?? FINALLY);
    if (look === undefined || !snapshots.has(look) || !(next || finished)) continue;
    const wait = waitBetween(look, snapshotAt(look), snapshotAt(next?.t ?? FINALLY), next?.control.region);
    if (wait) steps.push({ ...snapshotAt(look), action: wait });
  }
  if (finished && steps.length > 0) steps.push({ ...snapshotAt(FINALLY), action: { kind: "done" } });

  const labels = stepLabelsOf(steps);
  const instruction = task?.instruction ?? recording.instruction?.trim() ?? "";
  return {
    id: recording.id,
    source: "recording",
    app: recording.app,
    recordedAt: recording.startedAt,
    durationMs: recording.durationMs,
    end: recording.end,
    titles: [...new Set(recording.events.flatMap((event) => (event.type === "title" ? [event.title] : [])))],
    width: view.width,
    height: view.height,
    task: { instruction, fields },
    confidence: instruction ? 1 : 0,
    ...(instruction && { labelledBy: "person" }),
    ...(withheld.length > 0 && { withheld }),
    steps: steps.map(({ action, frame, scene }, index) => ({ action, frame, scene, labels: labels[index] })),
  };
}
