// Redmine, the project tracker, as Debian packages it, with an administrator logged in.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { makeTempFolder } from "@gui-agent/common";
import type { Page } from "playwright-core";
import { painted, unlessDialog } from "../desk/tab.js";
import { SETS_DIR } from "../sources/packages.js";
import { SITE_HOST, type Site } from "../web/servers.js";
import type { ProgramOpener, ProgramState } from "./program.js";

const FOLDER_BYTES = 20e6;

async function serveRedmine(): Promise<Site> {
  const folder = makeTempFolder("redmine", FOLDER_BYTES);
  const env = { PATH: process.env.PATH, HOME: folder.path, TMPDIR: folder.path, LC_ALL: "C.UTF-8", TZ: "UTC" };
  const script = join(SETS_DIR, "subtasks", "redmine", "serve.rb");
  const server = spawn("/usr/bin/ruby", [script, folder.path], { env, cwd: folder.path });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log = `${log}${chunk}`.slice(0, 2000);
  });
  const ended = once(server, "close").then(folder.close, folder.close);
  const port = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  if (!port) throw new Error(`Redmine did not start; run scripts/system-packages --eval.\n${log}`);
  return {
    origin: `http://${SITE_HOST}:${port[0]}`,
    async close() {
      server.stdin.end();
      await ended;
    },
  };
}

/** Runs inside the page. */
function shown(): ProgramState {
  const ticked = document.querySelectorAll("tr.issue:has(input:checked)");
  return {
    "view/path": location.pathname,
    "view/search": new URLSearchParams(location.search).get("q")?.trim().toLowerCase() ?? "",
    "view/ticked": Array.from(ticked, ({ id }) => id.replace("issue-", "")).join(),
  };
}

async function readState(origin: string, page: Page): Promise<ProgramState> {
  const look = () => page.waitForLoadState().then(() => page.evaluate(shown));
  // The first look fails if the last click is still loading a page, and both if the tab is closed.
  const view = look()
    .catch(look)
    .catch(() => ({}));
  const seen = await unlessDialog(page, view);
  const held = await fetch(`${origin}/state`);
  return { ...((await held.json()) as ProgramState), ...seen };
}

export const openRedmine: ProgramOpener = async (desk, start) => {
  const { origin } = await desk.host(serveRedmine);
  const page = await desk.freshPage();
  // A cookie remembers which tab of an issue's history was last open.
  await page.context().clearCookies();
  await page.goto(`${origin}/reset?${new URLSearchParams({ page: start })}`);
  await painted(page);
  return { page, before: await readState(origin, page), after: () => readState(origin, page) };
};
