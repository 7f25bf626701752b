// The MCP server with a policy that plays its instruction, which is a list of actions in JSON.
import { openLocator } from "@gui-agent/locate";
import { serve } from "../src/index.js";
import { scripted } from "./script.js";

const policy = scripted((task) => {
  console.log("A library's warning.");
  return JSON.parse(task.instruction);
});
const ending = new AbortController();
process.once("SIGTERM", () => ending.abort());
const [auditLog, more = "{}"] = process.argv.slice(2);
const { steps, ...options } = JSON.parse(more);
const locator = steps && openLocator();
await serve({
  gate: false,
  ...options,
  policy,
  locator,
  version: "0",
  signal: ending.signal,
  auditLog,
  privateScreen: true,
});
