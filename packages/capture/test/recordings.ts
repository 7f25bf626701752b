// Ways for tests to look at what was recorded.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The keyboard's part of some recordings, a word for each run of typing and each key. */
export function keysOf(...recordings) {
  const words = [];
  let [label, typing] = ["", false];
  for (const event of recordings.flatMap(({ events }) => events)) {
    if (event.type === "title") continue;
    if (event.type === "focus") label = event.label ?? "";
    if (event.type === "text") words.push((typing ? words.pop() : `${label}=`) + event.text);
    if (event.type === "secret") words.push(`${event.count} ${event.why}`);
    if (event.type === "key") words.push([...event.modifiers, event.key].join("+"));
    typing = event.type === "text";
  }
  return words;
}

const pixelsOf = ({ data }) => new Uint32Array(data.buffer, data.byteOffset, data.length / 4);

export const colourAt = (frame, { x, y }) => pixelsOf(frame)[y * frame.width + x] & 0xffffff;

export function countColour(frame, colour) {
  const pixels = pixelsOf(frame);
  let count = 0;
  for (let at = 0; at < pixels.length; at++) if ((pixels[at] & 0xffffff) === colour) count++;
  return count;
}

/** What `look` makes of each frame of some recordings. */
export async function eachFrame(recordings, look) {
  const seen = [];
  for (const recording of recordings) for await (const { t, frame } of recording.frames()) seen.push(look(frame, t));
  return seen;
}

/** The names and bytes of every file under a folder. */
export function everythingIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ path, name }) => name + readFileSync(join(path, name), "latin1")).join("\n");
}
