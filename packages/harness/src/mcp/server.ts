// The MCP server: one tool in front of an agent, and on request the single steps.

import type { Locator } from "@gui-agent/locate";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { type Agent, type AgentOptions, openAgent } from "../agent.js";
import { type Request, RequestError } from "../request.js";
import { Steps } from "../steps/steps.js";
import { StdioTransport } from "./stdio.js";
import { STEP_TOOLS, stepResult } from "./step-tools.js";
import { refusal, TOOL, TOOL_NAME, toolResult } from "./tool.js";

const PROGRESS_MS = 2000;

export type Listing = { steps: boolean; structuredContent: boolean };

/** A tool that declares an output schema has to return `structuredContent`. */
export const listTools = ({ steps, structuredContent }: Listing): Tool[] =>
  (steps ? [TOOL, ...STEP_TOOLS] : [TOOL]).map((tool) =>
    structuredContent ? tool : { ...tool, outputSchema: undefined },
  );

/** Built on the low-level server, because the high-level one would parse form_data with Zod and lose `__proto__`. */
function serverFor(agent: Agent, version: string, structuredContent: boolean, steps?: Steps): Server {
  const server = new Server({ name: "gui-agent", version }, { capabilities: { tools: {} } });
  const tools = listTools({ steps: steps !== undefined, structuredContent });
  const shaped = (result: CallToolResult) => (structuredContent ? result : { ...result, structuredContent: undefined });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const step = STEP_TOOLS.find(({ name }) => name === params.name);
    if (steps && step) {
      return steps.run(step.name, params.arguments ?? {}, signal).then(
        (reply) => shaped(stepResult(reply)),
        (error) => refusal(error.message),
      );
    }
    if (params.name !== TOOL_NAME) {
      throw new McpError(
        ErrorCode.InvalidParams,
        `There is no such tool, only ${tools.map(({ name }) => name).join(", ")}.`,
      );
    }
    const progressToken = params._meta?.progressToken;
    let [progress, actions] = [0, 0];
    const reporter = setInterval(() => {
      if (progressToken === undefined) return;
      progress += PROGRESS_MS / 1000;
      const message = `${actions} actions in ${progress} s`;
      sendNotification({ method: "notifications/progress", params: { progressToken, progress, message } }).catch(
        () => {},
      );
    }, PROGRESS_MS);
    try {
      const onStep = () => void actions++;
      return shaped(toolResult(await agent.execute((params.arguments ?? {}) as Request, { signal, onStep })));
    } catch (error) {
      if (error instanceof RequestError) return refusal(error.message);
      throw error;
    } finally {
      clearInterval(reporter);
    }
  });
  return server;
}

export type ServeOptions = AgentOptions & {
  version: string;
  signal?: AbortSignal;
  /** Adds the single-step tools. The caller closes it. */
  locator?: Locator;
  /** With false, a reply is only text and a picture: some clients hide both where there is `structuredContent`. */
  structuredContent?: boolean;
};

/** Serves on standard input and output until the client leaves or `signal` fires, then lets go of every key. */
export async function serve(options: ServeOptions): Promise<void> {
  const { signal, version, locator, structuredContent = true, ...agentOptions } = options;
  const transport = new StdioTransport();
  const { agent, session } = await openAgent(agentOptions);
  const server = serverFor(agent, version, structuredContent, locator && new Steps(session, locator));
  const ended = new Promise<void>((resolve) => {
    server.onclose = resolve;
    if (signal?.aborted) resolve();
    signal?.addEventListener("abort", () => resolve());
  });
  await server.connect(transport);
  agent.warmUp().catch((error) => console.error(`gui-agent: ${error.message}`));
  await ended;
  await agent.close();
  await server.close();
}
