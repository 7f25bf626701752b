// MCP servers to measure, each a child process behind the SDK's client.
import { devNull } from "node:os";
import { resolve } from "node:path";
import { type Request, TOOL_NAME } from "@gui-agent/harness";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";

export type Server = {
  client: Client;
  pid: number;
  close(): Promise<void>;
  call(name: string, args: Record<string, unknown>, signal?: AbortSignal): Promise<CallToolResult>;
};

export async function startServer(args: string[], env: Record<string, string>, cwd?: string): Promise<Server> {
  const client = new Client({ name: "gui-agent-measure", version: "1" });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    cwd,
    env: { ...(process.env as Record<string, string>), ...env },
  });
  await client.connect(transport);
  return {
    client,
    pid: transport.pid as number,
    close: () => client.close(),
    call: async (name, args, signal) =>
      (await client.callTool({ name, arguments: args }, undefined, { signal })) as CallToolResult,
  };
}

export type OwnServer = Server & { execute(request: Request, signal?: AbortSignal): Promise<CallToolResult> };

/** `display` must be a private one. */
export async function startOwnServer(display: string): Promise<OwnServer> {
  const args = [resolve("dist/cli.js"), "serve", "--audit-log", devNull];
  const server = await startServer(args, { DISPLAY: display, GUI_AGENT_SANDBOX: "1" });
  return { ...server, execute: (request, signal) => server.call(TOOL_NAME, request, signal) };
}
