// The words of a subtask: ways through menus and tabs, keys, and what callers say around a request.
import { chordOf, type KeyName } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { joinClauses } from "../generated/requests.js";
import { capital } from "../generated/text.js";
import type { Step, SubtaskDraft } from "./draft.js";
import type { Widget } from "./program.js";

/** One of `templates`, with `words` in place of its `#`. */
export const worded = (r: Random, templates: string, words: string): string =>
  r.of(templates).replace("#", () => words);

export const CLICK = "click #|click #|click #|click on #|press #|hit #|select #|use #|tap #";
const CHOOSE = "choose #|choose #|select #|select #|click #|click #|pick #|click on #";
const GO = "go to #|open #|click #|navigate to #|switch to #|select #|head to #|click on #";
export const RIGHT_CLICK =
  "right-click #|right-click #|right click #|right-click on #|right click on #|open the context menu of #|open the context menu for #";

const nameOf = (d: SubtaskDraft, widget: Widget): string => d.mention(widget, d.spelt(widget.text as string)).words;

/** The clause for one click on the way, or for a last click of the same kind. */
export function stepClause(d: SubtaskDraft, { widget, how }: Pick<Step, "widget" | "how">): string {
  const { r } = d;
  if (how === "right") return worded(r, RIGHT_CLICK, d.thing(widget));
  if (widget.type === "node" && widget.children)
    return worded(
      r,
      "expand #|expand #|open #|unfold #|open up #",
      d.thing(widget, widget.look === "groups" ? "group|section|menu" : undefined),
    );
  if (widget.type === "node" || widget.look === "nav") {
    const where = r.maybe(
      0.45,
      ` ${r.of("in|in|from")} the ${r.of("sidebar|side bar|left menu|left panel|navigation|side panel")}`,
    );
    return worded(
      r,
      widget.shows ? GO : CHOOSE,
      d.thing(widget, widget.shows ? "page|section|link" : undefined) + where,
    );
  }
  if (!widget.menu)
    return worded(r, widget.type === "tab" ? GO : widget.type === "item" ? CHOOSE : CLICK, d.thing(widget));
  if (!widget.text || (d.outline.within(widget.id, "row") && widget.type === "button"))
    return worded(r, "click #|click #|open #|click on #|press #", d.thing(widget));
  const ways = {
    tab: "open the # menu|open the # menu|click #|go to the # menu|click # in the menu bar|pull down the # menu|open #|click the # menu",
    item: "choose #|select #|open the # submenu|go to #|hover over #|point to #|click #|expand #",
    button:
      "open the # dropdown|click #|open the # menu|click the # button|expand the # drop-down|click the # dropdown",
  };
  return worded(r, ways[widget.type as keyof typeof ways], d.quoted(nameOf(d, widget), 0.3));
}

const isWritten = ({ widget, how }: Pick<Step, "widget" | "how">): boolean => how === "single" && Boolean(widget.text);

/** Clauses for `steps`, and then for a click on `last` if there is one. */
export function pathClauses(d: SubtaskDraft, steps: Step[], last?: Widget): string[] {
  const { r, outline } = d;
  const all = [...steps, ...(last ? [{ widget: last, how: "single" as const }] : [])];
  const plain = (step: (typeof all)[number]) =>
    isWritten(step) && !(step.widget.type === "button" && outline.within(step.widget.id, "row"));
  const tail = all.slice(all.findLastIndex((step) => !plain(step)) + 1);
  const style = tail.length < 2 ? "apart" : r.weighted({ apart: 45, arrows: 35, inverted: last ? 20 : 0 });
  if (style === "apart") return all.map((step) => stepClause(d, step));
  const joined = style === "arrows" ? tail : tail.slice(-2);
  const before = all.slice(0, -joined.length).map((step) => stepClause(d, step));
  if (style === "arrows") {
    const path = joined.map(({ widget }) => nameOf(d, widget)).join(r.of(" > | > | > | → | -> | / | » |, then "));
    const verbs = "go to #|choose #|select #|click #|open #|use #|navigate to #|#";
    return [
      ...before,
      worded(
        r,
        joined[0].widget.menu && r.chance(0.3) ? "from the menu, choose #|use the menu #|in the menus select #" : verbs,
        path,
      ),
    ];
  }
  const [{ widget: holder }, { widget }] = joined;
  const noun = holder.menu
    ? ({ tab: "menu", item: "submenu" }[holder.type as string] ?? r.of("menu|dropdown"))
    : holder.type === "tab" && !holder.look
      ? "tab"
      : holder.shows
        ? "page"
        : r.of("section|folder|group");
  const place = `${r.of(holder.menu ? "from|from|in|under" : "under|in|on")} ${r.chance(0.8) ? `the ${d.quoted(nameOf(d, holder), 0.25)} ${noun}` : nameOf(d, holder)}`;
  const click = worded(r, widget.type === "item" ? CHOOSE : CLICK, d.thing(widget));
  return [...before, r.chance(0.6) ? `${click} ${place}` : `${place}, ${click}`];
}

const KEY_WORDS: Record<string, string> = {
  CTRL: "Ctrl|Ctrl|Ctrl|Control",
  ENTER: "Enter|Enter|Enter|Return",
  ESCAPE: "Escape|Esc",
  DELETE: "Delete|Delete|Del",
  PAGE_UP: "Page Up|PageUp",
  PAGE_DOWN: "Page Down|PageDown",
  UP: "Up|Up arrow|ArrowUp",
  DOWN: "Down|Down arrow|ArrowDown",
  LEFT: "Left|Left arrow|ArrowLeft",
  RIGHT: "Right|Right arrow|ArrowRight",
};

export function keyClause(r: Random, key: KeyName): string {
  const { modifiers, key: last } = chordOf(key);
  const names = [...modifiers, last].map((name) => r.of(KEY_WORDS[name] ?? capital(name.toLowerCase())));
  const chord = names.join(r.of("+|+|+|+|+|+|-| + "));
  const written = r.chance(0.8) ? chord : r.chance(0.7) ? chord.toLowerCase() : chord.toUpperCase();
  const ways =
    modifiers.length > 0
      ? "use the shortcut #|use the # shortcut|press the key combination #|send #|use #"
      : "press the # key|hit the # key|tap #|send the # key";
  return worded(r, r.chance(0.65) ? "press #|press #|press #|hit #" : ways, written);
}

const BEFORE =
  `The application is already open|You are on the right page|We are tidying up before the release|The customer has just called
|I am logged in as an admin|This is step two of the migration|The window should be in front of you|My colleague asked for this
|The last attempt did not work|We talked about this in the meeting|Nothing has been changed yet|The page has finished loading
|It is needed for the monthly report|There are a lot of entries here|The menu bar is at the top of the window|You may have to scroll`.replaceAll(
    "\n",
    "",
  );
const AFTER =
  `Stop there|Do not change anything else|That is all|Leave everything else as it is|Nothing more is needed|Thanks
|Then wait|I will take it from there|Scroll if you need to|Let me know when it is done|It may be further down|No other changes`.replaceAll(
    "\n",
    "",
  );
const FRAMES =
  "please #|please #|could you #|I need you to #|your task is to #|now #|next, #|go ahead and #|in the open window, #|on this page, #|I want to #|just #|can you #|task: #";
export const FORBIDDING =
  "do not click #|don't press #|do not touch #|avoid #|leave # alone|never use #|stay away from #|don't click #|make sure not to hit #|do NOT select #";

/** `forbidden` is a clause that says what not to do. */
export function instructionOf(r: Random, clauses: string[], forbidden?: string): string {
  const style = clauses.length > 1 ? r.weighted({ prose: 84, numbered: 8, ordinal: 8 }) : "prose";
  const [framed, ...rest] = [
    r.chance(0.22) && !clauses[0].endsWith("?") ? worded(r, FRAMES, clauses[0]) : clauses[0],
    ...clauses.slice(1),
  ];
  const mark = r.of("#.|#)|Step #:");
  const link = (at: number) =>
    at === 0 ? "First" : at === clauses.length - 1 ? r.of("Finally,|Then|After that,") : r.of("Then|Next,|After that,");
  const body = {
    prose: () => joinClauses(r, [framed, ...rest]),
    numbered: () => clauses.map((clause, at) => `${mark.replace("#", String(at + 1))} ${capital(clause)}.`).join(" "),
    ordinal: () => clauses.map((clause, at) => `${link(at)} ${clause}.`).join(" "),
  }[style]();
  const first = r.chance(0.35);
  const sentences = [
    r.maybe(0.14, r.of(BEFORE)),
    first && forbidden,
    body,
    !first && forbidden,
    r.maybe(0.12, r.of(AFTER)),
  ].filter((one) => typeof one === "string" && one !== "") as string[];
  const whole = sentences.length === 1 ? body : sentences.map((one) => capital(one).replace(/\.?$/, ".")).join(" ");
  return whole.replace("?.", "?");
}
