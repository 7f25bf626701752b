// Proves, from pixels alone, that a click and a key reach a page in a private browser.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Frame, Point } from "@gui-agent/actions";
import { closing, makeTempFolder } from "@gui-agent/common";
import { type Screen, withScreen } from "@gui-agent/desktop";

/** Each is the place of its channel in a pixel. */
const CHANNELS = { blue: 0, green: 1, red: 2 };
const SIDE = 40;
const WITHIN_MS = 10_000;

/** A red field, which a click turns blue. It turns green once Ctrl+A and a letter have replaced its text. */
const PAGE = `<!doctype html><title>gui-agent doctor</title>
<input value="x" onclick="style.background = '#00f'" oninput="if (value === 'g') style.background = '#0f0'"
  style="position: fixed; left: 300px; top: 200px; width: ${SIDE}px; height: ${SIDE}px; padding: 0; border: 0;
  outline: 0; font-size: 4px; background: #f00">`;

/** The middle of the pixels in which one channel stands far above the others, if they fill most of the field. */
function middleOf({ data, width }: Frame, channel: number): Point<"screen"> | undefined {
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (2 * data[at + channel] - data[at] - data[at + 1] - data[at + 2] < 100) continue;
    x += (at / 4) % width;
    y += Math.floor(at / 4 / width);
    count++;
  }
  if (count < (SIDE * SIDE) / 2) return undefined;
  return { x: Math.round(x / count), y: Math.round(y / count) } as Point<"screen">;
}

async function waitFor(screen: Screen, colour: keyof typeof CHANNELS, fault: string): Promise<Point<"screen">> {
  for (const end = performance.now() + WITHIN_MS; performance.now() < end; await sleep(30)) {
    const found = middleOf(await screen.grab(), CHANNELS[colour]);
    if (found) return found;
  }
  throw new Error(`The browser started, but ${fault}. Set GUI_AGENT_CHROMIUM to another.`);
}

async function provePage(screen: Screen): Promise<void> {
  await screen.click(await waitFor(screen, "red", "its page was never seen"));
  await waitFor(screen, "blue", "a click did not reach its page");
  await screen.key("CTRL_A");
  await screen.typeText("g");
  await waitFor(screen, "green", "keys did not reach its page");
}

export async function provePrivateBrowser(headless: boolean): Promise<string> {
  await using folder = closing(makeTempFolder("doctor", PAGE.length));
  const path = join(folder.path, "page.html");
  await writeFile(path, PAGE);
  await withScreen({ url: pathToFileURL(path).href, headless, offline: true, exclusive: true }, provePage);
  return "a click and a key reached a test page";
}
