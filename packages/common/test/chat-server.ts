// A stand-in for a model's endpoint, on loopback. It notes each request, and answers as the test says.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

// biome-ignore lint/suspicious/noExplicitAny: tests look anywhere inside a request.
export type Request = { path: string; headers: IncomingHttpHeaders; body: any };
/** A string is the model's text, in the form that the path asks for. With nothing, no answer ever comes. */
export type Answer = string | { status: number; headers?: Record<string, string>; body?: unknown } | undefined;

export async function startChatServer(answer: (request: Request, count: number) => Answer) {
  const requests: Request[] = [];
  const server = createServer(async (incoming, response) => {
    const request = { path: incoming.url ?? "", headers: incoming.headers, body: await json(incoming) };
    const given = answer(request, requests.push(request));
    if (given === undefined) return;
    if (typeof given !== "string")
      return response.writeHead(given.status, given.headers).end(JSON.stringify(given.body));
    const body = request.path.endsWith("/messages")
      ? {
          type: "message",
          role: "assistant",
          content: [
            { type: "thinking", thinking: "" },
            { type: "text", text: given },
          ],
        }
      : { object: "chat.completion", choices: [{ index: 0, message: { role: "assistant", content: given } }] };
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
}
