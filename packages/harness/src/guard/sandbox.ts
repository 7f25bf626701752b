// Refuses to drive a display that may hold the user's own work.
import { inSandbox, type ScreenOptions } from "@gui-agent/desktop";

export type SandboxOptions = Pick<ScreenOptions, "vnc"> & {
  /** The display or browser was started for the policy, so it holds nothing of the user's. */
  privateScreen?: boolean;
  allowUnsandboxed?: boolean;
};

export function requireSandbox(options: SandboxOptions & { blockedApps?: string[] }): void {
  const { privateScreen, allowUnsandboxed, vnc, blockedApps } = options;
  if (vnc && blockedApps?.length) throw new Error("VNC names no windows, so --block-app cannot hold; leave it out.");
  // What this machine is says nothing of the far side, which the VNC back end wants declared.
  if (vnc) return;
  if (privateScreen || allowUnsandboxed || process.env.GUI_AGENT_ALLOW_UNSANDBOXED === "1" || inSandbox()) return;
  throw new Error(
    "This machine is not a sandbox, so gui-agent will not drive its display. Run it in a VM or container, or give " +
      "--headless or --url for a private browser, or confine --port with --allow-origin. " +
      "GUI_AGENT_SANDBOX=1 declares a sandbox; --allow-unsandboxed accepts the risk.",
  );
}
