// The look tool: a picture of the screen, with numbered marks, with a grid, or magnified.
import { markSet, type Picture, pictureOf, type Shot } from "@gui-agent/locate";
import type { z } from "zod";
import { type Call, listed, type StepReply } from "./call.js";
import type { lookSchema } from "./requests.js";

/** What takes a point of the picture back to the screen. */
export const placing = ({ box }: Shot, { scale }: Picture) => ({ shows: box, scale: Number(scale.toFixed(4)) });

export async function look(call: Call, { overlay, zoom }: z.output<typeof lookSchema>): Promise<StepReply> {
  const { watcher, locator, memory, options } = call;
  if (overlay !== "marks") {
    const shot = await watcher.shot();
    const picture = await pictureOf(shot, { zoom, grid: overlay === "grid" });
    return { result: { frame: memory.keep({ shot }), ...placing(shot, picture) }, picture };
  }
  // Marks on a screen that is still moving would be stale at once.
  const { shot } = await watcher.settled();
  const set = markSet(shot, await locator.elements(shot.frame, options));
  const picture = await pictureOf(shot, { zoom, marks: set.marks.map(({ box }) => box) });
  const marks = set.marks.map((element, index) => {
    const { box: _, ...rest } = listed(element, memory);
    return { mark: index + 1, ...rest };
  });
  const frame = memory.keep({ shot, marks: set });
  return { result: { frame, ...placing(shot, picture), total: set.total, marks }, picture };
}
