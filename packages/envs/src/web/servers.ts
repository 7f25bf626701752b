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
