// Reads out the screen's text, row by row. Unlike the other tools it gives what fields hold, and masks only the caller's own values.
import { centre } from "@gui-agent/actions";
import type { ScreenElement } from "@gui-agent/locate";
import { readingOrder } from "@gui-agent/model";
import type { Call, StepReply } from "./call.js";

const MOST_CHARACTERS = 16_000;

function cellOf({ kind, text, states }: ScreenElement): string {
  const on = states.includes("checked");
  if (kind === "checkbox") return on ? "[x]" : "[ ]";
  if (kind === "radio") return on ? "(x)" : "( )";
  return kind === "shape" || states.includes("placeholder") ? "" : text;
}

export async function readText({ watcher, locator, memory, options }: Call): Promise<StepReply> {
  const { shot } = await watcher.settled();
  const rows: { y: number; cells: string[] }[] = [];
  for (const element of readingOrder((await locator.elements(shot.frame, options)).filter(cellOf))) {
    const [{ y }, row, cell] = [centre(element.box), rows.at(-1), memory.mask.screenText(cellOf(element))];
    if (row && Math.abs(y - row.y) < Math.max(8, element.box.h / 2)) row.cells.push(cell);
    else rows.push({ y, cells: [cell] });
  }
  let room = MOST_CHARACTERS;
  const all = rows.map(({ cells }) => cells.join(" | "));
  const lines = all.filter((line) => {
    room -= line.length;
    return room >= 0;
  });
  return { result: { frame: memory.keep({ shot }), total: all.length, lines } };
}
