// The MCP server: one tool in front of an agent.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { type Agent, type AgentOptions, createAgent } from "../agent.js";
import { type Request, RequestError } from "../request.js";
import { StdioTransport } from "./stdio.js";
import { refusal, TOOL, TOOL_NAME, toolResult } from "./tool.js";

const PROGRESS_MS = 2000;

/** Built on the low-level server, because the high-level one would parse form_data with Zod and lose `__proto__`. */
function serverFor(agent: Agent, version: string): Server {
  const server = new Server({ name: "gui-agent", version }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [TOOL] }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    if (params.name !== TOOL_NAME) throw new McpError(ErrorCode.InvalidParams, `The only tool is ${TOOL_NAME}.`);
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
      return toolResult(await agent.execute((params.arguments ?? {}) as Request, { signal, onStep }));
    } catch (error) {
      if (error instanceof RequestError) return refusal(error.message);
      throw error;
    } finally {
      clearInterval(reporter);
    }
  });
  return server;
}

/** Serves on standard input and output until the client leaves or `signal` fires, then lets go of every key. */
export async function serve(options: AgentOptions & { version: string; signal?: AbortSignal }): Promise<void> {
  const { signal, version, ...agentOptions } = options;
  const transport = new StdioTransport();
  const agent = await createAgent(agentOptions);
  const server = serverFor(agent, version);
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
