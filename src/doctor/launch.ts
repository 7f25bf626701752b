// The command that serves the best screen that the doctor found, from this copy of gui-agent.
import { join } from "node:path";
import { installRoot } from "@gui-agent/common";
import { inSandbox } from "@gui-agent/desktop";
import type { Finding } from "./checks.js";
import type { Launch } from "./clients.js";

/** A client passes few variables on, and the checks may have passed only thanks to these. None holds a secret. */
const VARIABLES = ["GUI_AGENT_CHROMIUM", "GUI_AGENT_SANDBOX"];
const X11_VARIABLES = ["DISPLAY", "XAUTHORITY"];

function launch(screenFlags: string[], variables: string[]): Launch {
  const env = Object.entries(process.env).filter(([name, value]) => value && variables.includes(name));
  return {
    command: process.execPath,
    args: [join(installRoot, "dist", "cli.js"), "serve", ...screenFlags, "--tools", "locate"],
    ...(env.length > 0 && { env: Object.fromEntries(env) as Launch["env"] }),
  };
}

/** `namedFlags` are those of the screen that the user named. Undefined if there is nothing to serve. */
export function launchFor(findings: Finding[], namedFlags: string[]): Launch | undefined {
  const works = (name: string) => findings.some(({ check, status }) => check === name && status === "ok");
  if (findings.some(({ status }) => status === "fail")) return undefined;
  if (namedFlags.length > 0) return launch(namedFlags, VARIABLES);
  if (works("headless")) return launch(["--headless"], VARIABLES);
  if (works("x11") && inSandbox()) return launch([], [...VARIABLES, ...X11_VARIABLES]);
  return undefined;
}
