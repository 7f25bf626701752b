// The browser that gui-agent starts: what it can reach, and that it shows nothing but the page.
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { at, openDesk } from "../test/desk.js";
import { launchBrowser } from "./index.js";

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
