// A real MCP client of the scripted server.
import { readdirSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { build } from "esbuild";

export const SERVER = "runs/scripted-server/scripted-server.js";

export async function bundleServer() {
  const alias = Object.fromEntries(
    readdirSync("packages").map((name) => [`@gui-agent/${name}`, `./packages/${name}/src/index.ts`]),
  );
  await build({
    entryPoints: ["packages/harness/test/scripted-server.ts"],
    outfile: SERVER,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    alias,
  });
}

/** `options` are the server's, and `steps: true` among them adds the single-step tools. */
export async function connectServer(display, auditLog, options = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [SERVER, auditLog, JSON.stringify(options)],
    env: { ...process.env, DISPLAY: display },
    stderr: "pipe",
  });
  const client = new Client({ name: "test", version: "0" });
  const noise = { stdout: [], stderr: "" };
  client.onerror = (error) => noise.stdout.push(error);
  transport.stderr.on("data", (chunk) => {
    noise.stderr += chunk;
  });
  await client.connect(transport);
  // From here on, the client checks each reply against the tool's output schema.
  const { tools } = await client.listTools();
  const use = (name, request, options) => client.callTool({ name, arguments: request }, undefined, options);
  const send = (request, options) => use("execute_low_level_task", request, options);
  const call = (script, more, options) => send({ instruction: JSON.stringify(script), ...more }, options);
  return { tools, noise, use, send, call, pid: transport.pid, close: () => client.close() };
}
