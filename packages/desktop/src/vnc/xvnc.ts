// A private X display that TigerVNC serves on a loopback port, to evaluate and test the VNC back end with.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { makeTempFolder } from "@gui-agent/common";
import { type Display, type DisplayOptions, startXServer } from "../x11/display.js";
import { vncDes } from "./handshake.js";

/** `passwordFile` is for the option of that name. */
export type VncDisplay = Display & { address: string; passwordFile: string };

/** The fixed key with which every VNC server's password file is scrambled. */
const FILE_KEY = Uint8Array.of(23, 82, 107, 6, 35, 78, 88, 7);

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** It has a new password, since other users of this machine can reach the port. `flags` are more of Xvnc's. */
export async function startXvnc(options: DisplayOptions & { port?: number; flags?: string[] }): Promise<VncDisplay> {
  const { width, height, port = await freePort(), flags = [] } = options;
  const folder = makeTempFolder("vnc", 2 * 4096);
  const [passwordFile, scrambled] = ["password", "scrambled"].map((name) => join(folder.path, name));
  try {
    const password = randomBytes(6).toString("base64");
    writeFileSync(passwordFile, password);
    writeFileSync(scrambled, vncDes(FILE_KEY, Buffer.from(password)));
    const screen = ["-geometry", `${width}x${height}`, "-depth", "24"];
    const access = [
      "-interface",
      "127.0.0.1",
      "-rfbport",
      `${port}`,
      "-rfbauth",
      scrambled,
      "-SecurityTypes",
      "VncAuth",
    ];
    const display = await startXServer(["Xvnc", ...screen, ...access, ...flags], options);
    return {
      ...display,
      address: `127.0.0.1:${port}`,
      passwordFile,
      close: () => display.close().finally(folder.close),
    };
  } catch (error) {
    await folder.close();
    throw error;
  }
}
