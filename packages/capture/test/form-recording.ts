// A recording of a form that is filled in headless Chromium: real pixels, with the events that the recorder would give.
import { type Box, centre, type Frame } from "@gui-agent/actions";
import { pngToFrame } from "@gui-agent/desktop";
import type { Page } from "playwright-core";
import type { RawEvent, Recording } from "../src/index.js";

/** `secret` typing is recorded as a count. A `prefilled` field shows its text from the start, and is left alone. */
export type Entry = {
  label: string;
  text: string;
  secret?: "password" | "unknown";
  width?: number;
  prefilled?: boolean;
};
export type Form = { entries: Entry[]; notes?: string[]; title?: string; instruction?: string };

/** `boxes` has the place of each note and of each field, by its text or label. */
export type Filmed = Omit<Recording, "id"> & { boxes: Map<string, Box> };

const STYLE = `body { font: 16px "Liberation Sans"; margin: 20px } p { margin: 0 0 14px } label { display: block; margin-bottom: 12px }
  input { border: 1px solid #777; border-radius: 4px; caret-color: transparent; display: block; font: inherit; margin-top: 4px; padding: 7px }
  button { font: inherit; padding: 7px 16px }`;

export async function filmForm(page: Page, { entries, notes = [], title, instruction }: Form): Promise<Filmed> {
  const inputs = entries.map(
    ({ label, text, secret, prefilled, width = 300 }) =>
      `<label>${label}<input type="${secret === "password" ? secret : "text"}" style="width: ${width}px" value="${prefilled ? text : ""}"></label>`,
  );
  const lines = notes.map((note) => `<p><span>${note}</span></p>`);
  await page.setContent(`<style>${STYLE}</style>${lines.join("")}${inputs.join("")}<button>Send</button>`);

  const [events, frames, boxes] = [[] as RawEvent[], [] as { t: number; frame: Frame }[], new Map<string, Box>()];
  let t = 0;
  const tick = () => (t += 50);
  const shoot = async () => frames.push({ t: tick(), frame: await pngToFrame(await page.screenshot()) });
  const boxOf = (selector: string, index: number) =>
    page
      .locator(selector)
      .nth(index)
      .evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x, y, w: width, h: height };
      });
  async function click(box: Box): Promise<void> {
    const { x, y } = centre(box);
    for (const type of ["down", "up"] as const) events.push({ t: tick(), type, button: "left", x, y, modifiers: [] });
    await page.mouse.click(x, y);
  }

  await shoot();
  if (title) events.push({ t, type: "title", title });
  for (const [index, note] of notes.entries()) boxes.set(note, await boxOf("span", index));
  for (const [index, { label, text, secret, prefilled }] of entries.entries()) {
    const box = await boxOf("input", index);
    boxes.set(label, box);
    if (prefilled) continue;
    await click(box);
    events.push({ t: tick(), type: "focus", field: secret ?? "plain", label, role: "entry", box });
    await shoot();
    events.push({
      t: tick(),
      ...(secret ? { type: "secret", count: text.length, why: secret } : { type: "text", text }),
    });
    await page.keyboard.insertText(text);
    await shoot();
  }
  await click(await boxOf("button", 0));
  const { width, height } = frames[0].frame;
  return {
    ...{ startedAt: Date.now(), durationMs: tick(), end: "idle", app: "Chromium", width, height },
    ...{ instruction, events, boxes },
    async *frames() {
      yield* frames;
    },
  };
}
