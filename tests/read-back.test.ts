// Read-back on a real browser's pixels, through the shipped finder and reader.
import { centre, contains } from "@gui-agent/actions";
import { launchBrowser, pngToFrame } from "@gui-agent/desktop";
import { readBack, regionsShowing, takesValue } from "@gui-agent/form";
import { loadSight } from "@gui-agent/model";
import { afterAll, expect, test } from "vitest";

const STYLE = `<style>body{margin:30px;font:16px Liberation Sans}
  input:not([type=radio]),select,textarea{font:inherit;width:260px;padding:6px;caret-animation:manual}</style>`;
const LONG = "Please leave the parcel with my neighbour at number 12 and ring twice before noon. ";
const [sight, browser] = await Promise.all([loadSight(), launchBrowser({ width: 640, height: 320, offline: true })]);
const { page } = browser;
afterAll(() => Promise.all([sight.close(), browser.close()]));

async function look() {
  const [eyes, frame] = [sight.eyes(), await pngToFrame(await page.screenshot({ caret: "initial" }))];
  return { frame, scene: await eyes.see(frame), reader: eyes.reader };
}

/** Fills the control, leaves the focus in it, and returns a way to ask about it. */
async function filled(markup, held, key = "End") {
  await page.setContent(`${STYLE}<p>Details<br>${markup}<p><button>Save</button>`);
  const control = page.locator("input,select,textarea");
  const { x, y, width: w, height: h } = await control.boundingBox();
  const foundIn = ({ scene }) =>
    scene.regions.find((one) => takesValue(one) && contains({ x, y, w, h }, centre(one.box)));
  // As in a task, which knows a text area's kind and box from before it was filled.
  const empty = markup.startsWith("<textarea") && foundIn(await look());
  if (held !== undefined) await control.fill(held);
  await control.press(key);
  const view = await look();
  const region = { ...foundIn(view), ...(empty && { kind: empty.kind, box: empty.box }) };
  return (value, more = {}) => readBack(value, region, { ...view, ...more });
}

test.each([
  ["an amount", "<input>", "1,999", { 1999: "shown", 19.99: "differs", "-1999": "differs", "": "differs" }],
  ["one character", "<input>", "7", { 7: "shown", 1: "differs", 71: "differs" }],
  ["a value cut by maxlength", "<input maxlength=5>", "AB12C", { ab12c: "shown", AB12CD: "differs" }],
  ["old text beside the value", "<input>", "Bob Ada", { Ada: "differs", Bob: "differs" }],
  ["a dark field", '<input style="background:#222;color:#eee">', "-4.25", { "-4.25": "shown", 4.25: "differs" }],
  ["a value at the right", '<input style="text-align:right">', "-4.25", { "-4.25": "shown", 4.25: "differs" }],
  ["a password", "<input type=password>", "hunter22", { hunter22: "hidden", hunter2: "differs" }],
  ["another script", "<input>", "Иван Петров", { "Иван Петров": "hidden", Я: "differs" }],
  ["a placeholder", "<input placeholder=Search>", "", { Ada: "empty", "": "shown" }],
  ["a time", "<input type=time>", "14:30", { "14:30": "shown", "02:30": "differs" }],
  ["a select", "<select><option>Niger</select>", undefined, { niger: "shown", Nigeria: "differs" }],
  [
    "wrapped rows",
    "<textarea rows=6></textarea>",
    LONG,
    { [LONG]: "shown", [LONG.replace("12", "72")]: "differs", [`${LONG}Thanks`]: "differs" },
  ],
])("%s", async (_, markup, held, expected) => {
  const ask = await filled(markup, held);
  for (const [value, result] of Object.entries(expected)) expect([value, await ask(value)]).toEqual([value, result]);
});

test.each(["<input>", "<textarea rows=3></textarea>"])("64 KB in %s is judged by its visible end", async (markup) => {
  const value = `${LONG.repeat(780)}Yours truly, Ada`;
  const ask = await filled(markup, value, "Control+End");
  expect([await ask(value), await ask(`Dear Bob. ${value} Lovelace and Charles`)]).toEqual(["partial", "differs"]);
});

test("selected text is read, and so is a date in the order that its control had", async () => {
  expect(await (await filled("<input>", "ada@example.com", "Control+a"))("ada@example.com")).toBe("shown");
  const ask = await filled("<input type=date>", "2024-03-07");
  const before = "mm/dd/yyyy";
  expect([await ask("2024-03-07", { before }), await ask("2024-07-03", { before })]).toEqual(["shown", "differs"]);
});

test("without a reader, the scene's text is compared", async () => {
  const ask = await filled("<input>", "12,500", "Tab");
  const more = { reader: undefined };
  expect([await ask("12500", more), await ask("12.5", more)]).toEqual(["shown", "differs"]);
});

test("only the option that equals the value shows it", async () => {
  const names = ["Pottery I", "Pottery II", "Pottery III", "Nigeria", "12 kg", "12"];
  await page.setContent(STYLE + names.map((name) => `<p><label><input type=radio name=a> ${name}</label>`).join(""));
  const view = await look();
  const labels = view.scene.regions.filter(({ text }) => text);
  const found = async (value) =>
    (await regionsShowing(value, view.scene.regions, view)).map((one) => labels.indexOf(one));
  for (const [index, name] of names.entries()) expect(await found(name.toUpperCase())).toEqual([index]);
  for (const absent of ["Niger", "Pottery", "Pottery IV", "東京", ""]) expect(await found(absent)).toEqual([]);
});
