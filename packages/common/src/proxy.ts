// `fetch` through the proxy that HTTPS_PROXY, HTTP_PROXY and NO_PROXY name. Node's own ignores them.
import type { Dispatcher } from "undici";

const VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];

let dispatcher: Dispatcher | undefined;

export const proxiedFetch = async (url: string | URL, init: RequestInit = {}): Promise<Response> => {
  if (!VARIABLES.some((name) => process.env[name])) return fetch(url, init);
  // A dispatcher works only with the `fetch` of its own version.
  const undici = await import("undici");
  dispatcher ??= new undici.EnvHttpProxyAgent();
  return undici.fetch(url, { ...(init as object), dispatcher }) as unknown as Promise<Response>;
};
