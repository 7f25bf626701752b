// Every stop, the waits of the loop and the verdict on a DONE, against a real X server.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { openChat } from "@gui-agent/common";
import { pngToFrame } from "@gui-agent/desktop";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { click, DONE, fill, wait } from "../test/script.js";
import { openStage, row, type Stage } from "../test/stage.js";

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());

const SPINNER = `<style>@keyframes turn { to { rotate: 360deg } }</style>
  <div style="width:32px;height:32px;border:4px solid;border-top-color:red;border-radius:50%;animation:turn 1s linear infinite"></div>`;
const GATED = { gate: true };
const SEND = { instruction: "Click Send." };
const texts = (step) => step.scene.regions.map(({ text }) => text);
/** A button that adds `html` to the page, `ms` after its click. */
const answering = (html, ms = 0) =>
  `<button>Send</button><script>document.querySelector("button").onclick = () =>
    setTimeout(() => document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(html)}), ${ms})</script>`;

describe("stops", () => {
  test("DONE, with a picture, and only changed tiles perceived after the first", async () => {
    await stage.show("<input>");
    const request = { instruction: "Type the name.", form_data: { name: "Ada" } };
    const reply = await stage.run([row(0), fill(), DONE], request, GATED);
    expect(reply).toMatchObject({ status: "done", stop_reason: "done", verified: { checked: false, met: null } });
    expect(await pngToFrame(reply.screenshot)).toMatchObject({ width: 800, height: 600 });
    expect(reply.seen[0]).toBeUndefined();
    expect(reply.seen.length).toBeGreaterThanOrEqual(3);
    expect(
      reply.seen
        .slice(1)
        .flat()
        .filter(({ x, y, w, h }) => x + w > 416 || y + h > 64),
    ).toEqual([]);
    expect(reply.summary).toContain("Every value was seen");
    expect(reply.n_ticks).toBeGreaterThan(3);
  });

  test("ESCALATE, with what the caller needs next", async () => {
    await stage.show("<p>Name</p><input><p>Email *</p><input><p class=error>Ada is not a valid name</p>");
    const reply = await stage.run([{ kind: "escalate" }], { form_data: { fax: "555-0100", name: "Ada" } });
    expect(reply).toMatchObject({ status: "escalated", stop_reason: "escalate" });
    expect(reply.summary).toMatch(/No control was found for the key "fax".*"name".*Nothing was clicked or typed/);
    expect(reply.messages).toEqual(["••• is not a valid name"]);
    expect(reply.fields).toMatchObject([
      { name: "Name", required: false },
      { name: "Email", required: true },
    ]);
  });

  test("no change for 3 s, though a caret blinks and a spinner turns", async () => {
    await stage.show(`<input autofocus>${SPINNER}`);
    const reply = await stage.run([wait()], { timeout_s: 30 });
    expect(reply).toMatchObject({ status: "escalated", stop_reason: "no_change" });
    expect(reply.elapsed_s).toBeGreaterThanOrEqual(3);
  });

  test("three identical actions with no effect", async () => {
    await stage.show("");
    expect(await stage.run([click(600, 400)], { timeout_s: 20 })).toMatchObject({
      status: "escalated",
      stop_reason: "repeated_action",
    });
    expect((await stage.log()).filter((type) => type === "mousedown")).toHaveLength(3);
  });

  test("two actions that undo each other", async () => {
    await stage.show("<input autofocus>");
    const undoing = Array(6)
      .fill([fill(0), fill(1)])
      .flat();
    const reply = await stage.run([...undoing, DONE], { form_data: { a: "one", b: "two" } });
    expect([reply.stop_reason, reply.steps.length]).toEqual(["repeated_action", 8]);
  });

  test("an action may repeat while it has an effect, even of one character", async () => {
    await stage.show("<input autofocus value=iiiiiiii onfocus='this.selectionStart = 8'>");
    const reply = await stage.run([...Array(6).fill({ kind: "key", key: "BACKSPACE" }), DONE]);
    expect(reply.status).toBe("done");
    expect(await stage.values()).toEqual(["ii"]);
  });

  test("timeout, in the middle of a drag, leaves no button down", async () => {
    await stage.show("<p>Drag</p>");
    const drag = { kind: "drag", phase: "start", at: click(600, 400).at };
    const reply = await stage.run([drag, () => new Promise(() => {})], { timeout_s: 2 });
    expect(reply).toMatchObject({ status: "timeout", stop_reason: "timeout", screenshot: expect.any(Buffer) });
    await expect.poll(stage.log).toEqual(["mousedown", "mouseup"]);
  });

  test("cancel, between two actions, lets no further one through", async () => {
    await stage.show("<input>");
    const controller = new AbortController();
    const call = { signal: controller.signal, onStep: () => controller.abort() };
    const reply = await stage.run([row(0), fill(), DONE], { form_data: { a: "never" } }, call);
    expect([reply.stop_reason, stage.audited().map(({ action }) => action.kind)]).toEqual(["cancelled", ["click"]]);
  });

  test("cancel, in the middle of a value, stops the keys and leaves none down", async () => {
    await stage.show("<input>");
    const controller = new AbortController();
    const running = stage.run(
      [row(0), fill(), DONE],
      { form_data: { a: "Ab".repeat(30_000) } },
      { signal: controller.signal },
    );
    await stage.page.waitForFunction(() => log.length > 20);
    controller.abort();
    expect(await running).toMatchObject({ status: "error", stop_reason: "cancelled" });
    // Events arrive in order, so once this click has, so has every key.
    await stage.raiseBrowser();
    await stage.page.waitForFunction(() => log.at(-1) === "mouseup");
    const [log, [typed]] = [await stage.log(), await stage.values()];
    expect(typed.length).toBeLessThan(60_000);
    expect(log.filter((type) => type === "keydown").length).toBe(log.filter((type) => type === "keyup").length);
  });

  test("a policy that throws gives an error, with any value masked", async () => {
    const broken = () => Promise.reject(new Error("cannot place hunter2"));
    const reply = await stage.run([broken], { form_data: { password: "hunter2" } });
    expect(reply).toMatchObject({ status: "error", stop_reason: "error", summary: "cannot place •••" });
  });
});

describe("pace", () => {
  test("a page that never holds still is acted on all the same", async () => {
    await stage.show(`<input><div id=d style="height:400px"></div>
      <script>setInterval(() => d.style.background = "hsl(" + Date.now() % 360 + " 50% 50%)", 16)</script>`);
    expect((await stage.run([row(0), fill(), DONE], { form_data: { name: "Ada" } })).status).toBe("done");
    expect(await stage.values()).toEqual(["Ada"]);
  });

  test("a slow answer is waited for, so the button is pressed once", async () => {
    await stage.show(answering("<p>Sent</p>", 700));
    const untilSent = ({ regions }) => (regions.some(({ text }) => text === "Sent") ? DONE : row(0));
    const { status, steps } = await stage.run([untilSent]);
    expect([status, steps.map(texts)]).toEqual(["done", [["Send"], ["Send", "Sent"]]]);
  });

  test("a page that is busy for longer than a stall is waited for", async () => {
    await stage.show(`${answering("<p>Sent</p>", 3500)}<p id=p></p>
      <script>onclick = () => { p.textContent = "Please wait"; setTimeout(() => p.remove(), 3500) }</script>`);
    expect((await stage.run([row(0), DONE], { success_criteria: '"Sent"' })).status).toBe("done");
  });

  test("a value that shows late is seen before the press that takes it away", async () => {
    await stage.show(`<input id=f><button onclick="f.remove(); this.textContent = 'Saved'">Send</button>
      <script>f.onkeydown = (event) => {
        event.preventDefault();
        f.style.background = "yellow";
        if (event.key === "e") setTimeout(() => f.value = "Lovelace", 200);
      }</script>`);
    const { summary } = await stage.run(
      [row(0), fill(), row(1), DONE],
      { ...SEND, form_data: { name: "Lovelace" } },
      GATED,
    );
    expect(summary).toContain("Every value was seen in its control. The screen answered");
  });

  test("a screen that nothing draws on is not grabbed again and again", async () => {
    await stage.show("");
    const grabbed = async (screen) => (await stage.run([wait(500), DONE], {}, { screen })).n_ticks;
    await stage.screen.move({ x: 700, y: 500, space: "screen" });
    await expect.poll(() => grabbed(stage.screen)).toBeLessThan(8);
    const woken = stage.screen.drawn(600_000);
    await stage.page.evaluate("document.body.append('Drawn')");
    await woken;
  });

  test("the first scroll is at the centre of the view, a wheel click a notch", async () => {
    await stage.show("<textarea>a\nb\nc\nd\ne\nf\ng\nh\ni\nj</textarea><div style='height:3000px'></div>");
    await stage.screen.move({ x: 30, y: 25, space: "screen" });
    await stage.run([{ kind: "scroll", dx: 0, dy: 2 }, DONE]);
    expect(await stage.screen.pointer()).toMatchObject({ x: 400, y: 300 });
    expect(await stage.page.evaluate("scrollY")).toBe(240);
  });

  test("a scroll after filling in a number moves the page, not the number", async () => {
    await stage.show("<input type=number onwheel=''><div style='height:3000px'></div>");
    await stage.run([row(0), fill(), { kind: "scroll", dx: 0, dy: 1 }, DONE], { form_data: { count: 7 } });
    expect([await stage.values(), await stage.page.evaluate("scrollY")]).toEqual([["7"], 120]);
  });

  test.each([
    ["13px", 1],
    ["15px", 1],
    ["19px", 1],
    ["28px", 2],
    ["38px", 2],
  ])("text of %s is viewed at scale %d", async (size, scale) => {
    await stage.show(
      `<p style="font: ${size} 'Liberation Sans'; width: 780px">Please enter your surname and a current address</p>`,
    );
    const width = async () => (await stage.run([DONE])).steps[0].frame.width;
    await expect.poll(width).toBe(800 / scale);
  });

  test.each([
    [1.25, 0],
    [2, -1920],
  ])("a click in a view at scale %s, on a monitor at x = %d, lands on a 12 px square", async (scale, left) => {
    const real = (at) => ({ ...at, x: at.x - left });
    const screen = {
      ...stage.screen,
      bounds: { ...stage.screen.bounds, x: left },
      click: (at, how) => stage.screen.click(real(at), how),
      windowAt: (at) => stage.screen.windowAt(real(at)),
    };
    await stage.show(
      `<div onclick="log.push('hit')" style="position:absolute;left:613px;top:417px;width:12px;height:12px;background:red"></div>`,
    );
    const atRed = ({ width, data }) => {
      const index = data.findIndex((blue, at) => at % 4 === 0 && blue < 30 && data[at + 2] > 220) / 4;
      return click((index % width) + 2, Math.floor(index / width) + 2);
    };
    const { steps } = await stage.run([DONE], {}, { scale, screen });
    await stage.run([atRed(steps[0].frame), DONE], {}, { scale, screen });
    expect(steps[0].frame.width).toBe(800 / scale);
    expect(await stage.log()).toContain("hit");
  });
});

describe("a DONE", () => {
  test("is not done under a validation error, even a slow one, which is quoted with values masked", async () => {
    await stage.show(
      `<p>User</p><input value=Lovelace>${answering("<p class=error>Email is required, and Lovelaee is taken</p>", 700)}`,
    );
    const reply = await stage.run([row(2), DONE], { ...SEND, form_data: { user: "Lovelace" } }, GATED);
    expect(reply).toMatchObject({
      status: "escalated",
      stop_reason: "check_failed",
      verified: { checked: true, met: false },
    });
    expect(reply.summary).toContain('"Email is required, and ••• is taken"');
  });

  test("is done beside red text that was there before", async () => {
    await stage.show(`<p class=error>Deleting is final</p>${answering("<p>Sent</p><p class=error>*</p>")}`);
    expect((await stage.run([row(1), DONE], SEND, GATED)).status).toBe("done");
  });

  test.each([
    ['Sure. {"met": true, "reason": "It says so"}', "done", true, "found the task done"],
    ['{"met": false, "reason": "Lovelace is in the wrong box"}', "escalated", false, '"••• is in the wrong box"'],
    ['{"met": null, "reason": "Too small"}', "done", null, "could not tell"],
    ["Looks fine!", "done", null, "held no verdict"],
    [401, "done", null, "answered 401"],
    [undefined, "done", null, "did not answer in time"],
  ])("is put to a judge, who answers %s", async (answer, status, met, reason) => {
    await stage.show("<input value=Lovelace>");
    let asked = "";
    const server = createServer(async (request, response) => {
      asked = await text(request);
      if (typeof answer === "number") response.writeHead(answer).end();
      else if (answer) response.end(JSON.stringify({ choices: [{ message: { content: answer } }] }));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    const judge = openChat({ url: `http://127.0.0.1:${server.address().port}/v1`, model: "eye" });
    const request = {
      form_data: { surname: "Lovelace" },
      success_criteria: "Order went through",
      timeout_s: answer ? 50 : 3,
    };
    const reply = await stage.run([DONE], request, { judge });
    expect(reply).toMatchObject({
      status,
      verified: { checked: met !== null, met, reason: expect.stringContaining(reason) },
    });
    expect(asked).toMatch(/surname.*Order went through.*data:image\/png/);
    expect(asked).not.toContain("Lovelace");
  });

  test.each([
    ['It says "Order placed"', "done", true],
    ['It says "Payment taken"', "escalated", false],
  ])("is checked against %s", async (success_criteria, status, met) => {
    await stage.show(answering("<p>Order placed.</p>"));
    expect(await stage.run([row(0), DONE], { success_criteria })).toMatchObject({
      status,
      verified: { checked: true, met },
    });
  });
});
