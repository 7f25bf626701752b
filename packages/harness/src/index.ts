// The guard, the loop, and the MCP tool in front of them.
export { type Agent, type AgentOptions, createAgent, executeLowLevelTask } from "./agent.js";
export { checkCriteria } from "./criteria.js";
export { type AuditEntry, defaultAuditLog } from "./guard/audit.js";
export { DEFAULT_MAX_ACTIONS, DEFAULT_RATE, Guard, type GuardOptions, type Outcome, type Rule } from "./guard/guard.js";
export { type Performance, performAction } from "./hands/perform.js";
export { type Look, Lookout } from "./lookout.js";
export type { Coach, Step } from "./loop.js";
export { serve } from "./mcp/server.js";
export { TOOL, TOOL_NAME } from "./mcp/tool.js";
export { FIRST_LOOK, type Pace, paceAfter } from "./pace.js";
export { openPrivateBrowser, type PrivateBrowser } from "./private-browser.js";
export { DEFAULT_TIMEOUT_S, type Job, parseRequest, type Request, RequestError, requestSchema } from "./request.js";
export { type Reply, type Result, resultSchema, resultText, type StopReason } from "./result.js";
export { type CallOptions, type RunOptions, runTask } from "./run.js";
