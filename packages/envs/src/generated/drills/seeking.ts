// Drills in reaching a target that is hidden, or that looks like its neighbours: menus, trees, panels and table rows.
import { WORDS } from "../../lexicon/index.js";
import type { Draft } from "../draft.js";
import type { Piece } from "../form.js";
import { button, link, panels, tickBox } from "../markup.js";
import { capital, distinct, escapeHtml, inventValue } from "../text.js";
import { namer, prose, target } from "./wording.js";

const COMMANDS =
  "New|Open|Save|Save as|Export|Import|Print|Rename|Duplicate|Archive|Share|Undo|Find|Zoom in|Zoom out|Preferences|About|Refresh|Sort|Move|Download|Billing|Profile|Members|History".split(
    "|",
  );

/** Asks for `item`, by way of `parent` or leaving the way to be found. */
function route(draft: Draft, parent: { id: string; name: string }, item: { id: string; name: string }): string {
  const r = draft.random;
  if (r.chance(0.25))
    return `${r.of("Find and click|Look for and select|Find and open")} "${target(draft, [item.id], item.name)}".`;
  const [first, second] = [parent, item].map(({ id, name }, stage) => target(draft, [id], name, stage));
  return r.pick([
    `${r.of("Choose|Select|Go to|Open|Click")} ${first}${r.of(" > | > |>| / | → ")}${second}`,
    `Open ${r.pick([first, `the ${first} menu`])}${r.of(" and |, then ")}${r.of("click|choose|pick")} ${r.pick([second, `"${second}"`])}.`,
    `${r.of("Click|Choose|Select")} ${second} ${r.of("under|in|from")} ${r.pick([first, `the ${first} menu`])}.`,
  ]);
}

/** A bar of menus that drop down, or a side bar whose sections unfold. */
export function chooseFromMenu(draft: Draft): Piece {
  const { random: r, compact } = draft;
  const titles = r.chance(0.5) ? ["File", "Edit", "View", "Tools", "Account", "More"] : WORDS.navigation;
  const [commands, set, across] = [r.shuffle(COMMANDS), draft.id(), r.chance(0.55)];
  const menus = r.sample(titles, r.int(2, compact ? 3 : 5)).map((name) => ({
    id: draft.id(),
    name,
    items: commands.splice(0, r.int(2, 5)).map((command) => ({ id: draft.id(), name: command })),
  }));
  const drawn = menus.map(({ id, name, items }) => {
    const panel = draft.id();
    const opens = `id="${id}" data-opens="${panel}" data-set="${set}"`;
    if (!across)
      return `<div class="fold" data-k="section" ${opens}>${escapeHtml(name)}</div><div id="${panel}" hidden style="margin-left:1.4em">${items.map((item) => `<p>${link(item.name, `id="${item.id}"`)}</p>`).join("")}</div>`;
    const list = items.map((item) => `<div data-k="option" id="${item.id}">${item.name}</div>`).join("");
    return `<div style="position:relative">${set.length % 2 ? link(name, opens) : button(draft, name, "", opens)}<div id="${panel}" class="menu" data-cover hidden style="position:absolute">${list}</div></div>`;
  });
  const menu = r.pick(menus);
  const html = across
    ? `<div class="flex" style="min-height:2em;margin-bottom:9em">${drawn.join("")}</div>`
    : `<div style="max-width:260px">${drawn.join("")}</div>`;
  draft.outcome = r.pick(["thanks", "nothing"]);
  return { html, instruction: route(draft, menu, r.pick(menu.items)) };
}

export function findInTree(draft: Draft): Piece {
  const r = draft.random;
  const [names, indent] = [distinct(14, namer(draft)), r.int(10, 22)];
  const leaves: { id: string; name: string }[] = [];
  const branch = (depth: number): string =>
    names
      .splice(0, depth ? r.int(1, 2) : 3)
      .map((name, index) => {
        const id = draft.id();
        if (depth === 2 || names.length < 6 || (index + depth > 0 && r.chance(0.55))) {
          leaves.push({ id, name });
          return `<div style="margin:2px 0 2px 1em"><span id="${id}" data-k="text">${escapeHtml(name)}</span></div>`;
        }
        return `<div class="fold twig" data-k="section" data-opens="${id}">${escapeHtml(name)}</div><div id="${id}" hidden style="margin-left:${indent}px">${branch(depth + 1)}</div>`;
      })
      .join("");
  const html = branch(0);
  const { id, name } = r.pick(leaves);
  const opening = r.of("|Go through the tree. |Browse the folders. ");
  return {
    html,
    instruction: `${opening}${r.of("Find and click|Find and select|Open")} ${r.of("the file |the item named |")}"${target(draft, [id], name)}".`,
  };
}

/** A link in one of several tabs or folds, and nothing says which. */
export function findInPanels(draft: Draft): Piece {
  const r = draft.random;
  const kind = r.pick(["tab", "section"] as const);
  const links = distinct(6, () => prose(draft, 1, 1)).map((name) => ({ id: draft.id(), name }));
  const titles = r.chance(0.5) ? r.sample(WORDS.sections, 3) : [1, 2, 3].map((number) => `${capital(kind)} ${number}`);
  const parts = titles.map((title, at) => {
    const own = links.filter((_, index) => index % 3 === at);
    return {
      title,
      body: `<p>${own.map(({ id, name }) => `${prose(draft, 2, 5)} ${link(name, `id="${id}"`)}`).join(" ")}</p>`,
    };
  });
  const { id, name } = r.pick(links);
  const opening = r.of(`Look through the ${kind}s and|Open the ${kind}s to find and|Find and`);
  return {
    html: panels(draft, kind, parts, kind === "tab" ? 0 : -1),
    instruction: `${opening} click the link "${target(draft, [id], name)}".`,
  };
}

/** Every row has the same controls, and only its name tells which one is meant. */
export function pressInRow(draft: Draft): Piece {
  const { random: r, compact } = draft;
  const names = distinct(r.int(3, compact ? 4 : 8), namer(draft));
  const verbs = r.sample(["Edit", "Delete", "View", "Open", "Approve", "Remove", "Buy", "Reply"], r.int(1, 2));
  const [wanted, verb, ticks, linked] = [r.pick(names), r.pick(verbs), r.chance(0.25), r.chance(0.4)];
  const [id, ticket, shape] = [draft.id(), draft.mention("target"), r.pick(["city", "count", "company"] as const)];
  draft.impossible = r.chance(0.14);
  const shown = names.filter((name) => name !== wanted || !draft.impossible);
  const rows = shown.map((name) => {
    const group = draft.id();
    const tools = verbs.map((text) => {
      const attributes = `id="${!ticks && name === wanted && text === verb ? id : draft.id()}" data-group="${group}"`;
      return `<td>${linked ? link(text, attributes) : button(draft, text, "", attributes)}</td>`;
    });
    const own = name === wanted ? id : draft.id();
    const box = ticks ? `<td>${tickBox({ id: own, type: "checkbox", group })}</td>` : "";
    return `<tr>${box}<td><span data-heads="${group}" ${ticks ? `data-names="${own}"` : ""}>${escapeHtml(name)}</span></td>${compact ? "" : `<td>${escapeHtml(inventValue(r, shape))}</td>`}${tools.join("")}</tr>`;
  });
  const html = `<table class="data">${rows.join("")}</table>`;
  if (draft.impossible)
    return { html, instruction: `${verb} "${draft.says(ticket, wanted)}"${r.of("| in this list")}.` };
  draft.goal(ticks ? "tick" : "press", id, ticks || undefined, [ticket]);
  if (ticks)
    return {
      html,
      instruction: `${r.of("Tick|Select|Check")} ${r.of("the row of |the box next to |")}${draft.says(ticket, wanted)}.`,
    };
  const [what, which] = [draft.says(ticket, verb), draft.cue(ticket, wanted)];
  const wordings = [
    `${what} ${which}`,
    `Click ${what} ${r.of("next to|for|in the row of")} ${which}`,
    `Find ${which} and press "${what}"`,
  ];
  return { html, instruction: `${r.pick(wordings)}.` };
}
