// The built recorder when it is killed, starved or badly set up, and its doctor. Run `pnpm build` first.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watchInput } from "@gui-agent/desktop";
import { openVault } from "@gui-agent/store";
import fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { CLI, type Desk, KEY, openDesk, recordingsIn, until } from "../../test/desk.js";
import { eachFrame, everythingIn, keysOf } from "../../test/recordings.js";
import { openInbox } from "../index.js";
import { checkPlatform } from "./readiness.js";

let desk: Desk;
beforeAll(async () => {
  desk = await openDesk({ width: 480, height: 320 });
  await desk.zenity("Harbour office", ["--entry", "--text=Name"]);
});
afterAll(() => desk.close());

/** Types a word and marks it, over and over, until `work` is done. */
async function whileTyping(work) {
  let done = false;
  const typing = (async () => {
    while (!done) await desk.xdotool("key", ..."marzipan", "sleep", 0.1, "key", "ctrl+alt+l", "Home");
  })();
  try {
    return await work();
  } finally {
    done = true;
    await typing;
  }
}

async function expectWhole({ pool, said }) {
  const recordings = await recordingsIn(pool);
  const told = said.out.match(/rec-[\w-]+/g);
  expect(recordings.map(({ id }) => id)).toEqual(expect.arrayContaining(told));
  for (const recording of recordings) expect((await eachFrame([recording], () => 1)).length).toBeGreaterThan(0);
  expect(everythingIn(pool)).not.toMatch(/marzipan|Harbour|zenity|"type"|\x89PNG/i);
  return recordings;
}

async function capture(args, env = {}) {
  const { said, child } = desk.start(process.execPath, [CLI, "capture", ...args], env);
  const code = await new Promise((resolve) => child.once("close", resolve));
  return { code, ...said };
}

test("ten kill -9s at random moments lose no finished segment, and leave nothing in the clear", async () => {
  const delays = fc.sample(fc.noBias(fc.nat(700)), { seed: 1, numRuns: 10 });
  const kill = async (recorder, delay) => {
    await recorder.says("Saved");
    await sleep(delay);
    await recorder.stop("SIGKILL");
  };
  const killed = [];
  for (const batch of [delays.slice(0, 5), delays.slice(5)]) {
    const recorders = await Promise.all(batch.map(() => desk.record()));
    await whileTyping(() => Promise.all(recorders.map((recorder, index) => kill(recorder, batch[index]))));
    killed.push(...recorders);
  }
  for (const recorder of killed) await expectWhole(recorder);
  expect(killed.flatMap(({ pool }) => openInbox(pool).list("unfinished")).length).toBeGreaterThan(0);
}, 240_000);

test("a disk that fills in mid-segment stops the recorder by name, and finished segments open", async () => {
  const recorder = await desk.record();
  const [code] = await whileTyping(async () => {
    await recorder.says("Saved");
    // From here on the kernel cuts writes short and then refuses them, as on a full disk.
    await desk.run("prlimit", "--fsize=600", `--pid=${recorder.child.pid}`);
    return recorder.ended;
  });
  expect(code).toBe(1);
  await until("the message", () => recorder.said.err.endsWith("\n"));
  expect(recorder.said.err).toMatch(/cannot write to .*inbox .*Finished segments are kept/);
  await expectWhole(recorder);
  expect(openInbox(recorder.pool).list("unfinished")).toEqual([]);
});

test("forgetting the segment that is being recorded does not stop the recorder", async () => {
  const recorder = await desk.record();
  const inbox = openInbox(recorder.pool);
  await desk.xdotool("key", "Home");
  const open = await until("a segment to begin", () => inbox.list()[0]);
  inbox.remove(open);
  await desk.xdotool("key", "ctrl+alt+l", "End");
  expect(keysOf(...(await recorder.finish()))).toEqual(["End"]);
});

test("when the display goes, the work so far is saved", async () => {
  const doomed = await openDesk({ width: 480, height: 320 });
  onTestFinished(doomed.close);
  await doomed.zenity("Short", ["--entry"]);
  const recorder = await doomed.record();
  await doomed.xdotool("key", "Home");
  await until("a segment to begin", () => openInbox(recorder.pool).list().length > 0);
  await doomed.display.close();
  expect(await recorder.ended).toEqual([1, null]);
  expect(keysOf(...(await recordingsIn(recorder.pool)))).toEqual(["Home"]);
});

test("recording is refused without a key, a blocklist that can be read, or X11", async () => {
  const config = join(desk.home, "misspelt.toml");
  writeFileSync(config, 'block_app = ["mail"]');
  const refusals = await Promise.all([
    capture(["record"], { GUI_AGENT_CAPTURE_KEY: undefined, DBUS_SESSION_BUS_ADDRESS: `unix:path=${desk.home}/none` }),
    capture(["record", "--config", config]),
    capture(["record"], { XDG_SESSION_TYPE: "wayland" }),
  ]);
  expect(refusals).toMatchObject(
    [/GUI_AGENT_CAPTURE_KEY/, /misspelt.toml.*block_app/, /Wayland is unsupported/].map((cause) => ({
      code: 1,
      out: "",
      err: expect.stringMatching(cause),
    })),
  );
  expect(() => checkPlatform("darwin", {})).toThrow("macOS is unsupported");
  expect(() => checkPlatform("win32", {})).toThrow("Windows is unsupported");
});

test("the input of a display can be watched by itself, with held keys and characters off the keyboard", async () => {
  const [events, presses] = [[], []];
  const input = await watchInput(desk.display.name, {
    onEvent: (event) => events.push(event),
    onPress: (kind) => presses.push(kind),
  });
  onTestFinished(input.close);
  await desk.xdotool("key", "A", "ctrl+Left", "keydown", "x");
  await until("auto-repeat", () => events.length > 4);
  await desk.xdotool("keyup", "x", "type", "--delay", 200, "ж");
  await until("the last key", () => presses.length === 6 && events.at(-1).text !== "x");
  // A letter whose character is unknown is still typing: as a named key it would be stored from a password.
  await desk.xdotool("key", "--delay", 200, "Hangul_A", "Home");
  await until("the letter", () => events.at(-1).key === "Home");
  expect(keysOf({ events })).toEqual(["=A", "CTRL+Left", expect.stringMatching(/^=xxx+[ж\ufffd]\ufffd$/), "Home"]);
});

test("the recorder deletes expired recordings when it starts", async () => {
  const pool = join(desk.home, "old-pool");
  const [inbox, vault] = [openInbox(pool), await openVault(KEY)];
  const [, recent] = [15, 13].map((days) => {
    const file = inbox.begin(vault, Date.now() - days * 86_400_000);
    file.finish();
    return file.id;
  });
  const recorder = await desk.record({ pool });
  await recorder.stop();
  expect(inbox.list().map(({ id }) => id)).toEqual([recent]);
  expect(recorder.said.out).toContain("not promoted within 14 days: 1.");
});

test("the doctor proves each part, and says how to mend what fails", async () => {
  const well = await capture(["doctor"]);
  for (const check of ["frames", "input hook", "foreground window", "password fields", "key", "encryption"]) {
    expect(well.out).toMatch(new RegExp(`^ok +${check} `, "m"));
  }
  expect(well).toMatchObject({ code: 0, out: expect.stringMatching(/disk space .*\d+ MB free/) });

  const [busless, bare] = await Promise.all([
    capture(["doctor"], { DBUS_SESSION_BUS_ADDRESS: undefined }),
    capture(["doctor"], { DISPLAY: undefined, GUI_AGENT_CAPTURE_KEY: "short" }),
  ]);
  expect(busless).toMatchObject({
    code: 0,
    out: expect.stringMatching(/warn +password.*at-spi2-core.*trust_typing_in/),
  });
  expect(bare).toMatchObject({
    code: 1,
    out: expect.stringMatching(/fail +display +DISPLAY is not set.*fail +key .*base64/s),
  });
});
