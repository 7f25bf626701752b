// What only VNC has, against TigerVNC: logins, TLS, a resize, the clipboard, and a line that drops.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeTempFolder } from "@gui-agent/common";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { BACK_ENDS } from "../../test/back-ends.js";
import { at, type Desk, openDeskOn } from "../../test/desk.js";
import { openRelay } from "../../test/relay.js";
import { startWayvnc } from "../../test/wayvnc.js";
import { BusyError, DisplayError, openScreenSource, openX11Screen, startXvnc, withScreen } from "../index.js";

const SMALL = { width: 320, height: 200 };
const look = (vnc) => withScreen({ vnc: { sandbox: true, ...vnc } }, async (screen) => (await screen.grab()).width);
const colours = ({ data }) => Buffer.from(data.filter((_, index) => index % 4 < 3));

async function forTest(opening) {
  const thing = await opening;
  onTestFinished(() => thing.close());
  return thing;
}

describe("with a browser", () => {
  let host: Awaited<ReturnType<typeof BACK_ENDS.xvnc>>;
  let desk: Desk;
  const sourceOf = (more) => openScreenSource({ vnc: { ...host.vnc, ...more } });
  beforeAll(async () => {
    host = await BACK_ENDS.xvnc();
    desk = await openDeskOn(host);
  });
  afterAll(() => desk.close().finally(host.close));

  test("a new connection's frame is X's own, to the last pixel", async () => {
    await desk.show(`<canvas id=c></canvas><h1>Text</h1><p style="height:99px;background:linear-gradient(9deg,red,blue)">
      <p style="height:70px;background:repeating-linear-gradient(90deg,red 0 1px,tan 1px 2px,blue 2px 3px)"><script>
      const noise = new ImageData(300, 150);
      noise.data.forEach((_, index) => noise.data[index] = Math.random() * 256);
      c.getContext("2d").putImageData(noise, 0, 0)</script>`);
    await desk.screen.move(at(50, 50));
    const [x, vnc] = [await forTest(openX11Screen(host.display.name)), await forTest(host.connect())];
    await expect.poll(async () => colours(await vnc.grab()).equals(colours(await x.grab()))).toBe(true);
  });

  test("drawn waits while the screen is still, and wakes when it is not", async () => {
    const { screen } = desk;
    const wakes = (ms) =>
      Promise.race([screen.drawn(60_000).then(() => true), new Promise((end) => setTimeout(end, ms))]);
    await desk.show("");
    await vi.waitUntil(async () => (await screen.grab()) && !(await wakes(200)), 10_000);
    await desk.page.evaluate("document.body.textContent = 'new'");
    expect(await wakes(10_000)).toBe(true);
  });

  test("with commandKey, Command takes Control's place, but never switches applications", async () => {
    await desk.show("<div id=f></div><script>keys = []; onkeydown = (e) => keys.push(e.key) && false</script>");
    const screen = await forTest((await sourceOf({ commandKey: true })).connect());
    await screen.key("CTRL_Y");
    await screen.key("CTRL_TAB");
    await expect.poll(() => desk.page.evaluate("keys.slice(0, 3)")).toEqual(["Meta", "y", "Control"]);
  });

  test("on a layout that is not Latin, text that is always pasted is exact", async () => {
    await desk.show("<input id=f value=old>");
    host.setLayout("ru");
    onTestFinished(() => void host.setLayout("us"));
    const screen = await forTest((await sourceOf({ paste: "always" })).connect());
    await screen.key("CTRL_A");
    await screen.typeText("The quick brown fox jumps over the lazy dog");
    await expect.poll(desk.value).toBe("The quick brown fox jumps over the lazy dog");
  });

  test("pasted text does not stay on the clipboard", async () => {
    await desk.show("<input id=f>");
    await desk.screen.typeText("東京");
    await desk.screen.releaseAll();
    await desk.screen.key("CTRL_V");
    await desk.screen.typeText(".");
    await expect.poll(desk.value).toBe("東京.");
  });

  test("one source at a time may send input, and any may look", async () => {
    const [first, second] = [await sourceOf(), await sourceOf()];
    const screen = await first.connect({ exclusive: true });
    await expect(second.connect({ exclusive: true })).rejects.toThrow(BusyError);
    await forTest(second.connect());
    await screen.close();
    await forTest(second.connect({ exclusive: true }));
  });

  test.each(["at once", "later"])("what is down when the line drops is let go, if it is back %s", async (back) => {
    await desk.show("<div id=f></div>");
    const relay = await forTest(openRelay(host.vnc.address));
    const source = await sourceOf({ address: relay.address });
    const screen = await source.connect();
    await screen.button("left", "down");
    const holding = screen.chord({ modifiers: [], key: "SHIFT" }, { holdMs: 60_000 });
    await expect.poll(desk.log).toContain("keydown shift Shift");
    relay.setDown(back === "later");
    relay.cut();
    await expect(holding).rejects.toThrow(`The VNC server at ${relay.address} dropped the connection`);
    await screen.close();
    relay.setDown(false);
    if (back === "later") await forTest(source.connect());
    await expect.poll(desk.log).toEqual(expect.arrayContaining(["keyup Shift", "mouseup 0"]));
  });
});

test("the password comes from a file or the environment, and no error repeats it", async () => {
  const { address, passwordFile } = await forTest(startXvnc(SMALL));
  await expect(look({ address })).rejects.toThrow(/asks for a password; set GUI_AGENT_VNC_PASSWORD/);
  await expect(look({ address, password: "hunter2" })).rejects.toThrow(/^(?!.*hunter2).*refused the login/);
  vi.stubEnv("GUI_AGENT_VNC_PASSWORD", readFileSync(passwordFile, "utf8"));
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await look({ address })).toBe(SMALL.width);
});

test("TLS needs a certificate that is trusted and names the host", async () => {
  const { path } = await forTest(makeTempFolder("tls", 2 ** 16));
  function certify(name) {
    const [key, ca] = [join(path, `${name}.key`), join(path, `${name}.pem`)];
    const request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=vnc".split(" ");
    const names = ["-addext", "subjectAltName=IP:127.0.0.1"];
    execFileSync("openssl", [...request, ...names, "-keyout", key, "-out", ca], { stdio: "ignore" });
    return { key, ca };
  }
  const [{ key, ca }, stranger] = [certify("own"), certify("stranger")];
  const flags = ["-SecurityTypes", "X509Vnc", "-X509Cert", ca, "-X509Key", key, "-UseBlacklist=0"];
  const { address, passwordFile } = await forTest(startXvnc({ ...SMALL, flags }));
  expect(await look({ address, passwordFile, ca })).toBe(SMALL.width);
  await expect(look({ address, passwordFile })).rejects.toThrow(/could not be verified \(DEPTH_ZERO_SELF_SIGNED/);
  await expect(look({ address, passwordFile, ca: stranger.ca })).rejects.toThrow(/could not be verified/);
  const byName = address.replace("127.0.0.1", "localhost");
  await expect(look({ address: byName, passwordFile, ca })).rejects.toThrow(/ALTNAME_INVALID/);

  const login = { user: "ada", password: "longer than eight", ca };
  const wayvnc = await forTest(startWayvnc({ ...SMALL, login: { ...login, key } }));
  expect(await look({ ...login, address: wayvnc.address })).toBe(SMALL.width);

  const anonymous = await forTest(startXvnc({ ...SMALL, flags: ["-SecurityTypes", "TLSVnc,VncAuth"] }));
  const vnc = { address: anonymous.address, passwordFile: anonymous.passwordFile };
  await expect(look({ ...vnc, ca })).rejects.toThrow(/offers no encryption that can be verified/);
  expect(await look(vnc)).toBe(SMALL.width);
});

test("a resize ends the call before a click can go astray, and the next call has the new size", async () => {
  const { name, address, passwordFile } = await forTest(startXvnc({ width: 800, height: 600 }));
  const source = await openScreenSource({ vnc: { address, passwordFile, sandbox: true } });
  const screen = await forTest(source.connect());
  execFileSync("xrandr", ["--display", name, "--size", "640x480"]);
  await vi.waitFor(() => expect(screen.grab()).rejects.toThrow(/changed its screen from 800x600 to 640x480/), 10_000);
  await expect(screen.click(at(5, 5))).rejects.toThrow(DisplayError);
  expect(await (await forTest(source.connect())).grab()).toMatchObject({ width: 640, height: 480 });
});
