// The page shown after a task is done. It may have many controls, and none of them should be used.

import type { Task } from "@gui-agent/actions";
import { WORDS } from "../lexicon/index.js";
import { idleForm } from "./distractors/other-forms.js";
import { filler, site } from "./distractors/site.js";
import type { Draft } from "./draft.js";
import { inventFormStyle } from "./form-style.js";
import { button, dataTable, entry, link } from "./markup.js";
import { chooseSubject } from "./subjects.js";
import { capital, escapeHtml, inventValue } from "./text.js";
import { desktopWindow } from "./toolkit.js";

/** A table of records, among them the one that was just saved. */
function records(draft: Draft, { fields }: Task): string {
  const r = draft.random;
  const saved = r.sample(
    fields.flatMap(({ value }) => (typeof value === "boolean" ? [] : String(value).slice(0, 40))),
    r.int(1, 4),
  );
  const columns = saved.length ? saved : [inventValue(r, "phrase")];
  const others = r.times(0, 5, () => columns.map(() => inventValue(r, r.pick(["company", "city", "count", "phrase"]))));
  const rows = r.shuffle([columns, ...others]).map(([name, ...rest]) => [link(name), ...rest.map(escapeHtml)]);
  const heads = columns.map(() => capital(r.pick(WORDS.common)));
  const menu = entry(r, { id: draft.id(), type: "select", width: "180px", options: [r.of("All|Choose…|—|Newest")] });
  const tools = `<div class="flex">${r.of("Show|Sort by|With selected|Filter|")}${menu}${r.maybe(0.7, button(draft, r.of("Apply|Go|Run|Filter")))}</div>`;
  const add = button(draft, `${r.of("Add|New|Create")} ${r.pick(WORDS.common)}`, r.of("main|"));
  return `<div class="flex" style="justify-content:space-between"><h2>${escapeHtml(r.pick(WORDS.navigation))}</h2>${r.maybe(0.7, add)}</div>${r.maybe(0.7, tools)}${dataTable(draft, heads, rows, { ticked: r.chance(0.6) })}`;
}

export function confirmationPage(draft: Draft, task: Task): string {
  const r = draft.random;
  const thanks = `<div class="${r.of("good|good|")}"><${r.of("h1|h2|p")}>${escapeHtml(r.pick(WORDS.successes))}</h1></div>`;
  if (draft.theme.toolkit) return r.maybe(0.25, desktopWindow(draft, thanks + button(draft, "OK"), "Information"));
  if (draft.compact)
    return r.chance(0.5)
      ? thanks
      : `<div style="width:170px;padding:80px 0;text-align:center;background:#222;color:#fff;font-size:${r.int(14, 32)}px">${r.of("Again|READY|Begin|Next")}</div>`;
  if (r.chance(0.2)) return r.maybe(0.8, thanks);
  const contents = {
    filler: () => r.times(0, 3, () => filler(draft)).join(""),
    records: () => records(draft, task),
    form: () => idleForm(draft, chooseSubject(r), inventFormStyle(draft)).html,
  };
  return site(draft, r.maybe(0.75, thanks) + contents[r.weighted({ filler: 45, records: 42, form: 13 })]());
}
