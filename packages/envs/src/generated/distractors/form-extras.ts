// Distractors inside a form: parts that no task asks about. They stand between the last value and the submit button, and have buttons of their own.
import { WORDS } from "../../lexicon/index.js";
import type { Draft } from "../draft.js";
import { button, entry, icon, link } from "../markup.js";
import { capital, distinct, phrase } from "../text.js";
import { stack, table } from "./lookalikes.js";
import { paragraph } from "./site.js";

const TOOLS =
  "Change|Set new|Set up|Remove|Delete|Manage|Upload|Choose|Reset|Connect|Regenerate|Verify|Edit|View|Attach";
const OWNED = "password|picture|logo|key|token|file|device|card|plan|signature|recovery code|attachment|note|row";

/** Two lists, and buttons that move entries from one to the other. */
function shuttle(draft: Draft, thing: string): string {
  const r = draft.random;
  const [filtered, verbose] = [r.chance(0.5), r.chance(0.5)];
  const side = (title: string, options: string[], tool: string) => {
    const filter = filtered ? entry(r, { id: draft.id(), type: "text", width: "100%", placeholder: "Filter" }) : "";
    const list = entry(r, { id: draft.id(), type: "list", width: "100%", options });
    return `<div style="flex:1;min-width:0"><p>${title} ${thing}</p>${filter}${list}<p>${r.chance(0.5) ? link(tool) : button(draft, tool)}</p></div>`;
  };
  const offered = distinct(r.int(2, 9), () => capital(phrase(r, 1, verbose ? 6 : 2)));
  const left = side(r.of("Available|All|Other"), offered, r.of("Add all|Select all|Move all"));
  const right = side(r.of("Selected|Assigned|Current"), [], r.of("Remove all|Clear|Remove"));
  return `<div class="flex">${left}<div>${icon(r, 16)}<br>${icon(r, 16)}</div>${right}</div>`;
}

/** `submit` is the text of the form's own button, whose verb no tool may share. */
export function formExtra(draft: Draft, submit: string): string {
  const r = draft.random;
  const thing = r.chance(0.6) ? r.of(OWNED) : r.pick(WORDS.common);
  const verbs = TOOLS.split("|").filter((verb) => !submit.startsWith(verb));
  const tool = () => {
    const words = r.pick(verbs) + r.maybe(0.75, ` ${thing}`);
    return r.chance(0.2) ? link(words) : button(draft, words, r.of("|||odd|main"));
  };
  const tools = `<div class="flex">${r.times(1, r.chance(0.3) ? 2 : 1, tool).join("")}</div>`;
  const bodies = {
    tools: () => r.maybe(0.6, paragraph(draft)) + tools,
    shuttle: () => shuttle(draft, thing),
    table: () => table(draft) + r.maybe(0.6, tools),
    stack: () => stack(draft),
  };
  const title = r.maybe(0.8, `<h3>${r.chance(0.6) ? capital(thing) : r.pick(WORDS.sections)}</h3>`);
  return `<div class="row">${title}${bodies[r.weighted({ tools: 62, shuttle: 16, table: 14, stack: 8 })]()}</div>`;
}
