// The commands that look after recordings, as built. Run `pnpm build` first.
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { openInbox } from "@gui-agent/capture";
import { launchBrowser } from "@gui-agent/desktop";
import { createSealedFile, openPool, openVault } from "@gui-agent/store";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { filmForm } from "../packages/capture/test/form-recording.js";
import { writeRecording } from "../packages/capture/test/write-recording.js";

const KEY = Buffer.alloc(32, 1);
const vault = await openVault(KEY);
const DAY = 86_400_000;

/** A home of its own, whose bus address leads nowhere until a test starts one there. */
function freshHome() {
  const home = mkdtempSync(join(tmpdir(), "capture-"));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home, "bus")}`,
    TZ: "UTC",
  };
  const pool = openPool(join(home, ".local/share/gui-agent/pool"), { vault });
  const children = [];
  onTestFinished(async () => {
    for (const child of children.reverse()) await end(child);
    pool.close();
    rmSync(home, { recursive: true });
  });
  const start = (program, args, more = {}) => {
    children.push(spawn(program, args, { env: { ...env, ...more }, stdio: ["pipe", "pipe", "ignore"] }));
    return children.at(-1);
  };
  const run = (program, args, more = {}) => spawnSync(program, args, { env: { ...env, ...more }, encoding: "utf8" });
  const capture = (args, more = {}) => run(process.execPath, ["dist/cli.js", "capture", ...args.split(" ")], more);
  return { home, env, pool, inbox: openInbox(pool.dir), start, run, capture };
}

async function end(child) {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

const KEYED = { GUI_AGENT_CAPTURE_KEY: KEY.toString("base64") };

test("keygen keeps one key in a real keyring, and never replaces it, even when the keyring is locked", async () => {
  const { home, env, start, run, capture } = freshHome();
  expect(capture("keygen")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/keychain.*GUI_AGENT_CAPTURE_KEY/),
  });

  // With no service folders, the bus cannot start a keyring or a password prompt of its own.
  const rules = '<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>';
  const config = `<busconfig><listen>${env.DBUS_SESSION_BUS_ADDRESS}</listen><policy context="default">${rules}</policy></busconfig>`;
  writeFileSync(join(home, "bus.conf"), config);
  await once(start("dbus-daemon", ["--nofork", "--print-address", `--config-file=${home}/bus.conf`]).stdout, "data");
  const names = ["--session", "--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"];
  const serving = () => expect.poll(() => run("dbus-send", names).stdout, { timeout: 60_000 });
  async function withKeyring(password, use) {
    const daemon = start("gnome-keyring-daemon", [
      "--foreground",
      "--components=secrets",
      ...(password ? ["--unlock"] : []),
    ]);
    daemon.stdin.end(password);
    await serving().toContain("org.freedesktop.secrets");
    await use();
    await end(daemon);
    await serving().not.toContain("org.freedesktop.secrets");
  }
  const lookUp = 'require("@github/keytar").getPassword("gui-agent", "capture-key").then(console.log)';
  const stored = () => run(process.execPath, ["-e", lookUp]).stdout.trim();

  let key = "";
  await withKeyring("open sesame", () => {
    expect(capture("promote").stderr).toContain("capture keygen");
    const made = capture("keygen");
    key = stored();
    expect(Buffer.from(key, "base64")).toHaveLength(32);
    expect(made.stdout).toContain("Made a key");
    expect(made.stdout + made.stderr).not.toContain(key);
  });
  await withKeyring("", () => expect(capture("keygen").status).toBe(1));
  await withKeyring("open sesame", () => {
    expect(capture("keygen")).toMatchObject({ status: 0, stdout: expect.stringContaining("already") });
    expect(stored()).toBe(key);
  });
  expect(readFileSync(join(home, ".local/share/keyrings/login.keyring"), "latin1")).not.toContain(key);
}, 300_000);

test("ten kills of promote at random moments lose no recording, and leave nothing in the clear", async () => {
  const { pool, inbox, start, capture } = freshHome();
  const { page, close } = await launchBrowser({ width: 256, height: 128, offline: true });
  const entries = [{ label: "City", text: "Quennellby", width: 150 }];
  const filmed = await filmForm(page, { entries, instruction: "Move house" }).finally(close);
  const ids = [];

  for (const share of fc.sample(fc.nat(100), { seed: 1, numRuns: 10, unbiased: true })) {
    while (inbox.list().length < 5) ids.push((await writeRecording(vault, inbox, filmed)).id);
    const child = start(process.execPath, ["dist/cli.js", "capture", "promote"], KEYED);
    const exited = once(child, "exit");
    // Starting up takes longer than the work, so the moment is a share of the time between two recordings.
    await Promise.race([once(child.stdout, "data"), exited]);
    const began = performance.now();
    await Promise.race([once(child.stdout, "data"), exited]);
    await delay(((performance.now() - began) * share) / 100);
    await end(child);
    expect([null, 0]).toContain(child.exitCode);
    const waiting = inbox.list("waiting").map(({ id }) => id);
    expect(ids.filter((id) => !waiting.includes(id) && !pool.has(id))).toEqual([]);
  }
  for (const entry of readdirSync(pool.dir, { recursive: true, withFileTypes: true }).filter((one) => one.isFile()))
    expect(readFileSync(join(entry.parentPath ?? entry.path, entry.name), "latin1")).not.toMatch(
      /Quennellby|Move house|PNG\r\n/,
    );

  expect(capture("promote", KEYED).status).toBe(0);
  expect([inbox.list(), pool.list().map(({ id }) => id)]).toEqual([[], ids.sort()]);
  for (const id of ids)
    expect(pool.read(id, { frames: true }).task.fields).toEqual([{ key: "city", value: "Quennellby" }]);
}, 600_000);

function waiting(inbox, startedAt) {
  const file = inbox.begin(vault, startedAt);
  file.finish();
  utimesSync(file.path, new Date(startedAt), new Date(startedAt + 5000));
  return file.id;
}

function stored(pool, id, recordedAt, source = "recording") {
  const task = { instruction: "", fields: [] };
  pool.add({
    id,
    source,
    app: "",
    width: 8,
    height: 8,
    task,
    confidence: 0,
    steps: [],
    recordedAt,
    durationMs: 120_000,
  });
}

test("status counts, and prune deletes only what is old and was not promoted, with no key", () => {
  const { pool, inbox, capture } = freshHome();
  const [, aside, recent] = [15, 20, 13].map((days) => waiting(inbox, Date.now() - days * DAY));
  inbox.quarantine(inbox.list()[0], "it shows a private key");
  stored(pool, "kept", Date.now() - 99 * DAY);
  const [live, cutOff] = [inbox.begin(vault), `${pool.pathOf("kept")}.1.partial`];
  writeFileSync(cutOff, "");
  utimesSync(cutOff, 0, 0);

  expect(capture("status").stdout).toMatch(
    new RegExp(
      `waiting +2 .*quarantined +1 .*unfinished +1 .*promoted +1 .*${aside} +it shows.*2 recordings waited`,
      "s",
    ),
  );
  expect(capture("prune").stdout).toContain("Deleted 2 unpromoted recordings and 1 half-written file.");
  expect(inbox.list().map(({ id }) => id)).toEqual([recent, live.id]);
  expect([pool.has("kept"), existsSync(cutOff), readdirSync(join(inbox.dir, "quarantine"))]).toEqual([true, false, []]);
  live.abandon();
});

test("forget deletes by id, or all that overlaps a span of time, and nothing when it is asked wrongly", () => {
  const { pool, inbox, capture } = freshHome();
  const at = (time) => Date.parse(`2025-03-07T${time}Z`);
  const [early] = ["13:00", "14:10"].map((time) => waiting(inbox, at(time)));
  for (const [id, time] of Object.entries({ before: "13:50", across: "13:59", late: "23:50" }))
    stored(pool, id, at(time));
  stored(pool, "next day", at("12:00") + DAY);
  stored(pool, "generated", undefined, "synth");
  const left = () => [...inbox.list(), ...pool.list()].map(({ id }) => id);
  const all = left();

  for (const args of [
    "forget",
    "forget before typo",
    "forget --since 2025-02-30",
    `forget --since 1h --pool ${pool.dir}s`,
  ])
    expect(capture(args).status).toBe(1);
  expect(capture("forget --since 9999d --dry-run").stdout).toContain("Would delete 6 segments.");
  expect(left()).toEqual(all);
  capture("forget --since 2025-03-07T14:00 --until 2025-03-07");
  expect(left()).toEqual([early, "before", "generated", "next day"]);
  capture(`forget before ${early}`);
  expect([left(), existsSync(pool.pathOf("before"))]).toEqual([["generated", "next day"], false]);
});

test("forget deletes kept runs too, by id or by time", () => {
  const { home, capture } = freshHome();
  const folder = join(home, ".local/state/gui-agent/replays");
  mkdirSync(folder, { recursive: true });
  for (const id of ["old", "named", "recent"]) createSealedFile(vault, join(folder, `${id}.run`)).finish();
  utimesSync(join(folder, "old.run"), 1000, 1000);
  writeFileSync(join(folder, "killed.run.1.partial"), "");
  expect(capture("forget --since 1h --dry-run").stdout).toContain("Would delete 0 segments and 3 kept runs.");
  expect(capture("forget named").stdout).toContain("Deleted 0 segments and 1 kept run.");
  capture("forget --since 1h");
  expect(readdirSync(folder)).toEqual(["old.run"]);
});

const canMount = spawnSync("unshare", ["-rm", "true"]).status === 0;

test.runIf(canMount)("on a full disk, forget and prune delete, and name the disk", () => {
  const { home, pool, inbox, run } = freshHome();
  waiting(inbox, Date.now() - 15 * DAY);
  for (const id of ["small", "large", "kept"]) stored(pool, id, Date.now());
  const frame = randomBytes(200_000);
  pool.add({ ...pool.read("large"), steps: [{ action: { kind: "done" }, frame }] });
  pool.close();
  const script = `
    mkdir disk && mount -t tmpfs -o size=1m none disk && cp -r "$1" disk/pool || exit
    for command in prune "forget small" "forget large" "status --json"; do
      cat /dev/zero >> disk/filler 2> /dev/null
      "$2" "$3" capture $command --pool disk/pool 2>&1
      echo "exit $?, $(find disk -name '*.seg' -o -name '*.raw' | wc -l) left"
    done
    rm disk/filler && "$2" "$3" capture forget small --pool disk/pool && "$2" "$3" capture status --pool disk/pool`;
  const args = ["-rm", "-w", home, "sh", "-c", script, "sh", pool.dir, process.execPath, resolve("dist/cli.js")];
  const [pruned, small, large, , after] = run("unshare", args).stdout.split(/(?<= left)\n/);
  expect(pruned).toMatch(/disk that holds .* full.*Deleted 1 unpromoted.*exit 0, 3 left/s);
  expect(small).toMatch(/files were deleted, but the disk .* too full.*exit 1, 2 left/s);
  expect(large).toMatch(/Deleted 1 segment.*exit 0, 1 left/s);
  expect(after).toMatch(/promoted +1 /);
});
