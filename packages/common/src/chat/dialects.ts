// The request and reply formats of OpenAI's Chat Completions API and Anthropic's Messages API.
import { z } from "zod";

export type MessagePart = string | { png: Uint8Array };
/** `temperature` is left out again for a model that refuses it. */
export type Question = { system?: string; parts: MessagePart[]; temperature?: number; signal?: AbortSignal };

/** Anthropic's API needs a limit, and a model's reasoning counts towards it. */
const MAX_TOKENS = 8192;

type Dialect = {
  /** The maker's own base URL, and the variable that its tools keep a key in. */
  home: string;
  keyVariable: string;
  address(base: string): string;
  headers(key: string | undefined): Record<string, string>;
  body(model: string, question: Question): object;
  reply: z.ZodType<{ text: string; cutOff: boolean }>;
};

const base64 = (png: Uint8Array): string => Buffer.from(png).toString("base64");
const blocks = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map(({ type, text }) => (type === "text" ? (text ?? "") : "")).join(""));

export const DIALECTS = {
  openai: {
    home: "https://api.openai.com/v1",
    keyVariable: "OPENAI_API_KEY",
    address: (base) => `${base.replace(/\/chat\/completions$/, "") || "/v1"}/chat/completions`,
    headers: (key): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {}),
    // No limit is sent: newer models refuse `max_tokens`, and older servers refuse `max_completion_tokens`.
    body: (model, { system, parts, temperature }) => ({
      model,
      temperature,
      messages: [
        ...(system ? [{ role: "system", content: system }] : []),
        {
          role: "user",
          // Servers for text alone may not take a list.
          content: parts.every((part) => typeof part === "string")
            ? parts.join("\n\n")
            : parts.map((part) =>
                typeof part === "string"
                  ? { type: "text", text: part }
                  : { type: "image_url", image_url: { url: `data:image/png;base64,${base64(part.png)}` } },
              ),
        },
      ],
    }),
    reply: z
      .object({
        choices: z
          .array(
            z.object({
              finish_reason: z.string().nullish(),
              message: z.object({ content: z.string().or(blocks).nullish() }),
            }),
          )
          .min(1),
      })
      .transform(({ choices: [first] }) => ({
        text: first.message.content ?? "",
        cutOff: first.finish_reason === "length",
      })),
  },
  anthropic: {
    home: "https://api.anthropic.com",
    keyVariable: "ANTHROPIC_API_KEY",
    address: (base) => `${base.replace(/\/v1(\/messages)?$/, "")}/v1/messages`,
    headers: (key) => ({ "anthropic-version": "2023-06-01", ...(key && { "x-api-key": key }) }),
    body: (model, { system, parts, temperature }) => ({
      model,
      max_tokens: MAX_TOKENS,
      temperature,
      system,
      messages: [
        {
          role: "user",
          content: parts.map((part) =>
            typeof part === "string"
              ? { type: "text", text: part }
              : { type: "image", source: { type: "base64", media_type: "image/png", data: base64(part.png) } },
          ),
        },
      ],
    }),
    reply: z.object({ content: blocks, stop_reason: z.string().nullish() }).transform(({ content, stop_reason }) => ({
      text: content,
      cutOff: stop_reason === "max_tokens" || stop_reason === "model_context_window_exceeded",
    })),
  },
} satisfies Record<string, Dialect>;

export type Api = keyof typeof DIALECTS;
export const APIS = Object.keys(DIALECTS) as Api[];
