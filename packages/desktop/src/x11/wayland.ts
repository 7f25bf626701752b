// Recognises Xwayland, whose root window cannot be grabbed because the compositor draws the screen.
import type { Connection } from "./connection.js";
import { listMonitors } from "./monitors.js";

/** Before version 23.1 it has no extension of its own, but names its monitors after itself. */
export async function isXwayland(x: Connection): Promise<boolean> {
  const { present } = await x.ask<{ present: number }>((reply) => x.client.QueryExtension("XWAYLAND", reply));
  return Boolean(present) || (await listMonitors(x)).some(({ name }) => name.startsWith("XWAYLAND"));
}

export const waylandAdvice = (display: string): string =>
  `The display ${display} belongs to a Wayland session, whose screen X programs cannot see. Give --url for a private ` +
  "browser, use click --port on a running Chromium, run the program in Xephyr or Xvfb, or log in to an X11 session.";
