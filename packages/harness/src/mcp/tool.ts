// The default tool, as an MCP client sees it.
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { requestSchema } from "../request.js";
import { type Reply, resultSchema, resultText } from "../result.js";

export const TOOL_NAME = "execute_low_level_task";

// Clients differ in the drafts that they know, and these schemas mean the same in all of them.
export function jsonSchema(schema: z.ZodType, io: "input" | "output"): Tool["inputSchema"] {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io });
  return rest as Tool["inputSchema"];
}

export const TOOL: Tool = {
  name: TOOL_NAME,
  title: "Do a small task on the screen",
  description:
    "Fills in a form, or does a few clicks, on the screen as it is now, with a fast local model that sees only pixels. " +
    "Bring the form up first. Give one step at a time, say whether to submit, and put the values in form_data. " +
    "Returns a status and the final screenshot. Unless the status is done, look at the screenshot and take over: " +
    "part of the task may have been carried out.",
  inputSchema: jsonSchema(requestSchema, "input"),
  outputSchema: jsonSchema(resultSchema, "output"),
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
};

export function toolResult({ screenshot, ...result }: Reply): CallToolResult {
  const content: CallToolResult["content"] = [{ type: "text", text: resultText(result) }];
  if (screenshot) content.push({ type: "image", mimeType: "image/png", data: screenshot.toString("base64") });
  return { content, structuredContent: result, isError: result.status === "error" };
}

export const refusal = (text: string): CallToolResult => ({ content: [{ type: "text", text }], isError: true });
