// wayvnc on a headless sway, on a loopback port. sway refuses to run as root, so root runs both as nobody.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { makeTempFolder } from "@gui-agent/common";
import { vi } from "vitest";
import { freePort } from "../src/vnc/xvnc.js";

const NOBODY = 65_534;

/** With `login`, it asks for that `user` and `password`, over TLS with the files `key` and `ca`. */
export async function startWayvnc({ width, height, login }) {
  const folder = makeTempFolder("sway", 2 ** 20);
  const root = process.getuid() === 0;
  if (root) chownSync(folder.path, NOBODY, NOBODY);
  const user = root ? [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"] : [];
  const env = { PATH: process.env.PATH, HOME: folder.path, XDG_RUNTIME_DIR: folder.path };
  const start = (command, more) => {
    const child = spawn("setpriv", [...user, "--pdeathsig", "KILL", ...command], {
      env: { ...env, ...more },
      stdio: "ignore",
    });
    const ended = once(child, "exit");
    return () => Promise.all([ended, child.kill("SIGKILL")]);
  };
  const socket = (pattern) =>
    vi.waitFor(
      () =>
        join(
          folder.path,
          readdirSync(folder.path).find((name) => pattern.test(name)),
        ),
      20_000,
    );

  const config = join(folder.path, "config");
  writeFileSync(config, `output * resolution ${width}x${height}\nxwayland disable\ndefault_border none\n`);
  const copy = (file) => {
    writeFileSync(join(folder.path, basename(file)), readFileSync(file));
    return join(folder.path, basename(file));
  };
  const settings = login && {
    enable_auth: true,
    username: login.user,
    password: login.password,
    private_key_file: copy(login.key),
    certificate_file: copy(login.ca),
  };
  const vncConfig = join(folder.path, "wayvnc.conf");
  writeFileSync(
    vncConfig,
    Object.entries(settings ?? {})
      .map(([name, value]) => `${name}=${value}\n`)
      .join(""),
  );
  const headless = { WLR_BACKENDS: "headless", WLR_RENDERER: "pixman", WLR_LIBINPUT_NO_DEVICES: "1" };
  const stopSway = start(["sway", "--config", config], headless);
  const [wayland, control] = [await socket(/^wayland-\d+$/), await socket(/^sway-ipc/)];
  const port = await freePort();
  let stopVnc = async () => {};

  /** wayvnc has a keyboard of its own, whose layout is fixed when it starts. */
  async function setLayout(layout) {
    await stopVnc();
    stopVnc = start(["wayvnc", `--config=${vncConfig}`, `--keyboard=${layout}`, "127.0.0.1", `${port}`], {
      WAYLAND_DISPLAY: wayland,
    });
    const listening = `0100007F:${port.toString(16).toUpperCase().padStart(4, "0")} 00000000:0000 0A`;
    await vi.waitUntil(() => readFileSync("/proc/net/tcp", "utf8").includes(listening), 20_000);
  }

  await setLayout("us");
  return {
    address: `127.0.0.1:${port}`,
    wayland,
    setLayout,
    setScale: (scale) => execFileSync("swaymsg", ["--socket", control, `output * scale ${scale}`]),
    async close() {
      await stopVnc();
      await stopSway();
      await folder.close();
    },
  };
}
