// A policy that sees with a checkpoint's eyes and takes the expert's actions. What stops it is perception or the gate.
import { type Action, createView } from "@gui-agent/actions";
import type { Desk, Episode } from "@gui-agent/envs";
import { createAgent } from "@gui-agent/harness";
import { loadPolicy, type Policy, resolveCheckpoint, type Scene } from "@gui-agent/model";
import { inView } from "../collect/expert.js";
import { isRight } from "../collect/move.js";
import type { ToolClient } from "./client.js";

/** `current` gives the episode that is on the desk. */
export async function connectScript(
  checkpoint: string,
  { display, screen: { bounds } }: Desk,
  auditLog: string,
  current: () => Episode | undefined,
): Promise<ToolClient> {
  const trained = await loadPolicy(resolveCheckpoint(checkpoint));

  async function next(scene: Scene, { struck = [] }: { cached?: boolean; struck?: Action[] } = {}) {
    const lesson = (await current()?.expert?.()) ?? { right: [], roles: [] };
    const { right } = inView(lesson, createView(bounds, bounds.w / scene.width));
    const allowed = right.find((one) => !struck.some((action) => isRight(action, [one])));
    return { action: allowed?.action ?? { kind: "escalate" as const }, confidence: 1 };
  }

  const policy: Policy = { ...trained, begin: async (task) => ({ ...(await trained.begin(task)), next }) };
  const agent = await createAgent({ policy, display, auditLog, privateScreen: true });
  return { call: (request) => agent.execute(request), close: () => agent.close().then(trained.close) };
}
