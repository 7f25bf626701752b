// What Chromium shows in windows of its own, which no screenshot of a page has, and which is drawn over the frame instead.
import type { Frame } from "@gui-agent/actions";
import type { Chord } from "../screen.js";

/** In CSS pixels of the viewport. */
export type CssPoint = { x: number; y: number };

/** While one is open it gets the input. It acts only on that, and chooses nothing. */
export type Overlay = {
  /** A new frame, of `scale` pixels for each CSS pixel. */
  drawOn(page: Frame, scale: number): Promise<Frame>;
  /** Resolves to whether the page gets the event too. */
  mouse(type: "move" | "down" | "up", at: CssPoint): Promise<boolean>;
  wheel(at: CssPoint, dy: number): Promise<boolean>;
  key(chord: Chord): Promise<boolean>;
};

export const isInside = (box: CssPoint & { w: number; h: number }, { x, y }: CssPoint): boolean =>
  x >= box.x && x < box.x + box.w && y >= box.y && y < box.y + box.h;

/** Copies `part` into `frame`, cut to its edges. */
export function paste(frame: Frame, part: Frame, x: number, y: number): Frame {
  const [left, right] = [Math.max(0, -x), Math.min(part.width, frame.width - x)];
  for (let row = Math.max(0, -y); row < Math.min(part.height, frame.height - y) && left < right; row++) {
    const line = part.data.subarray((row * part.width + left) * 4, (row * part.width + right) * 4);
    frame.data.set(line, ((y + row) * frame.width + x + left) * 4);
  }
  return frame;
}
