// Options that are wrong, and servers that are old or broken, played from a script on a loopback port.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { constants, deflateSync } from "node:zlib";
import { makeTempFolder } from "@gui-agent/common";
import { expect, onTestFinished, test } from "vitest";
import { openScreenSource, withScreen } from "../index.js";
import { chooseSecurity } from "./handshake.js";
import { ENCODING, u8, u16, u32, updateRequest } from "./messages.js";
import { readPassword, serverOf } from "./options.js";
import { Wire } from "./wire.js";
import { freePort } from "./xvnc.js";

const SYNC = updateRequest({ x: 0, y: 0, w: 1, h: 1 }, "all");

/** It says all of `script` at once, and after that answers only the request for a sign of life. */
async function play(...script) {
  const server = createServer((socket) => {
    socket.on("error", () => {}).on("data", (bytes) => bytes.includes(SYNC) && socket.write(Buffer.concat(RAW.flat())));
    socket.write(Buffer.concat(script.flat(9).map((part) => Buffer.from(part))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { address: `127.0.0.1:${server.address().port}`, sandbox: true };
}

const grab = (vnc) => withScreen({ vnc, dryRun: true }, (screen) => screen.grab());
const GREETING = ["RFB 003.008\n", u8(1, 1), u32(0)];
const init = (width, height) => [u16(width, height), Buffer.alloc(16, 32), u32(0)];
const OPEN = [GREETING, init(2, 1)];
const rectangle = (w, h, encoding) => [u8(0, 0), u16(1, 0, 0, w, h), u32(encoding)];
const RAW = [rectangle(2, 1, ENCODING.raw), u8(1, 2, 3, 0, 4, 5, 6, 0)];
function zrle(tiles) {
  const packed = deflateSync(tiles, { finishFlush: constants.Z_SYNC_FLUSH });
  return [rectangle(2, 1, ENCODING.zrle), u32(packed.length), packed];
}

test.each([
  ["3.3", "RFB 003.003\n", u32(1), init(2, 1), RAW],
  ["3.7", "RFB 003.007\n", u8(1, 1), init(2, 1), RAW],
  ["a bell and a clipboard first", OPEN, u8(2, 3, 0, 0, 0), u32(2), "hi", RAW],
  ["a resize first", GREETING, init(9, 9), rectangle(2, 1, ENCODING.desktopSize), RAW],
  ["a packed palette", OPEN, zrle(u8(2, 4, 5, 6, 1, 2, 3, 0b1000_0000))],
])("reads a server with %s", async (_, ...script) => {
  expect([...(await grab(await play(script))).data]).toEqual([1, 2, 3, 255, 4, 5, 6, 255]);
});

test.each([
  ["no VNC greeting", "HTTP/1.1 400 Bad Request\r\n"],
  ['refused the connection, saying "Too many[2J"', "RFB 003.008\n", u8(0), u32(12), "Too many\u001b[2J"],
  ["a name or reason of 4294967295 bytes", "RFB 003.008\n", u8(0), u32(-1)],
  ["offers no login that gui-agent has", "RFB 003.889\n", u8(1, 30)],
  ["a screen of 65535x65535", GREETING, init(65_535, 65_535)],
  ["did not complete the login", GREETING, Buffer.alloc(24, 255)],
  ["a screen of 0x0", GREETING, init(0, 0)],
  ["a screen of 65535x9000", OPEN, rectangle(65_535, 9000, ENCODING.desktopSize)],
  ["a picture that lies outside its screen", OPEN, rectangle(3, 1, ENCODING.raw)],
  ["4294967295 bytes for a picture of 2x1", OPEN, rectangle(2, 1, ENCODING.zrle), u32(-1)],
  ["cannot be decoded", OPEN, zrle(Buffer.alloc(500_000))],
  ["cannot be decoded", OPEN, zrle(u8(128, 1, 2, 3, 200))],
  ["cannot be decoded", OPEN, zrle(u8(0, 1, 2, 3))],
  ["cannot be decoded", OPEN, rectangle(2, 1, ENCODING.zrle), u32(4), "junk"],
  ["a cursor of 60000x60000", OPEN, rectangle(60_000, 60_000, ENCODING.cursor)],
  ["a clipboard of an absurd size", OPEN, u8(3, 0, 0, 0), u32(2 ** 31 - 1)],
  ["encoding 7, which was not asked for", OPEN, rectangle(2, 1, 7)],
  ["a message of unknown type 99", OPEN, u8(99)],
  ["was silent for 10 s", OPEN, rectangle(2, 1, ENCODING.raw)],
])("a broken server gives an error with: %s", async (message, ...script) => {
  const error = { name: "DisplayError", message: expect.stringContaining(message) };
  await expect(grab(await play(script))).rejects.toMatchObject(error);
});

test("a port that nothing listens on is named", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  await expect(grab({ address, sandbox: true })).rejects.toThrow(`${address} cannot be reached (ECONNREFUSED)`);
});

test.each([
  ["127.8.0.1", {}, true],
  ["::1", {}, true],
  ["::ffff:127.0.0.1", {}, true],
  ["192.0.2.7", {}, false],
  ["2001:db8::1", {}, false],
  ["", {}, false],
  ["192.0.2.7", { unencrypted: true }, true],
])("had the name led to %j, with %j, a plain login is allowed: %s", async (peer, more, allowed) => {
  const server = serverOf({ ...(await play(u8(1, 2))), ...more });
  const wire = new Wire(server);
  const outcome = await chooseSecurity(wire, server, 8, peer).catch((error) => error.message);
  wire.fail("is done with");
  expect(outcome).toEqual(allowed ? 2 : expect.stringMatching(/no encryption that can be verified.*--vnc-unencrypted/));
});

test.each([
  [{ vnc: { address: "localhost:5901" } }, /declare that with --vnc-sandbox/],
  [{ vnc: { address: "localhost:1", sandbox: true } }, /Display :1 is port 5901/],
  [{ vnc: { address: "vnc://me:hunter2@localhost:5901", sandbox: true } }, /^(?!.*hunter2).*HOST:PORT/],
  [{ vnc: { address: "localhost:5901", sandbox: true, ca: "package.json" } }, /holds no certificate/],
  [{ vnc: { address: "localhost:5901", sandbox: true }, port: 9222 }, /not both/],
])("%j is refused before anything connects", async (options, message) => {
  await expect(openScreenSource(options)).rejects.toThrow(message);
});

test("a password file is one line of text, however an editor ends it", () => {
  const folder = makeTempFolder("password", 4096);
  onTestFinished(folder.close);
  const read = (content) => {
    writeFileSync(join(folder.path, "password"), content);
    return readPassword(join(folder.path, "password"));
  };
  for (const text of [" pä ss", " pä ss\n", "\ufeff pä ss\r\n\r\n"]) expect(read(text)).toBe(" pä ss");
  for (const bad of ["", "hunter2\nmore", Buffer.from("hunter2", "utf16le"), u8(0xdb, 0xd8, 0x3c, 0xfd)]) {
    expect(() => read(bad)).toThrow(/^(?!.*hunter2).*UTF-8 text/);
  }
});
