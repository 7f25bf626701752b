// Crowds a sketch as real programs are: with words of the instruction that name no step, icons with no name, and full pages.
import { splitWords } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { capital, phrase, sentence } from "../../generated/text.js";
import type { Subtask } from "../goals.js";
import { UNKNOWN_ICON } from "../icon-names.js";
import { iconNamed } from "../parts.js";
import { Outline, type Program, type Widget } from "../program.js";

const LEAST_LETTERS = 4;

const SHARES = { full: 0.6, icons: 0.4 };

function addEchoes(r: Random, outline: Outline, { task, goals, mentions = [] }: Subtask): void {
  const words = splitWords(task.instruction).map(({ text }) => text);
  const spans = [...mentions, ...goals.flatMap(({ sources }) => Object.values(sources))].filter((one) => "to" in one);
  const cues = mentions.flatMap(({ cue }) => cue);
  const isTold = (at: number) => cues.includes(at) || spans.some(({ from, to }) => from <= at && at <= to);
  const captions = outline.all.flatMap(({ widget: { text = "", icon, type } }) =>
    icon && type === "button" ? [text, ...(iconNamed(icon)?.captions ?? [])] : text,
  );
  const shown = new Set(captions.map((caption) => caption.toLowerCase()));
  const loose = words.filter((word, at) => word.length >= LEAST_LETTERS && !isTold(at));
  const names = spans.map(({ from, to }) => words.slice(from, to + 1));
  const pieces = names.flatMap((name) => [
    ...(name.length > 1 ? [r.pick(name)] : []),
    `${name.join(" ")} ${phrase(r, 1, 2)}`,
  ]);
  const texts = [...r.sample(loose, r.int(0, 4)), ...r.sample(pieces, r.pick([0, 0, 1, 2]))]
    .filter((text) => !shown.has(text.toLowerCase()))
    .map(capital);
  const holders = outline.find(
    ({ id, type }) => /^(pane|toolbar|topbar|menu)$/.test(type) && !outline.within(id, "row"),
  );
  const inSight = holders.filter(({ type, open }) => type !== "menu" && (type !== "pane" || open));
  for (const [at, text] of texts.entries()) {
    for (const { id, type, children = [] } of new Set([
      ...r.sample(inSight, 1),
      ...r.sample(holders, holders.length >> 3),
    ])) {
      const look = r.of("text|text|link|plain");
      const kind: Widget["type"] = type === "menu" ? "item" : look === "text" ? "text" : "button";
      children.splice(r.int(0, children.length), 0, { id: `${id}-${at}`, type: kind, text, look, effect: {} });
    }
  }
}

export function addDistractors(r: Random, program: Program, subtask: Subtask): void {
  const outline = new Outline(program);
  addEchoes(r, outline, subtask);
  const [[bars], [main]] = ["bars", "main"].map((wanted) => outline.find(({ type }) => type === wanted));
  const icons = r
    .times(3, 16, () => UNKNOWN_ICON)
    .map((icon, at): Widget => ({ id: `icon-${at}`, type: "icon", icon }));
  if (r.chance(SHARES.icons)) bars.children?.push({ id: "icons", type: "toolbar", children: icons });
  // Otherwise a page that goes on below the screen would be a sign that its target does.
  for (const { id, children } of r.chance(SHARES.full) ? (main.children ?? []) : [])
    children?.push(
      ...r.times(12, 30, () => sentence(r)).map((text, at): Widget => ({ id: `${id}-more-${at}`, type: "text", text })),
    );
}
