// Tries the networks and each kind of screen on this machine. Input goes only to a browser that it starts itself.
import { closing } from "@gui-agent/common";
import { findChromium, inSandbox, type ScreenOptions, withScreen } from "@gui-agent/desktop";
import { createAgent } from "@gui-agent/harness";
import { provePrivateBrowser } from "./proof.js";

/** A screen that is not to be had is `no`. It is `fail` only if the user named it. */
export type Finding = { check: string; status: "ok" | "no" | "fail"; text: string };

export type NamedScreens = Pick<ScreenOptions, "vnc" | "port" | "allowOrigins">;

type Check = { check: string; needed?: boolean; run(): Promise<string> };

async function loadNetworks(): Promise<string> {
  // Until its first task, an agent opens no display.
  await using agent = closing(await createAgent({ privateScreen: true }));
  await agent.warmUp();
  return "the shipped policy and text model run";
}

const grab = (options: ScreenOptions): Promise<string> =>
  withScreen({ ...options, dryRun: true }, async (screen) => {
    const { width, height } = await screen.grab();
    return `grabbed ${width}x${height}, and sent no input`;
  });

async function grabDisplay(): Promise<string> {
  if (!process.env.DISPLAY) throw new Error("DISPLAY is not set.");
  const refusal = inSandbox() ? "" : "; this machine is no sandbox, so input needs --allow-unsandboxed";
  return `${process.env.DISPLAY}: ${await grab({})}${refusal}`;
}

async function grabPort({ port, allowOrigins }: NamedScreens): Promise<string> {
  const text = await grab({ port, allowOrigins });
  if (inSandbox() || allowOrigins?.length) return text;
  throw new Error("It answers, but this machine is no sandbox; name the sites that it may drive with --allow-origin.");
}

async function proveXvfb(): Promise<string> {
  if (process.platform !== "linux") throw new Error("Only Linux has it.");
  return provePrivateBrowser(false);
}

export async function* examine(named: NamedScreens): AsyncGenerator<Finding> {
  const checks: Check[] = [
    { check: "networks", needed: true, run: loadNetworks },
    { check: "headless", run: async () => `${await provePrivateBrowser(true)} in ${await findChromium()}` },
    { check: "xvfb", run: proveXvfb },
    { check: "x11", run: grabDisplay },
  ];
  if (named.port !== undefined) checks.push({ check: "port", needed: true, run: () => grabPort(named) });
  if (named.vnc) checks.push({ check: "vnc", needed: true, run: () => grab({ vnc: named.vnc }) });
  for (const { check, needed, run } of checks) {
    yield run().then<Finding, Finding>(
      (text) => ({ check, status: "ok", text }),
      (error: Error) => ({ check, status: needed ? "fail" : "no", text: error.message }),
    );
  }
}
