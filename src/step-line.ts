// One line for each action, for people to follow a task by. Values are named by position, never shown.
import { describeAction, type Step } from "@gui-agent/harness";

export function stepLine({ action, outcome, timings }: Step): string {
  const times = (["see", "decide", "act"] as const).map((part) => `${part} ${timings[part].toFixed(0).padStart(3)} ms`);
  const fate = outcome.kind === "blocked" ? `blocked: ${outcome.rule}` : outcome.kind;
  return [describeAction(action).padEnd(26), ...times, ...(fate === "sent" ? [] : [fate])].join("  ");
}
