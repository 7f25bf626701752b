// What agents and servers do to each other on one display, and what a crash or a kill leaves behind.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { openLocator } from "@gui-agent/locate";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { bundleServer, connectServer } from "../test/client.js";
import { click, DONE, key, scripted } from "../test/script.js";
import { openStage, row, type Stage } from "../test/stage.js";
import { click as clickOn, createAgent, RequestError } from "./index.js";

let stage: Stage;
beforeAll(async () => {
  [stage] = await Promise.all([openStage(), bundleServer()]);
});
afterAll(() => stage.close());
afterEach(() => vi.unstubAllEnvs());

async function agentWith(script, more) {
  const agent = await createAgent({ policy: scripted(script), privateScreen: true, auditLog: stage.auditLog, ...more });
  onTestFinished(agent.close);
  return agent;
}

function pageWith(html) {
  writeFileSync(join(stage.folder, "page.html"), html);
  return pathToFileURL(join(stage.folder, "page.html")).href;
}

test("while one server types, a second gets the busy error; once the first is killed, it works", async () => {
  await stage.show("<textarea></textarea>");
  const display = stage.display.name;
  const [first, second] = await Promise.all(
    [{ maxRate: 2 }, { steps: true }].map((more) => connectServer(display, stage.auditLog, more)),
  );
  onTestFinished(second.close);
  const agent = await agentWith([DONE], { display });
  first
    .call(
      [
        row(0),
        ...Array(40)
          .fill([key("SPACE"), key("ENTER")])
          .flat(),
      ],
      { timeout_s: 60 },
    )
    .catch(() => {});
  await expect.poll(stage.log).toContain("mouseup");
  // Stopped, it stays in mid-task for as long as the checks take.
  process.kill(first.pid, "SIGSTOP");
  try {
    const busy = { isError: true, content: [{ text: expect.stringContaining("busy") }] };
    expect(await second.call([DONE])).toMatchObject(busy);
    expect(await second.use("act", { steps: [{ do: "type", text: "x" }] })).toMatchObject(busy);
    await expect(agent.execute({ instruction: "Go." })).rejects.toThrow(RequestError);
    await expect(clickOn(openLocator(), "the box", { display, privateScreen: true })).rejects.toThrow("busy");
  } finally {
    process.kill(first.pid, "SIGKILL");
  }
  await expect.poll(async () => (await second.call([DONE])).structuredContent).toHaveProperty("rollout_id");
});

test("an agent drives a screen that it is given, and leaves it open", async () => {
  await stage.show("<input>");
  const agent = await agentWith([row(0), DONE], { screen: stage.screen, display: ":59123" });
  await agent.execute({ instruction: "Click the field." });
  expect(await stage.log()).toEqual(["mousedown", "mouseup"]);
  expect((await stage.screen.grab()).width).toBe(800);
});

test("a killed server leaves no typed value in any file of its private browser", async () => {
  const temporary = join(stage.folder, "tmp");
  mkdirSync(temporary);
  vi.stubEnv("TMPDIR", temporary);
  const url = pageWith("<body style='margin:0'><form><input name=q style='width:400px;height:50px'></form>");
  const server = await connectServer("", stage.auditLog, { url, steps: true });
  const steps = [
    { do: "click", at: { x: 30, y: 25 } },
    { do: "type", text: "quokka" },
    { do: "key", key: "Enter" },
  ];
  expect(await server.use("act", { steps })).not.toHaveProperty("isError", true);
  const { structuredContent } = await server.use("desktop", {});
  expect(structuredContent.windows).toMatchObject([{ title: expect.stringContaining("?q=") }]);
  // Chromium saves its session 2.5 s after a change, and its history as it ends.
  await sleep(3000);
  process.kill(server.pid, "SIGKILL");
  await sleep(2000);
  expect(readdirSync(temporary).join()).toContain("gui-agent-browser-");
  const found = spawnSync("grep", ["-rlaP", "-D", "skip", "q.?u.?o.?k.?k.?a", temporary], { encoding: "utf8" });
  expect([found.status, found.stdout]).toEqual([1, ""]);
});

test("a browser that is killed in mid-task is an error with its cause, and the next task has a new one", async () => {
  const crash = () => {
    // The newest browser that this process started is the agent's.
    process.kill(Number(execFileSync("pgrep", ["-n", "-P", `${process.pid}`, "-f", "user-data-dir"])), "SIGKILL");
    return click(50, 50);
  };
  const script = ({ instruction }) =>
    instruction === "Look." ? [DONE] : [vi.fn(() => click(50, 50)).mockImplementationOnce(crash), click(90, 90)];
  const agent = await agentWith(script, { url: pageWith("Hello") });
  expect(await agent.execute({ instruction: "Click it." })).toMatchObject({
    status: "error",
    summary: expect.stringContaining("crashed or was closed"),
  });
  expect((await agent.execute({ instruction: "Look." })).status).not.toBe("error");
});
