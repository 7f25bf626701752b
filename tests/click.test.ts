// One click on a named thing, on a real display and in a running Chromium. Run `pnpm build` first.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { click } from "@gui-agent/harness";
import { loadSettings, openLocator } from "@gui-agent/locate";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startChatServer } from "../packages/common/test/chat-server.js";
import { DEBUGGING, portOf } from "../packages/desktop/test/debugging.js";
import { type Desk, openDesk } from "../packages/desktop/test/desk.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
vi.stubEnv("XDG_CONFIG_HOME", folder);
const guard = { privateScreen: true, auditLog: join(folder, "audit.jsonl") };
const locator = openLocator();
afterAll(async () => {
  await locator.close();
  rmSync(folder, { recursive: true });
});

const SQUARE = "the red square";
const square = (id, x, y, onclick = "this.style.background = 'green'") =>
  `<div id=${id} onclick="log.push(id); ${onclick}" style="position:absolute;left:${x}px;top:${y}px;width:12px;height:12px;background:red"></div>`;
const oneClickOn = (id) => ["mousedown 0", "mouseup 0", id];
const metrics = (page) => page.evaluate(() => [innerWidth, innerHeight, devicePixelRatio, scrollY]);

test.each([1, 1.25, 1.5, 2])(
  "at scale %d, a 12 px square in a crop of a scrolled page is hit both ways",
  async (scale) => {
    const desk = await openDesk("bare", { scale, args: DEBUGGING });
    onTestFinished(desk.close);
    const clip = { x: 101, y: 53, w: 260, h: 210 };
    const region = Object.fromEntries(Object.entries(clip).map(([name, css]) => [name, Math.round(css * scale)]));
    for (const where of [
      { display: desk.display.name, region },
      { port: await portOf(desk.page), clip },
    ]) {
      await desk.show(`<p style="height:3000px"></p>${square("decoy", 30, 1020)}${square("wanted", 301, 1203)}`);
      await desk.page.evaluate("scrollTo(0, 1000)");
      await desk.drawn();
      const before = await metrics(desk.page);
      expect(await click(locator, SQUARE, { ...guard, ...where })).toMatchObject({ status: "clicked" });
      await expect.poll(desk.log).toEqual(oneClickOn("wanted"));
      expect([await metrics(desk.page), before[2]]).toEqual([before, scale]);
    }
  },
);

describe("in a running Chromium", () => {
  let desk: Desk;
  let port: number;
  beforeAll(async () => {
    desk = await openDesk("bare", { args: DEBUGGING });
    port = await portOf(desk.page);
  });
  afterAll(() => desk.close());

  const inTab = (more, by = locator, query = SQUARE) => click(by, query, { ...guard, port, ...more });
  const answering = (answer) => ({
    async locate(...args) {
      return answer(await locator.locate(...args));
    },
  });

  function envWith(more) {
    const own = { XDG_STATE_HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
    return { ...process.env, ...own, DISPLAY: desk.display.name, GUI_AGENT_SANDBOX: "1", ...more };
  }

  function cli(args, more = {}) {
    const env = envWith(more);
    return new Promise((resolve) => {
      const ended = (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr });
      execFile(process.execPath, ["dist/cli.js", "click", ...args], { env }, ended);
    });
  }

  test("the command double-clicks at another viewport, names the element, and leaves the browser as it was", async () => {
    await desk.show(square("wanted", 900, 650));
    const before = await metrics(desk.page);
    const { code, stdout } = await cli([SQUARE, "--port", `${port}`, "--viewport", "1000x700", "--double", "--json"]);
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { changed: true, element: { tag: "div", id: "wanted" } }]);
    expect(await desk.log()).toEqual([...oneClickOn("wanted"), ...oneClickOn("wanted"), "dblclick 0"]);
    await expect.poll(() => metrics(desk.page)).toEqual(before);
    expect(desk.page.context().pages()).toHaveLength(1);
  });

  test("each refusal has its own exit code, and sends no click", async () => {
    await desk.show(square("one", 100, 100) + square("two", 500, 400));
    expect(await cli([SQUARE])).toMatchObject({ code: 3, stdout: expect.stringMatching(/^ambiguous/) });
    const one = [SQUARE, "--region", "0,0,300,300"];
    expect(await cli([...one, "--block-app", (await desk.screen.foreground()).class])).toMatchObject({ code: 5 });
    const unsandboxed = { GUI_AGENT_SANDBOX: "0", GUI_AGENT_ALLOW_UNSANDBOXED: "" };
    expect(await cli([...one, "--port", `${port}`], unsandboxed)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("not a sandbox"),
    });
    const region = { x: 0, y: 0, w: 300, h: 300 };
    expect((await inTab({ region, dryRun: true })).status).toBe("dry_run");
    expect(
      (
        await inTab(
          { region },
          answering((found) => ({ ...found, confidence: 0.74 })),
        )
      ).status,
    ).toBe("low_confidence");
    await expect(inTab({ clip: { ...region, w: 900 } })).rejects.toThrow("not inside the screen");
    expect(await desk.log()).toEqual([]);
  });

  test("a click that does nothing is reported so, and a field is named by its label, never by its value", async () => {
    await desk.show(`<label for=notes>Notes <textarea style="display:none">hunter2</textarea><span contenteditable>hunter2</span>
      <input id=notes value=hunter2 type=range disabled style="position:fixed;left:50px;top:50px;width:300px;height:200px;opacity:0;z-index:1"></label>${square("under", 100, 100)}`);
    const report = await inTab();
    expect(report).toMatchObject({ status: "clicked", changed: false, element: { tag: "input", name: "Notes" } });
    expect(JSON.stringify(report) + readFileSync(guard.auditLog)).not.toContain("hunter2");
  });

  test("a thing that moves or goes while it is being found is verified first, if asked", async () => {
    const meanwhile = (script) => {
      const scripts = [script];
      return answering(async (answer) => {
        await desk.page.evaluate(scripts.pop() ?? "");
        await desk.drawn();
        return answer;
      });
    };
    await desk.show(square("wanted", 100, 100));
    expect((await inTab({ verifyBeforeClick: true }, meanwhile("wanted.style.left = '400px'"))).status).toBe("clicked");
    expect(await desk.log()).toEqual(oneClickOn("wanted"));
    await desk.show(square("wanted", 100, 100));
    expect((await inTab({ verifyBeforeClick: true }, meanwhile("wanted.remove()"))).status).toBe("not_found");
    expect(await desk.log()).toEqual([]);
  });

  test("a dialog that the click opens is reported, and left for its user", async () => {
    await desk.show(square("wanted", 100, 100, "log.push(confirm('Sure?'))"));
    const dialog = desk.page.waitForEvent("dialog");
    expect(await inTab()).toMatchObject({ status: "clicked", changed: true, opened: "dialog" });
    await (await dialog).accept();
    await expect.poll(desk.log).toContain(true);
  });

  test.each([
    ["no answer", undefined, /no answer in 0.2 s/],
    ["429", { status: 429 }, /429/],
    ["nothing", "", /empty/],
    ["nonsense", "It is at the top left.", /no point or box/],
    ["a point off the screen", "(1400, 20)", /off the/],
  ])("a provider that gives %s leads to an error, and no click", async (_, answer, message) => {
    const { url, close } = await startChatServer(() => answer);
    onTestFinished(close);
    await desk.show(square("wanted", 100, 100));
    const flags = {
      provider: "remote",
      url,
      model: "qwen3-vl",
      retries: 0,
      timeout_s: answer === undefined ? 0.2 : 30,
    };
    const remote = openLocator(loadSettings(flags, { cwd: folder, env: {} }));
    await expect(inTab({}, remote)).rejects.toThrow(message);
    expect(await desk.log()).toEqual([]);
  });

  test("serve --tools locate asks the provider that it is given, and one that fails stops a list before its click", async () => {
    const { url, close } = await startChatServer(() => "It is at the top left.");
    onTestFinished(close);
    await desk.show(square("wanted", 100, 100));
    const client = new Client({ name: "test", version: "0" });
    const args = ["dist/cli.js", "serve", "--tools", "locate", "--provider", "remote"];
    const env = envWith({ GUI_AGENT_LOCATE_URL: url, GUI_AGENT_LOCATE_MODEL: "qwen3-vl" });
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
    onTestFinished(() => client.close());
    const reply = await client.callTool({
      name: "act",
      arguments: { steps: [{ do: "click", at: { query: SQUARE } }] },
    });
    const stopped = { reason: "error", message: expect.stringContaining("no point or box") };
    expect(reply).toMatchObject({ isError: true, structuredContent: { stopped } });
    expect(await desk.log()).toEqual([]);
  });

  test("a port where no Chromium answers is named", async () => {
    const server = createServer((_, response) => response.end("<html>")).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    await expect(inTab({ port: server.address().port })).rejects.toThrow("--remote-debugging-port");
  });
});
