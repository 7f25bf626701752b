// Asks a language model behind an HTTP endpoint, with retries. Its errors name the cause and never show the key.
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { z } from "zod";
import { proxiedFetch } from "../proxy.js";
import { type Api, DIALECTS, type Question } from "./dialects.js";

export type ChatOptions = {
  /** "openai" by default, which also stands for every server that copies it. */
  api?: Api;
  /** The base URL; by default the maker's own. */
  url?: string;
  model: string;
  /** By default `GUI_AGENT_LLM_KEY`. `OPENAI_API_KEY` and `ANTHROPIC_API_KEY` go only to their makers' own hosts. */
  key?: string;
  /** For one attempt. */
  timeoutMs?: number;
  retries?: number;
  /** The first pause between attempts, which then doubles. */
  backoffMs?: number;
};

export type Chat = {
  /** Where questions go, fit to be shown. */
  origin: string;
  model: string;
  /** The text of the answer, which is empty if the model declined. Throws `CutOffError` for an unfinished one. */
  ask(question: Question): Promise<string>;
};

/** `status` is missing if no HTTP answer came. */
export class ChatError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

/** The answer reached a token limit. Other questions to the same endpoint may still succeed. */
export class CutOffError extends Error {}

const MAX_REPLY_BYTES = 4 * 2 ** 20;
const MAX_PAUSE_MS = 60_000;
const HINTS: Record<number, string> = {
  401: "Set GUI_AGENT_LLM_KEY to a key for it.",
  403: "Set GUI_AGENT_LLM_KEY to a key that may use this model.",
  404: "Check the URL, the kind of API and the model's name.",
  429: "Try again later.",
};
const errorReply = z.object({
  error: z.string().or(z.object({ message: z.string() }).transform(({ message }) => message)),
});

const isTransient = ({ status }: ChatError): boolean =>
  status === undefined || status >= 500 || [408, 409, 429].includes(status);

function parsed<T>(text: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The last object in a reply that fits `schema`. Models put prose, code fences or their reasoning around it. */
export function jsonIn<T>(reply: string, schema: z.ZodType<T>): T | undefined {
  const tail = reply.slice(-8000);
  const places = (brace: RegExp) =>
    Array.from(tail.matchAll(brace), ({ index }) => index)
      .reverse()
      .slice(0, 24);
  const starts = places(/\{/g);
  for (const end of places(/\}/g)) {
    for (const start of starts) {
      const value = start < end ? parsed(tail.slice(start, end + 1), schema) : undefined;
      if (value !== undefined) return value;
    }
  }
  return undefined;
}

function addressOf(api: Api, base: string): URL {
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error("The endpoint is not an http or https URL; give one such as http://localhost:11434/v1.");
  if (url.username || url.password)
    throw new Error("The endpoint's URL holds a password; put it in GUI_AGENT_LLM_KEY.");
  url.pathname = DIALECTS[api].address(url.pathname.replace(/\/+$/, ""));
  return url;
}

async function bodyOf(response: Response, origin: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ? Readable.fromWeb(response.body as ReadableStream) : []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new ChatError(`${origin} sent more than 4 MiB; check the URL.`, response.status);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export function openChat(options: ChatOptions): Chat {
  const { api = "openai", model, timeoutMs = 120_000, retries = 3, backoffMs = 1000 } = options;
  const dialect = DIALECTS[api];
  const url = addressOf(api, options.url ?? dialect.home);
  const { origin } = url;
  const isVendorHost = origin === new URL(dialect.home).origin;
  const key = (
    options.key ||
    process.env.GUI_AGENT_LLM_KEY ||
    (isVendorHost && process.env[dialect.keyVariable]) ||
    ""
  ).trim();
  if (isVendorHost && !key) throw new Error(`${origin} needs a key; set ${dialect.keyVariable} or GUI_AGENT_LLM_KEY.`);
  // fetch would quote a bad header in its error.
  if (/[^!-~]/.test(key)) throw new Error("The API key has a space or a character that no key has; copy it again.");

  function httpError({ status, headers }: Response, text: string): ChatError {
    const said = parsed(text, errorReply)?.error ?? "";
    const safe = (key ? said.replaceAll(key, "[key]") : said).replace(/\p{Cc}+/gu, " ").slice(0, 300);
    const hint = status < 400 ? "Redirects are not followed; give the final URL." : HINTS[status];
    // A refusal of a key may quote part of it.
    const message = `${origin} answered ${status}${safe && status !== 401 ? ` (${safe})` : ""}. ${hint ?? ""}`;
    return new ChatError(message.trim(), status, 1000 * Number(headers.get("retry-after")) || 0);
  }

  // A plain http server is on this machine or near it, and its key is not for a proxy to read.
  const post = origin.startsWith("https:") ? proxiedFetch : fetch;

  async function attempt(body: string, signal?: AbortSignal): Promise<string> {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await post(url, {
        method: "POST",
        headers: { "content-type": "application/json", ...dialect.headers(key) },
        body,
        redirect: "manual",
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      const text = await bodyOf(response, origin);
      if (!response.ok) throw httpError(response, text);
      const reply = parsed(text, dialect.reply);
      if (reply?.cutOff)
        throw new CutOffError(
          `${model} at ${origin} was cut off at its token limit; use a model that reasons less, or raise the server's limit.`,
        );
      if (reply) return reply.text;
      throw new ChatError(
        `${origin} does not answer as the ${api} API does; check the URL and the kind of API.`,
        response.status,
      );
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ChatError || error instanceof CutOffError) throw error;
      if (timeout.aborted) throw new ChatError(`${origin} gave no answer in ${timeoutMs / 1000} s.`);
      const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new ChatError(
        `Cannot reach ${origin} (${code ?? message}); check the URL, and that the server is running.`,
      );
    }
  }

  function send(question: Question): Promise<string> {
    const { signal } = question;
    const body = JSON.stringify(dialect.body(model, question));
    return pRetry(() => attempt(body, signal), {
      retries,
      signal,
      minTimeout: backoffMs,
      async shouldRetry(error) {
        if (!(error instanceof ChatError && isTransient(error))) return false;
        await sleep(Math.min(MAX_PAUSE_MS, error.retryAfterMs), undefined, { signal });
        return true;
      },
    });
  }

  let takesTemperature = true;
  async function ask(question: Question): Promise<string> {
    const temperature = takesTemperature ? question.temperature : undefined;
    try {
      return await send({ ...question, temperature });
    } catch (error) {
      // Reasoning models refuse any temperature but their own, and only the refusal tells which models those are.
      const refused = error instanceof ChatError && [400, 422].includes(error.status ?? 0);
      if (temperature === undefined || !refused || !/temperature/i.test(error.message)) throw error;
      takesTemperature = false;
      return ask(question);
    }
  }

  return { origin, model, ask };
}
