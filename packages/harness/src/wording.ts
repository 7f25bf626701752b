// An action in a few words, for people to follow a task by. A value is named by its position or its key, never shown.
import type { Action } from "@gui-agent/actions";

export function describeAction(action: Action, keys: string[] = []): string {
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
      return `fill in ${keys[action.field] ?? `value ${action.field + 1}`}`;
    case "copy":
      return `type words ${action.from + 1} to ${action.to + 1}`;
    default:
      return action.kind;
  }
}
