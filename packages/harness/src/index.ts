// The loop, the gate, the guard, and the MCP tool in front of them.
export { type Agent, type AgentOptions, createAgent, executeLowLevelTask } from "./agent.js";
export type { Intervention } from "./chooser.js";
export { seekKeys } from "./executor/entry.js";
export { resolve } from "./executor/resolve.js";
export { checkCriteria } from "./gate/criteria.js";
export type { AuditEntry } from "./guard/audit.js";
export { DEFAULT_MAX_ACTIONS, DEFAULT_RATE, Guard } from "./guard/guard.js";
export { RULES } from "./guard/rules.js";
export type { Step } from "./loop.js";
export { listTools, serve } from "./mcp/server.js";
export { TOOL_NAME } from "./mcp/tool.js";
export { type Observation, ScreenObserver } from "./observer.js";
export { replayAnimation } from "./replay/animation.js";
export { findReplay } from "./replay/find.js";
export { replayPage } from "./replay/page.js";
export {
  DEFAULT_TIMEOUT_S,
  type FormData,
  type Job,
  parseRequest,
  type Request,
  RequestError,
} from "./request.js";
export { type Reply, type Result, resultSchema, resultText, type StopReason } from "./result.js";
export { type CallOptions, runTask } from "./run.js";
export { FIRST_LOOK, settleAfter } from "./settling.js";
export { MIN_CONFIDENCE } from "./steps/aim.js";
export { type ClickOptions, type ClickReport, click } from "./steps/click.js";
export { describeAction } from "./wording.js";
