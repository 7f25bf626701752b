// The single-step tools, through a real MCP client, a real X server and the shipped eyes.
import { readFileSync } from "node:fs";
import { pngToFrame, startDisplay } from "@gui-agent/desktop";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openDesk } from "../packages/desktop/test/desk.js";
import { setMonitors } from "../packages/desktop/test/monitors.js";
import { bundleServer, connectServer } from "../packages/harness/test/client.js";
import { DONE, fill } from "../packages/harness/test/script.js";
import { openStage, type Stage } from "../packages/harness/test/stage.js";

const page = (body) => `<style>main{font:16px Arial;padding:30px;width:auto!important} div{margin:0 0 20px}
  input,button{font:inherit;padding:8px 14px;border:1px solid #767676;border-radius:4px}
  button{background:#0b5ed7;color:#fff;border:0} label{display:block;margin-bottom:6px}</style><main>${body}</main>`;
const FORM = page(`<div><label>Email</label><input id=email></div><div><label>City</label><input id=city></div>
  <div><button id=save onclick="note.textContent = 'Saved for ' + email.value">Save</button></div><div id=note></div>`);
const SPINNER = `<style>@keyframes turn{to{rotate:1turn}}</style><i style="position:fixed;left:700px;top:20px;width:24px;
  height:24px;border:4px solid #ccc;border-top-color:#000;border-radius:50%;animation:turn 1s linear infinite"></i>`;
const IN_FIELD = { x: 30, y: 25 };
const BLANK = { x: 600, y: 500 };

let stage: Stage;
let server: Awaited<ReturnType<typeof connectServer>>;
beforeAll(async () => {
  await bundleServer();
  stage = await openStage();
  server = await connectServer(stage.display.name, stage.auditLog, { steps: true });
});
afterAll(async () => {
  await server.close();
  await stage.close();
});

async function ownServer(options = {}, display = stage.display.name) {
  const own = await connectServer(display, stage.auditLog, { steps: true, ...options });
  onTestFinished(own.close);
  return own;
}

async function use(name, request = {}, to = server) {
  const { structuredContent, content } = await to.use(name, request);
  const picture = content[1] && (await pngToFrame(Buffer.from(content[1].data, "base64")));
  return structuredContent ? { ...structuredContent, picture } : { refused: content[0].text };
}
const act = (steps, more, to) => use("act", { steps, ...more }, to);
const click = (at, more) => ({ do: "click", at, ...more });
const type = (text, more) => ({ do: "type", text, ...more });
const key = (name, more) => ({ do: "key", key: name, ...more });
const ruleOf = async (...args) => (await act(...args)).stopped?.rule;
const elementAt = ({ x, y }) => stage.page.evaluate(([x, y]) => document.elementFromPoint(x, y).id, [x, y]);
const balance = async (down, up) => (await stage.log()).reduce((sum, type) => sum + (type === down) - (type === up), 0);

describe("finding and looking", () => {
  test("a name, every match of a text, and all elements are in screen pixels, whatever the region", async () => {
    await stage.show(FORM + page("<div style='margin-top:250px'>Save often and save early</div>"));
    expect(server.tools.map(({ name }) => name).join()).toBe("execute_low_level_task,find,look,act,observe,desktop");
    const region = { x: 16, y: 100, w: 600, h: 170 };
    for (const where of [{}, { region }]) {
      expect(await elementAt((await use("find", { query: "the Save button", ...where })).click_point)).toBe("save");
    }
    expect((await use("find", { query: "the Checkout button" })).status).toBe("not_found");
    expect(await use("find", { text: "save", limit: 2 })).toMatchObject({ total: 3, matches: [{ line: "Save" }, {}] });
    const { elements } = await use("find", { region });
    expect(
      await elementAt(
        elements.map(({ kind, box }) => kind === "field" && { x: box.x + 9, y: box.y + 9 }).find(Boolean),
      ),
    ).toBe("city");
    expect(JSON.stringify(elements)).not.toContain("Email");
  });

  test("a zoom magnifies the right pixels, and a grid's lines stand at round screen coordinates", async () => {
    await stage.show("<i style='position:fixed;left:333px;top:222px;width:4px;height:4px;background:#00f'></i>");
    const region = { x: 310, y: 190, w: 200, h: 100 };
    const { picture, scale, shows } = await use("look", { region, zoom: 8, overlay: "grid" });
    expect([picture.width, picture.height, scale, shows]).toEqual([1280, 640, 6.4, region]);
    const green = (x, y) => picture.data[(Math.floor((y - 190) * 6.4) * 1280 + Math.floor((x - 310) * 6.4)) * 4 + 1];
    expect([green(335, 224), green(400.5, 235), green(401.5, 235)]).toEqual([0, expect.closeTo(127, -1), 255]);
  });

  test("marks fill in a form beside a spinner, and no reply or log holds what was typed", async () => {
    await stage.show(FORM + SPINNER);
    const { frame, marks } = await use("look", { overlay: "marks", region: { x: 0, y: 0, w: 800, h: 300 } });
    const [email, city, save] = ["Email", "City", "Save"].map((name) => ({
      mark: marks.find(({ text, label }) => name === text || name === label).mark,
    }));
    const steps = [
      click(email),
      type("quentin"),
      click(city),
      type("Zoë 東京\nWest"),
      click(save, { expect: { appears: "Saved for" } }),
    ];
    const done = await act(steps, { marks: frame, screenshot: true });
    expect(done).toMatchObject({ status: "done", picture: { width: 800 } });
    expect(await stage.values()).toEqual(["quentin", "Zoë 東京 West"]);
    const changes = await use("observe", { what: "changes", since: frame, until: done.frame });
    expect(changes.text_appeared).toContain("Saved for •••");
    await stage.page.fill("#email", "someone else");
    const read = await use("observe", { what: "text" });
    expect(read.lines.join("\n")).toMatch(/someone else.*Saved for •••/s);
    const replies = [{ ...done, picture: 0 }, read, changes, await use("find"), await use("find", { text: "quen" })];
    expect(JSON.stringify(replies) + readFileSync(stage.auditLog) + server.noise.stderr).not.toMatch(/quen|West/i);
  });

  test("marks are refused once the screen under them changes, even by an earlier step of the list", async () => {
    const rows = ["Apples", "Pears", "Plums"].map(
      (name) => `<div><button onclick="parentNode.remove()">Delete</button> &nbsp; ${name}</div>`,
    );
    await stage.show(page(rows.join("")));
    const { frame, marks } = await use("look", { overlay: "marks" });
    const [first, second] = marks.filter(({ text }) => text === "Delete").map(({ mark }) => click({ mark }));
    expect((await act([first, second], { marks: frame })).stopped).toMatchObject({ step: 2, reason: "stale_marks" });
    expect(await act([first], { marks: frame })).toMatchObject({ steps: [], stopped: { reason: "stale_marks" } });
    expect(await stage.page.locator("button").count()).toBe(2);
    expect((await act([click({ mark: 99 })], { marks: frame })).refused).toContain("no mark 99");
    expect((await act([first])).refused).toContain("needs marks");
  });
});

describe("acting", () => {
  test("each kind of step reaches the page", async () => {
    await stage.show("<textarea>old</textarea><p style='height:3000px'>");
    await stage.page.evaluate(() => {
      window.heard = [];
      for (const type of ["mousedown", "mouseup", "dblclick"])
        addEventListener(type, (e) => heard.push(`${type} ${e.x},${e.y}${e.shiftKey ? " shift" : ""}`));
    });
    const { status } = await act([
      click(IN_FIELD),
      type("a\r\nb\tcd", { replace: true, multiline: true }),
      key("Shift+Left", { count: 2 }),
      key("/"),
      { do: "hold", key: "x", ms: 50 },
      { do: "drag", at: { x: 500, y: 100 }, to: { x: 600, y: 200 } },
      click(BLANK, { count: 2, modifier: "shift" }),
      { do: "move", by: { x: -7, y: 5 } },
      { do: "scroll", by: { x: 0, y: 2 } },
    ]);
    expect([status, await stage.screen.pointer()]).toEqual(["done", { x: 593, y: 505, space: "screen" }]);
    await expect.poll(() => stage.page.evaluate("scrollY")).toBe(240);
    expect((await stage.values())[0]).toMatch(/^a\nb \/x+$/);
    const heard = await stage.page.evaluate("heard");
    expect([...heard.slice(2, 4), heard.at(-1)]).toEqual([
      "mousedown 500,100",
      "mouseup 600,200",
      "dblclick 600,500 shift",
    ]);
  });

  test("a list stops at the first expectation that fails, and at a target that is not there", async () => {
    await stage.show(FORM);
    const steps = [
      click({ query: "the City field" }),
      type("i", { expect: { changed: true } }),
      key("f9", { expect: { changed: true, within_s: 0.2 } }),
      type("never"),
    ];
    expect(await act(steps)).toMatchObject({
      steps: [{}, { changed: true }, { changed: false }],
      stopped: { step: 3, reason: "expectation_failed" },
    });
    expect(
      (await act([{ do: "wait", expect: { gone: "City", within_s: 0.1 } }, type("never")])).stopped.message,
    ).toContain("did not go");
    expect((await act([click({ query: "the Checkout button" }), type("never")])).stopped.reason).toBe("not_found");
    expect(await stage.values()).toEqual(["", "i"]);
    await stage.show("<p style='height:200px' onclick='setTimeout(() => (this.style.background = `red`), 1500)'>");
    const quiet = click({ x: 50, y: 100 }, { expect: { changed: false, within_s: 20 } });
    expect((await act([quiet])).stopped.reason).toBe("expectation_failed");
  });

  test("destructive text is blocked across calls, keys and tasks, and escape chords however they are written", async () => {
    await stage.show("<input>");
    await act([click(IN_FIELD), type("rm "), key("-")]);
    await act([key("shift+r")]);
    expect(await ruleOf([{ do: "hold", key: "f", ms: 1 }])).toBe("destructive_text");
    expect(await ruleOf([type("f /")])).toBe("destructive_text");
    expect((await server.call([fill(), DONE], { form_data: { a: "f /" } })).content[0].text).toContain(
      "destructive_text",
    );
    expect(await ruleOf([key("Shift + Control + W")])).toBe("escape_chord");
    expect(await ruleOf([{ do: "hold", key: "win", ms: 1 }])).toBe("escape_chord");
    expect(await stage.values()).toEqual(["rm -R"]);
    expect(
      stage
        .audited()
        .slice(2, 5)
        .map(({ action }) => action),
    ).toEqual(Array(3).fill({ kind: "type" }));
    await act([type("; done")]);
  });

  test("a window that takes the focus between calls, or during a hold, gets no key", async () => {
    await stage.show("<input>");
    const holding = act([click(IN_FIELD), { do: "hold", key: "shift", ms: 10_000 }]);
    await stage.page.waitForFunction(() => log.includes("keydown"));
    const thief = await stage.openWindow("xev");
    expect((await holding).stopped.reason).toBe("focus_lost");
    expect(await ruleOf([type("a")])).toBe("focus_changed");
    expect(thief.output()).not.toContain("KeyPress");
    await use("look");
    await act([type("a")]);
    await expect.poll(thief.output).toMatch(/state 0x0, keycode \d+ \(keysym 0x61/);
  });

  test("a terminal is listed without its title, and takes no input; a window confines the rest", async () => {
    await stage.show("<input>");
    await stage.openWindow("xterm", "-title", "hunter2", "-e", "sleep", "60");
    expect(await ruleOf([type("a")])).toBe("blocked_app");
    await stage.openWindow("xev");
    const { windows, health } = await use("desktop");
    expect(health).toEqual({ ok: true, faults: [], busy: false, dry_run: false });
    expect(windows).toMatchObject([
      { app: "xev", focused: true, box: { w: 200, h: 200 } },
      { app: "XTerm", blocked: true },
      {},
    ]);
    expect(JSON.stringify(windows)).not.toContain("hunter2");
    const [{ id, box }, , browser] = windows;
    expect(await use("look", { window: id })).toMatchObject({ shows: box, picture: { width: 200 } });
    expect(await ruleOf([{ do: "drag", at: IN_FIELD, to: { x: 560, y: 380 } }])).toBe("blocked_app");
    expect(await ruleOf([click({ x: box.x + 200, y: box.y })], { window: id })).toBe("outside_region");
    expect(await ruleOf([click({ x: box.x, y: box.y })], { window: browser.id })).toBe("outside_region");
    expect(await ruleOf([type("a")], { window: browser.id })).toBe("focus_changed");
    expect(await stage.log()).toEqual([]);
  });

  test("a monitor confines steps, though its origin is left of the screen", async () => {
    const desk = await openDesk("bare");
    onTestFinished(desk.close);
    const { name } = desk.display;
    await desk.show(
      "<p onclick=log.push('hit') style='position:fixed;left:203px;top:317px;width:12px;height:12px;background:red'>",
    );
    const [left, right] = [
      { x: -1920, y: 0, w: 2320, h: 600 },
      { x: 400, y: 0, w: 400, h: 600 },
    ];
    await setMonitors(name, { left, right });
    const own = await ownServer({}, name);
    expect((await use("desktop", {}, own)).monitors).toContainEqual({
      name: "left",
      box: { ...right, x: 0 },
      primary: false,
    });
    const { steps } = await act([click({ query: "the red square" })], { monitor: "left" }, own);
    expect(await ruleOf([click(steps[0].at)], { monitor: "right" }, own)).toBe("outside_region");
    expect(await ruleOf([type("a")], { monitor: "right" }, own)).toBe("outside_region");
    expect((await use("look", { monitor: "HDMI-9" }, own)).refused).toMatch(/left.*right|right.*left/);
    await expect.poll(desk.log).toEqual(["mousedown 0", "mouseup 0", "hit"]);
  });

  test("the server's region, dry run and limit on actions bind single steps too", async () => {
    await stage.show("<input autofocus>");
    const region = { x: 0, y: 0, w: 300, h: 50 };
    const own = await ownServer({ dryRun: true, region, maxActions: 2 });
    expect((await use("look", { region: { x: 100, y: 0, w: 700, h: 600 } }, own)).shows).toEqual({
      ...region,
      x: 100,
      w: 200,
    });
    expect(await ruleOf([click(BLANK)], {}, own)).toBe("outside_region");
    expect((await act([click(IN_FIELD), type("a", { expect: { changed: true } })], {}, own)).status).toBe("dry_run");
    expect(await ruleOf([key("down", { count: 3 })], {}, own)).toBe("action_limit");
    expect(await stage.log()).toEqual([]);
  });

  test.each(["a cancel", "a timeout", "a disconnect", "SIGTERM"])("%s in mid-hold leaves nothing down", async (how) => {
    await stage.show("<input>");
    const own = how === "a cancel" || how === "a timeout" ? server : await ownServer();
    const [held, down, up] =
      how === "a cancel" || how === "SIGTERM"
        ? [{ key: "shift+left" }, "keydown", "keyup"]
        : [{ at: BLANK }, "mousedown", "mouseup"];
    await stage.page.evaluate(() => addEventListener("keydown", (event) => event.repeat && log.pop()));
    await use("look", {}, own);
    const controller = new AbortController();
    const request = {
      steps: [{ do: "hold", ms: 10_000, ...held }, type("never")],
      timeout_s: how === "a timeout" ? 2 : 50,
    };
    const ended = own.use("act", request, { signal: controller.signal }).catch(() => {});
    await stage.page.waitForFunction((type) => log.includes(type), down);
    if (how === "a cancel") {
      expect((await server.call([DONE])).content[0].text).toContain("busy");
      expect((await act([click(BLANK)])).refused).toContain("busy");
      expect((await use("desktop")).health.busy).toBe(true);
      controller.abort();
    }
    if (how === "a disconnect") await own.close();
    if (how === "SIGTERM") process.kill(own.pid, "SIGTERM");
    expect((await ended)?.structuredContent.stopped.reason === "timeout").toBe(how === "a timeout");
    await expect.poll(() => balance(down, up)).toBe(0);
    expect(stage.audited().map(({ outcome }) => outcome)).toEqual(["sent", "interrupted"]);
  });
});

describe("observing", () => {
  test("a caret and a spinner are no change, but text that comes and goes is waited for", async () => {
    await stage.show(FORM + SPINNER);
    await stage.page.focus("#email");
    const settled = await use("observe", { what: "settled" });
    expect(settled).toMatchObject({ met: true, spinners: [{ x: expect.closeTo(700, -1) }] });
    expect(await use("observe", { what: "changes", since: settled.frame })).toMatchObject({ changed: false });
    expect((await use("observe", { what: "appears", text: "Order placed", timeout_s: 0.1 })).met).toBe(false);
    for (const [what, text] of [
      ["appears", "Order placed"],
      ["gone", ""],
    ]) {
      await stage.page.evaluate((text) => setTimeout(() => (note.textContent = text), 200), text);
      expect((await use("observe", { what, text: "Order placed" })).met).toBe(true);
      expect(await stage.page.textContent("#note")).toBe(text);
    }
  });

  test("a screen in motion does not settle, and a strip shows it moving", async () => {
    await stage.show(
      "<style>@keyframes go{to{left:500px}}</style><i style='position:fixed;left:0;width:300px;height:300px;background:teal;animation:go 20s linear infinite'></i>",
    );
    expect((await use("observe", { what: "settled", still_ms: 900, timeout_s: 1 })).met).toBe(false);
    const { frames, picture } = await use("observe", { what: "strip", frames: 4, gap_ms: 150 });
    expect([frames.length, frames.some(({ changed }) => changed), picture.width]).toEqual([4, true, 1280]);
  });
});

test("a huge screen gives a small picture; a display that dies is named, and the server lives on", async () => {
  const display = await startDisplay({ width: 3840, height: 2160 });
  onTestFinished(display.close);
  const own = await ownServer({}, display.name);
  expect(await use("look", { overlay: "grid" }, own)).toMatchObject({
    scale: 0.3333,
    picture: { width: 1280, height: 720 },
  });
  await display.close();
  expect((await act([click(BLANK)], {}, own)).refused).toContain(display.name);
  expect((await use("desktop", {}, own)).health).toMatchObject({
    ok: false,
    faults: [expect.stringContaining(display.name)],
  });
});

test.each([
  ["act", { steps: [key("a"), type("secret\u001b")] }, "steps[1].text: holds a control character"],
  ["look", { window: 1 }, "No window on the screen has the id 1"],
  ["look", { region: { x: 800, y: 0, w: 9, h: 9 } }, "lies outside 0,0,800,600"],
  ["observe", { what: "changes", since: 9999 }, "not among the last 8"],
])("%s refuses request %#", async (name, request, message) => {
  expect((await use(name, request)).refused).toContain(message);
});
