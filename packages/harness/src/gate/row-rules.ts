// The gate's rules for a press in a list: it is in the row that is meant, and no action on all rows stands in for it.
import { isTick, wordsOf } from "@gui-agent/form";
import { isLine, type Region, type Span, stateScore } from "@gui-agent/model";
import { bestSpelling, LIKENESS, sharedWords } from "./captions.js";
import { onlyLeads } from "./icon-names.js";
import { subjectOf } from "./loose-goals.js";
import type { Press } from "./press.js";
import type { PressContext } from "./press-context.js";
import { isListed, isTitle, namesIn, type Row, rowOf, shows, spansFor } from "./rows.js";
import { overlaps } from "./spans.js";
import type { Wording } from "./wording.js";

/** With fewer of a control, their places are more likely sections, whose names may be out of sight. */
const LEAST_ROWS = 3;

/** Whether the instruction spells out more of another row than of this one. */
function anotherIsMeant(
  { goal, target, role }: Press,
  { lines, others }: Row,
  subject: Span | undefined,
  { intent, met }: PressContext,
): boolean {
  // A goal that a row's menu button meets may have the row as its target.
  const used = [target && onlyLeads(target) ? undefined : goal, ...met].flatMap((one) =>
    one?.verb === "destroy" ? [] : (one?.target ?? []),
  );
  const banned = intent.goals.flatMap(({ verb, phrase }) => (verb === "forbid" ? [phrase] : []));
  const counts = (span: Span) =>
    subject ? overlaps(span, subject) : ![...used, ...banned].some((other) => overlaps(other, span));
  const longest = (some: Region[]) =>
    Math.max(
      0,
      ...spansFor(some, intent.instruction)
        .filter(counts)
        .map(({ text }) => text.length),
    );
  const holding = (some: Region[]) =>
    sharedWords(wordsOf(subject?.text ?? ""), some.map(({ text }) => text).join(" ")).length;
  const [spelt, held] = [longest(lines), holding(lines)];
  // What is destroyed has to be told from the others.
  const lead = role === "destroy" && subject && spelt > 0 ? 1 : 0;
  return others.some((other) => longest(other) + lead > spelt || (spelt === 0 && holding(other) > held));
}

/** Why a press is not on the thing that the instruction is about, if it is not. */
export function rowFault(press: Press, context: PressContext, say: Wording): string | undefined {
  const { target, role, goal } = press;
  const { scene, dirty, path, origin, intent, question } = context;
  const { instruction } = intent;
  const destroys = role === "destroy";
  // A button under a changed form is held to that form instead.
  if (!target || (dirty && !destroys) || (target.named && target.text.startsWith("chevron") && !goal)) return undefined;
  const found = subjectOf(goal, context);
  // "From the Export menu" names a place that has been opened.
  const subject =
    found &&
    bestSpelling(found.text, target.named ? [target] : []) < LIKENESS.meant &&
    !path.some((caption) => shows([{ ...target, text: caption }], found, instruction))
      ? found
      : undefined;
  const isName = subject !== undefined && namesIn(subject, instruction).length > 0;
  const elsewhere = `${say.caption(press.caption)} is not in the row ${subject ? `of ${say.caption(subject.text)}` : "that the instruction names"}.`;
  const row = rowOf(target, scene);
  if (row) {
    if (anotherIsMeant(press, row, subject, context)) return elsewhere;
    const strict = destroys ? goal?.verb === "destroy" || subject : isName && row.others.length + 1 >= LEAST_ROWS;
    return strict && !(subject && shows(row.lines, subject, instruction)) ? elsewhere : undefined;
  }
  if (!subject || !(goal || destroys) || shows([target], subject, instruction)) return undefined;
  // What a row's menu, or a tool bar, does to the one row that was clicked or ticked.
  const ticked = scene.regions.filter(
    (one) => isTick(one) && stateScore(one, "checked") > 0.5 && one.box.w < 1.3 * one.box.h && rowOf(one, scene),
  );
  if (origin && shows(origin, subject, instruction) && (context.rowAround(target) || ticked.length < 2))
    return undefined;
  const lines = scene.regions.filter((one) => shows([one], subject, instruction));
  if (lines.length === 0)
    return (destroys || (target.named && role === "commit")) && isName
      ? `${say.caption(subject.text)} is not on the screen.`
      : undefined;
  const level = lines.some(({ box }) => Math.abs(box.y + box.h / 2 - target.box.y - target.box.h / 2) < target.box.h);
  // A page's title names what its buttons act on. The name of a file that has not been clicked does not.
  const isAbout = (line: Region) =>
    !isLine(line.kind) || (!isListed(line, scene) && (!destroys || dirty || question || isTitle(line, scene)));
  return level || lines.some(isAbout) || !(destroys || isName) ? undefined : elsewhere;
}
