// A real display with Chromium on it, and tasks run there by a scripted policy.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser, openX11Screen, startDisplay } from "@gui-agent/desktop";
import { KINDS, STATES } from "@gui-agent/model";
import { expect, vi } from "vitest";
import { parseRequest, runTask } from "../src/index.js";
import { click, scripted } from "./script.js";

/** Each child of the body or a form is a row 60 px high, so that `row(n)` clicks the nth. */
const STYLE = `<style>body{margin:0} form{display:contents}
  body>:not(script,style),form>*{display:block;box-sizing:border-box;margin:0 0 10px;width:400px;height:50px}</style>`;
export const row = (index, x = 30) => click(x, index * 60 + 25);

function regionsInPage([kinds, states]) {
  const shown = [...document.querySelectorAll("input, textarea, select, button, p")].filter((one) => one.offsetWidth);
  const regions = shown.map((element) => {
    const byType = { textarea: "area", "select-one": "select", submit: "button", text: "field", number: "field" };
    const kind = element.dataset.kind ?? (element.type ? (byType[element.type] ?? "date") : "text");
    const on = [kind, element.className, element === document.activeElement && "focused"];
    const { x, y, width: w, height: h } = element.getBoundingClientRect();
    const text =
      (element.value === element.defaultValue && element.dataset.shown) || element.value || element.textContent;
    return {
      box: { x, y, w, h },
      kind,
      text,
      background: [255, 255, 255],
      ink: [0, 0, 0],
      scores: [...kinds, ...states].map((name) => +on.includes(name)),
    };
  });
  // A select's open list is no part of the page, so one line stands for it.
  const open = regions[shown.findIndex((element) => element.matches("select:open"))];
  return open
    ? [...regions, { ...open, kind: "option", text: "…", box: { ...open.box, y: open.box.y + 50 } }]
    : regions;
}

export type Stage = Awaited<ReturnType<typeof openStage>>;

export async function openStage(options = {}) {
  const size = { width: 800, height: 600 };
  const display = await startDisplay({ ...size, windowManager: true });
  const browser = await launchBrowser({ ...size, display: display.name, kiosk: true, offline: true, ...options });
  const { page } = browser;
  const screen = await openX11Screen(display.name);
  const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
  const auditLog = join(folder, "audit.jsonl");
  const env = { ...process.env, DISPLAY: display.name };
  const windows = [];
  const inFront = (name) => vi.waitFor(async () => expect((await screen.foreground())?.process).toMatch(name), 20_000);
  const audited = () =>
    existsSync(auditLog)
      ? readFileSync(auditLog, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];

  let focused = false;

  async function closeWindows() {
    for (const child of windows.splice(0)) await Promise.all([once(child, "exit"), child.kill()]);
  }

  return {
    display,
    page,
    screen,
    folder,
    auditLog,
    audited,
    /** Shows `html`, with its input events in `window.log`, and starts a new audit log. */
    async show(html) {
      await closeWindows();
      rmSync(auditLog, { force: true });
      // Until its first click, a new window's keys go to the hidden address bar.
      while (!focused) {
        await page.setContent("<body style='height:100vh' onclick='window.clicked = true'>");
        await screen.click({ x: 450, y: 20, space: "screen" });
        focused = await page.waitForFunction("window.clicked", null, { timeout: 500 }).then(
          () => true,
          () => false,
        );
      }
      await page.goto("about:blank");
      await page.setContent(`<!doctype html>${STYLE}${html}`);
      await page.evaluate(async () => {
        window.log = [];
        for (const type of ["keydown", "keyup", "mousedown", "mouseup", "wheel", "submit"]) {
          addEventListener(type, (event) => log.push(type) && type === "submit" && event.preventDefault());
        }
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
      await inFront(/chrom/);
    },
    log: () => page.evaluate("log"),
    values: () => page.$$eval("input, textarea, select", (controls) => controls.map(({ value }) => value)),
    /** Opens a window that takes the focus, and keeps what it prints. xterm is at (500, 300), and xev left of it. */
    async openWindow(program, ...args) {
      const child = spawn(program, ["-geometry", program === "xev" ? "200x200+100+300" : "30x12+500+300", ...args], {
        env,
      });
      let output = "";
      child.stdout.on("data", (chunk) => {
        output += chunk;
      });
      windows.push(child);
      await inFront(program);
      return { output: () => output };
    },
    async raiseBrowser() {
      await screen.click({ x: 450, y: 20, space: "screen" });
      await inFront(/chrom/);
    },
    async run(script, request = {}, more = {}) {
      const policy = scripted(script, () => page.evaluate(regionsInPage, [KINDS, STATES]));
      const steps = [];
      const job = parseRequest({ instruction: "Do it.", ...request });
      const onStep = (step) => void steps.push(step);
      const reply = await runTask(job, { policy, screen, gate: false, privateScreen: true, auditLog, onStep, ...more });
      return { ...reply, steps, seen: policy.seen };
    },
    async close() {
      await closeWindows();
      await screen.close();
      await browser.close();
      await display.close();
      rmSync(folder, { recursive: true });
    },
  };
}
