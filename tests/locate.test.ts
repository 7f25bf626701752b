// `locate`, `locate bench`, `map`, `init` and `config` on the built command line. Run `pnpm build` first.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { contains } from "@gui-agent/actions";
import sharp from "sharp";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startChatServer } from "../packages/common/test/chat-server.js";
import { openDesk } from "../packages/desktop/test/desk.js";
import { CANCEL, DIALOG, picture, SAVE } from "../packages/locate/test/pictures.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const at = (name) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));
beforeAll(() => picture(DIALOG).toFile(at("dialog.png")));

function cli(args, { cwd = folder, ...variables } = {}) {
  const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder, DISPLAY: "", ...variables };
  return new Promise((done) =>
    execFile(process.execPath, [resolve("dist/cli.js"), ...args], { cwd, env }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}
const json = async (args, options) => JSON.parse((await cli([...args, "--json"], options)).stdout);
const corners = ({ x, y, w, h }) => [x, y, x + w, y + h];

test.each([
  ["alpha.png", 1, true],
  ["plain.jpg", 2, false],
  ["alpha.webp", 1.5, true],
])("answers in the pixels of %s, drawn at scale %d", async (name, scale, alpha) => {
  await picture(DIALOG, scale)
    .flatten(alpha ? false : { background: "white" })
    .toFile(at(name));
  const answer = await json(["locate", name, "the Cancel button", "--annotate", "out.png"]);
  expect(answer).toMatchObject({ status: "found", provider: "local" });
  expect(contains(CANCEL, { x: answer.click_point.x / scale, y: answer.click_point.y / scale })).toBe(true);
  expect(answer.confidence).toBeGreaterThanOrEqual(0.75);
  const edge = { left: answer.box.x - 2, top: answer.click_point.y, width: 1, height: 1 };
  expect([...(await sharp(at("out.png")).extract(edge).removeAlpha().raw().toBuffer())]).toEqual([230, 0, 126]);
  expect(statSync(at("out.png")).mode & 0o077).toBe(0);
});

test.each([
  [["dialog.png", "the red square"], 2, /^not found {2}by local\n$/],
  [["dialog.png", "Delete"], 3, /^ambiguous {2}by local(\n {2}\d+ \d+ {2}box .*){2}\n$/],
])("locate %j exits with %i", async (args, code, stdout) => {
  expect(await cli(["locate", ...args])).toEqual({ code, stdout: expect.stringMatching(stdout), stderr: "" });
});

test.each([
  [["damaged.png", "Save"], "damaged.png is damaged"],
  [["wide.png", "Save"], "wide.png is 17000x8; crop it"],
  [["dialog.png"], "Name the thing to find"],
  [["the link to logo.png"], "DISPLAY is not set"],
  [["shot.bmp", "--id", "save"], "shot.bmp is not a file"],
  [["dialog.png", "--id", "unheard"], 'The map has no "unheard"'],
])("locate %j fails with: %s", async (args, message) => {
  writeFileSync(at("damaged.png"), (await picture(DIALOG).png().toBuffer()).subarray(0, 2000));
  await sharp({ create: { width: 17000, height: 8, channels: 3, background: "white" } }).toFile(at("wide.png"));
  expect(await cli(["locate", ...args])).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test("map set refuses an empty query", async () => {
  const { stderr } = await cli(["map", "set", "a", "dialog.png", "--box", "40,60,100,36", "--query", " "]);
  expect(stderr).toContain("Name the thing to find");
});

test.each([
  [[0.1, 0.2, 0.3, 0.3], "line 1: bbox: give pixels, not fractions"],
  [[500, 60, 600, 96], "The bbox of line 1 lies outside"],
])("bench refuses the box %j", async (bbox, message) => {
  writeFileSync(at("bad.jsonl"), JSON.stringify({ screenshot: "dialog.png", instruction: "Save", bbox }));
  expect(await cli(["locate", "bench", "bad.jsonl"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});

test("bench looks at the scale that it is given", async () => {
  writeFileSync(
    at("one.jsonl"),
    JSON.stringify({ screenshot: "dialog.png", instruction: "Save", bbox: corners(SAVE) }),
  );
  const hits = async (scale) => (await json(["locate", "bench", "one.jsonl", "--scale", scale])).hits.count;
  expect([await hits("1"), await hits("4")]).toEqual([1, 0]);
});

test("with no screenshot it looks at the screen, and finds a field by its label", async () => {
  const desk = await openDesk("bare");
  onTestFinished(desk.close);
  const field = (name) => `<p><label>${name}<br><input name=${name} style="width:300px;padding:8px"></label>`;
  await desk.show(`<form style="margin:40px;font:16px sans-serif">${["Name", "Email", "City"].map(field).join("")}`);
  const { click_point } = await json(["locate", "the Email field"], { DISPLAY: desk.display.name });
  expect(await desk.page.evaluate(({ x, y }) => document.elementFromPoint(x, y).name, click_point)).toBe("Email");
});

test("a project's map answers from any folder below it, per session, and loads no model", async () => {
  const [root, cwd] = [at("project"), at("project/scripts")];
  mkdirSync(cwd, { recursive: true });
  await cli(["init"], { cwd: root });
  const fill = ["--fill", "save=the Save button", "--fill", "row=Delete next to Oranges"];
  const filled = await json(["locate", at("dialog.png"), ...fill], { cwd });
  expect(filled).toMatchObject({ save: { provider: "local" }, row: { provider: "local" } });

  const spy = at("spy.cjs");
  writeFileSync(spy, 'process.on("exit", () => console.error(Object.keys(require.cache).join()))');
  const locate = (...flags) =>
    cli(["locate", at("dialog.png"), "--id", "save", "--json", ...flags], { cwd: root, NODE_OPTIONS: `-r ${spy}` });
  const [hit, fresh] = await Promise.all([locate(), locate("--no-cache")]);
  expect([hit, fresh].map(({ stdout }) => JSON.parse(stdout))).toEqual([
    { ...filled.save, provider: "map" },
    filled.save,
  ]);
  expect([hit, fresh].map(({ stderr }) => stderr.includes("onnxruntime"))).toEqual([false, true]);

  await Promise.all([cli(["map", "miss", "save"], { cwd }), cli(["map", "forget", "row"], { cwd })]);
  const shown = await Promise.all(
    [[], ["--session", "other"]].map((flags) => json(["map", "show", ...flags], { cwd })),
  );
  expect(shown).toEqual([[{ id: "save", query: "the Save button", box: null, confidence: null, misses: 1 }], []]);
});

test("processes that make and fill one map at once lose nothing", async () => {
  const shared = { XDG_DATA_HOME: at("crowd") };
  const ids = ["a", "b", "c", "d", "e'; --"];
  const runs = await Promise.all(
    ids.map((id) => cli(["map", "set", id, "dialog.png", "--box", "40,60,100,36"], shared)),
  );
  expect(runs.map(({ stderr }) => stderr).join("")).toBe("");
  expect(await json(["map", "show"], shared)).toMatchObject(ids.map((id) => ({ id, box: SAVE })));
});

test("a profile's provider is shown without its key, is scored by bench, and its faults are errors", async () => {
  const server = await startChatServer((_, count) => (count <= 3 ? "(190,240)" : { status: 429 }));
  onTestFinished(server.close);
  const profile = `provider = "remote"\nurl = "${server.url}"\nmodel = "ui-tars-7b"\nkey = "sk-secret"\nretries = 0`;
  mkdirSync(at("gui-agent"), { recursive: true });
  writeFileSync(at("gui-agent/locate.toml"), `[profiles.tars]\n${profile}`);
  const { stdout } = await cli(["config", "show", "--use", "tars"], { GUI_AGENT_LOCATE_TIMEOUT_S: "9" });
  expect(stdout).toMatch(/^key +\(hidden\) +# profile tars in .*\ntimeout_s +9 +# GUI_AGENT_LOCATE_TIMEOUT_S$/m);
  expect(stdout).not.toContain("sk-secret");

  const queries = Object.entries({ Save: corners(SAVE), "<Cancel> & go": corners(CANCEL), Print: null });
  const lines = queries.map(([instruction, bbox]) => JSON.stringify({ screenshot: "dialog.png", instruction, bbox }));
  writeFileSync(at("queries.jsonl"), `\ufeff${lines.join("\r\n\r\n")}`);
  expect(await json(["locate", "bench", "queries.jsonl", "--use", "tars", "--sheet", "misses.png"])).toMatchObject({
    by_size: { "32 px or more": { count: 1, total: 2 } },
    absent_answered: { count: 1, total: 1 },
    distance_px: { p50: 2.2, p95: 159 },
    misses: [{ line: 3 }, { line: 5 }],
  });
  expect((await sharp(at("misses.png")).metadata()).format).toBe("png");
  expect(await cli(["locate", "dialog.png", "Save", "--use", "tars"])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("answered 429"),
  });
});
