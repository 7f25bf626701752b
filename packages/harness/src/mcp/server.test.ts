// The tool, through a real MCP client and a real X server.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pngToFrame, startDisplay } from "@gui-agent/desktop";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { bundleServer, connectServer, SERVER } from "../../test/client.js";
import { click, DONE, fill, wait } from "../../test/script.js";
import { openStage, row, type Stage } from "../../test/stage.js";

const TICKING = "<p id=p></p><script>setInterval(() => p.textContent = 'x '.repeat(++p.tabIndex % 9), 900)</script>";

const connect = (display) => connectServer(display, stage.auditLog);

async function connectForTest(display) {
  const own = await connect(display);
  onTestFinished(own.close);
  return own;
}

let stage: Stage;
let server: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  await bundleServer();
  stage = await openStage();
  server = await connect(stage.display.name);
});
afterAll(async () => {
  await server.close();
  await stage.close();
});

test("each key keeps its own value, and none is in the reply, the log or the wrong stream", async () => {
  await stage.show("<input><input><input><input>");
  const form_data = JSON.parse('{"b": "xenon", "2": "yttrium", "1": "zircon", "__proto__": "wolfram"}');
  const script = [0, 1, 2, 3].flatMap((index) => [row(index), fill(index)]);
  const { content, structuredContent, isError } = await server.call([...script, DONE], { form_data });
  expect(server.tools.map(({ name }) => name)).toEqual(["execute_low_level_task"]);
  expect(await stage.values()).toEqual(Object.values(form_data));
  expect([isError, structuredContent.status]).toEqual([false, "done"]);
  expect(content.map(({ type }) => type)).toEqual(["text", "image"]);
  const written = [
    content[0].text,
    JSON.stringify(structuredContent),
    server.noise.stderr,
    readFileSync(stage.auditLog),
  ];
  expect(written.join()).not.toMatch(/xenon|yttrium|zircon|wolfram/);
  expect(server.noise).toEqual({ stdout: [], stderr: "A library's warning.\n" });
});

test("without structuredContent no output schema is declared, and the text and the picture remain", async () => {
  const own = await connectServer(stage.display.name, stage.auditLog, { steps: true, structuredContent: false });
  onTestFinished(own.close);
  expect(own.tools.filter(({ outputSchema }) => outputSchema)).toEqual([]);
  for (const reply of [await own.call([DONE]), await own.use("look", {})]) {
    expect(reply).not.toHaveProperty("structuredContent");
    expect(reply.content.map(({ type }) => type)).toEqual(["text", "image"]);
  }
});

const withData = (form_data) => ({ instruction: "Go", form_data });

test.each([
  ["instruction is missing", undefined],
  ["instruction is empty", { instruction: " \n" }],
  ["instruction is not a string", { instruction: 5 }],
  ["8194 bytes long; the limit is 8 KB", { instruction: "é".repeat(4097) }],
  ["form_data must be an object", withData(["secret"])],
  ["more than 64 values", withData({ ...Array(65).fill("secret") })],
  [
    'The value of "b" in form_data is 65538 bytes long; the limit is 64 KB',
    withData({ a: 1, b: "secret".repeat(10_923) }),
  ],
  ["the limit is 64 KB", withData({ a: "secret".repeat(3_000_000) })],
  ['"a" in form_data must be a string', withData({ a: [{ b: "secret" }] })],
  ["nests over 4 levels", withData({ a: { b: { c: { d: { e: "secret" } } } } })],
  ["not valid JSON", withData('{"a": "secret')],
  ["submit must be true or false", { instruction: "Go", submit: "secret" }],
  ["control character", withData({ a: "secret\u001b" })],
  ["give it as a string", withData({ a: 2 ** 60 })],
  ["timeout_s must be a number of seconds, from 1 to 600", { instruction: "Go", timeout_s: "2 min" }],
  ["from 1 to 600", { instruction: "Go", timeout_s: 601 }],
  ["unknown argument", { instruction: "Go", secret: {} }],
])("refuses a request with: %s", async (message, request) => {
  const { isError, content } = await server.send(request);
  expect([isError, content]).toEqual([true, [{ type: "text", text: expect.stringContaining(message) }]]);
  expect(content[0].text).not.toContain("secret");
});

test("a second call is busy, a long one sends progress, and the next after a cancel runs", async () => {
  await stage.show(`<input>${TICKING}`);
  const [controller, progress] = [new AbortController(), []];
  const first = server.call([wait()], {}, { signal: controller.signal, onprogress: (note) => progress.push(note) });
  await expect.poll(() => progress.length).toBeGreaterThan(0);
  expect(await server.call([row(0), DONE])).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("busy") }],
  });
  expect(await stage.log()).toEqual([]);
  controller.abort();
  await expect(first).rejects.toThrow();
  expect((await server.call([DONE])).structuredContent.status).toBe("done");
});

test("a task that never ends times out, by default before a client gives up", async () => {
  await stage.show(TICKING);
  const reply = await server.call([wait()], { timeout_s: 1 });
  expect(reply).toMatchObject({ isError: false, structuredContent: { status: "timeout" } });
  expect(server.tools[0].inputSchema.properties.timeout_s.default).toBe(50);
});

test.each(["SIGTERM", "a disconnect"])("%s in mid-drag lets the button go", async (how) => {
  await stage.show(TICKING);
  const own = await connectForTest(stage.display.name);
  const ended = own.call([{ kind: "drag", phase: "start", at: click(600, 400).at }, wait()]).catch(() => {});
  await stage.page.waitForFunction(() => log.includes("mousedown"));
  if (how === "SIGTERM") process.kill(own.pid, "SIGTERM");
  else await own.close();
  await ended;
  await expect.poll(stage.log).toEqual(["mousedown", "mouseup"]);
});

test("SIGTERM in mid-value leaves no key down, and the key map as it was", async () => {
  await stage.show("<input>");
  const keyMap = () => execFileSync("xkbcomp", ["-w", "0", stage.display.name, "-"]).toString();
  const before = keyMap();
  const own = await connectForTest(stage.display.name);
  const ended = own.call([row(0), fill(), DONE], { form_data: { a: "A東京".repeat(5000) } }).catch(() => {});
  await stage.page.waitForFunction(() => log.length > 20);
  process.kill(own.pid, "SIGTERM");
  await ended;
  await expect.poll(keyMap).toBe(before);
  const held = async () =>
    (await stage.log()).reduce((sum, type) => sum + (type === "keydown") - (type === "keyup"), 0);
  await expect.poll(held).toBe(0);
});

test("a huge screen gives a small picture; a display that dies gives an error, and the server lives on", async () => {
  await stage.show("");
  const display = await startDisplay({ width: 3840, height: 2160 });
  onTestFinished(display.close);
  const own = await connectForTest(display.name);
  const [text, image] = (await own.call([DONE])).content;
  expect(await pngToFrame(Buffer.from(image.data, "base64"))).toMatchObject({ width: 1280, height: 720 });
  expect(text.text.length).toBeLessThan(2000);
  const running = own.call([wait()]);
  await expect.poll(() => stage.audited().length).toBeGreaterThan(1);
  await display.close();
  const failure = {
    isError: true,
    structuredContent: { status: "error", summary: expect.stringContaining(display.name) },
  };
  expect(await running).toMatchObject(failure);
  expect(await own.call([DONE])).toMatchObject(failure);
});

test("a line that is no message is answered, and the server lives on", async () => {
  const child = spawn(process.execPath, [SERVER, stage.auditLog], { env: { ...process.env, DISPLAY: "" } });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (line) => child.stdin.write(`${line}\r\n\n`) && JSON.parse((await lines.next()).value);
  expect(await ask('{"secret')).toEqual({
    jsonrpc: "2.0",
    id: null,
    error: { code: -32700, message: "The message is not JSON." },
  });
  expect(await ask('{"id": 7}')).toMatchObject({ id: 7, error: { code: -32600 } });
  const params = { name: "execute_low_level_task", arguments: { instruction: "[]" } };
  const { result } = await ask(JSON.stringify({ jsonrpc: "2.0", id: 8, method: "tools/call", params }));
  expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("DISPLAY is not set") }] });
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});
