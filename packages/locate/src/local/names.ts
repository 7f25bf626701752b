// Adds to each control's names the texts around it that people would call it by.
import { type Box, type Frame, gapAcross, inRow, pixelsOf } from "@gui-agent/actions";
import { labelRegions } from "@gui-agent/form";
import type { Region } from "@gui-agent/model";
import { readingOrder } from "@gui-agent/model";
import { createElement, isToggle, type PageElement, takesValue } from "./page-element.js";

/** How surely each kind of text names a control. */
const WEIGHTS = { label: 0.98, buttonAfter: 0.84, question: 0.82, buttonBefore: 0.8, hint: 0.8, caption: 0.75 };

/** The finder can take a panel's corner for a field. A real one has a left edge, or else is a long underline. */
function isOutlined(frame: Frame, { x, y, w, h }: Box): boolean {
  const pixels = pixelsOf(frame);
  const differ = (a = 0, b = a) =>
    [0, 8, 16].reduce((sum, by) => sum + Math.abs(((a >> by) & 255) - ((b >> by) & 255)), 0) > 8;
  const hasEdge = (share: number) => {
    const at = Math.round(y + share * h) * frame.width + Math.round(x);
    return pixels.subarray(Math.max(0, at - 5), at + 7).some((pixel, index, row) => differ(pixel, row[index + 1]));
  };
  return w > 120 || (w > 0.8 * h && [0.35, 0.5, 0.65].every(hasEdge));
}

export function addNames(controls: PageElement[], texts: PageElement[], frame: Frame): void {
  const elements = [...controls, ...texts];
  const scene = {
    width: frame.width,
    height: frame.height,
    regions: readingOrder(elements.flatMap(({ region }) => region ?? [])),
  };
  const elementFor = (line: Region) => texts.find(({ region }) => region === line) ?? createElement(line, [line]);
  for (const control of controls) {
    const isEntry = takesValue(control.kind);
    const trust = isEntry && !isOutlined(frame, control.box) ? 0.8 : 1;
    const add = ({ names }: PageElement, weight: number) => {
      for (const name of names.filter(({ own, pictured }) => own && !pictured))
        control.names.push({ ...name, weight: trust * weight * name.weight, own: false });
    };
    const { label, hints, question } = labelRegions(control.region as Region, scene);
    for (const line of label.map(elementFor)) {
      add(line, WEIGHTS.label);
      if (trust === 1 && line.kind !== "link") line.labels = control;
    }
    for (const line of hints) add(elementFor(line), WEIGHTS.hint);
    for (const line of question) add(elementFor(line), WEIGHTS.question);
    // A search box is often named only by the button beside it, and an icon by its caption.
    const isWordless = !isEntry && !isToggle(control.kind) && !/\w/.test(control.text);
    for (const other of elements.filter(({ box }) => inRow(box, control.box) && gapAcross(box, control.box) < 22)) {
      const follows = other.box.x > control.box.x;
      if (isEntry && other.kind === "button") add(other, follows ? WEIGHTS.buttonAfter : WEIGHTS.buttonBefore);
      else if (isWordless && follows && texts.includes(other)) add(other, WEIGHTS.caption);
    }
  }
}
