// The private browser: its dialogs, its downloads, its crashes, and its own sandbox.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import which from "which";
import { at } from "../../test/desk.js";
import { openPrivateBrowser } from "../index.js";

const PAGE = `<style>body{margin:0;background:#fff} button{display:block;width:300px;height:100px}</style>
  <button onclick="window.answer = confirm('Send it?')">Ask</button><form action=/report><button>Export</button></form>`;
const server = createServer(async ({ url }, response) => {
  if (!url.startsWith("/report")) {
    return response.setHeader("content-type", "text/html").end(url === "/" ? PAGE : "<script>alert('Hello')</script>");
  }
  await sleep(500);
  response.setHeader("content-disposition", "attachment; filename=report.csv").write("a,b\n".repeat(1000));
  await sleep(500);
  response.end("end");
}).listen(0, "127.0.0.1");
await once(server, "listening");
const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function open(path = "/") {
  const browser = await openPrivateBrowser(`http://127.0.0.1:${server.address().port}${path}`, { offline: true });
  onTestFinished(browser.close);
  return browser;
}

/** Chromium dims the page under a dialog. */
const isDimmed = async (screen) => (await screen.grab()).data.at(-4) < 200;

test("a dialog stays on the screen until it is answered there, and a slow download is kept", async () => {
  vi.stubEnv("XDG_DATA_HOME", folder);
  const browser = await open();
  let screen = await browser.connect({ exclusive: true });
  await screen.key("ESCAPE");
  await screen.click(at(50, 50));
  await expect.poll(() => isDimmed(screen)).toBe(true);
  const asked = [{ kind: "dialog", text: "Send it?" }];
  await expect.poll(screen.events).toEqual(asked);
  expect(screen.events()).toEqual([]);
  await screen.close();

  screen = await browser.connect({ exclusive: true });
  expect([screen.events(), await isDimmed(screen)]).toEqual([asked, true]);
  // Chromium ignores a dialog's keys for its first half second.
  await sleep(700);
  await screen.key("ENTER");
  expect(await browser.page.evaluate("[answer, innerWidth, innerHeight]")).toEqual([true, 1280, 800]);
  await expect.poll(() => isDimmed(screen)).toBe(false);
  await Promise.all([once(server, "request"), browser.page.waitForRequest(/report/), screen.click(at(50, 150))]);
  await screen.downloaded();
  const [{ kind, path }] = screen.events();
  await screen.close();
  await browser.close();
  expect([kind, basename(path), statSync(dirname(path)).mode & 0o777]).toEqual(["download", "report.csv", 0o700]);
  expect(readFileSync(path, "utf8")).toMatch(/^(a,b\n){1000}end$/);
});

test("a page that starts with a dialog opens and closes", async () => {
  const screen = await (await open("/greeting")).connect();
  expect(screen.events()).toEqual([{ kind: "dialog", text: "Hello" }]);
  await expect.poll(() => isDimmed(screen)).toBe(true);
  await screen.close();
});

test("a crash is one call's error, and the next call has a new browser", async () => {
  const browser = await open();
  const kill = async (type) => {
    const session = await browser.page.context().browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    for (const { id } of processInfo.filter((one) => one.type === type)) process.kill(id, "SIGKILL");
  };
  const screen = await browser.connect();
  const typing = screen.typeText("a".repeat(500), { delayMs: 20 });
  await Promise.all([expect(typing).rejects.toThrow(/browser crashed.*next call/), kill("browser")]);
  await screen.close();

  await (await browser.connect()).close();
  await Promise.all([browser.page.waitForEvent("crash"), kill("renderer")]);
  await expect(browser.connect()).rejects.toThrow(/page crashed/);
  await (await browser.connect()).close();
  expect(await browser.page.textContent("button")).toBe("Ask");
});

test.each([
  [0, "as root"],
  [1000, "without user namespaces"],
])("user %d's Chromium goes without its own sandbox only inside ours", async (uid, why) => {
  // It fails as Chromium does in a container that allows no user namespaces.
  const script = `#!/bin/sh\ncase "$*" in *--no-sandbox*) exec ${(await which(process.env.GUI_AGENT_CHROMIUM ?? "chromium", { nothrow: true })) ?? "google-chrome-stable"} "$@";; esac
    echo "No usable sandbox!" >&2; exit 1`;
  writeFileSync(join(folder, `chromium${uid}`), script, { mode: 0o755 });
  vi.stubEnv("GUI_AGENT_CHROMIUM", join(folder, `chromium${uid}`));
  vi.spyOn(process, "getuid").mockReturnValue(uid);
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.resetModules();
  const { launchBrowser } = await import("./launch.js");
  vi.stubEnv("GUI_AGENT_SANDBOX", "0");
  await expect(launchBrowser({ width: 64, height: 64 })).rejects.toThrow(
    new RegExp(`^Chromium cannot .*${why}.{0,250}$`),
  );
  vi.stubEnv("GUI_AGENT_SANDBOX", "1");
  await (await launchBrowser({ width: 64, height: 64 })).close();
  expect(said.mock.calls).toEqual([[expect.stringContaining(why)]]);
});
