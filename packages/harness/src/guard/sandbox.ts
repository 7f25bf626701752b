// Whether this is a machine that a policy may be let loose on.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export type SandboxOptions = {
  /** The display or browser was started for the policy, so it holds nothing of the user's. */
  privateScreen?: boolean;
  allowUnsandboxed?: boolean;
};

const CONTAINER_MARKS = [".dockerenv", "run/.containerenv", "run/systemd/container"];

/** `root` is the root of the file system. */
export function isIsolated(root = "/"): boolean {
  const read = (path: string) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : "");
  if (CONTAINER_MARKS.some((mark) => existsSync(join(root, mark)))) return true;
  if (/\b(docker|kubepods|containerd|libpod|lxc)\b/.test(read("proc/1/cgroup"))) return true;
  // WSL is a virtual machine, but one with the user's own files mounted in it.
  if (/microsoft/i.test(read("proc/version"))) return false;
  return (
    /^flags\s*:.*\bhypervisor\b/m.test(read("proc/cpuinfo")) ||
    /qemu|kvm|virtual|vmware/i.test(read("sys/class/dmi/id/product_name"))
  );
}

export function requireSandbox({ privateScreen, allowUnsandboxed }: SandboxOptions): void {
  const { GUI_AGENT_SANDBOX: declared, GUI_AGENT_ALLOW_UNSANDBOXED: allowed } = process.env;
  if (privateScreen || allowUnsandboxed || allowed === "1" || declared === "1") return;
  if (declared !== "0" && isIsolated()) return;
  throw new Error(
    "This machine is not a sandbox, so gui-agent will not drive its display. Run it in a VM or container, or give " +
      "--url for a private browser. GUI_AGENT_SANDBOX=1 declares a sandbox; --allow-unsandboxed accepts the risk.",
  );
}
