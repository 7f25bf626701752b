// Whether a text on the screen is the cell of a table that a goal names, by its address or by its column and its row.
import { inRow } from "@gui-agent/actions";
import { cellPlace, columnUnder, type Goal, type Region, type Scene } from "@gui-agent/model";
import { bestSpelling, LIKENESS } from "./captions.js";
import { spansOf } from "./spans.js";

export function isCellOf({ phrase, target, value, where }: Goal, { box }: Region, scene: Scene): boolean {
  const column = (target ?? value)?.text;
  const [centred, , numbered] = cellPlace(column ?? "", scene)(box);
  if (centred && numbered) return true;
  const headed = scene.regions.some(
    (one) => column && bestSpelling(column, [one]) >= LIKENESS.meant && columnUnder(one, scene)(box)[1],
  );
  const names = ({ text, box: other }: Region) =>
    other !== box && inRow(other, box) && /\p{L}{3}/u.test(text) && spansOf(text, (where ?? phrase).text).length > 0;
  return headed && scene.regions.some(names);
}
