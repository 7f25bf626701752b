// Serves each source of evaluation pages on a free local port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { withoutKeys } from "@gui-agent/desktop";
import nunjucks from "nunjucks";
import sirv from "sirv";
import { npmSource, pypiSource, SETS_DIR } from "./packages.js";

const SITE_HOST = "127.0.0.1";

export type Site = {
  origin: string;
  /** A visit there puts the server back as it started, and logs the browser in or out as `page` needs. */
  resetUrl?(page: string): string;
  /** For a server that checks forms: whether this status of a POST means that it took the form. */
  accepts?(status: number): boolean;
  close(): Promise<void>;
};

async function listen(respond: RequestListener): Promise<Site> {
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

const files = (folder: string) => sirv(folder, { maxAge: 3600 });

async function govuk(): Promise<Site> {
  const dist = join(await npmSource("govuk-frontend"), "dist");
  const folder = join(SETS_DIR, "real_forms", "govuk");
  const templates = new nunjucks.Environment(new nunjucks.FileSystemLoader([folder, dist]));
  const pages = new Map(readdirSync(folder).map((file) => [`/${basename(file, ".njk")}`, file]));
  const assets = files(join(dist, "govuk"));
  return listen((request, response) => {
    const template = pages.get(request.url ?? "");
    if (!template) return assets(request, response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(templates.render(template));
  });
}

/** AdminLTE's package leaves out `plugins/`, which its own build copies from these packages and folders. */
const ADMINLTE_PLUGINS = {
  "fontawesome-free": ["@fortawesome/fontawesome-free", ""],
  "icheck-bootstrap": ["icheck-bootstrap", ""],
  bootstrap: ["bootstrap", "dist"],
  "bs-custom-file-input": ["bs-custom-file-input", "dist"],
  jquery: ["jquery", "dist"],
  "jquery-validation": ["jquery-validation", "dist"],
  summernote: ["summernote", "dist"],
};

async function adminlte(): Promise<Site> {
  const pages = files(await npmSource("admin-lte"));
  const plugins = new Map<string, RequestListener>();
  for (const [plugin, [name, folder]] of Object.entries(ADMINLTE_PLUGINS)) {
    plugins.set(plugin, files(join(await npmSource(name), folder)));
  }
  return listen((request, response) => {
    const [, plugin, url] = /^\/plugins\/([^/]+)(.*)/.exec(request.url ?? "") ?? [];
    const serve = plugins.get(plugin);
    return serve ? serve(Object.assign(request, { url }), response) : pages(request, response);
  });
}

async function miniwob(): Promise<Site> {
  const folder = await pypiSource("miniwob", join(SETS_DIR, "miniwob", "requirements.txt"));
  return listen(files(join(folder, "miniwob", "html")));
}

/** A Python application in `real_forms/NAME`, whose `serve.py` prints its port and ends when its input closes. */
async function application(name: string): Promise<Site> {
  const forms = join(SETS_DIR, "real_forms");
  const packages = await pypiSource(name, join(forms, name, "requirements.txt"));
  const env = { ...withoutKeys(), PYTHONPATH: [packages, join(forms, "hosting")].join(delimiter) };
  const server = spawn("python3", ["-B", join(forms, name, "serve.py")], { env });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log = `${log}${chunk}`.slice(-2000);
  });
  const ended = once(server, "close");
  const port = await Promise.race([once(createInterface(server.stdout), "line"), ended.then(() => undefined)]);
  if (!port) throw new Error(`The ${name} site did not start; it needs Python 3.10 or later.\n${log}`);
  const origin = `http://${SITE_HOST}:${port[0]}`;
  return {
    origin,
    resetUrl: (page) => `${origin}/reset?${new URLSearchParams({ page })}`,
    // Each redirects after a save, and shows the form again when it refuses one.
    accepts: (status) => status === 302 || status === 303,
    async close() {
      server.stdin.end();
      await ended;
    },
  };
}

const SITES = {
  govuk,
  miniwob,
  gentelella: async () => listen(files(await npmSource("gentelella"))),
  adminlte,
  tabler: async () => listen(files(join(await npmSource("@tabler/preview"), "dist"))),
  django: () => application("django"),
  trac: () => application("trac"),
  firefox: () => application("roundup"),
};

export type Sites = { get(name: keyof typeof SITES): Promise<Site>; close(): Promise<void> };

/** A site is fetched and started when a trial first needs it. */
export function createSites(): Sites {
  const started = new Map<string, Promise<Site>>();
  return {
    get(name) {
      const site = started.get(name) ?? SITES[name]();
      started.set(name, site);
      return site;
    },
    async close() {
      await Promise.allSettled(Array.from(started.values(), async (site) => (await site).close()));
    },
  };
}
