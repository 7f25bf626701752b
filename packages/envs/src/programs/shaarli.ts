// Shaarli, a bookmark manager, from Debian's packages under PHP's own web server.
import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { makeTempFolder } from "@gui-agent/common";
import { withoutKeys } from "@gui-agent/desktop";
import { painted } from "../desk/tab.js";
import { debianSource, SETS_DIR } from "../sources/packages.js";
import { SITE_HOST } from "../web/servers.js";
import { stillness } from "../web/site.js";
import type { ProgramOpener, ProgramState } from "./program.js";

const FOLDER = join(SETS_DIR, "subtasks", "shaarli");
const LIBRARIES = `arthurhoaro-web-thumbnailer gettext-languages klogger malkusch-lock netscape-bookmark-parser
  nikic-fast-route oscarotero-gettext parsedown parsedown-extra pimple psr-container psr-http-message psr-log
  pubsubhubbub-publisher slim text-template`;
const PACKAGES = ["shaarli", "fonts-fork-awesome", ...LIBRARIES.split(/\s+/).map((name) => `php-${name}`)];
const WITH_SYSTEM_PATHS = ["index.php", "init.php", "application/config/ConfigManager.php"];
const WRITTEN = ["lib/shaarli/data", "cache/shaarli/cache", "cache/shaarli/pagecache", "sessions"];
/** A policy can turn the update check or thumbnails back on, so PHP itself is kept from fetching. */
const OFFLINE = ["allow_url_fopen=0", "disable_functions=curl_init,fsockopen,stream_socket_client"];
/** Ends the server when its input closes, as it does when this process ends. */
const UNTIL_INPUT_ENDS = 'exec 3<&0; (read -r _ <&3; kill $$) >/dev/null 2>&1 & exec php "$@"';
/** Debian's style sheet lacks the base rules of its grid, so each checkbox of the settings would fall between two labels. */
const GRID = "#configform .pure-g { display: flex; flex-flow: row wrap }";
const ANSWER_WITHIN_MS = 1500;

const run = promisify(execFile);

async function startShaarli() {
  const sources = await Promise.all(PACKAGES.map(debianSource));
  const { path: root, close: remove } = makeTempFolder("shaarli", 50e6);
  const cwd = join(root, "usr/share/shaarli");
  await run("cp", ["-RP", ...sources.map((source) => join(source, "usr")), root]);
  // This link points into the system's /var.
  await rm(join(cwd, "cache"));
  for (const file of WITH_SYSTEM_PATHS.map((name) => join(cwd, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replace(/(?<=')(?=\/(usr|var)\/)/g, root));
  }
  // Compiled templates are kept between tasks, for speed.
  await mkdir(join(root, "var/cache/shaarli/tmp"), { recursive: true });
  const style = join(cwd, "tpl/default/css/shaarli.min.css");
  await writeFile(style, `${await readFile(style, "utf8")}\n${GRID}`);
  const paths = [`include_path=.:${root}/usr/share/php`, `session.save_path=${root}/var/sessions`];
  const php = [...paths, ...OFFLINE, "session.serialize_handler=php_serialize"].flatMap((one) => ["-d", one]);
  const options = { cwd, env: withoutKeys() };
  const server = spawn("sh", ["-c", UNTIL_INPUT_ENDS, "sh", ...php, "-q", "-S", `${SITE_HOST}:0`], options);
  const ended = once(server, "close").then(remove);
  const origin = await new Promise<string | undefined>((resolve) => {
    server.stderr.on("data", (chunk) => {
      const address = /\((http:\S+)\) started/.exec(chunk);
      if (address) resolve(address[1]);
    });
    ended.then(() => resolve(undefined));
  });
  if (!origin) throw new Error("Shaarli did not start; install php-cli, php-gd, php-intl, php-mbstring and php-xml.");
  const data = (command: string) => run("php", [...php, join(FOLDER, "data.php"), command], options);
  return {
    origin,
    state: async (): Promise<ProgramState> => JSON.parse((await data("state")).stdout),
    async reset() {
      await rm(join(cwd, "plugins/default_colors/default_colors.css"), { force: true });
      for (const folder of WRITTEN.map((name) => join(root, "var", name))) {
        await rm(folder, { recursive: true, force: true, maxRetries: 5 });
        await mkdir(folder, { recursive: true });
      }
      await data("reset");
    },
    async close() {
      server.stdin.end();
      await ended;
    },
  };
}

/** Runs inside the page. */
async function shown(): Promise<ProgramState> {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const ids = (selector: string) =>
    Array.from(document.querySelectorAll(selector), (part) => part.closest("[data-id]")?.getAttribute("data-id")).join(
      " ",
    );
  const query = Array.from(new URLSearchParams(location.search), ([name, value]) => [`view/${name}`, value.trim()]);
  return {
    ...Object.fromEntries(query),
    "view/path": location.pathname,
    "view/listed": ids(".linklist-item"),
    "view/ticked": ids(".link-checkbox:checked"),
    "view/folded": ids(".fold-button .fa-chevron-down"),
  };
}

export const openShaarli: ProgramOpener = async (desk, start) => {
  const page = await desk.freshPage();
  const site = await desk.host(startShaarli);
  await site.reset();
  const { hash, salt } = JSON.parse(await readFile(join(FOLDER, "config.json"), "utf8")).credentials;
  const value = createHash("sha1").update(`${hash}${SITE_HOST}${salt}`).digest("hex");
  await page.context().addCookies([{ name: "shaarli_staySignedIn", value, url: site.origin }]);
  await page.goto(site.origin + start);
  await painted(page);
  await page.evaluate(stillness, undefined);
  async function state(): Promise<ProgramState> {
    // The first try fails if the next page arrives meanwhile. One that is closed, or behind a dialog, shows nothing.
    const view = page.evaluate(shown).catch(() => page.evaluate(shown));
    const seen = await Promise.race([view.catch(() => ({})), sleep(ANSWER_WITHIN_MS, {})]);
    return { ...seen, ...(await site.state()) };
  }
  return { page, before: await state(), after: state };
};
