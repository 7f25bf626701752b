// One line for each action, for people to follow a task by. Values are named by position, never shown.
import type { Action } from "@gui-agent/actions";
import type { Step } from "@gui-agent/harness";

function describe(action: Action): string {
  switch (action.kind) {
    case "click":
      return `${action.how === "single" ? "" : `${action.how} `}click at ${action.at.x}, ${action.at.y}`;
    case "drag":
      return `drag ${action.phase} at ${action.at.x}, ${action.at.y}`;
    case "nudge":
    case "scroll":
      return `${action.kind} by ${action.dx}, ${action.dy}`;
    case "key":
      return `press ${action.key}`;
    case "wait":
      return `wait ${action.ms} ms`;
    case "fill":
      return `fill in value ${action.field + 1}`;
    case "copy":
      return `type words ${action.from + 1} to ${action.to + 1}`;
    default:
      return action.kind;
  }
}

export function stepLine({ action, outcome, timings }: Step): string {
  const times = (["see", "decide", "act"] as const).map((part) => `${part} ${timings[part].toFixed(0).padStart(3)} ms`);
  const fate = outcome.kind === "blocked" ? `blocked: ${outcome.rule}` : outcome.kind;
  return [describe(action).padEnd(26), ...times, ...(fate === "sent" ? [] : [fate])].join("  ");
}
