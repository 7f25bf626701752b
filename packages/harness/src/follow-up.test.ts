// Widgets through the whole loop and the gate, with scenes from the page and a scripted policy.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DONE, fill } from "../test/script.js";
import { openStage, row, type Stage } from "../test/stage.js";

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
  writeFileSync(join(stage.folder, "cv.pdf"), "Ada");
});
afterAll(() => stage.close());

const form = (html) => stage.show(`<form id=f>${html}<button>Save</button></form>`);
const run = (script, form_data, more) =>
  stage.run(script, { instruction: "Fill in the form.", form_data, ...more?.request }, { gate: true, ...more });
const sent = async () => (await stage.log()).includes("submit");

test("a code is spread over its boxes, and the reply has one line for it", async () => {
  await form(`<div>${'<input maxlength=1 style="width:30px;height:40px;margin-right:8px">'.repeat(4)}</div>`);
  const reply = await run([row(0, 20), fill(), DONE], { code: "4815" });
  expect([reply.status, reply.actions.length, await stage.values()]).toEqual(["done", 1, [..."4815"]]);
});

test("six digits go evenly into three boxes", async () => {
  await form(`<div>${'<input maxlength=2 style="width:40px;height:40px;margin-right:8px">'.repeat(3)}</div>`);
  const reply = await run([row(0, 20), fill(), DONE], { sort_code: "204177" });
  expect([reply.status, await stage.values()]).toEqual(["done", ["20", "41", "77"]]);
});

test.each([
  ["Press Enter to add a tag", undefined, ["red"]],
  ["Press Enter to add a tag", false, []],
  ["Press Enter to send", undefined, []],
  ["Tags", undefined, []],
])("under the hint %j, with submit %s, Enter makes the tags %j", async (hint, submit, tags) => {
  await form(`<input class=placeholder data-shown="${hint}" onkeydown="if (event.key === 'Enter') return !tags.push(value)">
    <script>tags = []</script>`);
  await run([row(0), fill(), DONE], { tags: "red" }, { request: { submit } });
  expect([await stage.page.evaluate("tags"), await sent()]).toEqual([tags, false]);
});

const FILE = `<button type=button data-kind=button onclick="i.click()">Choose file</button><p id=n></p>
  <input id=i type=file style="display:none" onchange="n.textContent = files[0].name">`;
const attached = () => stage.page.evaluate("i.files[0]?.text()");

test("a file is attached through the native dialog, and only with a folder that holds it", async () => {
  await form(FILE);
  const [script, data] = [[row(0), fill(), DONE], { file: join(stage.folder, "cv.pdf") }];
  const refused = await run(script, data);
  expect([refused.stop_reason, refused.summary]).toEqual(["held", expect.stringContaining("--files")]);
  expect(await stage.log()).toEqual([]);
  const reply = await run(script, data, { files: stage.folder });
  expect([reply.status, await attached()]).toEqual(["done", "Ada"]);
  expect(JSON.stringify([reply.actions, stage.audited()])).not.toContain("cv.pdf");
});
