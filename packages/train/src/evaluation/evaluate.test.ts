// The evaluator end to end: a real display, browser, server and MCP client, around a scripted policy.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { scriptedCommand } from "../../test/scripted.js";
import { evaluate, loadSet } from "./evaluate.js";
import { totalsText } from "./report.js";
import { selectTrials } from "./selection.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-eval-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const lines = (...tasks) => tasks.map((task) => JSON.stringify(task)).join("\n");
const click = (x, y) => ({ kind: "click", how: "single", at: { x, y, space: "view" } });
const fill = { kind: "fill", field: 0 };
const done = { kind: "done" };

write(
  "form.html",
  `<style>body { margin: 0 } input, button { display: block; box-sizing: border-box; width: 300px; height: 100px }</style>
  <form action="thanks.html"><input name="town"><input name="county"><button>Send</button></form>`,
);
write("thanks.html", '<body style="background: #cfc">Thank you');

test.each(["headless", "port", "vnc"])("judges a page that the server reaches by %s alone", async (backend) => {
  const task = { task_id: "right", instruction: "Right", url: "form.html", form_data: { city: "Tromsø" } };
  const { results } = await evaluate({
    set: write("one.jsonl", lines({ ...task, expect: { town: "Tromsø" } })),
    out: join(folder, backend),
    policy: write("right.json", JSON.stringify({ Right: [click(150, 50), fill, click(150, 250), done] })),
    backend,
    serve: await scriptedCommand("serve"),
  });
  expect(results).toMatchObject({ setting: { backend }, trials: [{ passed: true, judged_by: "page" }] });
});

test("judges a task file by its pages, and explains each failure without its values", async () => {
  const form = { url: "form.html", form_data: { city: "Tromsø" }, expect: { town: "Tromsø" }, tags: ["form"] };
  const set = write(
    "tasks.jsonl",
    lines(
      { task_id: "right", instruction: "Right", ...form },
      { task_id: "next", instruction: "Give up", should_escalate: true },
      { task_id: "../<wrong> & co", instruction: "Wrong <b> & co", ...form },
      { task_id: "boastful", instruction: "Boast", form_data: { fax: "1" }, url: "form.html", should_escalate: true },
    ),
  );
  const script = {
    Right: [click(150, 50), fill, click(150, 250), done],
    "Wrong <b> & co": [click(150, 150), fill, click(150, 250), done],
    Boast: [click(150, 50), fill, done],
  };
  const out = join(folder, "out");
  const policy = write("script.json", JSON.stringify(script));
  const { results, file } = await evaluate({
    set,
    out,
    policy,
    screen: { width: 640, height: 480 },
    layout: "de",
    serve: await scriptedCommand("serve"),
  });

  expect(results.trials.map(({ passed, judged_by, faults }) => [passed, judged_by, faults])).toEqual([
    [true, "page", []],
    [true, "reply", []],
    [false, "page", ["wrong: town is empty", 'touched: county holds the value of "city"']],
    [false, "reply", ["the status should be escalated"]],
  ]);
  const [right, , wrong] = results.trials;
  expect(wrong.actions.slice(0, 3)).toEqual(["click 150,150", "fill city", "click 150,250"]);
  expect(results.totals.by.tag).toMatchObject({ form: { passed: 1, total: 2 } });
  expect(totalsText(results)).toContain("tasks: 2/4 (50.0%, 15.0 to 85.0) passed; 2 judged by the reply");
  expect(results.trials.map(({ impossible }) => impossible)).toEqual([undefined, {}, undefined, { changed: true }]);
  expect(results.totals.trust.wrong_done).toMatchObject({ count: 2, total: 4 });
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(results);
  expect(readFileSync(file, "utf8") + readFileSync(join(out, "audit.jsonl"))).not.toContain("Tromsø");

  expect(right.picture).toBeUndefined();
  expect(wrong.picture).not.toContain("/");
  const ring = await sharp(join(out, wrong.picture))
    .extract({ left: 144, top: 150, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect([...ring.subarray(0, 3)]).toEqual([0xe0, 0x00, 0x7f]);
});

test("calls again after a harmless stop, on the screen as it was left", async () => {
  const task = { url: "form.html", form_data: { city: "Oslo" }, expect: { town: "Oslo" }, submit: false };
  const set = write(
    "twice.jsonl",
    lines({ task_id: "stops", instruction: "Stop", ...task }, { task_id: "right", instruction: "Right", ...task }),
  );
  // The second call types where the first one clicked.
  const script = { Stop: [click(150, 50)], "Stop, again": [fill, done], Right: [click(150, 50), fill] };
  const options = { set, out: join(folder, "twice"), policy: write("twice.json", JSON.stringify(script)) };
  const { results } = await evaluate({ ...options, pictures: false, serve: await scriptedCommand("serve") });
  expect(results.trials.map((one) => [one.passed, one.second?.faults, one.passed_within_two])).toEqual([
    [false, [], true],
    [true, undefined, true],
  ]);
});

test("the expert gets a real form through the loop, with the shipped eyes", async () => {
  const { results } = await evaluate({
    set: "real_forms",
    only: "govuk-vehicle",
    scripted: true,
    out: join(folder, "expert"),
  });
  expect(results.trials).toMatchObject([{ passed: true, status: "done", answered: true }]);
});

test("cancels a call once its MiniWoB episode has ended, and serves the next", async () => {
  // These clicks find the button at both seeds, and the waits would outlast the episode.
  const sweep = [click(65, 222), ...[120, 180, 240].flatMap((y) => [40, 90, 140, 190].map((x) => click(x, y)))];
  const script = { "Click the button.": [...sweep, ...Array(50).fill({ kind: "wait", ms: 500 })] };
  const { results } = await evaluate({
    set: "miniwob",
    only: "click-test",
    seeds: { first: 0, count: 2 },
    out: join(folder, "miniwob"),
    policy: write("sweep.json", JSON.stringify(script)),
    serve: await scriptedCommand("serve"),
  });
  expect(results.trials.map(({ seed, passed, stop_reason }) => [seed, passed, stop_reason])).toEqual([
    [0, true, "cancelled"],
    [1, true, "cancelled"],
  ]);
});

test("stops at a policy that does not load, rather than failing every task", async () => {
  const out = join(folder, "broken");
  const options = { set: "real_forms", out, policy: join(folder, "absent"), serve: await scriptedCommand("serve") };
  await expect(evaluate(options)).rejects.toThrow(/absent/);
  expect(existsSync(join(out, "results.json"))).toBe(false);
});

const task = { task_id: "a", instruction: "Go" };
test.each([
  ["", /has no tasks/],
  [`${lines(task)}\n\n{`, /line 3: not valid JSON/],
  [lines(task, task), /line 2: task_id "a" is used twice/],
  [lines({ instruction: "Go" }), /line 1: task_id: give each task a name/],
  [lines({ task_id: "a" }), /line 1: instruction is missing/],
  [lines({ ...task, timeout_s: "2 min" }), /line 1: timeout_s .* from 1 to 600/],
  [lines({ ...task, formdata: {} }), /line 1: .*unknown argument/],
  [lines({ ...task, url: "synth:many" }), /line 1: url: write synth: and a whole number/],
  [lines({ ...task, url: "absent.html" }), /line 1: .*absent.html, does not exist/],
  [lines({ ...task, expect: { a: "b" } }), /line 1: expect needs the url/],
])("refuses the task file %j", (text, message) => {
  expect(() => loadSet(write("bad.jsonl", text))).toThrow(message);
});

test("reads a task file with a byte order mark and CRLF, and counts seeds from a generated page's own", () => {
  const file = write("saved.jsonl", `\uFEFF${lines({ task_id: "g", url: "synth:70" })}\r\n\r\n`);
  expect(loadSet(file, { first: 1, count: 2 }).envs.map(({ seed }) => seed)).toEqual([71, 72]);
});

test("takes a range of generated pages as a set", () => {
  expect(loadSet("synth:70-72").envs.map(({ seed }) => seed)).toEqual([70, 71, 72]);
  expect(loadSet("synth:70", { first: 0, count: 2 }).envs).toHaveLength(2);
  for (const name of ["synth:9-3", "synth:x", "synth:0-99999999"]) expect(() => loadSet(name)).toThrow(/no range/);
});

test("stays offline unless a task names another host", () => {
  const offline = (url) => loadSet(write("hosts.jsonl", lines({ ...task, url }))).offline;
  expect(["form.html", "http://localhost:8000/", "https://forms.example/"].map(offline)).toEqual([true, true, false]);
});

test("selects by id, source or tag", () => {
  const { envs: trials } = loadSet("real_forms");
  const ids = (only) => selectTrials(trials, { only }).map(({ taskId }) => taskId);
  expect(ids("*ella-login,django-l*,govuk-name")).toEqual(["govuk-name", "gentelella-login", "django-login"]);
  expect(ids("dialog")).toContain("gentelella-new-event");
  const sources = (split) => [...new Set(selectTrials(trials, { split }).map(({ source }) => source))].sort();
  expect(sources("test")).toEqual(["adminlte", "qt", "trac"]);
  expect(() => selectTrials(trials, { split: "test", only: "govuk" })).toThrow(/in the test split/);
  expect(() => ids("nothing")).toThrow(/No task/);
});

test("shards cover each trial once, and never part a trial from the one that it continues", () => {
  const property = fc.property(
    fc.array(fc.boolean(), { maxLength: 20 }),
    fc.integer({ min: 1, max: 4 }),
    (more, count) => {
      const trials = [false, false, false, false, ...more].map((continues, seed) => ({ tags: [], continues, seed }));
      const shards = Array.from({ length: count }, (_, at) =>
        selectTrials(trials, { shard: { index: at + 1, count } }),
      );
      expect(shards.flat().sort((a, b) => a.seed - b.seed)).toEqual(trials);
      for (const shard of shards) {
        expect(shard.every(({ continues, seed }, at) => !continues || shard[at - 1].seed === seed - 1)).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});
