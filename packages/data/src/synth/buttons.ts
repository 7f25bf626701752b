// The submit button among its decoys.
import { WORDS } from "../lexicon/index.js";
import type { Draft } from "./draft.js";
import { button, link } from "./markup.js";

export function buttonRow(draft: Draft, text: string, id: string): string {
  const { random: r, theme, compact } = draft;
  const cased = (words: string) => (theme.shouts || r.chance(0.03) ? words.toUpperCase() : words);
  if (theme.toolkit) {
    const both = r.shuffle([
      button(draft, text, "main", `id="${id}"`),
      button(draft, r.of("Cancel|Cancel|Close|Quit")),
    ]);
    return `<div class="flex" style="justify-content:${r.of("end|end|end|center")};margin-top:1em">${r.maybe(0.2, button(draft, r.of("Help|Reset|Defaults")))}${both.join("")}</div>`;
  }
  const wide = r.maybe(0.12, 'style="width:100%"');
  const main = button(draft, cased(text), r.chance(0.85) ? "main" : r.of("odd|"), `id="${id}" ${wide}`);
  const plainly = r.chance(0.05) ? link(text, `id="${id}"`) : main;
  const variant = () =>
    `${text.split(" ")[0]} ${r.of("and add another|and keep editing|as draft|and create new|for later|and come back later|as a copy")}`;
  const decoys = r.chance(compact ? 0.88 : 0.42) ? [] : r.times(1, compact ? 1 : 2, () => r.early(WORDS.decoyButtons));
  const variants = !compact && r.chance(0.14) ? r.times(1, 2, variant) : [];
  const others = [...new Set([...variants, ...decoys])]
    .filter((words) => words !== text)
    .map((words) => (r.chance(0.15) ? link(words) : button(draft, cased(words), r.of("||odd|main"))));
  const all = r.chance(0.55) ? [plainly, ...others] : [...others, plainly];
  const more = r.maybe(compact ? 0 : 0.25, `<p>${r.maybe(0.4, "New here? ")}${link(r.pick(WORDS.links))}</p>`);
  return `${r.maybe(0.2, "<hr>")}<div class="flex ${r.maybe(compact ? 0 : 0.15, "note")}" style="flex-wrap:wrap;justify-content:${r.of("start|start|start|center|end")}">${all.join("")}</div>${more}`;
}
