// The browser that gui-agent starts: what it can reach, and that it shows nothing but the page.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import which from "which";
import { at, openDesk } from "../../test/desk.js";
import { launchBrowser, startDisplay } from "../index.js";

const LOGIN = `<html lang=de><form action=/done method=post><input name=email autofocus autocomplete=email>
  <input name=password type=password><button>Anmelden</button></form>`;
const servers = {};
const urlOf = (host) => `http://${host}:${servers[host].address().port}/`;

// 127.0.0.2 stands for the outside: it is on this machine, but not among the addresses that `offline` lets through.
beforeAll(async () => {
  for (const host of ["127.0.0.1", "127.0.0.2"]) {
    servers[host] = createServer((request, response) => {
      response.setHeader("content-type", "text/html").end(request.url === "/" ? LOGIN : "<body bgcolor=#00ff00>");
    });
    await once(servers[host].listen(0, host), "listening");
  }
});
afterAll(() => Promise.all(Object.values(servers).map((server) => once(server.close(), "close"))));
afterEach(() => vi.unstubAllEnvs());

test("offline reaches localhost and nothing else", async () => {
  const browser = await launchBrowser({ width: 400, height: 300, offline: true, url: urlOf("127.0.0.1") });
  try {
    expect(await browser.page.textContent("button")).toBe("Anmelden");
    expect((await fetch(urlOf("127.0.0.2"))).ok).toBe(true);
    await expect(browser.page.goto(urlOf("127.0.0.2"))).rejects.toThrow(/ERR_NAME_NOT_RESOLVED/);
  } finally {
    await browser.close();
  }
});

test("signing in brings up no bubble or bar", async () => {
  const desk = await openDesk("openbox", { kiosk: false, url: urlOf("127.0.0.1") });
  try {
    await desk.screen.click(at(400, 400));
    await desk.page.focus("input");
    await desk.screen.typeText("zoe@example.com\tPa55word\n");
    await desk.page.waitForURL("**/done");
    await desk.page.waitForTimeout(1500);
    const { width, data } = await desk.screen.grab();
    const covered = [];
    for (let y = 125; y < 580; y += 10) {
      for (let x = 10; x < 790; x += 10) if (data[(y * width + x) * 4] !== 0) covered.push([x, y]);
    }
    expect(covered).toEqual([]);
  } finally {
    await desk.close();
  }
});

test("a missing Chromium is named", async () => {
  vi.stubEnv("GUI_AGENT_CHROMIUM", "/nowhere/chromium");
  await expect(launchBrowser({ width: 1, height: 1 })).rejects.toThrow("/nowhere/chromium was not found");
});

test("no key of gui-agent's reaches the X server, the window manager or the browser", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // Each wrapper notes the variables that this test set. Chromium itself need not start for that.
  const programs = { Xvfb: await which("Xvfb"), openbox: await which("openbox"), chromium: "false" };
  for (const [name, real] of Object.entries(programs)) {
    const script = `#!/bin/sh\nenv | grep =planted > "$0.env"\nexec ${real} "$@"\n`;
    writeFileSync(join(folder, name), script, { mode: 0o700 });
  }
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  vi.stubEnv("GUI_AGENT_CHROMIUM", join(folder, "chromium"));
  for (const name of ["GUI_AGENT_CAPTURE_KEY", "GUI_AGENT_LLM_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY", "OTHER"]) {
    vi.stubEnv(name, "planted");
  }
  await (await startDisplay({ width: 64, height: 64, windowManager: true })).close();
  await expect(launchBrowser({ width: 64, height: 64 })).rejects.toThrow();
  const seen = Object.keys(programs).map((name) => readFileSync(join(folder, `${name}.env`), "utf8"));
  expect(seen).toEqual(Array(3).fill("OTHER=planted\n"));
});
