// The submit button among its distractors.
import { RIVAL_ENDINGS, WORDS } from "../lexicon/index.js";
import type { Draft } from "./draft.js";
import { inventSubmit } from "./invented-labels.js";
import { button, link } from "./markup.js";
import type { Subject } from "./subjects.js";

/** With `rivals`, other buttons end the form too, and the instruction must pick this one with its `request`. */
export type Submit = { id: string; text: string; rivals?: string[]; request?: string };

export function chooseSubmit(draft: Draft, { submits }: Subject, contested: boolean): Submit {
  const { random: r, theme } = draft;
  const id = draft.id();
  if (contested) {
    const endings = r.early(RIVAL_ENDINGS);
    const own = r.early(endings);
    const rivals = endings.filter((other) => other !== own).map(({ labels }) => r.early(labels));
    return { id, text: r.early(own.labels), rivals, request: r.pick(own.requests) };
  }
  if (theme.toolkit && r.chance(0.7)) return { id, text: r.of("OK|OK|OK|Apply|Save|Add") };
  return { id, text: r.chance(0.15) ? inventSubmit(r) : r.early(r.chance(0.5) ? submits : WORDS.genericSubmits) };
}

const VARIANTS =
  "and add another|and keep editing|as draft|and create new|for later|and come back later|as a copy|with a code|with single sign-on|with a link|as a guest";

function toolkitRow(draft: Draft, { id, text, rivals = [] }: Submit): string {
  const r = draft.random;
  const others = [r.of("Cancel|Cancel|Close|Quit"), ...rivals].map((words) => button(draft, words));
  const all = r.shuffle([button(draft, text, "main", `id="${id}"`), ...others]);
  return `<div class="flex" style="justify-content:${r.of("end|end|end|center")};margin-top:1em">${r.maybe(0.2, button(draft, r.of("Help|Reset|Defaults")))}${all.join("")}</div>`;
}

export function buttonRow(draft: Draft, submit: Submit): string {
  if (draft.theme.toolkit) return toolkitRow(draft, submit);
  const { random: r, theme, compact } = draft;
  const { id, text, rivals = [] } = submit;
  const cased = (words: string) => (theme.shouts || r.chance(0.03) ? words.toUpperCase() : words);
  const wide = r.maybe(0.12, 'style="width:100%"');
  const look = r.chance(rivals.length ? 0.5 : 0.85) ? "main" : r.of("odd|");
  const own = r.chance(0.05) ? link(text, `id="${id}"`) : button(draft, cased(text), look, `id="${id}" ${wide}`);
  // Among rivals, "Export" or "Print" could be what is asked for.
  const decoy = () => (rivals.length ? r.of("Cancel|Reset|Back|Help") : r.early(WORDS.decoyButtons));
  const decoys = r.chance(compact ? 0.88 : 0.42) ? [] : r.times(1, compact ? 1 : 2, decoy);
  const varied = !compact && rivals.length === 0 && r.chance(0.14);
  const variants = varied ? r.times(1, 2, () => `${text.split(" ")[0]} ${r.of(VARIANTS)}`) : [];
  const others = [...new Set([...rivals, ...variants, ...decoys])]
    .filter((words) => words !== text)
    .map((words) => (r.chance(0.15) ? link(words) : button(draft, cased(words), r.of("||odd|main"))));
  const all = r.pick([[own, ...others], [...others, own], r.shuffle([own, ...others])]);
  const aside = (share: number) =>
    r.maybe(compact ? 0 : share, `<p>${r.maybe(0.2, "New here? ")}${link(r.early(WORDS.links))}</p>`);
  return `${aside(0.2)}${r.maybe(0.2, "<hr>")}<div class="flex ${r.maybe(compact ? 0 : 0.15, "note")}" style="flex-wrap:wrap;justify-content:${r.of("start|start|start|center|end")}">${all.join("")}</div>${aside(0.25)}`;
}
