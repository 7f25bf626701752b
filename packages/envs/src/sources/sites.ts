// The sites that evaluation pages come from.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import type { RequestListener } from "node:http";
import { basename, delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { withoutKeys } from "@gui-agent/desktop";
import nunjucks from "nunjucks";
import { files, listen, SITE_HOST, type Site } from "../web/servers.js";
import { npmSource, pypiSource, SETS_DIR } from "./packages.js";

export const npmSite =
  (name: string, folder = "") =>
  async (): Promise<Site> =>
    listen(files(join(await npmSource(name), folder)));

export async function govuk(): Promise<Site> {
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

/** Serves `pages`, and under `/PREFIX/NAME` a folder of each library's pinned package. */
export async function libraryFiles(
  pages: string,
  prefix: string,
  libraries: Record<string, string[]>,
): Promise<RequestListener> {
  const own = files(pages);
  const served = new Map<string, RequestListener>();
  for (const [name, [pin, folder = ""]] of Object.entries(libraries)) {
    served.set(`/${prefix}/${name}`, files(join(await npmSource(pin), folder)));
  }
  return (request, response) => {
    const [, library, url] = /^(\/[^/]+\/(?:@[^/]+\/)?[^/]+)(.*)/.exec(request.url ?? "") ?? [];
    const serve = served.get(library);
    return serve ? serve(Object.assign(request, { url }), response) : own(request, response);
  };
}

export const withLibraries = async (...served: Parameters<typeof libraryFiles>): Promise<Site> =>
  listen(await libraryFiles(...served));

export const adminlte = async (): Promise<Site> =>
  withLibraries(await npmSource("admin-lte"), "plugins", ADMINLTE_PLUGINS);

/** A Python application in the folder `SET/NAME`. */
export async function application(name: string, set = "real_forms"): Promise<Site> {
  const folder = join(SETS_DIR, set, name);
  const packages = await pypiSource(name, join(folder, "requirements.txt"));
  return pythonSite(folder, [packages, join(SETS_DIR, "real_forms", "hosting")]);
}

/** Runs the `serve.py` in `folder`, which prints its port and ends when its input closes. */
export async function pythonSite(folder: string, imports: string[], args: string[] = []): Promise<Site> {
  const name = basename(folder);
  const env = { ...withoutKeys(), PYTHONPATH: imports.join(delimiter) };
  const server = spawn("python3", ["-B", join(folder, "serve.py"), ...args], { env });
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
