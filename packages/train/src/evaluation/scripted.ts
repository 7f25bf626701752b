// A policy that sees with a checkpoint's eyes and acts on the expert's word. What stops it is perception or the gate.
import { createView, type Task } from "@gui-agent/actions";
import type { Desk, Episode } from "@gui-agent/envs";
import { createAgent, parseRequest } from "@gui-agent/harness";
import { type Attempt, loadPolicy, type Policy, resolveCheckpoint } from "@gui-agent/model";
import { inView } from "../collect/expert.js";
import { isRight } from "../collect/move.js";
import type { ToolClient } from "./client.js";

/** `current` gives the episode that is on the desk. */
export async function connectScript(
  checkpoint: string,
  { display, screen: { bounds } }: Desk,
  auditLog: string,
  current: () => Episode | undefined,
  files?: string,
): Promise<ToolClient> {
  const trained = await loadPolicy(resolveCheckpoint(checkpoint));

  /** A second try at a task is given only some of its fields, perhaps under other keys, while the expert counts them all. */
  async function begin(task: Task): Promise<Attempt> {
    const placeOf = (index: number) => {
      const { value } = parseRequest(current()?.request).task.fields[index];
      return task.fields.findIndex((field) => field.value === value);
    };
    return {
      async next(scene, { struck = [] } = {}) {
        const labels = (await current()?.expert?.()) ?? { right: [], roles: [] };
        const right = inView(labels, createView(bounds, bounds.w / scene.width)).right.map((one) =>
          one.action.kind === "fill" ? { ...one, action: { ...one.action, field: placeOf(one.action.field) } } : one,
        );
        const given = ({ action }: (typeof right)[number]) => action.kind !== "fill" || action.field >= 0;
        const allowed = right.find((one) => given(one) && !struck.some((action) => isRight(action, [one])));
        return { action: allowed?.action ?? { kind: "escalate" }, confidence: 1 };
      },
      record() {},
    };
  }

  const policy: Policy = { ...trained, begin };
  const agent = await createAgent({ policy, display, auditLog, files, privateScreen: true });
  return { call: (request) => agent.execute(request), close: () => agent.close().then(trained.close) };
}
