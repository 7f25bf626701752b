// The library: the tool as a typed call, and what is needed to put another policy or screen behind it.
export type { Action, Box, Frame, Task, Value } from "@gui-agent/actions";
export {
  type Display,
  findChromium,
  type Screen,
  type ScreenEvent,
  startDisplay,
  type VncOptions,
} from "@gui-agent/desktop";
export {
  type Agent,
  type AgentOptions,
  type CallOptions,
  createAgent,
  executeLowLevelTask,
  type FormData,
  type Reply,
  type Request,
  RequestError,
  type Result,
  type Step,
  type StopReason,
} from "@gui-agent/harness";
export type { Attempt, Decision, Eyes, Policy, Region, Scene } from "@gui-agent/model";
