// The tool over VNC, through a real MCP client, when the line drops in mid-task.
import { devNull } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { BACK_ENDS } from "../packages/desktop/test/back-ends.js";
import { openDeskOn } from "../packages/desktop/test/desk.js";
import { openRelay } from "../packages/desktop/test/relay.js";
import { createAgent } from "../packages/harness/src/index.js";
import { bundleServer, connectServer } from "../packages/harness/test/client.js";
import { click, DONE, fill } from "../packages/harness/test/script.js";

test("a drop is one call's error, leaves no key down, and the next call connects again", async () => {
  await bundleServer();
  const host = await BACK_ENDS.xvnc();
  const desk = await openDeskOn(host);
  const relay = await openRelay(host.vnc.address);
  const server = await connectServer("", devNull, { vnc: { ...host.vnc, address: relay.address }, scale: 1 });
  onTestFinished(() =>
    server
      .close()
      .finally(relay.close)
      .finally(() => desk.close())
      .finally(host.close),
  );
  await desk.show("<input id=f>");
  const enter = async (name) =>
    (await server.call([click(30, 30), fill(), DONE], { form_data: { name } })).structuredContent;

  relay.cutAfter(1000);
  const dropped = { status: "error", summary: expect.stringMatching(/dropped the connection/) };
  expect(await enter("AB".repeat(100))).toMatchObject(dropped);
  await expect.poll(desk.value).toMatch(/^[AB]{1,99}$/);
  expect(await enter("Zoë")).toMatchObject({ status: "done" });
  await expect.poll(desk.value).toBe("Zoë");
  const log = await desk.log();
  const count = (type) => log.filter((line) => line.startsWith(type)).length;
  expect(count("keyup")).toBe(count("keydown"));
});

test("this machine's being a sandbox says nothing of the far side, where no blocklist holds", async () => {
  const vnc = { address: "localhost:5901" };
  await expect(createAgent({ vnc, allowUnsandboxed: true })).rejects.toThrow(/--vnc-sandbox/);
  await expect(createAgent({ vnc: { ...vnc, sandbox: true }, blockedApps: ["gimp"] })).rejects.toThrow(/cannot hold/);
});
