// Refuses the Xwayland of a Wayland session. The compositor draws its screen, so a grab shows nothing.
import { type Connection, isRefusal } from "./connection.js";
import { listMonitors } from "./monitors.js";
import { ALL_PLANES, Z_PIXMAP } from "./protocol.js";

/** Before version 23.1 it has no extension of its own, but names its monitors after itself. */
async function isXwayland(x: Connection): Promise<boolean> {
  const { present } = await x.request("QueryExtension", "XWAYLAND");
  return Boolean(present) || (await listMonitors(x)).some(({ name }) => name.startsWith("XWAYLAND"));
}

/** An Xwayland that runs in a window of its own has a screen, and passes. */
export async function refuseWayland(x: Connection): Promise<void> {
  try {
    // A grab through shared memory would succeed, and be blank.
    await x.request("GetImage", Z_PIXMAP, x.root, 0, 0, 1, 1, ALL_PLANES);
  } catch (error) {
    if (!isRefusal(error) || !(await isXwayland(x))) return;
    throw x.end(
      `The display ${x.name} belongs to a Wayland session, whose screen X programs cannot see. Give --url for a ` +
        "private browser, use click --port on a running Chromium, run the program in Xephyr or Xvfb, or log in to X11.",
    );
  }
}
