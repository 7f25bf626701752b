// The debugging port of a Chromium that a test started, and that chose the port itself.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const DEBUGGING = ["--remote-debugging-port=0"];

export async function portOf(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { commandLine } = await session.send("SystemInfo.getInfo");
  await session.detach();
  const [, profile] = /--user-data-dir=(\S+)/.exec(commandLine);
  return Number.parseInt(readFileSync(join(profile, "DevToolsActivePort"), "utf8"), 10);
}
