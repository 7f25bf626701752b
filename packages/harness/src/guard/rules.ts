// The guard's rules by name, and what can become of an action.
export const RULES = {
  action_limit: "the task has used up its actions",
  invalid_action: "the action cannot be carried out",
  escape_chord: "the key would close or leave the application",
  destructive_text: "the text looks like a destructive command",
  outside_region: "the input could land outside the allowed region",
  unknown_window: "no known application is in front; open the target and give it the focus",
  no_window_there: "the point is beside the application's windows, on the bare desktop",
  blocked_app: "the application is on the blocklist",
  focus_changed: "another window took the focus",
} as const;
export type Rule = keyof typeof RULES;

/** A press is `withdrawn` if a second look finds something else under the pointer. */
export type Outcome = { kind: "sent" | "dry_run" | "interrupted" | "withdrawn" } | { kind: "blocked"; rule: Rule };
