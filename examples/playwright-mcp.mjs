// Shares one Chromium between two MCP servers: Playwright MCP navigates and reads, and gui-agent fills in the form.
// Run it with: node examples/playwright-mcp.mjs
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { findChromium } from "gui-agent";
import { chromium } from "playwright-core";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));

async function connect(...args) {
  const client = new Client({ name: "example", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));
  return client;
}

const page = await readFile(near("contact.html"));
const site = createServer((_, response) => response.setHeader("content-type", "text/html").end(page));
await once(site.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${site.address().port}`;

// This stands for the browser that you start yourself, with --remote-debugging-port=9222 and a --user-data-dir.
const folder = await mkdtemp(join(tmpdir(), "gui-agent-example-"));
const browser = await chromium.launchPersistentContext(folder, {
  executablePath: await findChromium(),
  args: ["--remote-debugging-port=0"],
});
const [port] = (await readFile(join(folder, "DevToolsActivePort"), "utf8")).split("\n");

// These two are what an MCP client's configuration holds.
const [playwright, agent] = await Promise.all([
  connect(
    near("../node_modules/@playwright/mcp/cli.js"),
    "--cdp-endpoint",
    `http://127.0.0.1:${port}`,
    "--output-dir",
    folder,
  ),
  connect(near("../dist/cli.js"), "serve", "--port", port, "--allow-origin", origin),
]);
try {
  for (const name of ["Grace Hopper", "Alan Turing"]) {
    await playwright.callTool({ name: "browser_navigate", arguments: { url: `${origin}/contact` } });
    const { structuredContent: reply, content } = await agent.callTool({
      name: "execute_low_level_task",
      arguments: {
        instruction: "Fill in the contact form.",
        form_data: { name, email: "me@example.com", message: "When do you open?" },
        submit: true,
      },
    });
    console.log(content[0].text);
    assert.equal(reply.status, "done");
    const snapshot = await playwright.callTool({ name: "browser_snapshot", arguments: {} });
    assert.match(snapshot.content[0].text, new RegExp(`Thank you, ${name}. We will reply to me@example.com`));
  }
} finally {
  await Promise.all([playwright.close(), agent.close()]);
  await browser.close();
  site.close();
  await rm(folder, { recursive: true, maxRetries: 5 });
}
