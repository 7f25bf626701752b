// Node-RED's flow editor: the nodes and settings that the editor holds, and the flows that its server runs.
import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { makeTempFolder } from "@gui-agent/common";
import { ChangeWatcher } from "@gui-agent/desktop";
import type { Page } from "playwright-core";
import { cached, SETS_DIR } from "../sources/packages.js";
import { SITE_HOST, type Site } from "../web/servers.js";
import type { ProgramOpener, ProgramState } from "./program.js";

type FlowNode = { id: string; type: string };
type Held = { flows: FlowNode[]; library: object; injected: object };
declare const RED: {
  nodes: { createCompleteNodeSet(): FlowNode[] };
  settings: { get(name: string): object | undefined };
  workspaces: { active(): string };
  actions: { invoke(name: string): void };
};

const FOLDER = join(SETS_DIR, "subtasks", "node-red");
const FROZEN_AFTER_MS = 1800;

async function install(): Promise<string> {
  const pins = createHash("sha256").update(await readFile(join(FOLDER, "package-lock.json")));
  return cached(`node-red-${pins.digest("hex").slice(0, 12)}`, "npm and access to its registry", async (scratch) => {
    const cwd = join(scratch, "package");
    for (const file of ["package.json", "package-lock.json"]) await cp(join(FOLDER, file), join(cwd, file));
    await promisify(execFile)("npm", ["ci", "--ignore-scripts", "--no-audit", "--loglevel=error"], { cwd });
  });
}

async function serve(): Promise<Site> {
  const NODE_PATH = join(await install(), "node_modules");
  const home = makeTempFolder("node-red", 1e6);
  const env = { NODE_PATH, HOME: home.path };
  const server = spawn(process.execPath, [join(FOLDER, "serve.cjs"), home.path], { env });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log = `${log}${chunk}`.slice(-2000);
  });
  const ended = once(server, "close").then(home.close);
  const port = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  if (!port) throw new Error(`Node-RED did not start.\n${log}`);
  return {
    origin: `http://${SITE_HOST}:${port[0]}`,
    async close() {
      server.kill();
      await ended;
    },
  };
}

/** Runs inside the page. */
function editorState() {
  const all = (selector: string) => Array.from(document.querySelectorAll<HTMLElement>(selector));
  const texts = (selector: string) => all(selector).flatMap((one) => (one.checkVisibility() ? one.textContent : []));
  const view = {
    flow: RED.workspaces.active(),
    sidebar: all("#red-ui-sidebar li.red-ui-tab.active")[0]?.id.replace("red-ui-tab-", ""),
    dialog: texts(".red-ui-tray-titlebar, .ui-dialog-title").join(),
    width: all("#red-ui-workspace-chart > svg")[0]?.getAttribute("width"),
    edited: document.querySelector<HTMLInputElement>("#node-input-name")?.value,
    found: texts("#red-ui-view-searchtools-counter").join().toLowerCase(),
  };
  const setting = {
    ...RED.settings.get("editor"),
    language: localStorage.getItem("editor-language"),
    telemetry: RED.settings.get("telemetryEnabled"),
  };
  return { nodes: RED.nodes.createCompleteNodeSet(), setting, view };
}

/** A list is one value, and an empty value is as good as none. */
function flatten(name: string, value: unknown): [string, string][] {
  if (value && typeof value === "object" && !Array.isArray(value)) {
    return Object.entries(value).flatMap(([key, part]) => flatten(`${name}/${key}`, part));
  }
  const text = Array.isArray(value) ? JSON.stringify(value) : String(value ?? "");
  return text === "" || text === "[]" ? [] : [[name, text]];
}

/** The editor gives a new node a random id, in whose place come `new1`, `new2` and so on. */
function byId(nodes: FlowNode[] = []): object {
  let text = JSON.stringify(nodes);
  const added = nodes.filter(({ id }) => /^[0-9a-f]{16}$/.test(id));
  for (const [index, { id }] of added.entries()) text = text.replaceAll(id, `new${index + 1}`);
  const named: FlowNode[] = JSON.parse(text);
  const tabs = named.flatMap(({ id, type }) => (type === "tab" ? id : []));
  return { tabs: tabs.join(), ...Object.fromEntries(named.map(({ id, ...fields }) => [id, fields])) };
}

async function readState(page: Page, origin: string): Promise<ProgramState> {
  const frozen = sleep(FROZEN_AFTER_MS, undefined, { ref: false });
  const editor = await Promise.race([page.evaluate(editorState).catch(() => undefined), frozen]);
  const answer = fetch(`${origin}/held`, { signal: AbortSignal.timeout(FROZEN_AFTER_MS) });
  const held = (await answer.then((response) => response.json()).catch(() => ({}))) as Partial<Held>;
  const { flows, library, injected } = held;
  // Without the editor, a user is left with what was deployed.
  const data = { editor: byId(editor?.nodes ?? flows), deployed: byId(flows), library, injected };
  const parts = Object.entries({ data, setting: editor?.setting, view: editor?.view });
  return Object.fromEntries(parts.flatMap(([name, value]) => flatten(name, value)));
}

/** `start` is a flow's id, then perhaps a space and either one of the editor's actions or the id of a node to edit. */
export const openNodeRed: ProgramOpener = async (desk, start) => {
  const [flow, then] = start.split(" ");
  const { origin } = await desk.host(serve);
  const page = await desk.freshPage();
  await fetch(`${origin}/reset`, { method: "POST" });
  await page.addInitScript(() => localStorage.clear());
  const isAction = then?.startsWith("core:");
  await page.goto(`${origin}/#${then && !isAction ? `node/${then}/edit` : `flow/${flow}`}`);
  await page.waitForSelector(".red-ui-flow-node");
  await page.waitForSelector("#red-ui-loading-progress", { state: "hidden" });
  if (isAction) await page.evaluate((action) => RED.actions.invoke(action), then);
  const watcher = new ChangeWatcher(desk.screen);
  await watcher.grab();
  await watcher.settle({ stillMs: 300, unchangedMs: 400 });
  return { before: await readState(page, origin), after: () => readState(page, origin), page };
};
