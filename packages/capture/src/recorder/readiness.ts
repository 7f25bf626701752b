// What must hold before anything is recorded.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSealedFile, readSealedFile, type Vault } from "@gui-agent/store";
import type { Inbox } from "../inbox.js";

const SYSTEMS: Record<string, string> = { darwin: "macOS", win32: "Windows" };

export function checkPlatform(platform: string = process.platform, env = process.env): void {
  if (platform !== "linux") {
    throw new Error(`${SYSTEMS[platform] ?? platform} is unsupported for desktop recording. Record on Linux with X11.`);
  }
  // Through Xwayland only some windows can be seen, so the blocklist could not be enforced.
  if (env.WAYLAND_DISPLAY || env.XDG_SESSION_TYPE === "wayland") {
    throw new Error(
      "Wayland is unsupported for desktop recording. Log in to an X11 (Xorg) session; or, to record an X server of its own such as Xephyr, unset WAYLAND_DISPLAY and XDG_SESSION_TYPE.",
    );
  }
}

/** Writes a file where recordings go, and reads it back. */
export function checkRoundTrip(vault: Vault, inbox: Inbox): void {
  const [path, secret] = [join(inbox.dir, `check-${process.pid}`), randomBytes(64)];
  try {
    mkdirSync(inbox.dir, { recursive: true, mode: 0o700 });
    const file = createSealedFile(vault, path);
    try {
      file.write(secret);
      file.finish();
      if (readFileSync(path).includes(secret)) throw new Error("it was stored in the clear");
      if (!Buffer.concat([...readSealedFile(vault, path)]).equals(secret)) throw new Error("it came back changed");
    } finally {
      rmSync(path, { force: true });
    }
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new Error(
      `No encrypted file can be kept in ${inbox.dir} (${reason}). Make room there, or give another --pool.`,
      { cause },
    );
  }
}

/** Keeps this process's memory, and its children's, out of crash dumps and away from Node's debugger port. */
export function sealProcess(): void {
  // Where dumps are piped to a collector the limit does not apply, but the filter does.
  writeFileSync("/proc/self/coredump_filter", "0");
  execFileSync("prlimit", ["--core=0", `--pid=${process.pid}`], { env: { PATH: process.env.PATH } });
  process.on("SIGUSR1", () => {});
}
