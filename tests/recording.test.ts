// From a person's hands to a dataset, with the built commands: record, promote, stage 2. xdotool is the person.
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { decodeAction } from "@gui-agent/actions";
import { pngToFrame } from "@gui-agent/desktop";
import { openPool, openVault } from "@gui-agent/store";
import { distance } from "fastest-levenshtein";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Desk, KEY, openDesk, until } from "../packages/capture/test/desk.js";

const CLI = resolve("dist/cli.js");
const TITLE = "Quillwort order desk";
const PASSWORD = "tr0ub4dor";
const TYPED = [
  "Marguerite",
  "Okonkwo",
  "Trondheim",
  "leave by the gate",
  "Bartholomew",
  "Valparaiso",
  "Wolfram",
  PASSWORD,
];
const PAGE = `<title>${TITLE}</title>
<style>body{font:15px sans-serif;margin:16px 30px;background:#fdf6e3}p{margin:9px 0}b{display:inline-block;width:110px;font-weight:400}</style>
<form onsubmit="document.body.innerHTML='<h1>Thank you</h1>';document.body.style.background='#0f0';return false">
<p><label><b>First name</b><input id=first></label><p><label><b>Last name</b><input id=last></label>
<p><label><b>City</b><input id=city value=Bergen></label><p><label><b>Password</b><input id=secret type=password></label>
<p><label><b>Delivery date</b><input id=date type=date></label>
<p><label><b>Country</b><select id=country><option>Chile<option>Kenya<option>Norway</select></label>
<p><label><b>Notes</b><textarea id=notes rows=3></textarea></label>
<p><label><input id=gift type=checkbox> Gift wrap</label>
<p>Speed:<br><label><input type=radio name=speed> Standard</label> <label><input id=fast type=radio name=speed> Express</label>
<p><input id=tip type=range aria-label=Tip><p><span id=word oncontextmenu="return false">Terms</span>
<p style="margin-top:300px"><button id=send>Send order</button></form>`;

let desk: Desk;
/** What the person did, as the action that it should come back as. */
const made = [];
let madeInChromium: number;
const written = { raw: [], all: [] };
let steps: { action; row; segment; frame }[];

const click = (how, { x, y }) => ({ kind: "click", how, x, y });
async function point(how, at, ...buttons) {
  await desk.xdotool("mousemove", at.x, at.y, ...buttons);
  made.push(click(how, at));
}

async function press(chord, key) {
  await desk.xdotool("key", chord);
  made.push({ kind: "key", key });
}

/** A list among the strokes holds keys to press. */
async function fill(key, value, ...strokes) {
  for (const stroke of strokes.length ? strokes : [value])
    await desk.xdotool(...(Array.isArray(stroke) ? ["key", ...stroke] : ["type", "--delay", 15, stroke]));
  made.push({ kind: "fill", key, value });
}

async function inChromium({ page, middle, drawn }) {
  const clickOn = async (selector) => {
    await drawn();
    await point("single", await middle(selector), "click", 1);
    await until(`the focus in ${selector}`, () => page.$(`${selector}:focus-within`));
  };
  await clickOn("#first");
  await fill("first_name", "Marguerite", "Margx", ["BackSpace"], "uerite");
  await press("Tab", "TAB");
  await fill("last_name", "Okonkwo", "konkwo", ["Home"], "O");
  await clickOn("#city");
  await fill("city", "Trondheim", ["ctrl+a"], "Trondheim");
  await clickOn("#secret");
  await fill("password", undefined, PASSWORD);
  await press("Tab", "TAB");
  await fill("delivery_date", "03/07/2024", "03072024");
  await clickOn("#country");
  await until("the list to open", () => page.$("select:open"));
  await fill("country", "Norway", "Norway", ["Return"]);
  await until("the list to close", () => page.evaluate("country.value === 'Norway' && !country.matches(':open')"));
  await clickOn("#notes");
  await fill("notes", "leave by the gate\nring twice", "leave by the gate", ["Return"], "ring twice");
  await clickOn("#gift");
  await press("Tab", "TAB");
  await press("shift+Tab", "SHIFT_TAB");
  await press("space", "SPACE");
  await clickOn("#fast");
  const [from, word] = [await middle("#tip"), await middle("#word")];
  const to = { x: from.x + 40, y: from.y };
  await desk.xdotool("mousemove", from.x, from.y, "mousedown", 1, "mousemove", to.x, to.y, "mouseup", 1);
  made.push({ kind: "drag", phase: "start", ...from }, { kind: "drag", phase: "end", ...to });
  await press("Left", "LEFT");
  await point("double", word, "click", "--repeat", 2, "--delay", 60, 1);
  await point("right", word, "click", 3);
  await point("ctrl", word, "keydown", "ctrl", "click", 1, "keyup", "ctrl");
  await point("shift", word, "keydown", "shift", "click", 1, "keyup", "shift");
  await press("ctrl+c", "CTRL_C");
  await desk.xdotool("click", "--repeat", 4, "--delay", 30, 5);
  made.push({ kind: "scroll", dx: 0, dy: 4 });
  await page.waitForFunction("scrollY + innerHeight >= document.documentElement.scrollHeight - 1");
  await drawn();
  await point("single", await middle("#send"), "click", 1);
  await page.waitForSelector("h1");
  await drawn();
}

async function inGtk() {
  const entries = ["Given name", "Town", "Employer"].map((label) => `--add-entry=${label}`);
  const dialog = await desk.zenity("Quillwort contact", [
    "--forms",
    "--text=New contact",
    ...entries,
    "--add-password=Passphrase",
  ]);
  const place = Object.fromEntries(
    (await desk.xdotool("getwindowgeometry", "--shell", dialog.id)).split("\n").map((line) => line.split("=")),
  );
  await desk.xdotool("mousemove", "--window", dialog.id, place.WIDTH - 60, 50);
  const [x, y] = (await desk.xdotool("getmouselocation")).match(/\d+/g).map(Number);
  await point("single", { x, y }, "click", 1);
  await fill("given_name", "Bartholomew", "Bartolomew", Array(6).fill("Left"), "h");
  await press("Tab", "TAB");
  await fill("town", "Valparaiso", "Lima", ["ctrl+a"], "Valparaiso");
  await press("Tab", "TAB");
  await fill("employer", "Wolfram");
  await press("Tab", "TAB");
  await fill("passphrase", undefined, PASSWORD);
  await press("Tab", "TAB");
  await press("Tab", "TAB");
  return dialog;
}

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => ({ path, bytes: readFileSync(path) }));

beforeAll(async () => {
  desk = await openDesk({ width: 800, height: 600 });
  const [pool, out, TMPDIR] = ["pool", "stage2.jsonl", "tmp"].map((name) => join(desk.home, name));
  mkdirSync(TMPDIR);
  const command = (...args) => desk.start(process.execPath, [CLI, ...args, "--pool", pool], { TMPDIR });
  const finished = async ({ ended, said }) => expect((await ended)[0], said.err).toBe(0);
  const browser = await desk.chromium();
  await browser.show(PAGE);
  await desk.front("--class", "chromium");

  const recorder = await desk.record({ args: ["--instruction", "Place the order"], pool, env: { TMPDIR } });
  await inChromium(browser);
  madeInChromium = made.length;
  const dialog = await inGtk();
  await recorder.finish();
  await desk.xdotool("key", "space");
  await dialog.ended;
  expect(dialog.said.out.trim()).toBe(`Bartholomew|Valparaiso|Wolfram|${PASSWORD}`);
  await browser.close();
  written.raw = filesUnder(desk.home);
  await finished(command("capture", "promote"));
  await finished(command("data", "stage2", "--balance", "--out", out));
  written.all = filesUnder(desk.home);

  const opened = openPool(pool, { vault: await openVault(KEY) });
  const rows = [...new Set(readFileSync(out, "utf8").trim().split("\n"))].map((line) => JSON.parse(line));
  steps = rows
    .map((row) => ({
      row,
      action: decodeAction(row.tokens),
      segment: opened.read(row.segment),
      frame: opened.readFrame(row.segment, row.step),
    }))
    .sort((a, b) => a.segment.recordedAt - b.segment.recordedAt);
  opened.close();
});
afterAll(() => desk?.close());

function asMade({ action, row, segment }) {
  if (action.kind === "fill") {
    const known = !segment.withheld?.some(({ field }) => field === action.field);
    return {
      kind: "fill",
      key: row.fields[action.field],
      value: known ? segment.task.fields[action.field].value : undefined,
    };
  }
  const { at, ...rest } = action;
  return { ...rest, ...(at && { x: at.x, y: at.y }) };
}

/** Tokens give a point to the nearest 4 px. */
const spelt = ({ x, y, ...rest }) => [...Object.values(rest), ...(x === undefined ? [] : [x >> 2, y >> 2])].join(" ");

test("at least 95% of the actions come back as they were made", () => {
  const back = steps.filter(({ action }) => action.kind !== "done" && action.kind !== "wait");
  const [wanted, got] = [made, back.map(asMade)].map((actions) => actions.map(spelt));
  const letters = (lines) => String.fromCharCode(...lines.map((line) => [...wanted, ...got].indexOf(line)));
  const backInChromium = back.filter(({ segment }) => segment.app === back[0].segment.app).length;
  let right = 0;
  for (const [program, did, came] of [
    ["Chromium", wanted.slice(0, madeInChromium), got.slice(0, backInChromium)],
    ["GTK", wanted.slice(madeInChromium), got.slice(backInChromium)],
  ]) {
    const same = did.length - distance(letters(did), letters(came));
    console.log(
      `${program}: ${same} of ${did.length} actions came back.`,
      ...came.filter((line) => !did.includes(line)),
    );
    right += same;
  }
  if (right < 0.95 * wanted.length) expect(got).toEqual(wanted);
  expect(new Set(steps.map(({ segment }) => segment.app)).size).toBe(2);
  expect(new Set(steps.map(({ row }) => row.instruction))).toEqual(new Set(["Place the order"]));
});

test("a click has the frame from before its effect, and DONE the final one", async () => {
  const isThanks = async ({ frame }) => (await pngToFrame(frame)).data.subarray(0, 3).join() === "0,255,0";
  const inBrowser = steps.filter(({ segment }) => segment.app === steps[0].segment.app);
  expect(await isThanks(inBrowser.findLast(({ action }) => action.kind === "click"))).toBe(false);
  expect([inBrowser.at(-1).action.kind, await isThanks(inBrowser.at(-1))]).toEqual(["done", true]);
});

function leaksIn(bytes) {
  const texts = [...TYPED, TITLE].flatMap((text) =>
    ["utf8", "utf16le"].map((encoding) => [text, Buffer.from(text, encoding)]),
  );
  const pictures = [
    ["a PNG", Buffer.from("\x89PNG\r\n", "latin1")],
    ["a PNG in base64", Buffer.from("iVBORw0KGgo")],
    ["a JPEG", Buffer.from("JFIF\0")],
    ...["e3f6fd00", "e3f6fdff", "fdf6e3"].map((pixel) => ["the page's pixels", Buffer.from(pixel.repeat(4), "hex")]),
  ];
  return [...texts, ...pictures].filter(([, needle]) => bytes.includes(needle)).map(([name]) => name);
}

test("no file that was written holds a typed value, a title or an image", async () => {
  const files = [...written.raw, ...written.all];
  expect(files.flatMap(({ path, bytes }) => leaksIn(bytes).map((leak) => `${path}: ${leak}`))).toEqual([]);
  expect(files.map(({ path }) => path).join()).toMatch(/inbox.*\.seg/);
  // The same search does find them once they are decrypted, all but the password.
  const pixels = (await pngToFrame(steps[0].frame)).data;
  const decrypted = Buffer.concat([
    Buffer.from(
      JSON.stringify(
        [...new Set(steps.map(({ row }) => row.segment))].map(
          (id) => steps.find(({ row }) => row.segment === id).segment,
        ),
      ),
    ),
    steps[0].frame,
    pixels,
  ]);
  expect(leaksIn(decrypted)).toEqual(expect.arrayContaining(["Marguerite", TITLE, "a PNG", "the page's pixels"]));
  expect(leaksIn(decrypted)).not.toContain(PASSWORD);
});
