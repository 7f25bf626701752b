// Every rule of the guard, against a real X server.
import { spawn } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { openX11Screen, startDisplay } from "@gui-agent/desktop";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { click, DONE, fill, key, wait } from "../../test/script.js";
import { openStage, row, type Stage } from "../../test/stage.js";

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
afterEach(() => vi.unstubAllEnvs());

const fates = () => stage.audited().map(({ outcome, rule }) => rule ?? outcome);
const thrice = (rule) => [rule, rule, rule];
const ADA = { form_data: { name: "Ada" } };

test("outside a sandbox nothing is sent, unless one is declared or waived", async () => {
  await stage.show("<input>");
  vi.stubEnv("GUI_AGENT_SANDBOX", "0");
  vi.stubEnv("GUI_AGENT_ALLOW_UNSANDBOXED", "");
  const run = (more) => stage.run([row(0), DONE], {}, { privateScreen: false, ...more });
  expect(await run()).toMatchObject({ status: "error", summary: expect.stringContaining("not a sandbox") });
  expect(await stage.log()).toEqual([]);
  expect((await run({ allowUnsandboxed: true })).status).toBe("done");
  vi.stubEnv("GUI_AGENT_ALLOW_UNSANDBOXED", "1");
  expect((await run()).status).toBe("done");
  vi.stubEnv("GUI_AGENT_ALLOW_UNSANDBOXED", "");
  vi.stubEnv("GUI_AGENT_SANDBOX", "1");
  expect((await run()).status).toBe("done");
});

test.each([
  ["by its class", []],
  ["by its process, whatever it calls itself", ["-class", "Notes", "-name", "notes", "-title", "Notes"]],
])("a terminal in front is blocked %s", async (_, disguise) => {
  await stage.show("<input>");
  await stage.openWindow("xterm", ...disguise, "-e", "sleep", "60");
  const reply = await stage.run([fill()], ADA);
  expect(reply).toMatchObject({ status: "escalated", stop_reason: "repeated_blocks" });
  expect(reply.summary).toContain("blocked_app");
  expect(fates()).toEqual(thrice("blocked_app"));
});

test("a click on a terminal beside the application is blocked", async () => {
  await stage.show("<input>");
  await stage.openWindow("xterm", "-e", "sleep", "60");
  await stage.openWindow("xev");
  await stage.run([click(560, 380)]);
  expect(fates()).toEqual(thrice("blocked_app"));
  expect((await stage.screen.foreground()).process).toBe("xev");
});

test("a page is allowed whatever its title, and its select's list belongs to it", async () => {
  await stage.show("<title>Reset password - Terminal - Settings</title><select><option>a<option>b<option>Ada</select>");
  expect((await stage.run([row(0), key("END"), key("ENTER"), DONE])).status).toBe("done");
  expect(await stage.values()).toEqual(["Ada"]);
  expect(readFileSync(stage.auditLog, "utf8")).not.toContain("Reset password");
});

test("the user can add to the blocklist", async () => {
  await stage.show("<input>");
  await stage.run([row(0)], {}, { blockedApps: [(await stage.screen.foreground()).class.toUpperCase()] });
  expect(fates()).toEqual(thrice("blocked_app"));
  expect(await stage.log()).toEqual([]);
});

test("with no known window in front, everything is refused", async () => {
  await stage.show("");
  const empty = await startDisplay({ width: 200, height: 200 });
  const screen = await openX11Screen(empty.name);
  const reply = await stage.run([click(10, 10)], {}, { screen });
  const pointer = await screen.pointer();
  await screen.close();
  await empty.close();
  expect(reply.stop_reason).toBe("repeated_blocks");
  expect(fates()).toEqual(thrice("unknown_window"));
  expect(pointer).toMatchObject({ x: 100, y: 100 });
});

test("a click beside a program's only window is refused for that reason", async () => {
  await stage.show("");
  const display = await startDisplay({ width: 600, height: 400, windowManager: true });
  const screen = await openX11Screen(display.name);
  const program = spawn("xev", ["-display", display.name, "-geometry", "100x100+0+0"], { stdio: "ignore" });
  onTestFinished(async () => {
    program.kill();
    await screen.close();
    await display.close();
  });
  await expect.poll(async () => (await screen.foreground())?.process).toBe("xev");
  expect((await stage.run([click(500, 300)], {}, { screen })).summary).toContain("beside the application's windows");
});

test("a region is all that is seen, and all that can be reached", async () => {
  await stage.show("<input autofocus><input>");
  const region = { x: 10, y: 60, w: 300, h: 50 };
  const { steps } = await stage.run([click(20, 20), fill(), DONE], ADA, { region });
  expect(steps[0].frame).toMatchObject({ width: 300, height: 50 });
  expect(await stage.values()).toEqual(["", "Ada"]);
  for (const action of [click(20, 70), { kind: "nudge", dx: 0, dy: -64 }, fill()]) {
    await stage.show("<input autofocus>");
    await stage.run([action], ADA, { region });
    expect(fates()).toEqual(thrice("outside_region"));
    expect(await stage.log()).toEqual([]);
  }
  expect((await stage.run([DONE], {}, { region: { ...region, w: 900 } })).summary).toContain("not inside the screen");
});

test("destructive text is blocked whole, copied or in pieces", async () => {
  await stage.show("<input autofocus>");
  await stage.run([fill()], { form_data: { a: "rm -rf /" } });
  await stage.run([{ kind: "copy", from: 1, to: 4 }], { instruction: "Type DROP TABLE users;" });
  expect(await stage.log()).toEqual([]);
  await stage.run([fill(0), fill(1), fill(2)], { form_data: { a: "Ada", b: "rm -r", c: "f /" } });
  const blocked = thrice("destructive_text");
  expect(fates()).toEqual([...blocked, ...blocked, "sent", "sent", ...blocked]);
  expect(await stage.values()).toEqual(["rm -r"]);
});

test("escape chords are blocked, and other keys are not", async () => {
  await stage.show("<input>");
  const chords = ["CTRL_Q", "CTRL_W", "ALT_F4", "ALT_TAB", "ALT_F2", "SUPER", "CTRL_ALT_T", "CTRL_ALT_DELETE", "F12"];
  const left = [...chords];
  for (let run = 0; run < 3; run++) await stage.run([() => key(left.shift())]);
  expect(fates()).toEqual(chords.map(() => "escape_chord"));
  expect(await stage.log()).toEqual([]);
  await stage.run([key("DOWN"), DONE]);
  await expect.poll(stage.log).toEqual(["keydown", "keyup"]);
});

test("an action that the task cannot supply is blocked", async () => {
  await stage.show("<input autofocus>");
  const left = [fill(1), { kind: "copy", from: 0, to: 99 }, { kind: "write", tokens: [7] }];
  await stage.run([() => left.shift()], ADA);
  expect(fates()).toEqual(thrice("invalid_action"));
  expect(await stage.log()).toEqual([]);
});

test("the rate limit delays an action, and does not block it", async () => {
  await stage.show("<input autofocus>");
  await stage.run([fill(0), fill(1), fill(0), DONE], { form_data: { a: "one", b: "two" } }, { maxRate: 2 });
  expect(fates()).toEqual(["sent", "sent", "sent", "sent"]);
  const times = stage.audited().map(({ time }) => Date.parse(time));
  expect(Math.min(times[1] - times[0], times[2] - times[1])).toBeGreaterThanOrEqual(499);
});

test("a task has only so many actions", async () => {
  await stage.show("<input autofocus>");
  await stage.run([fill(0), fill(1), fill(0)], { form_data: { a: "one", b: "two" } }, { maxActions: 2 });
  expect(fates()).toEqual(["sent", "sent", ...thrice("action_limit")]);
  expect(await stage.values()).toEqual(["two"]);
});

test("a window that takes the focus between the look and the typing gets no key, then or later", async () => {
  await stage.show("<input>");
  let thief: { output(): string } | undefined;
  const steal = async () => {
    thief ??= await stage.openWindow("xev");
    return fill();
  };
  expect((await stage.run([row(0), steal], ADA)).stop_reason).toBe("repeated_blocks");
  expect(fates()).toEqual(["sent", ...thrice("focus_changed")]);
  expect(thief.output()).toContain("FocusIn");
  expect(thief.output()).not.toContain("KeyPress");
});

test("a window that takes the focus half-way through a value gets no key", async () => {
  await stage.show("<textarea></textarea>");
  const value = "a\n".repeat(30_000);
  const running = stage.run([row(0), fill(), DONE], { form_data: { a: value } });
  await stage.page.waitForFunction(() => log.length > 20);
  const thief = await stage.openWindow("xev");
  expect(await running).toMatchObject({ status: "escalated", stop_reason: "focus_lost" });
  expect(fates()).toEqual(["sent", "sent", "interrupted"]);
  expect(thief.output()).not.toContain("KeyPress");
});

test("a dry run logs every action and sends none", async () => {
  await stage.show("<input>");
  const reply = await stage.run([row(0), fill(), key("ENTER"), wait(), DONE], ADA, { dryRun: true });
  expect(reply.summary).toContain("Dry run");
  expect(fates()).toEqual(Array(5).fill("dry_run"));
  expect(await stage.log()).toEqual([]);
});

test("the audit log is private, and holds no key, value or span", async () => {
  await stage.show("<input>");
  const copy = { kind: "copy", from: 1, to: 1 };
  const request = { instruction: "Type Swordfish", form_data: { passphrase: "hunter2" } };
  const { rollout_id } = await stage.run([row(0), fill(), copy, DONE], request);
  expect(stage.audited()).toMatchObject(
    [row(0), fill(), copy, DONE].map((action) => ({ version: 1, rollout_id, action })),
  );
  expect(readFileSync(stage.auditLog, "utf8")).not.toMatch(/Swordfish|passphrase|hunter2/);
  expect(statSync(stage.auditLog).mode & 0o777).toBe(0o600);
  const reply = await stage.run([fill(), DONE], ADA, { auditLog: join(stage.auditLog, "under-a-file") });
  expect(reply).toMatchObject({ status: "error", summary: expect.stringContaining("audit log") });
  expect(await stage.values()).toEqual(["Swordfish"]);
});
