// The built command line, as a user and an MCP client meet it. Run `pnpm build` first.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startDisplay } from "@gui-agent/desktop";
import { SHIPPED } from "@gui-agent/model";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

// No sandbox and no display, so that nothing here can reach the screen of whoever runs the tests.
const env = {
  ...process.env,
  XDG_STATE_HOME: folder,
  DISPLAY: "",
  GUI_AGENT_SANDBOX: "0",
  GUI_AGENT_ALLOW_UNSANDBOXED: "",
};
const cliWith = (more, ...args) =>
  spawnSync(process.execPath, ["dist/cli.js", ...args], { env: { ...env, ...more }, encoding: "utf8" });
const cli = (...args) => cliWith({}, ...args);

test("the help lists every command", () => {
  expect(cli("--help").stdout).toMatch(/demo.*run.*serve.*data.*train/s);
});

test("the schema prints without a sandbox, a display or a policy", () => {
  const { name, inputSchema, outputSchema } = JSON.parse(cli("serve", "--print-schema").stdout);
  expect([name, inputSchema.required]).toEqual(["execute_low_level_task", ["instruction"]]);
  expect(outputSchema.required).toEqual([
    "status",
    "summary",
    "stop_reason",
    "submitted",
    "actions",
    "messages",
    "n_ticks",
    "elapsed_s",
    "rollout_id",
    "verified",
  ]);
});

test.each([
  [["serve"], "not a sandbox"],
  [["run", "Go"], "not a sandbox"],
  [["run", ""], "instruction is empty"],
  [["run", "Go", "--field", "secret"], "--field 1 is not KEY=VALUE"],
  [["run", "Go", "--form-data", "{secret"], "not valid JSON"],
  [["run", "Go", "--timeout", "601"], "from 1 to 600"],
  [["run", "Go", "--url", "example"], "whole URL"],
  [["serve", "--provider", "remote"], "add --tools locate"],
  [["serve", "--region", "1,2,3"], "X,Y,WIDTH,HEIGHT"],
])("%j fails with: %s", (args, message) => {
  const { status, stdout, stderr } = cli(...args);
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(message)]);
  expect(stderr).not.toContain("secret");
});

describe("with the shipped weights", () => {
  test("run fills in a page in a private browser, from a file as Windows saves it", () => {
    const file = join(folder, "values.json");
    writeFileSync(
      file,
      '\ufeff{\r\n"name": "Grace Hopper", "email": "grace@example.com", "message": "Hello there"\r\n}\r\n',
    );
    const { status, stdout, stderr } = cliWith(
      // Root's Chromium has no sandbox of its own, so it needs ours.
      { GUI_AGENT_SANDBOX: process.getuid() === 0 ? "1" : "0" },
      ...["run", "Fill in the contact form and send it.", "--form-data", file],
      ...["--url", pathToFileURL("examples/contact.html").href, "--success-criteria", '"Thank you, Grace Hopper"'],
    );
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { status: "done", verified: { met: true } }]);
    expect(stdout + stderr + readFileSync(join(folder, "gui-agent/audit.jsonl"))).not.toMatch(/grace|hello/i);
  });

  test("a damaged or mismatched checkpoint is an error, and the server works once it is mended", async () => {
    const policy = join(folder, "policy");
    const restore = () => cpSync(SHIPPED, policy, { recursive: true });
    restore();
    truncateSync(join(policy, "decider.onnx"), 100);
    const display = await startDisplay({ width: 320, height: 200 });
    onTestFinished(display.close);
    const client = new Client({ name: "test", version: "0" });
    const args = ["dist/cli.js", "serve", "--policy", policy, "--allow-unsandboxed"];
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args,
        env: { ...env, DISPLAY: display.name },
        stderr: "ignore",
      }),
    );
    onTestFinished(() => client.close());
    const call = () => client.callTool({ name: "execute_low_level_task", arguments: { instruction: "Click OK." } });
    const failure = (cause) => ({ isError: true, content: [{ text: expect.stringContaining(cause) }] });

    expect((await client.listTools()).tools).toHaveLength(1);
    expect(await call()).toMatchObject(failure("is damaged"));
    restore();
    const manifest = join(policy, "checkpoint.json");
    writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), signature: "other" }));
    expect(await call()).toMatchObject(failure("does not match"));
    restore();
    expect(await call()).toMatchObject({ isError: false });
  });
});
