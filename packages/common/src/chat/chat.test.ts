// The chat client against a stand-in server: what it sends, what it tries again, and what its errors say.
import { afterEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { startChatServer } from "../../test/chat-server.js";
import { jsonIn, openChat } from "./chat.js";

const KEY = "sk-stand-in-0123456789";
const PICTURED = { system: "Be brief.", parts: ["What is this?", { png: Buffer.from("png") }] };

let server: Awaited<ReturnType<typeof startChatServer>> | undefined;
afterEach(async () => {
  await server?.close();
  vi.unstubAllEnvs();
});

async function chatWith(answer, { path = "", ...options } = {}) {
  server = await startChatServer(answer);
  return openChat({ url: server.url + path, model: "m", key: KEY, backoffMs: 1, ...options });
}

test.each([
  ["openai", { choices: [{ finish_reason: "length", message: { content: "Perhaps (3,4), or" } }] }],
  ["anthropic", { stop_reason: "max_tokens", content: [{ type: "text", text: "Perhaps (3,4), or" }] }],
])("an answer that %s's API cut off is a failure, and is not asked for again", async (api, body) => {
  const chat = await chatWith(() => ({ status: 200, body }), { api });
  await expect(chat.ask(PICTURED)).rejects.toThrow(/cut off at its token limit/);
  expect(server.requests).toHaveLength(1);
});

test.each(["openai", "anthropic"])("a temperature goes to %s's API until the model refuses it", async (api) => {
  const refusal = { status: 400, body: { error: { message: "Unsupported value: 'temperature'" } } };
  const chat = await chatWith(({ body }) => ("temperature" in body ? refusal : "a cat"), { api });
  for (const _ of [1, 2]) expect(await chat.ask({ parts: ["Hello"], temperature: 0 })).toBe("a cat");
  expect(server.requests.map(({ body }) => body.temperature)).toEqual([0, undefined, undefined]);
});

test.each(["", "/v1", "/v1/", "/v1/chat/completions"])("speaks Chat Completions at the base %j", async (path) => {
  expect(await (await chatWith(() => "a cat", { path })).ask(PICTURED)).toBe("a cat");
  const picture = { type: "image_url", image_url: { url: "data:image/png;base64,cG5n" } };
  expect(server.requests).toMatchObject([
    { path: "/v1/chat/completions", headers: { authorization: `Bearer ${KEY}` } },
  ]);
  expect(server.requests[0].body).toEqual({
    model: "m",
    messages: [
      { role: "system", content: "Be brief." },
      { role: "user", content: [{ type: "text", text: "What is this?" }, picture] },
    ],
  });
});

test.each(["", "/v1"])("speaks Messages at the base %j", async (path) => {
  expect(await (await chatWith(() => "a cat", { path, api: "anthropic" })).ask(PICTURED)).toBe("a cat");
  const picture = { type: "image", source: { type: "base64", media_type: "image/png", data: "cG5n" } };
  expect(server.requests).toMatchObject([
    { path: "/v1/messages", headers: { "x-api-key": KEY, "anthropic-version": "2023-06-01" } },
  ]);
  expect(server.requests[0].body).toEqual({
    model: "m",
    max_tokens: 8192,
    system: "Be brief.",
    messages: [{ role: "user", content: [{ type: "text", text: "What is this?" }, picture] }],
  });
});

test("a maker's key is not sent to another host", async () => {
  vi.stubEnv("OPENAI_API_KEY", KEY);
  vi.stubEnv("GUI_AGENT_LLM_KEY", "");
  await (await chatWith(() => "", { key: undefined })).ask({ parts: ["Hello"] });
  expect(JSON.stringify(server.requests)).not.toContain(KEY);
});

test("tries again when the server is busy, and no sooner than it asks", async () => {
  const times = [];
  const busy = [{ status: 429, headers: { "retry-after": "0.2" } }, { status: 529 }];
  const chat = await chatWith((_, count) => (times.push(performance.now()) && busy[count - 1]) || "at last");
  expect(await chat.ask({ parts: ["Hello"] })).toBe("at last");
  expect(times[1] - times[0]).toBeGreaterThan(190);
});

test.each([
  [
    { status: 401, body: { error: { message: `Incorrect key ${KEY.slice(0, 14)}***` } } },
    /answered 401. Set GUI_AGENT_LLM_KEY/,
    1,
  ],
  [{ status: 400, body: { error: { message: `No images\nfor ${KEY}` } } }, /answered 400 \(No images for \[key\]\)/, 1],
  [{ status: 307, headers: { location: "/elsewhere" } }, /Redirects are not followed/, 1],
  [{ status: 200, body: { hello: 1 } }, /does not answer as the openai API does/, 1],
  [{ status: 200, body: "x".repeat(5e6) }, /more than 4 MiB/, 1],
  [{ status: 500 }, /answered 500/, 4],
])("a failure names its cause, and never the key: %#", async (answer, message, attempts) => {
  const error = await (await chatWith(() => answer)).ask({ parts: ["Hello"] }).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain("sk-");
  expect(server.requests).toHaveLength(attempts);
});

test("a silent server is given up on, and a caller can cancel", async () => {
  const silent = await chatWith(() => undefined, { timeoutMs: 50, retries: 0 });
  await expect(silent.ask({ parts: ["Hello"] })).rejects.toThrow(/no answer in 0.05 s/);
  const patient = openChat({ url: server.url, model: "m" });
  await expect(patient.ask({ parts: ["Hello"], signal: AbortSignal.timeout(20) })).rejects.toThrow(/aborted/);
});

test("a bad URL or key is refused before anything is sent", () => {
  expect(() => openChat({ url: "localhost:11434", model: "m" })).toThrow(/not an http or https URL/);
  expect(() => openChat({ url: "http://me:pw@127.0.0.1", model: "m" })).toThrow(/holds a password/);
  expect(() => openChat({ url: "http://127.0.0.1", model: "m", key: "a\nb" })).toThrow(/copy it again/);
});

test("finds the object in a wordy reply", () => {
  const schema = z.object({ a: z.string() });
  expect(jsonIn('<think>{"a": "no"}</think> Sure {:\n```json\n{"a": "x}", "b": {}}\n``` }', schema)).toEqual({
    a: "x}",
  });
  expect(jsonIn('{"a": 1}', schema)).toBeUndefined();
});
