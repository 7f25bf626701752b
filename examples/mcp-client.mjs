// Calls the tool as an orchestrator does, over MCP. Run it with: node examples/mcp-client.mjs
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
// Without --url, the server drives the display that DISPLAY names.
const args = [cli, "serve", "--url", new URL("contact.html", import.meta.url).href];

const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));
try {
  const { content, structuredContent } = await client.callTool({
    name: "execute_low_level_task",
    arguments: {
      instruction: "Fill in the contact form and send it.",
      form_data: { fullName: "Alan Turing", email: "alan@example.com", message: "When do you open?" },
      success_criteria: 'The page says "Thank you, Alan Turing"',
    },
  });
  console.log(structuredContent ?? content);
  assert.equal(structuredContent.status, "done");
  assert.equal(structuredContent.verified.met, true);
  assert.equal(content[1].mimeType, "image/png");
} finally {
  await client.close();
}
