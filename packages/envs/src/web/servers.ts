// Serves a site on a free local port.
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export const SITE_HOST = "127.0.0.1";

export type Site = {
  origin: string;
  /** A visit there puts the server back as it started, and logs the browser in or out as `page` needs. */
  resetUrl?(page: string): string;
  /** For a server that checks forms: whether this status of a POST means that it took the form. */
  accepts?(status: number): boolean;
  close(): Promise<void>;
};

export async function listen(respond: RequestListener): Promise<Site> {
  const server = createServer(respond).listen(0, SITE_HOST);
  await once(server, "listening");
  return {
    origin: `http://${SITE_HOST}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const files = (folder: string): RequestListener => sirv(folder, { maxAge: 3600 });

/** An offline browser still reaches this machine's other ports. These pages can load only from their own, and post nowhere. */
export const confined =
  (respond: RequestListener, scripts: boolean): RequestListener =>
  (request, response) => {
    const own = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:; form-action 'none'; frame-src 'none'";
    response.setHeader("content-security-policy", scripts ? own : `${own}; script-src 'none'`);
    respond(request, response);
  };

type Server = { close(): Promise<void> };

export type ServerHost = {
  /** Starts a site's server on first use, and keeps it until all are closed. */
  host<Kind extends Server>(start: () => Promise<Kind>): Promise<Kind>;
  close(): Promise<void>;
};

export function serverHost(): ServerHost {
  const servers = new Map<unknown, Promise<Server>>();
  return {
    host(start) {
      if (!servers.has(start)) servers.set(start, start());
      return servers.get(start) as ReturnType<typeof start>;
    },
    async close() {
      await Promise.allSettled(Array.from(servers.values(), async (site) => (await site).close()));
    },
  };
}
