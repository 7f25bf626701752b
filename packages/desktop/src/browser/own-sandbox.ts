// Chromium's own sandbox, which keeps a page from the machine. It may be off only inside a VM or a container.
import { inSandbox } from "../sandbox.js";

const FAILED = /sandboxing failed|No usable sandbox|move to new namespace|SUID sandbox|zygote_host/;
let warned = false;

/** Calls `launch` with the sandbox on, and with it off where that cannot work and is safe. */
export async function withOwnSandbox<T>(launch: (sandbox: boolean) => Promise<T>): Promise<T> {
  const root = process.getuid?.() === 0;
  try {
    if (!root) return await launch(true);
  } catch (error) {
    if (!FAILED.test(String(error))) throw error;
  }
  const why = root ? "as root" : "without user namespaces";
  if (!inSandbox()) {
    throw new Error(
      `Chromium cannot start its own sandbox ${why}, and this machine is not a sandbox. ` +
        `${root ? "Run gui-agent as an ordinary user" : "Allow them, or install the chromium-sandbox package"}; ` +
        "or use a VM or container, which GUI_AGENT_SANDBOX=1 declares.",
    );
  }
  if (!warned)
    console.error(`gui-agent: Chromium's own sandbox cannot start ${why}; only this VM or container confines it.`);
  warned = true;
  return launch(false);
}
