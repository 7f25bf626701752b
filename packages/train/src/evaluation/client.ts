// The evaluator's only way to the policy: an MCP client, and a `serve` process that is told of one screen.
import { DEFAULT_TIMEOUT_S, type Request, type Result, resultSchema, TOOL_NAME } from "@gui-agent/harness";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";

/** `cancelled` is the evaluator's own doing: the page had its verdict before the server replied. */
export type Reply = Pick<
  Result,
  "status" | "stop_reason" | "summary" | "submitted" | "actions" | "messages" | "fields"
> & {
  /** The last screen, as a PNG. */
  screenshot?: Buffer;
};

/** A program and its arguments. */
export type CommandLine = [string, ...string[]];

/** Runs this same program again, with other arguments. */
export const ownCommand = (...args: string[]): CommandLine => [process.execPath, process.argv[1], ...args];

export type ToolClient = {
  /** The call is cancelled if `decided` settles first. */
  call(request: Request, decided?: Promise<void>): Promise<Reply>;
  close(): Promise<void>;
};

const REPLY_MARGIN_S = 30;
const CANCELLED: Reply = {
  status: "error",
  stop_reason: "cancelled",
  summary: "The page had its verdict.",
  submitted: false,
  actions: [],
  messages: [],
};

export async function connect([command, ...args]: CommandLine, more: Record<string, string>): Promise<ToolClient> {
  const client = new Client({ name: "gui-agent-eval", version: "1" });
  const env = { ...(process.env as Record<string, string>), ...more, GUI_AGENT_SANDBOX: "1" };
  await client.connect(new StdioClientTransport({ command, args, env }));

  async function call(request: Request, decided?: Promise<void>): Promise<Reply> {
    const canceller = new AbortController();
    let replied = false;
    decided?.then(() => replied || canceller.abort());
    const timeout = ((request.timeout_s ?? DEFAULT_TIMEOUT_S) + REPLY_MARGIN_S) * 1000;
    try {
      const options = { signal: canceller.signal, timeout };
      const result = await client.callTool({ name: TOOL_NAME, arguments: request }, undefined, options);
      if (!result.structuredContent) throw new Error(`The server refused a request: ${JSON.stringify(result.content)}`);
      const image = (result as CallToolResult).content.find((block) => block.type === "image");
      return {
        ...resultSchema.parse(result.structuredContent),
        screenshot: image && Buffer.from(image.data, "base64"),
      };
    } catch (error) {
      if (!canceller.signal.aborted) throw error;
      // Messages are handled in order, so after this answer no input can reach the next page.
      await client.ping();
      return CANCELLED;
    } finally {
      replied = true;
    }
  }
  return { call, close: () => client.close() };
}
