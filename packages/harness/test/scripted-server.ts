// The MCP server with a policy that plays its instruction, which is a list of actions in JSON.
import { serve } from "../src/index.js";
import { scripted } from "./script.js";

const policy = scripted((task) => {
  console.log("A library's warning.");
  return JSON.parse(task.instruction);
});
const ending = new AbortController();
process.once("SIGTERM", () => ending.abort());
await serve({ policy, version: "0", signal: ending.signal, auditLog: process.argv[2], privateScreen: true });
