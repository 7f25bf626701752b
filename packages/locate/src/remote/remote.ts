// The remote provider: a UI-TARS or Qwen-VL model behind an OpenAI-compatible endpoint.

import type { Frame } from "@gui-agent/actions";
import { withinFrame } from "@gui-agent/actions";
import { openChat } from "@gui-agent/common";
import { frameToPng, resizeFrame } from "@gui-agent/desktop";
import { type ClickTarget, type Located, middleOf } from "../answer.js";
import type { Settings } from "../settings.js";
import { FAMILIES, FAMILY_NAMES, type ModelFamily, sizeFor } from "./families.js";

/** These models give no confidence. This one lets a click through. */
const NOMINAL_CONFIDENCE = 0.8;
/** How far above a thing its label may stand. */
const LABEL_REACH = 40;

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const PAIR = String.raw`${NUMBER}(?:\s*,\s*|\s+)${NUMBER}`;
/** `(x,y)`, `<point>x y</point>`, `[x1, y1, x2, y2]` or `(x1,y1),(x2,y2)`. */
const PLACE = new RegExp(String.raw`[(\[>]\s{0,20}${PAIR}(?:(?:\)\s*,\s*\(|\s*,\s*|\s+)${PAIR})?\s*[)\]<]`, "g");

/** Each place as two or four numbers. An empty list says that the thing is not there, and undefined that it makes no sense. */
export function placesIn(reply: string): number[][] | undefined {
  // Reasoning may mention places that the model then rejects.
  const whole = reply.split(/<\/think>|Action:/).at(-1) ?? "";
  // A reply that ends in mid-thought or in mid-list has not yet named all that it means.
  if (/<think>|^\s*Thought:/.test(whole) || whole.split("[").length > whole.split("]").length) return undefined;
  const answer = whole.slice(-4000);
  const places = Array.from(
    answer.matchAll(PLACE),
    ([place]) => place.match(new RegExp(NUMBER, "g"))?.map(Number) ?? [],
  );
  return places.length > 0 || /\[\s*\]/.test(answer) ? places : undefined;
}

export function openRemote({ url, model, family: named, key, timeout_s, retries, max_pixels }: Settings) {
  if (!url || !model)
    throw new Error("A remote provider needs a url and a model; set both, or choose a profile with --use.");
  const name = named ?? FAMILY_NAMES.find((one) => FAMILIES[one].named.test(model));
  if (!name) {
    throw new Error(
      `The name "${model}" does not tell how the model gives coordinates; set family to one of ${FAMILY_NAMES.join(", ")}.`,
    );
  }
  const family: ModelFamily = FAMILIES[name];
  const chat = openChat({ url, model, key, timeoutMs: Math.ceil(timeout_s * 1000), retries });

  return async (frame: Frame, query: string, signal?: AbortSignal): Promise<Located> => {
    const size = sizeFor(family, frame, max_pixels);
    const png = await frameToPng(await resizeFrame(frame, size.width, size.height));
    const reply = await chat.ask({ parts: [{ png }, family.prompt(query)], temperature: 0, signal });
    const who = `${model} at ${chat.origin}`;
    if (!reply.trim()) throw new Error(`${who} gave an empty answer; check that the model takes images.`);
    const places = placesIn(reply);
    if (!places) throw new Error(`${who} answered with no point or box; check that its family is ${name}.`);

    // Read as pixels or thousandths, these would be a click in the top left corner.
    if (places.some((place) => Math.max(...place) <= 1 && !place.every(Number.isInteger)))
      throw new Error(`${who} answered in fractions of the screen, as no ${name} model does; check its family.`);

    const { width, height } = family.unit === "pixels" ? size : { width: 1000, height: 1000 };
    const candidates = places.map((place): ClickTarget => {
      const [left, top, right = left, bottom = top] = place;
      if (left < 0 || top < 0 || right > width || bottom > height || right < left || bottom < top) {
        const fault =
          right < left || bottom < top ? "a box that is inside out" : `off the ${width}x${height} screen that it sees`;
        throw new Error(`${who} answered (${place.join(", ")}), which is ${fault}; check that its family is ${name}.`);
      }
      const [kx, ky] = [frame.width / width, frame.height / height];
      const box = withinFrame({ x: left * kx, y: top * ky, w: (right - left) * kx, h: (bottom - top) * ky }, frame);
      return { click_point: middleOf(box), box, confidence: NOMINAL_CONFIDENCE / places.length };
    });
    if (candidates.length === 0) return { answer: { status: "not_found", provider: model } };
    if (candidates.length > 1) return { answer: { status: "ambiguous", provider: model, candidates } };
    const { y, h } = candidates[0].box;
    // The model does not say what it went by, so the whole row stands as evidence.
    const row = withinFrame({ x: 0, y: y - LABEL_REACH, w: frame.width, h: h + 1.5 * LABEL_REACH }, frame);
    return { answer: { status: "found", provider: model, ...candidates[0] }, evidence: [row] };
  };
}
