// `gui-agent doctor`, and the configurations that it and the README give. Run `pnpm build` first.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { parse } from "smol-toml";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { DEMO_REQUEST, serveDemoForm } from "../src/demo-form.js";
import { clientSetups } from "../src/doctor/clients.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

function doctor(variables, ...args) {
  const env = { ...process.env, DISPLAY: "", ...variables };
  return new Promise((done) =>
    execFile(process.execPath, ["dist/cli.js", "doctor", ...args], { env }, (error, stdout) =>
      done({ code: error?.code ?? 0, stdout }),
    ),
  );
}

const firstServer = (text) => JSON.parse(/^{$.*?^}$/ms.exec(text)[0]).mcpServers["gui-agent"];
const readme = firstServer(readFileSync("README.md", "utf8"));
const readmeArgs = readme.args.map((arg) => arg.replace("/path/to/gui-agent", resolve(".")));

test("it proves both private browsers, and prints the README's configuration with this machine's paths", async () => {
  const { code, stdout } = await doctor({ GUI_AGENT_LLM_KEY: "secret" });
  expect(stdout).toMatch(/^ok +networks.*\nok +headless +a click and a key.*\nok +xvfb +a click and a key.*\nno +x11/m);
  const { command, args } = firstServer(stdout);
  expect([code, command, [...args, "--no-structured-content"]]).toEqual([0, process.execPath, readmeArgs]);
  expect(stdout).not.toContain("secret");
});

test("a named screen that does not work is a failure, and no configuration is printed", async () => {
  const server = createServer((_, response) => response.writeHead(404).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { code, stdout } = await doctor({ GUI_AGENT_CHROMIUM: "/nowhere" }, "--port", String(server.address().port));
  expect(stdout).toMatch(/^no +headless +\/nowhere was not found.*^fail +port/ms);
  expect([code, stdout.includes("mcpServers")]).toEqual([1, false]);
});

test("with the README's configuration and no display, a client fills in a form and can take over", async () => {
  const form = await serveDemoForm();
  onTestFinished(form.close);
  const client = new Client({ name: "test", version: "0" });
  const { GUI_AGENT_CHROMIUM = "", GUI_AGENT_SANDBOX = "" } = process.env;
  const env = { XDG_STATE_HOME: folder, GUI_AGENT_CHROMIUM, GUI_AGENT_SANDBOX };
  await client.connect(new StdioClientTransport({ command: readme.command, args: readmeArgs, env }));
  onTestFinished(() => client.close());
  const call = async (name, request) => (await client.callTool({ name, arguments: request })).content[0].text;
  const unsent = { ...DEMO_REQUEST, url: form.url, submit: false, success_criteria: null };
  expect(await call("execute_low_level_task", unsent)).toContain("Submitted: no");
  await call("act", {
    steps: [{ do: "click", at: { query: "the Register button" }, expect: { appears: "Thank you" } }],
  });
  expect(form.verdict()).toEqual({ submissions: 1, passed: true });
});

const setups = (launch, platform) =>
  Object.fromEntries(clientSetups(launch, platform).map(({ client, text }) => [client, text]));

test("Windows paths survive each client's format", () => {
  const launch = { command: "C:\\Program Files\\nodejs\\node.exe", args: ["C:\\Users\\tim\\cli.js"], env: { A: "1" } };
  const flagged = { ...launch, args: [...launch.args, "--no-structured-content"] };
  const texts = setups(launch, "win32");
  expect(JSON.parse(texts["Claude Desktop"])).toEqual({ mcpServers: { "gui-agent": launch } });
  expect(JSON.parse(texts.Cursor)).toEqual({ mcpServers: { "gui-agent": { type: "stdio", ...launch } } });
  expect(JSON.parse(texts["VS Code"])).toEqual({ servers: { "gui-agent": { type: "stdio", ...flagged } } });
  expect(parse(texts.Codex)).toMatchObject({ mcp_servers: { "gui-agent": flagged } });
  expect(texts["Claude Code"]).toBe(
    String.raw`claude mcp add --env "A=1" --scope user gui-agent "--" "C:\Program Files\nodejs\node.exe" "C:\Users\tim\cli.js" --no-structured-content`,
  );
});

test("a shell reads Claude Code's command back word for word", () => {
  const path = "/Users/Ann O'Neil/$HOME/cli.js";
  const line = setups({ command: "/bin/node", args: [path] }, "darwin")["Claude Code"];
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" });
  expect(words).toContain(`gui-agent\n--\n/bin/node\n${path}\n`);
});
