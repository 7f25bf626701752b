// The demo: a form is filled in in a private browser, and judged by what its server received.

import type { Frame } from "@gui-agent/actions";
import { closing } from "@gui-agent/common";
import { frameToPng } from "@gui-agent/desktop";
import { type AgentOptions, type CallOptions, createAgent, type Reply } from "@gui-agent/harness";
import { DEMO_REQUEST, serveDemoForm } from "./demo-form.js";

/** The picture shows the form as it was submitted, or else the final screen. */
export type Demo = { reply: Reply; picture?: Buffer; submissions: number; passed: boolean };

export async function runDemo({
  policy,
  gate,
  headless,
  ...call
}: Pick<AgentOptions, "policy" | "gate" | "headless"> & CallOptions): Promise<Demo> {
  using form = closing(await serveDemoForm());
  await using agent = closing(await createAgent({ policy, gate, headless, url: form.url, offline: true }));
  await agent.warmUp();
  let filled: Frame | undefined;
  const reply = await agent.execute(DEMO_REQUEST, {
    signal: call.signal,
    onStep(step) {
      if (step.action.kind === "click") filled = step.frame;
      return call.onStep?.(step);
    },
  });
  const verdict = form.verdict();
  const picture = filled && verdict.submissions > 0 ? await frameToPng(filled) : reply.screenshot;
  return { reply, picture, ...verdict };
}
