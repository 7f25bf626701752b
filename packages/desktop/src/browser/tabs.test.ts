// Screens over DevTools: what no screenshot has, new tabs, allowed origins, profiles, and a browser that dies.
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { DEBUGGING, portOf } from "../../test/debugging.js";
import { at } from "../../test/desk.js";
import { BusyError, isBlockedApp, launchBrowser, OriginError, openPrivateBrowser, openScreenSource } from "../index.js";
import { browserPlaces } from "./find.js";
import { keyEvents } from "./keys.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
vi.stubEnv("XDG_DATA_HOME", folder);
const pages = [];
const strays = [];
async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => void server.close().closeAllConnections());
  return server.address().port;
}
const OUTSIDE = `http://127.0.0.1:${await serve(({ url }, response) => response.end(`${strays.push(url)}`))}`;
const port = await serve(({ url }, response) => {
  if (url === "/away") return response.writeHead(302, { location: OUTSIDE }).end();
  if (url === "/report") return response.setHeader("content-disposition", "attachment; filename=report.csv").end("a");
  if (url === "/never") return;
  response.setHeader("content-type", "text/html; charset=utf-8").end(pages[Number.parseInt(url.slice(1), 10)]);
});
// Another site, so its frames get a process of their own.
const [HOME, OTHER] = [`http://127.0.0.1:${port}`, `http://localhost:${port}`];
afterAll(() => rmSync(folder, { recursive: true }));

const STYLE = "body{margin:0} select,button,input{display:block;width:200px;height:40px} iframe{border:0;height:50px}";
const pageOf = (html, origin = HOME) => `${origin}/${pages.push(`<!doctype html><style>${STYLE}</style>${html}`) - 1}`;
const TELL = `onchange="top.postMessage(value, '*')" onblur="top.postMessage('blur', '*')"`;
const HEAR = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>";
const SELECT = `<select ${TELL}><option>None<option disabled>Gone<option>&lt;b&gt;Édith<option>Nigeria<option>Niger</select>`;
const [BLUE, WHITE, DIMMED, GREEN] = ["1967d2", "ffffff", "666666", "00ff00"];

describe.each(["headless", "port"])("%s", (kind) => {
  let [source, browser, page, screen] = [];
  beforeAll(async () => {
    const options = { headless: true, offline: true, allowOrigins: [HOME, OTHER] };
    if (kind === "headless") source = await openPrivateBrowser(undefined, options);
    else {
      browser = await launchBrowser({ width: 1280, height: 800, offline: true, args: DEBUGGING });
      browser.context.on("dialog", () => {});
      source = await openScreenSource({ port: await portOf(browser.page), allowOrigins: options.allowOrigins });
    }
    page = (browser ?? source).page;
  });
  afterEach(() => screen.close());
  afterAll(() => source.close().then(browser?.close));

  async function call(html) {
    await screen?.close();
    screen = await source.connect({ exclusive: true, url: html && pageOf(html) });
  }
  async function colour(x, y) {
    const { width, data } = await screen.grab();
    return Buffer.from(data.slice((y * width + x) * 4, (y * width + x) * 4 + 3))
      .reverse()
      .toString("hex");
  }
  const sees = (x, y, wanted) => expect.poll(() => colour(x, y)).toBe(wanted);
  const heard = () => expect.poll(() => page.evaluate("heard"));
  /** The middle of a row of the list under a select at the top. */
  const row = (index) => 53 + 24 * index;

  test.each([
    [
      "a closed shadow root",
      () => `<div><template shadowrootmode=closed><style>${STYLE}</style>${SELECT}</template></div>`,
    ],
    [
      "a low frame of another site, in a frame",
      () => `<iframe src=${pageOf(`<iframe src=${pageOf(SELECT, OTHER)}></iframe>`)}></iframe>`,
    ],
  ])("a select in %s shows its list, and a click on a row chooses it", async (_, html) => {
    await call(HEAR + html());
    await page
      .frames()
      .at(-1)
      .evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
    await screen.click(at(50, 20));
    await sees(150, row(0), BLUE);
    await screen.click(at(50, row(1)));
    await call();
    await screen.move(at(50, row(2)));
    await sees(150, row(2), BLUE);
    expect(await page.evaluate("heard")).toEqual([]);
    await screen.click(at(50, row(2)));
    await heard().toEqual(["<b>Édith"]);
    await sees(150, row(2), WHITE);
  });

  test.runIf(kind === "headless")("typing in a list moves through it, and only Enter chooses", async () => {
    const many = Array.from({ length: 50 }, (_, index) => `<option>${index}`).join("");
    await call(HEAR + SELECT.replace("</select>", `${many}<option>Émile</select>`));
    await screen.click(at(50, 20));
    await screen.typeText("Nigeria");
    await sees(150, row(3), BLUE);
    await screen.key("ESCAPE");
    for (const text of ["niger", "11\u0301", "emi"]) {
      await screen.key("SPACE");
      await screen.key("END");
      await sees(150, row(19), BLUE);
      await screen.typeText(`${text}\n`);
    }
    await heard().toEqual(["Nigeria", "11", "Émile"]);
  });

  test("a date takes keys after a click on its picker's icon, and a file chooser holds nothing up", async () => {
    await call("<input type=date><input type=file>");
    await screen.click(at(190, 20));
    await screen.typeText("03072024");
    expect(await page.inputValue("input")).toBe("2024-03-07");
    await screen.click(at(20, 52));
    await expect.poll(screen.events).toEqual([{ kind: "dialog", text: expect.stringContaining("asked for a file") }]);
  });

  test("a file chooser is answered only with a file that is offered", async () => {
    const path = join(folder, "cv.txt");
    writeFileSync(path, "Ada");
    await call("<input type=file id=i>");
    await screen.grab();
    expect(await screen.attach(path, () => screen.click(at(20, 12)))).toBe(true);
    expect([await page.evaluate("i.files[0].text()"), screen.events()]).toEqual(["Ada", []]);
    await screen.click(at(20, 12));
    await expect.poll(screen.events).toEqual([{ kind: "dialog", text: expect.stringContaining("asked for a file") }]);
  });

  test("a dialog stays, from call to call, until it is answered on the screen", async () => {
    await call(`${HEAR}<button onclick="heard.push(confirm('<b>Send & pay?'), prompt('Name', 'old'), confirm())">`);
    await screen.click(at(50, 20));
    await sees(5, 700, DIMMED);
    await call();
    await screen.click(at(50, 20));
    expect(screen.events()).toEqual([{ kind: "dialog", text: "<b>Send & pay?" }]);
    await sees(775, 107, "0b50be");
    await screen.click(at(805, 107));
    await expect.poll(screen.events).toEqual([{ kind: "dialog", text: "Name" }]);
    await sees(775, 159, "0b50be");
    await screen.typeText("Zoë\n");
    await expect.poll(screen.events).toEqual([{ kind: "dialog", text: "confirm" }]);
    await sees(775, 107, "0b50be");
    await screen.key("ESCAPE");
    await heard().toEqual([true, "Zoë", false]);
    await sees(5, 700, WHITE);
  });

  test("a page that asks before it is left keeps what was typed", async () => {
    await call("<body onbeforeunload='return false'><input><select><option>One</select>");
    await screen.click(at(50, 20));
    await screen.typeText("kept");
    await expect(call("<p>")).rejects.toThrow(/asks whether to leave/);
    await call();
    await sees(5, 700, DIMMED);
    await screen.key("ESCAPE");
    await sees(5, 700, WHITE);
    await screen.click(at(50, 64));
    await sees(150, 100, BLUE);
    expect(await page.evaluate("onbeforeunload = null, document.querySelector('input').value")).toBe("kept");
  });

  test("a new tab is followed, and the old one again when that closes", async () => {
    const popup = pageOf("<body bgcolor=#00ff00><button onclick=window.close()>");
    await call(`<button onclick="window.open('${popup}', '', 'width=400,height=300')">`);
    const first = await screen.foreground();
    await screen.click(at(50, 20));
    await sees(5, 100, GREEN);
    expect((await screen.foreground()).id).not.toBe(first.id);
    await call();
    await sees(5, 100, GREEN);
    await screen.click(at(50, 20));
    await sees(1270, 700, WHITE);
    expect(await screen.foreground()).toEqual(first);
  });

  test("a change wakes the wait for one, a download is reported, and a slow server holds no look up", async () => {
    await call("<form action=/never method=post><button></button></form><button onclick=location='/report'>");
    await page.evaluate("document.body.bgColor = '#00ff00'");
    while ((await colour(5, 700)) !== GREEN) await screen.drawn(600_000);
    await screen.click(at(50, 60));
    await expect.poll(() => screen.events().map(({ path }) => basename(path))).toEqual(["report.csv"]);
    await Promise.all([page.waitForRequest(/never/), screen.click(at(50, 20))]);
    for (let look = 0; look < 3; look++) {
      await screen.click(at(50, 300));
      expect(await colour(5, 700)).toBe(GREEN);
    }
  });

  test("no link, redirect, post, popup or frame reaches an origin that is not allowed", async () => {
    await call(
      `<input value=kept><a href=${OUTSIDE}><button></button></a><form action=/away method=post><button></button></form>
      <form action=${OUTSIDE} method=post><button></button></form><button onclick="window.open('${OUTSIDE}')"></button>
      <iframe src=${OUTSIDE}></iframe>`,
    );
    expect(screen.events()).toEqual([{ kind: "blocked", origin: OUTSIDE }]);
    for (const y of [64, 104, 144, 184]) {
      await screen.click(at(50, y));
      await expect
        .poll(() =>
          screen.grab().then(
            () => "no error",
            (error) => error,
          ),
        )
        .toBeInstanceOf(OriginError);
    }
    await expect.poll(() => page.context().pages().length).toBe(1);
    expect(await page.inputValue("input")).toBe("kept");
    await screen.close();
    await expect(source.connect({ exclusive: true, url: `${HOME}/away` })).rejects.toThrow(OUTSIDE);
    expect(() => source.checkUrl(`${HOME}@example.com`)).toThrow(OriginError);
    expect(strays).toEqual([]);
  });

  test.runIf(kind === "headless")("the keys of macOS bring editing commands that Chromium knows", async () => {
    await call("<input value='one two three' autofocus>");
    await screen.click(at(50, 20));
    const session = await page.context().newCDPSession(page);
    const press = async (key, ...modifiers) => {
      for (const event of keyEvents({ key, modifiers }, true)) await session.send("Input.dispatchKeyEvent", event);
      return page.evaluate(
        "(({ value, selectionStart: a, selectionEnd: b }) => value.slice(a, b))(document.activeElement)",
      );
    };
    expect([await press("A", "CTRL"), await press("END"), await press("LEFT", "CTRL", "SHIFT")]).toEqual([
      "one two three",
      "",
      "three",
    ]);
  });

  test.runIf(kind === "port")(
    "another client navigates between calls, and one process at a time sends input",
    async () => {
      const other = await openScreenSource({ port: await portOf(page) });
      onTestFinished(other.close);
      await call("<p>");
      await expect(other.connect({ exclusive: true })).rejects.toThrow(BusyError);
      await screen.close();
      await page.goto(OUTSIDE);
      await call();
      await expect(screen.grab()).rejects.toThrow(OriginError);
      await screen.close();
      await page.goto("chrome://version");
      screen = await other.connect({ exclusive: true });
      expect(isBlockedApp(await screen.foreground())).toBe(true);
      await screen.close();
      await page.close();
      page = await browser.context.newPage();
      await page.goto(pageOf("<body bgcolor=#00ff00>"));
      await call();
      await sees(5, 100, GREEN);
      strays.length = 0;
    },
  );

  test("a browser that dies while it is typed into is an error that says so", async () => {
    await call("<input>");
    const session = await page.context().browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const typing = screen.typeText("a".repeat(500), { delayMs: 20 });
    process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await expect(typing).rejects.toThrow(kind === "port" ? /tab has gone/ : /browser crashed.*next call/);
    if (kind === "port") return expect(call()).rejects.toThrow(/No Chromium answers/);
    await call("<body bgcolor=#00ff00>");
    await sees(5, 100, GREEN);
  });
});

test("a profile keeps a login and its own settings, and a folder of other things is left alone", async () => {
  const profile = join(folder, "profile");
  const open = (url) => openPrivateBrowser(url, { headless: true, offline: true, profile });
  await (await open(pageOf("<script>document.cookie = 'user=ada; max-age=600'</script>"))).close();
  const settings = join(profile, "Default", "Preferences");
  writeFileSync(settings, JSON.stringify({ ...JSON.parse(readFileSync(settings, "utf8")), mine: 1 }));
  const again = await open(pageOf(""));
  expect(await again.page.evaluate("document.cookie")).toBe("user=ada");
  await expect(open()).rejects.toThrow(/Another browser is using the profile/);
  await again.close();
  expect([statSync(profile).mode & 0o777, JSON.parse(readFileSync(settings, "utf8")).mine]).toEqual([0o700, 1]);

  chmodSync(profile, 0o755);
  await expect(open()).rejects.toThrow(/chmod 700/);
  const documents = join(folder, "documents");
  mkdirSync(join(documents, "taxes"), { recursive: true });
  await expect(openScreenSource({ headless: true, profile: documents })).rejects.toThrow(/no browser profile/);
  expect(readdirSync(documents)).toEqual(["taxes"]);
});

test.each([
  [{ headless: true, port: 1 }, /give one of them/],
  [{ profile: "folder" }, /--profile is for a private browser/],
  [{ allowOrigins: [HOME] }, /--allow-origin confines a browser/],
  ...["example.com", "https://example.com/shop", "https://*.example.com"].map((origin) => [
    { headless: true, allowOrigins: [origin] },
    /is no origin/,
  ]),
])("%j is refused", (options, message) => expect(openScreenSource(options)).rejects.toThrow(message));

test("browsers are looked for where each system installs them", () => {
  expect(browserPlaces("darwin", {}, "/Users/ada")).toContain(
    "/Users/ada/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  );
  expect(browserPlaces("win32", { "PROGRAMFILES(X86)": "C:\\x86" })).toContain(
    "C:\\x86\\Microsoft\\Edge\\Application\\msedge.exe",
  );
});
