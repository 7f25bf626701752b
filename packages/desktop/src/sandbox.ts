// Whether this process runs in a VM or a container, apart from the user's own files.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const CONTAINER_MARKS = [".dockerenv", "run/.containerenv", "run/systemd/container"];
/** WSL, Toolbox, Distrobox and Flatpak look like a VM or a container, but mount the user's files. */
const SHARED_MARKS = ["run/WSL", "run/.toolboxenv", "run/.distroboxenv", ".flatpak-info", "run/host/usr"];

/** `root` is the root of the file system. */
export function isIsolated(root = "/"): boolean {
  const has = (path: string) => existsSync(join(root, path));
  const read = (path: string) => (has(path) ? readFileSync(join(root, path), "utf8") : "");
  if (SHARED_MARKS.some(has) || /^wsl\b/.test(read("run/systemd/container"))) return false;
  if (CONTAINER_MARKS.some(has) || /\b(docker|kubepods|containerd|libpod|lxc)\b/.test(read("proc/1/cgroup")))
    return true;
  // Only now, because Docker Desktop runs real containers on WSL's kernel.
  if (/microsoft/i.test(read("proc/version"))) return false;
  return (
    /^flags\s*:.*\bhypervisor\b/m.test(read("proc/cpuinfo")) ||
    /qemu|kvm|virtual|vmware/i.test(read("sys/class/dmi/id/product_name"))
  );
}

/** `GUI_AGENT_SANDBOX`, as 1 or 0, overrides what is detected. */
export function inSandbox(): boolean {
  const declared = process.env.GUI_AGENT_SANDBOX;
  return declared === "1" || (declared !== "0" && isIsolated());
}
