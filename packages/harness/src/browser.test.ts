// A request's url, and the origins that an agent's browser is confined to.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { click, DONE, scripted, wait } from "../test/script.js";
import { createAgent } from "./agent.js";
import { parseRequest, RequestError } from "./request.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const asked = [];
const server = createServer(({ headers, url }, response) => {
  if (url !== "/favicon.ico") asked.push(`http://${headers.host}${url}`);
  if (url === "/broken?secret") return response.destroy();
  const link = `<a href="${OUTSIDE}/?secret" style="position:fixed;inset:0"></a><iframe src=${OUTSIDE}></iframe>`;
  response.setHeader("content-type", "text/html").end(link);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const [HOME, OUTSIDE] = ["127.0.0.1", "localhost"].map((host) => `http://${host}:${server.address().port}`);
afterAll(() => {
  server.close();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});
const options = {
  policy: scripted(({ instruction }) => JSON.parse(instruction)),
  gate: false,
  auditLog: join(folder, "audit"),
};
const task = (script, url) => ({ instruction: JSON.stringify(script), url });

test("the browser on a private display opens each url, stays there, and stops at an origin that is not allowed", async () => {
  const profile = join(folder, "profile");
  const agent = await createAgent({ ...options, url: `${HOME}/start`, allowOrigins: [HOME], offline: true, profile });
  onTestFinished(agent.close);
  await expect(agent.execute(task([DONE], OUTSIDE))).rejects.toThrow(RequestError);
  const opened = await agent.execute(task([DONE], `${HOME}/form`));
  expect(opened.messages).toEqual([`A frame was kept from ${OUTSIDE}, which is not allowed.`]);
  const stopped = await agent.execute(task([click(600, 400), wait()]));
  expect(stopped).toMatchObject({ status: "escalated", stop_reason: "blocked_origin", screenshot: expect.any(Buffer) });
  expect(stopped.summary).toContain(`may not be at ${OUTSIDE}.`);
  expect(asked).toEqual([`${HOME}/start`, `${HOME}/form`]);
  const failed = await agent.execute(task([DONE], `${HOME}/broken?secret`));
  expect(failed).toMatchObject({ status: "error", summary: expect.stringContaining("ERR_EMPTY_RESPONSE") });
  expect(failed.summary + stopped.summary).not.toContain("secret");
});

test.each(["file:///etc/passwd", "javascript:alert(1)", "chrome://settings", "example.com", "", 1])(
  "url %j is refused",
  (url) => {
    expect(() => parseRequest({ instruction: "Go.", url })).toThrow(/^url .*starts with http/);
  },
);

test("url is refused on a display, and a running browser needs a sandbox unless it is confined", async () => {
  const agent = await createAgent({ ...options, privateScreen: true, display: ":none" });
  await expect(agent.execute(task([DONE], HOME))).rejects.toThrow(/needs a server that drives a browser/);
  vi.stubEnv("GUI_AGENT_SANDBOX", "0").stubEnv("GUI_AGENT_ALLOW_UNSANDBOXED", "");
  const { port } = server.address();
  await expect(createAgent({ ...options, port, url: HOME })).rejects.toThrow(/not a sandbox/);
  await (await createAgent({ ...options, port, allowOrigins: [HOME] })).close();
});
