// The default tool, as an MCP client sees it.
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { requestSchema } from "../request.js";
import { type Reply, resultSchema, resultText } from "../result.js";

export const TOOL_NAME = "execute_low_level_task";

/** Some model servers refuse a request whose tools hold these keywords. Every request is still checked against them. */
function simplify({ jsonSchema: part }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (typeof part.exclusiveMinimum === "number") part.minimum = part.exclusiveMinimum;
  if (typeof part.exclusiveMaximum === "number") part.maximum = part.exclusiveMaximum;
  for (const keyword of ["pattern", "propertyNames", "exclusiveMinimum", "exclusiveMaximum"]) delete part[keyword];
}

// Clients differ in the drafts that they know, and these schemas mean the same in all of them.
export function jsonSchema(schema: z.ZodType, io: "input" | "output"): Tool["inputSchema"] {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io, override: simplify });
  return rest as Tool["inputSchema"];
}

export const TOOL: Tool = {
  name: TOOL_NAME,
  title: "Do a small task on the screen",
  description: [
    "Fills in a form, or presses a few named buttons, on the screen as it is now, with a fast local model that sees only " +
      "pixels. Bring the form up first, or give its url if the server drives a browser. Put the values in form_data, and always give submit: true to send or save, false " +
      "to leave it unsent.",
    "It handles text fields, selects, checkboxes, radio buttons and dates, and scrolls to find them. It is less sure of " +
      "searchable and multiple selects, tags, menus, rows and icons, and of values that only the instruction gives. It " +
      "does not plan, read the screen for you or write text of its own.",
    "Before it sends a form it checks that every value shows in a control that fits its key, and otherwise stops with " +
      "nothing sent. It presses Delete or the like only if the instruction asks for just that.",
    "If the status is not done, read submitted first. If that is true, do not send again: read messages and the " +
      "screenshot. If it is false, call again on the same screen, with no url, with each key copied exactly from a name in fields, " +
      "and each option from its options. Such a key goes to that control and no other, and values that are right are " +
      "left as they are. If that fails too, take over.",
  ].join("\n"),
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
