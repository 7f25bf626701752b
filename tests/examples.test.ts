// The example that shares a browser with Playwright MCP checks itself. Run `pnpm build` first.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

test("Playwright MCP navigates and gui-agent fills in, twice, on a machine that is no sandbox", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, XDG_STATE_HOME: folder, DISPLAY: "", GUI_AGENT_SANDBOX: "0" };
  const { stdout } = await promisify(execFile)(process.execPath, ["examples/playwright-mcp.mjs"], { env });
  expect(stdout.match(/Submitted: yes/g)).toHaveLength(2);
});
