// Drills in pressing the right thing: buttons, links, dialogs, tabs and folds.
import { WORDS } from "../../lexicon/index.js";
import type { Draft } from "../draft.js";
import type { Piece } from "../form.js";
import { button, choice, dialog, entry, link, panels } from "../markup.js";
import { capital, distinct, gibberish, madeUpWord, phrase } from "../text.js";
import { buttonName, namer, prose, target, withSubmit } from "./wording.js";

const CLICK = "Click|Click on|Click on|Press|Hit|Select|Push";

function clutter(draft: Draft): string {
  const r = draft.random;
  const box = entry(r, { id: draft.id(), type: "text", width: `${r.int(40, 130)}px` });
  return r.pick([
    `<div>${prose(draft, 1, 4)}</div>`,
    `<div>${prose(draft, 1, 4)}</div>`,
    `<div>${box}</div>`,
    `<div>${prose(draft, 1, 2)}: ${box}</div>`,
  ]);
}

const scatter = (draft: Draft, items: string[]): string =>
  `<div style="position:relative;height:${draft.compact ? 150 : 300}px">${draft.random
    .shuffle(items)
    .map(
      (item, index) =>
        `<div style="position:absolute;left:${draft.random.int(0, 65)}%;top:${(index * 85) / items.length + draft.random.int(0, 50 / items.length)}%">${item}</div>`,
    )
    .join("")}</div>`;

export function pressButton(draft: Draft): Piece {
  const r = draft.random;
  const names = r.times(1, 5, buttonName(draft));
  const ids = names.map(() => draft.id());
  const wanted = r.pick(names);
  const parts = names.map((name, index) => button(draft, name, "", `id="${ids[index]}"`) + r.maybe(0.5, "<br>"));
  const html = r.shuffle([...parts, ...r.times(0, 4, () => clutter(draft))]).join("");
  if (r.chance(0.04)) {
    draft.impossible = true;
    return { html, instruction: `${r.of(CLICK)} the "${capital(phrase(r, 2, 2))}" button.` };
  }
  const name = target(
    draft,
    ids.filter((_, index) => names[index] === wanted),
    wanted,
  );
  const wording = r.pick([
    `the "${name}" button`,
    `the "${name}" button`,
    `the button labelled "${name}"`,
    `"${name}"`,
    `the ${name} button`,
  ]);
  return { html, instruction: `${r.of(CLICK)} ${wording}${r.maybe(0.85, ".")}` };
}

export function pressInOrder(draft: Draft): Piece {
  const r = draft.random;
  const set = r.chance(0.6)
    ? r.of("ONE,TWO,THREE|One,Two,Three|A,B,C|1,2,3|RED,BLUE,GREEN|LEFT,RIGHT,UP").split(",")
    : distinct(3, namer(draft));
  const names = set.slice(0, r.pick([1, 2, 2, 2, 3]));
  const ids = names.map(() => draft.id());
  const side = r.maybe(0.5, `style="min-width:${r.int(30, 60)}px;height:${r.int(24, 50)}px"`);
  const shown = names.length === 1 ? [r.pick([names[0], "Click me", "Press here!", "Start", "Go"])] : names;
  const html = scatter(
    draft,
    shown.map((name, index) => button(draft, name, "", `id="${ids[index]}" ${side}`)),
  );
  if (names.length === 1) return { html, instruction: `${r.of(CLICK)} the ${target(draft, ids, "button")}.` };
  const order = (r.chance(0.5) ? [...names.keys()] : r.shuffle([...names.keys()])).slice(0, r.int(1, names.length));
  const [verb, noun] = [r.of("click|click|press|hit"), r.of("button |button |")];
  const steps = order.map((index, stage) => `${verb} ${noun}${target(draft, [ids[index]], names[index], stage)}`);
  return { html, instruction: `${capital(steps.join(r.of(", then |, then | and then |, and after that ")))}.` };
}

export function pressLink(draft: Draft): Piece {
  const r = draft.random;
  const words = r
    .times(12, 28, () => (r.chance(0.8) ? madeUpWord(r) : r.pick(WORDS.common)))
    .map((word) => (r.chance(0.18) ? capital(word) : word) + r.maybe(0.18, r.of(".|.|,")));
  const linked = r.sample([...words.keys()], r.int(2, 6));
  const ids = words.map(() => draft.id());
  const wanted = words[linked[0]];
  const name = target(
    draft,
    linked.filter((at) => words[at] === wanted).map((at) => ids[at]),
    wanted,
  );
  const html = `<p>${words.map((word, at) => (linked.includes(at) ? link(word, `id="${ids[at]}"`) : word)).join(" ")}</p>`;
  return {
    html,
    instruction: `${r.of(`${CLICK}|Follow|Open`)} ${r.pick([`the link "${name}"`, `the link "${name}"`, `the "${name}" link`])}.`,
  };
}

export function pressNavigation(draft: Draft): Piece {
  const r = draft.random;
  const names = r.sample([...WORDS.navigation, ...WORDS.links], r.int(3, 7));
  const [id, wanted] = [draft.id(), r.pick(names)];
  draft.outcome = "thanks";
  const html = names.map((name) => `<p>${link(name, name === wanted ? `id="${id}"` : "")}</p>`).join("");
  return {
    html,
    instruction: `${r.of("Open|Go to|Click|Follow the link to|Visit")} ${target(draft, [id], r.chance(0.6) ? wanted : wanted.toLowerCase())}`,
  };
}

export function closeDialog(draft: Draft): Piece {
  const r = draft.random;
  const names = r.chance(0.65)
    ? r.shuffle(r.of("OK,Cancel|OK,Cancel|Yes,No|Save,Discard|Accept,Decline").split(","))
    : [];
  const [cross, ...ids] = [draft.id(), ...names.map(() => draft.id())];
  const buttons = names.map((name, index) => button(draft, name, "", `id="${ids[index]}" data-dismiss`));
  const body = `<p>${capital(prose(draft, 3, 9))}.</p>${names.length ? `<hr><div class="flex" style="justify-content:end">${buttons.join("")}</div>` : ""}`;
  draft.overlays += dialog(draft, {
    title: r.maybe(0.4, capital(phrase(r, 1, 2))),
    close: `id="${cross}" data-dismiss`,
    body,
    shade: r.chance(0.3),
  });
  const which = names.length ? r.int(-1, 1) : -1;
  const name = which < 0 ? r.of("x|x|x|X|×") : names[which];
  const noun = r.of("dialog|dialog box|dialog box|pop-up|window|message");
  if (which < 0 && !names.length && r.chance(0.35))
    return { html: "", instruction: `${target(draft, [cross], r.of("Close|Dismiss"))} the ${noun}.` };
  const said = `"${target(draft, [which < 0 ? cross : ids[which]], name)}"`;
  const wordings = [
    `Close the ${noun} ${r.of("by clicking|with|by pressing|using")} the ${said}`,
    `${r.of(CLICK)} the button ${r.of("in|on")} the ${noun} ${r.of("labeled|labelled|marked|that says")} ${said}`,
    `In the ${noun}, click ${said}`,
  ];
  return { html: r.maybe(0.3, `<p>${prose(draft, 3, 8)}</p>`), instruction: `${r.pick(wordings)}.` };
}

export function openPanel(draft: Draft): Piece {
  const r = draft.random;
  const kind = r.pick(["tab", "section"] as const);
  const count = kind === "tab" ? r.int(2, 4) : r.pick([1, 1, 1, 2, 3]);
  const [stem, first] = [
    `${r.pick([capital(kind), capital(kind), "Page", "Part"])} ${r.of("#|#|")}`,
    kind === "tab" ? 1 : r.int(1, 40),
  ];
  const titles = r.chance(0.6)
    ? r.times(count, count, (index) => stem + (first + index))
    : r.sample(WORDS.sections, count);
  const parts = titles.map((title) => ({ title, id: draft.id(), body: `<p>${capital(prose(draft, 5, 16))}.</p>` }));
  const html = panels(draft, kind, parts, kind === "tab" ? 0 : -1);
  const { id, title } = r.pick(parts);
  if (kind === "tab")
    return {
      html,
      instruction: `${r.of(`${CLICK}|Open|Switch to`)} ${title.startsWith(stem) ? target(draft, [id], title) : `the ${target(draft, [id], title)} tab`}.`,
    };
  const name =
    count === 1 && r.chance(0.75)
      ? `the ${target(draft, [id], r.of("section|section|panel"))}${r.of(" below| below|")}`
      : target(draft, [id], title);
  const request = `${r.of("Expand|Expand|Open|Unfold")} ${name}`;
  return r.chance(0.75) ? withSubmit(draft, html, request) : { html, instruction: `${request}.` };
}

export function pressByKind(draft: Draft): Piece {
  const r = draft.random;
  const names = {
    checkbox: "checkbox|checkbox|check box",
    radio: "radio|radio|radio button",
    text: "text|text|textbox|text input",
    area: "textarea|textarea|text area",
    button: "button",
  };
  const widgets = r.times(3, 6, () => ({ id: draft.id(), kind: r.pick(Object.keys(names) as (keyof typeof names)[]) }));
  const html = widgets.map(({ id, kind }) => {
    if (kind === "checkbox" || kind === "radio") return choice({ id, type: kind, text: gibberish(r), group: id });
    const value = r.maybe(0.5, gibberish(r));
    return `<div style="margin:3px 0">${kind === "button" ? button(draft, r.pick([gibberish(r), prose(draft, 1, 2)]), "", `id="${id}"`) : entry(r, { id, type: kind, value, width: `${r.int(70, 150)}px` }).replace(/rows="\d+"/, `rows="${r.int(1, 2)}"`)}</div>`;
  });
  const { kind } = r.pick(widgets);
  const name = target(
    draft,
    widgets.filter((widget) => widget.kind === kind).map(({ id }) => id),
    r.of(names[kind]),
  );
  return {
    html: html.join(""),
    instruction: `${r.of(CLICK)} ${r.of("a|a|any")} ${r.pick([`"${name}" ${r.of("widget|widget|control|element")}`, name])}.`,
  };
}
