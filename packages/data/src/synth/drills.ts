// Short tasks that each teach one skill, with the instruction as the only guide.
import { CONCEPTS, WORDS } from "../lexicon/index.js";
import type { Draft, Ticket } from "./draft.js";
import { type Piece, submission } from "./form.js";
import { button, choice, dialog, entry, link, panels } from "./markup.js";
import { capital, distinct, escapeHtml, foreignWord, gibberish, inventValue, madeUpWord, phrase, spoken, titleCase } from "./text.js";

const CLICK = "Click|Click on|Click on|Press|Hit|Select|Push";
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

function prose(draft: Draft, low: number, high: number): string {
  const r = draft.random;
  return r.chance(0.7) ? r.times(low, high, () => madeUpWord(r)).join(" ") : phrase(r, low, high);
}

/** One way of naming things, so that the choices on a page are of a kind. */
function namer(draft: Draft): () => string {
  const r = draft.random;
  const sets = {
    gibberish: () => gibberish(r),
    names: () => r.pick(WORDS.given),
    words: () => capital(phrase(r, 1, 2)),
    places: () => r.pick(WORDS.cities),
    countries: () => inventValue(r, CONCEPTS.find(({ id }) => id === "country")?.values ?? "city"),
  };
  return sets[r.weighted({ gibberish: 45, names: 20, words: 15, places: 8, countries: 12 })];
}

function buttonName(draft: Draft): () => string {
  const r = draft.random;
  const common = () => {
    const word = r.of("ok|okay|yes|no|submit|cancel|next|previous|back|save|close|done|accept|retry");
    return r.pick([word, capital(word), capital(word), word.length < 4 ? word.toUpperCase() : word]);
  };
  const sets = { common, foreign: () => (r.chance(0.75) ? foreignWord(r) : common()), site: () => r.pick(WORDS.decoyButtons), other: namer(draft) };
  return sets[r.weighted({ common: 50, foreign: 20, site: 15, other: 15 })];
}

/** Marks `text` as the thing to press, and returns it as the instruction has it. */
function target(draft: Draft, ids: string[], text: string, stage = 0): string {
  const ticket = draft.mention("target");
  draft.goal("press", ids, undefined, [ticket], stage);
  return draft.says(ticket, text);
}

function ordinal(draft: Draft, index: number): string {
  const suffix = ["st", "nd", "rd", "th", "th"][index];
  return draft.random.chance(0.6) ? `${index + 1}${suffix}` : ORDINALS[index];
}

function withSubmit(draft: Draft, html: string, request: string): Piece {
  const r = draft.random;
  const [id, text] = [draft.id(), r.of("Submit|Submit|Submit|Submit|OK|Done|Save|Send|Confirm|Continue")];
  const instruction = `${request}${r.of(" and | and | and |, then | and then |. Then ")}${submission(draft, id, text)}${r.maybe(0.85, ".")}`;
  return { html: `${html}<div style="margin-top:.5em">${button(draft, text, "main", `id="${id}"`)}</div>`, instruction };
}

function clutter(draft: Draft): string {
  const r = draft.random;
  const box = entry(r, { id: draft.id(), type: "text", width: `${r.int(40, 130)}px` });
  return r.pick([`<div>${prose(draft, 1, 4)}</div>`, `<div>${prose(draft, 1, 4)}</div>`, `<div>${box}</div>`, `<div>${prose(draft, 1, 2)}: ${box}</div>`]);
}

const scatter = (draft: Draft, items: string[]): string =>
  `<div style="position:relative;height:${draft.compact ? 150 : 300}px">${draft.random
    .shuffle(items)
    .map((item, index) => `<div style="position:absolute;left:${draft.random.int(0, 65)}%;top:${(index * 85) / items.length + draft.random.int(0, 50 / items.length)}%">${item}</div>`)
    .join("")}</div>`;

function pressButton(draft: Draft): Piece {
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
  const name = target(draft, ids.filter((_, index) => names[index] === wanted), wanted);
  const wording = r.pick([`the "${name}" button`, `the "${name}" button`, `the button labelled "${name}"`, `"${name}"`, `the ${name} button`]);
  return { html, instruction: `${r.of(CLICK)} ${wording}${r.maybe(0.85, ".")}` };
}

function pressInOrder(draft: Draft): Piece {
  const r = draft.random;
  const set = r.chance(0.6) ? r.of("ONE,TWO,THREE|One,Two,Three|A,B,C|1,2,3|RED,BLUE,GREEN|LEFT,RIGHT,UP").split(",") : distinct(3, namer(draft));
  const names = set.slice(0, r.pick([1, 2, 2, 2, 3]));
  const ids = names.map(() => draft.id());
  const side = r.maybe(0.5, `style="min-width:${r.int(30, 60)}px;height:${r.int(24, 50)}px"`);
  const shown = names.length === 1 ? [r.pick([names[0], "Click me", "Press here!", "Start", "Go"])] : names;
  const html = scatter(draft, shown.map((name, index) => button(draft, name, "", `id="${ids[index]}" ${side}`)));
  if (names.length === 1) return { html, instruction: `${r.of(CLICK)} the ${target(draft, ids, "button")}.` };
  const order = (r.chance(0.5) ? [...names.keys()] : r.shuffle([...names.keys()])).slice(0, r.int(1, names.length));
  const [verb, noun] = [r.of("click|click|press|hit"), r.of("button |button |")];
  const steps = order.map((index, stage) => `${verb} ${noun}${target(draft, [ids[index]], names[index], stage)}`);
  return { html, instruction: `${capital(steps.join(r.of(", then |, then | and then |, and after that ")))}.` };
}

function pressLink(draft: Draft): Piece {
  const r = draft.random;
  const words = r.times(12, 28, () => (r.chance(0.8) ? madeUpWord(r) : r.pick(WORDS.common))).map((word) => (r.chance(0.18) ? capital(word) : word) + r.maybe(0.18, r.of(".|.|,")));
  const linked = r.sample([...words.keys()], r.int(2, 6));
  const ids = words.map(() => draft.id());
  const wanted = words[linked[0]];
  const name = target(draft, linked.filter((at) => words[at] === wanted).map((at) => ids[at]), wanted);
  const html = `<p>${words.map((word, at) => (linked.includes(at) ? link(word, `id="${ids[at]}"`) : word)).join(" ")}</p>`;
  return { html, instruction: `${r.of(`${CLICK}|Follow|Open`)} ${r.pick([`the link "${name}"`, `the link "${name}"`, `the "${name}" link`])}.` };
}

function pressNavigation(draft: Draft): Piece {
  const r = draft.random;
  const names = r.sample([...WORDS.navigation, ...WORDS.links], r.int(3, 7));
  const [id, wanted] = [draft.id(), r.pick(names)];
  draft.outcome = "thanks";
  const html = names.map((name) => `<p>${link(name, name === wanted ? `id="${id}"` : "")}</p>`).join("");
  return { html, instruction: `${r.of("Open|Go to|Click|Follow the link to|Visit")} ${target(draft, [id], r.chance(0.6) ? wanted : wanted.toLowerCase())}` };
}

function closeDialog(draft: Draft): Piece {
  const r = draft.random;
  const names = r.chance(0.65) ? r.shuffle(r.of("OK,Cancel|OK,Cancel|Yes,No|Save,Discard|Accept,Decline").split(",")) : [];
  const [cross, ...ids] = [draft.id(), ...names.map(() => draft.id())];
  const buttons = names.map((name, index) => button(draft, name, "", `id="${ids[index]}" data-dismiss`));
  const body = `<p>${capital(prose(draft, 3, 9))}.</p>${names.length ? `<hr><div class="flex" style="justify-content:end">${buttons.join("")}</div>` : ""}`;
  draft.overlays += dialog(draft, { title: r.maybe(0.4, capital(phrase(r, 1, 2))), close: `id="${cross}" data-dismiss`, body, shade: r.chance(0.3) });
  const which = names.length ? r.int(-1, 1) : -1;
  const name = which < 0 ? r.of("x|x|x|X|×") : names[which];
  const noun = r.of("dialog|dialog box|dialog box|pop-up|window|message");
  if (which < 0 && !names.length && r.chance(0.35)) return { html: "", instruction: `${target(draft, [cross], r.of("Close|Dismiss"))} the ${noun}.` };
  const said = `"${target(draft, [which < 0 ? cross : ids[which]], name)}"`;
  const wordings = [`Close the ${noun} ${r.of("by clicking|with|by pressing|using")} the ${said}`, `${r.of(CLICK)} the button ${r.of("in|on")} the ${noun} ${r.of("labeled|labelled|marked|that says")} ${said}`, `In the ${noun}, click ${said}`];
  return { html: r.maybe(0.3, `<p>${prose(draft, 3, 8)}</p>`), instruction: `${r.pick(wordings)}.` };
}

function openPanel(draft: Draft): Piece {
  const r = draft.random;
  const kind = r.pick(["tab", "section"] as const);
  const count = kind === "tab" ? r.int(2, 4) : r.pick([1, 1, 1, 2, 3]);
  const [stem, first] = [`${r.pick([capital(kind), capital(kind), "Page", "Part"])} ${r.of("#|#|")}`, kind === "tab" ? 1 : r.int(1, 40)];
  const titles = r.chance(0.6) ? r.times(count, count, (index) => stem + (first + index)) : r.sample(WORDS.sections, count);
  const parts = titles.map((title) => ({ title, id: draft.id(), body: `<p>${capital(prose(draft, 5, 16))}.</p>` }));
  const html = panels(draft, kind, parts, kind === "tab" ? 0 : -1);
  const { id, title } = r.pick(parts);
  if (kind === "tab") return { html, instruction: `${r.of(`${CLICK}|Open|Switch to`)} ${title.startsWith(stem) ? target(draft, [id], title) : `the ${target(draft, [id], title)} tab`}.` };
  const name = count === 1 && r.chance(0.75) ? `the ${target(draft, [id], r.of("section|section|panel"))}${r.of(" below| below|")}` : target(draft, [id], title);
  const request = `${r.of("Expand|Expand|Open|Unfold")} ${name}`;
  return r.chance(0.75) ? withSubmit(draft, html, request) : { html, instruction: `${request}.` };
}

function pressByKind(draft: Draft): Piece {
  const r = draft.random;
  const names = { checkbox: "checkbox|checkbox|check box", radio: "radio|radio|radio button", text: "text|text|textbox|text input", area: "textarea|textarea|text area", button: "button" };
  const widgets = r.times(3, 6, () => ({ id: draft.id(), kind: r.pick(Object.keys(names) as (keyof typeof names)[]) }));
  const html = widgets.map(({ id, kind }) => {
    if (kind === "checkbox" || kind === "radio") return choice({ id, type: kind, text: gibberish(r), group: id });
    const value = r.maybe(0.5, gibberish(r));
    return `<div style="margin:3px 0">${kind === "button" ? button(draft, r.pick([gibberish(r), prose(draft, 1, 2)]), "", `id="${id}"`) : entry(r, { id, type: kind, value, width: `${r.int(70, 150)}px` }).replace(/rows="\d+"/, 'rows="2"')}</div>`;
  });
  const { kind } = r.pick(widgets);
  const name = target(draft, widgets.filter((widget) => widget.kind === kind).map(({ id }) => id), r.of(names[kind]));
  return { html: html.join(""), instruction: `${r.of(CLICK)} ${r.of("a|a|any")} ${r.pick([`"${name}" ${r.of("widget|widget|control|element")}`, name])}.` };
}

function textBoxes(draft: Draft, count: number): { ids: string[]; html: string } {
  const r = draft.random;
  const [ids, width, inline] = [r.times(count, count, () => draft.id()), r.int(30, 140), r.chance(0.25)];
  const indent = () => (inline ? 0 : r.int(0, 20));
  return { ids, html: ids.map((id) => `<div style="display:${inline ? "inline-block" : "block"};margin:${r.int(2, 9)}px ${indent()}px">${entry(r, { id, type: "text", width: `${inline ? 42 : width}px` })}</div>`).join("") };
}

function focusBox(draft: Draft): Piece {
  const r = draft.random;
  const { ids, html } = textBoxes(draft, r.pick([1, 2, 3, 3, 3, 4]));
  const [index, noun] = [r.int(0, ids.length - 1), r.of("textbox|input textbox|text field|input|text box")];
  const name = ids.length === 1 ? target(draft, ids, noun) : `${target(draft, [ids[index]], ordinal(draft, index))} ${noun}`;
  return { html, instruction: `${r.of("Focus|Focus into|Focus on|Click in|Put the cursor in")} the ${name}.` };
}

function listOf(draft: Draft, names: string[]): string {
  const last = draft.random.of(", |, |, | and ");
  return names.length > 1 ? names.slice(0, -1).join(", ") + last + names[names.length - 1] : names[0];
}

function tickNamed(draft: Draft): Piece {
  const r = draft.random;
  const type = r.pick(["checkbox", "checkbox", "radio"] as const);
  const names = distinct(type === "checkbox" && r.chance(0.3) ? r.int(7, 12) : r.int(2, 6), namer(draft));
  const wanted = r.sample(names, type === "radio" ? 1 : r.int(0, names.length));
  const [group, ids] = [draft.id(), names.map(() => draft.id())];
  const said = wanted.map((name) => {
    const ticket = draft.mention("target");
    draft.goal("tick", ids[names.indexOf(name)], true, [ticket]);
    return draft.says(ticket, name);
  });
  const boxes = names.map((text, index) => choice({ id: ids[index], type, text, group }));
  const html = `<div style="columns:${names.length > 6 ? r.int(2, 3) : 1};column-gap:2px">${boxes.join("")}</div>`;
  return withSubmit(draft, html, `${r.of("Select|Select|Select|Tick|Check|Choose")} ${said.length ? listOf(draft, said) : r.of("nothing|nothing|none of them")}`);
}

function chooseFromList(draft: Draft): Piece {
  const r = draft.random;
  const type = r.weighted({ select: 45, list: 40, drop: 15 });
  const [id, options] = [draft.id(), distinct(r.int(type === "list" ? 6 : 3, 12), namer(draft))];
  const wanted = r.sample(options, type === "list" ? r.int(1, 2) : 1);
  const tickets = wanted.map(() => draft.mention("value"));
  draft.goal(type === "list" ? "list" : "enter", id, type === "list" ? wanted : wanted[0], tickets);
  const said = listOf(draft, wanted.map((name, index) => draft.says(tickets[index], name)));
  const html = entry(r, { id, type, options, width: `${r.int(100, 155)}px` });
  return withSubmit(draft, html, `${r.of("Select|Select|Choose|Pick")} ${said} ${r.of("from|from|in")} the ${r.of(type === "list" ? "list|scroll list|list box" : "list|list|dropdown|menu")}`);
}

function enterValue(draft: Draft): Piece {
  const r = draft.random;
  const type = r.weighted({ text: 60, date: 20, time: 20 });
  const value = type === "text" ? r.pick([namer(draft)(), gibberish(r), phrase(r)]) : inventValue(r, type);
  const [id, ticket] = [draft.id(), draft.mention("value")];
  draft.goal("enter", id, value, [ticket]);
  const said = draft.says(ticket, spoken(r, value));
  const place = type === "text" ? `"${said}" ${r.of("into|into|in")} the ${r.of("text field|text field|textbox|box|input")}` : `${said} ${r.of("as the|as the|for the")} ${draft.cue(ticket, type)}`;
  const label = r.maybe(0.2, `<div><span data-names="${id}">${type === "text" ? capital(phrase(r, 1, 2)) : capital(type)}</span></div>`);
  return withSubmit(draft, label + entry(r, { id, type, width: type === "text" ? `${r.int(70, 150)}px` : "auto" }), `${r.of("Enter|Enter|Type|Write|Put")} ${place}`);
}

function byPosition(draft: Draft): Piece {
  const r = draft.random;
  const [group, radios, boxes] = [draft.id(), r.times(2, 4, () => draft.id()), textBoxes(draft, r.int(2, 4))];
  const [radio, box, value] = [r.int(0, radios.length - 1), r.int(0, boxes.ids.length - 1), r.chance(0.7) ? String(r.int(-20, 99)) : gibberish(r)];
  const [tick, text]: Ticket[] = [draft.mention("target"), draft.mention("value")];
  draft.goal("tick", radios[radio], true, [tick]);
  draft.goal("enter", boxes.ids[box], value, [text]);
  const type = r.pick(["radio", "radio", "checkbox"] as const);
  const clauses = [
    `${r.of("check|select|tick")} the ${draft.says(tick, ordinal(draft, radio))} ${type === "radio" ? "radio button" : type}`,
    `${r.of("enter|type")} ${r.maybe(0.5, /\d$/.test(value) ? "the number " : "the text ")}"${draft.says(text, value)}" ${r.of("into|in")} the ${draft.cue(text, ordinal(draft, box))} ${r.of("textbox|text field|box")}`,
  ];
  const html = `<div class="${r.of("flex|flex|")}">${radios.map((id) => choice({ id, type, text: "", group })).join("")}</div>${boxes.html}`;
  const request = capital((r.chance(0.7) ? clauses : clauses.reverse()).join(" and "));
  if (r.chance(0.5)) return withSubmit(draft, html, request);
  const id = draft.id();
  draft.goal("press", id, undefined, [], 5);
  return { html: html + button(draft, r.of("Submit|Submit|OK|Done"), "main", `id="${id}"`), instruction: `${request}.` };
}

function chooseThenPress(draft: Draft): Piece {
  const r = draft.random;
  const [unit, minor, start] = [...r.of("ft,in|h,min|lb,oz|m,cm").split(","), r.int(1, 8)] as [string, string, number];
  const options = r.chance(0.5) ? r.times(4, 7, (index) => `${start + (index >> 2)}${unit} ${(index % 4) + 8}${minor}`) : distinct(r.int(3, 7), namer(draft));
  const [id, ticket, wanted] = [draft.id(), draft.mention("value"), r.pick(options)];
  draft.goal("enter", id, wanted, [ticket]);
  const names = r.chance(0.5) ? r.of("Yes,No,Maybe|Low,Medium,High|Save,Skip,Cancel").split(",") : distinct(3, buttonName(draft));
  const [ids, which] = [names.map(() => draft.id()), r.int(0, names.length - 1)];
  const box = entry(r, { id, type: r.pick(["drop", "drop", "select"]), options: r.chance(0.5) ? ["", ...options] : options, width: `${r.int(90, 150)}px`, value: "" });
  const html = `${r.maybe(0.4, `<div>${escapeHtml(titleCase(phrase(r, 1, 2)))}</div>`)}${box}<div style="margin-top:${r.int(4, 30)}px">${names.map((name, index) => button(draft, name, "", `id="${ids[index]}"`)).join(" ")}</div>`;
  const quote = r.of('"|');
  return { html, instruction: `${r.of("Choose|Select|Pick")} ${quote}${draft.says(ticket, wanted)}${quote} from the ${r.of("dropdown|menu|list")}, then click the button ${r.of("labeled|labelled|marked")} "${target(draft, [ids[which]], names[which], 1)}".` };
}

const DRILLS = { pressButton, pressInOrder, pressLink, pressNavigation, closeDialog, openPanel, pressByKind, focusBox, tickNamed, chooseFromList, enterValue, byPosition, chooseThenPress };

export function drill(draft: Draft): Piece & { family: string } {
  const family = draft.random.weighted({
    ...{ pressButton: 13, pressInOrder: 9, pressLink: 8, pressNavigation: 2, closeDialog: 9, openPanel: 10, pressByKind: 8 },
    ...{ focusBox: 7, tickNamed: 12, chooseFromList: 8, enterValue: 8, byPosition: 5, chooseThenPress: 4 },
  });
  return { ...DRILLS[family](draft), family };
}
