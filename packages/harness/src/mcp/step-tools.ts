// The single-step tools, as an MCP client sees them.
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import type { z } from "zod";
import type { StepReply } from "../steps/call.js";
import { actOutline, desktopSchema, findSchema, lookSchema, observeSchema } from "../steps/requests.js";
import type { StepName } from "../steps/steps.js";
import { jsonSchema, TOOL } from "./tool.js";

const tool = (name: StepName, title: string, schema: z.ZodType, description: string) => ({
  name,
  title,
  description,
  inputSchema: jsonSchema(schema, "input"),
  annotations: name === "act" ? TOOL.annotations : { readOnlyHint: true },
});

export const STEP_TOOLS: (Tool & { name: StepName })[] = [
  tool(
    "find",
    "Find something on the screen",
    findSchema,
    "With query, locates one thing: found, ambiguous or not_found. With text, lists every match. With neither, lists " +
      "all controls and text. Every coordinate, in all of these tools, is in pixels of the whole screen.",
  ),
  tool(
    "look",
    "Look at the screen",
    lookSchema,
    "A picture of the screen, at most 1280 px wide. It may be scaled or cropped: a screen x is shows.x plus the " +
      "picture's x divided by scale. Prefer marks or the grid to working that out. Marks hold until the screen changes.",
  ),
  tool(
    "act",
    "Click, type, scroll or drag",
    actOutline,
    "Does steps in order, and stops at the first that is blocked, finds no target or fails its expect. The steps: " +
      "click {at, button?, count?, modifier?}, type {text, replace?, multiline?}, key {key, count?}, scroll {by, at?}, " +
      "drag {at, to}, move {at or by}, hold {ms, key or at and button?}, wait {ms?}. Tells whether each changed the " +
      `screen. To fill in a whole form, ${TOOL.name} is faster.`,
  ),
  tool(
    "observe",
    "Read the screen, wait for it, or compare it",
    observeSchema,
    "Reads out the screen's text row by row, with the values that you gave masked. Or " +
      "tells what changed since a frame (the number in an earlier reply), waits until text appears or goes or the " +
      "screen settles, or films a strip of frames. Carets and spinners are no change. A wait that runs out gives met: false.",
  ),
  tool(
    "desktop",
    "List windows and monitors",
    desktopSchema,
    "The windows, topmost first, the monitors, the pointer, and whether the display and the model work.",
  ),
];

export function stepResult({ result, picture, failed = false }: StepReply): CallToolResult {
  const content: CallToolResult["content"] = [{ type: "text", text: JSON.stringify(result) }];
  if (picture) content.push({ type: "image", mimeType: "image/png", data: picture.png.toString("base64") });
  return { content, structuredContent: result, isError: failed };
}
