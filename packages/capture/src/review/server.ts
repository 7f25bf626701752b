// The review server: shows a pool's encrypted segments to one browser on this machine, which may relabel or drop them.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Pool } from "@gui-agent/store";
import { z } from "zod";
import { forget } from "../retention.js";
import { PAGE, PAGE_POLICY } from "./page.js";
import { listing, playback } from "./views.js";

export type Review = { url: string; close(): Promise<void> };

type Content = { type: string; body: string | Uint8Array };

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const MAX_BODY_BYTES = 16_384;
const label = z.object({ instruction: z.string().trim() });
/** Without `no-store` a browser would keep decrypted frames in its cache on the disk. */
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": PAGE_POLICY,
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

const asJson = (value: unknown): Content => ({ type: "application/json", body: JSON.stringify(value) });

function countIn(query: URLSearchParams, name: string): number {
  const text = query.get(name) ?? "0";
  if (!/^\d{1,9}$/.test(text)) throw new Refusal(400, `${name} must be a whole number.`);
  return Number(text);
}

async function instructionIn(request: IncomingMessage): Promise<string> {
  if (!(Number(request.headers["content-length"]) <= MAX_BODY_BYTES))
    throw new Refusal(413, `An instruction is at most ${MAX_BODY_BYTES} bytes.`);
  const parsed = label.safeParse(await json(request).catch(() => undefined));
  if (!parsed.success) throw new Refusal(400, 'Send {"instruction": "…"}.');
  return parsed.data.instruction;
}

async function answer(pool: Pool, request: IncomingMessage, { pathname, searchParams: query }: URL): Promise<Content> {
  const route = `${request.method} ${pathname}`;
  if (route === "GET /") return { type: "text/html; charset=utf-8", body: PAGE };
  if (route === "GET /segments") return asJson(listing(pool, countIn(query, "from")));
  const id = query.get("id") ?? "";
  if (!pool.has(id)) throw new Refusal(404, "There is no such segment.");
  if (route === "GET /segment") return asJson(playback(pool.read(id)));
  if (route === "DELETE /segment") return asJson(forget(pool, [id]).segments);
  if (route === "PUT /label") {
    const instruction = await instructionIn(request);
    pool.relabel(id, { instruction, confidence: instruction ? 1 : 0, labelledBy: "person" });
    return asJson({ instruction });
  }
  const frame = route === "GET /frame" && pool.readFrame(id, countIn(query, "step"));
  if (!frame) throw new Refusal(404, "There is nothing here.");
  return { type: "image/png", body: frame };
}

/** Listens on loopback only. Every request needs the token that is in `url`. */
export async function startReview(pool: Pool, { port = 0 } = {}): Promise<Review> {
  const token = Buffer.from(randomBytes(24).toString("base64url"));

  function admit(request: IncomingMessage): URL {
    // A site can point its own name at this address, but not make the browser send another name.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) throw new Refusal(403, "Wrong host.");
    const url = new URL(request.url ?? "/", "http://127.0.0.1");
    const given = Buffer.from(url.searchParams.get("token") ?? "");
    if (given.length === token.length && timingSafeEqual(given, token)) return url;
    throw new Refusal(403, 'Open the address that "gui-agent capture review" printed, with its token.');
  }

  const server = createServer(async (request, response) => {
    try {
      const { type, body } = await answer(pool, request, admit(request));
      response.writeHead(200, { ...HEADERS, "Content-Type": type }).end(body);
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 500;
      response.writeHead(status, { ...HEADERS, "Content-Type": "text/plain; charset=utf-8" });
      response.end((error as Error).message);
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
