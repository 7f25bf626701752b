// The guard, the loop, and the MCP tool in front of them.
export { type Agent, type AgentOptions, createAgent, executeLowLevelTask } from "./agent.js";
export { inspect } from "./check/inspect.js";
export type { Run } from "./check/ledger.js";
export { checkCriteria } from "./criteria.js";
export { type AuditEntry, defaultAuditLog } from "./guard/audit.js";
export { RULES } from "./guard/gate.js";
export { DEFAULT_MAX_ACTIONS, DEFAULT_RATE, Guard, type GuardOptions, type Outcome, type Rule } from "./guard/guard.js";
export { type Performance, performAction } from "./hands/perform.js";
export { type Look, Lookout } from "./lookout.js";
export type { Coach, Step } from "./loop.js";
export { serve } from "./mcp/server.js";
export { STEP_TOOLS } from "./mcp/step-tools.js";
export { TOOL, TOOL_NAME } from "./mcp/tool.js";
export { FIRST_LOOK, type Pace, paceAfter } from "./pace.js";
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
  requestSchema,
} from "./request.js";
export { type Reply, type Result, resultSchema, resultText, type StopReason } from "./result.js";
export { type CallOptions, type RunOptions, runTask } from "./run.js";
export { MIN_CONFIDENCE } from "./steps/aim.js";
export { type ClickOptions, type ClickReport, click } from "./steps/click.js";
export { describeAction } from "./wording.js";
