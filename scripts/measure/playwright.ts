// What an orchestrator writes and reads for the demo's form, beside Playwright MCP making the fewest calls that do it.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, closing } from "@gui-agent/common";
import { freePort, launchBrowser, startDisplay } from "@gui-agent/desktop";
import { DESKTOP_SCREEN, painted } from "@gui-agent/envs";
import { TOOL_NAME } from "@gui-agent/harness";
import { DEMO_REQUEST, serveDemoForm } from "../../src/demo-form.js";
import { type Server, startOwnServer, startServer } from "./servers.js";

const RIVAL = "@playwright/mcp@0.0.86";

/** Answers with the reply's text. */
type Call = (name: string, args: Record<string, unknown>) => Promise<string>;

/** It must look before it can name a field. It does not look again, so it never reads the page's answer. */
async function withPlaywright(call: Call): Promise<void> {
  const snapshot = await call("browser_snapshot", {});
  const target = (type: string, name: string) => new RegExp(`${type} "${name}.*?\\[ref=(\\w+)\\]`).exec(snapshot)?.[1];
  const { firstName, surname, email, country } = DEMO_REQUEST.form_data;
  const fields = [
    ["textbox", "First name", firstName],
    ["textbox", "Last name", surname],
    ["textbox", "Email address", email],
    ["combobox", "Country", country],
    ["checkbox", "I agree", "true"],
  ].map(([type, name, value]) => ({ type, name, value, target: target(type, name) }));
  await call("browser_fill_form", { fields });
  await call("browser_click", { target: target("button", "Register") });
}

async function tally(server: Server, work: (call: Call) => Promise<unknown>) {
  const bytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value) ?? "");
  const tools = bytes((await server.client.listTools()).tools);
  const sums = { calls: 0, written: 0, "text read": 0, "PNG read": 0, "tool list": tools };
  await work(async (name, args) => {
    const { content, structuredContent, isError } = await server.call(name, args);
    const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
    if (isError) throw new Error(`${name}: ${text}`);
    sums.calls++;
    sums.written += bytes(args);
    sums["text read"] += Buffer.byteLength(text) + bytes(structuredContent);
    for (const block of content)
      if (block.type === "image") sums["PNG read"] += Buffer.byteLength(block.data, "base64");
    return text;
  }).finally(server.close);
  return sums;
}

const folder = join(cacheFolder(), "playwright-mcp");
mkdirSync(folder, { recursive: true });
execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--prefix", folder, RIVAL], { stdio: "inherit" });
await using display = closing(await startDisplay(DESKTOP_SCREEN));
using form = closing(await serveDemoForm());
const port = await freePort();
const args = [`--remote-debugging-port=${port}`];
await using browser = closing(
  await launchBrowser({ ...DESKTOP_SCREEN, display: display.name, kiosk: true, offline: true, args }),
);
const rival = ["node_modules/@playwright/mcp/cli.js", "--cdp-endpoint", `http://127.0.0.1:${port}`];
const ways = {
  "gui-agent": async () => tally(await startOwnServer(display.name), (call) => call(TOOL_NAME, DEMO_REQUEST)),
  [RIVAL]: async () => tally(await startServer(rival, {}, folder), withPlaywright),
};
const table: Record<string, object> = {};
for (const [name, way] of Object.entries(ways)) {
  await browser.page.goto(form.url);
  await painted(browser.page);
  table[name] = await way();
  if (!form.verdict().passed) throw new Error(`${name} did not send the right values.`);
}
console.log("Calls, and bytes:");
console.table(table);
