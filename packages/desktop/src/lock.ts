// Lets one process at a time send input to a screen that has no lock of its own. The lock is a local socket, which
// stops answering when its process ends, however that happens.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BusyError } from "./screen.js";

async function isLeftOver(path: string): Promise<boolean> {
  const socket = connect(path);
  const refused = (error: NodeJS.ErrnoException) => error.code === "ECONNREFUSED" || error.code === "ENOENT";
  return once(socket, "connect")
    .then(() => false, refused)
    .finally(() => socket.destroy());
}

/** `place` identifies the screen, and `name` starts the error's sentence. Returns the function that unlocks it. */
export async function lockInput(name: string, place: string): Promise<() => Promise<void>> {
  const id = createHash("sha256").update(`${process.getuid?.()} ${place}`).digest("hex").slice(0, 16);
  const path = join(process.platform === "win32" ? "\\\\.\\pipe" : tmpdir(), `gui-agent-input-${id}`);
  const server = createServer((socket) => socket.destroy()).unref();
  const listen = () =>
    once(server.listen(path), "listening").then(
      () => true,
      (error) => (error.code === "EADDRINUSE" ? false : Promise.reject(error)),
    );
  let locked = await listen();
  if (!locked && (await isLeftOver(path))) {
    rmSync(path, { force: true });
    locked = await listen();
  }
  if (!locked)
    throw new BusyError(`${name} is busy with another gui-agent's task; wait for it, or use another screen.`);
  return async () => void (await once(server.close(), "close"));
}
