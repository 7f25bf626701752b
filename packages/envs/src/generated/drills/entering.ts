// Drills in which values are entered: small pages with a few boxes or choices, and a one-line instruction.
import type { Draft, ValueRef } from "../draft.js";
import type { Piece } from "../form.js";
import { button, choice, entry } from "../markup.js";
import { capital, distinct, escapeHtml, gibberish, inventValue, phrase, spoken, titleCase } from "../text.js";
import { buttonName, namer, target, withSubmit } from "./wording.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

function ordinal(draft: Draft, index: number): string {
  const suffix = ["st", "nd", "rd", "th", "th"][index];
  return draft.random.chance(0.6) ? `${index + 1}${suffix}` : ORDINALS[index];
}

function textBoxes(draft: Draft, count: number): { ids: string[]; html: string } {
  const r = draft.random;
  const [ids, width, inline] = [r.times(count, count, () => draft.id()), r.int(30, 140), r.chance(0.25)];
  const indent = () => (inline ? 0 : r.int(0, 20));
  return {
    ids,
    html: ids
      .map(
        (id) =>
          `<div style="display:${inline ? "inline-block" : "block"};margin:${r.int(2, 9)}px ${indent()}px">${entry(r, { id, type: "text", width: `${inline ? 42 : width}px` })}</div>`,
      )
      .join(""),
  };
}

export function focusBox(draft: Draft): Piece {
  const r = draft.random;
  const { ids, html } = textBoxes(draft, r.pick([1, 2, 3, 3, 3, 4]));
  const [index, noun] = [r.int(0, ids.length - 1), r.of("textbox|input textbox|text field|input|text box")];
  const name =
    ids.length === 1 ? target(draft, ids, noun) : `${target(draft, [ids[index]], ordinal(draft, index))} ${noun}`;
  return { html, instruction: `${r.of("Focus|Focus into|Focus on|Click in|Put the cursor in")} the ${name}.` };
}

function listOf(draft: Draft, names: string[]): string {
  const last = draft.random.of(", |, |, | and ");
  return names.length > 1 ? names.slice(0, -1).join(", ") + last + names[names.length - 1] : names[0];
}

export function tickNamed(draft: Draft): Piece {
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
  return withSubmit(
    draft,
    html,
    `${r.of("Select|Select|Select|Tick|Check|Choose")} ${said.length ? listOf(draft, said) : r.of("nothing|nothing|none of them")}`,
  );
}

export function chooseFromList(draft: Draft): Piece {
  const r = draft.random;
  const type = r.weighted({ select: 45, list: 40, drop: 15 });
  const [id, options] = [draft.id(), distinct(r.int(type === "list" ? 6 : 3, 12), namer(draft))];
  const wanted = r.sample(options, type === "list" ? r.int(1, 2) : 1);
  const tickets = wanted.map(() => draft.mention("value"));
  draft.goal(type === "list" ? "list" : "enter", id, type === "list" ? wanted : wanted[0], tickets);
  const said = listOf(
    draft,
    wanted.map((name, index) => draft.says(tickets[index], name)),
  );
  const html = entry(r, { id, type, options, width: `${r.int(100, 155)}px` });
  return withSubmit(
    draft,
    html,
    `${r.of("Select|Select|Choose|Pick")} ${said} ${r.of("from|from|in")} the ${r.of(type === "list" ? "list|scroll list|list box" : "list|list|dropdown|menu")}`,
  );
}

export function enterValue(draft: Draft): Piece {
  const r = draft.random;
  const type = r.weighted({ text: 60, date: 20, time: 20 });
  const value = type === "text" ? r.pick([namer(draft)(), gibberish(r), phrase(r)]) : inventValue(r, type);
  const [id, ticket] = [draft.id(), draft.mention("value")];
  draft.goal("enter", id, value, [ticket]);
  const said = draft.says(ticket, spoken(r, value));
  const place =
    type === "text"
      ? `"${said}" ${r.of("into|into|in")} the ${r.of("text field|text field|textbox|box|input")}`
      : `${said} ${r.of("as the|as the|for the")} ${draft.cue(ticket, type)}`;
  const label = r.maybe(
    0.2,
    `<div><span data-names="${id}">${type === "text" ? capital(phrase(r, 1, 2)) : capital(type)}</span></div>`,
  );
  return withSubmit(
    draft,
    label + entry(r, { id, type, width: type === "text" ? `${r.int(70, 150)}px` : "auto" }),
    `${r.of("Enter|Enter|Type|Write|Put")} ${place}`,
  );
}

export function byPosition(draft: Draft): Piece {
  const r = draft.random;
  const [group, radios, boxes] = [draft.id(), r.times(2, 4, () => draft.id()), textBoxes(draft, r.int(2, 4))];
  const [radio, box, value] = [
    r.int(0, radios.length - 1),
    r.int(0, boxes.ids.length - 1),
    r.chance(0.7) ? String(r.int(-20, 99)) : gibberish(r),
  ];
  const [tick, text]: ValueRef[] = [draft.mention("target"), draft.mention("value")];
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
  return {
    html: html + button(draft, r.of("Submit|Submit|OK|Done"), "main", `id="${id}"`),
    instruction: `${request}.`,
  };
}

export function chooseThenPress(draft: Draft): Piece {
  const r = draft.random;
  const [unit, minor, start] = [...r.of("ft,in|h,min|lb,oz|m,cm").split(","), r.int(1, 8)] as [string, string, number];
  const options = r.chance(0.5)
    ? r.times(4, 7, (index) => `${start + (index >> 2)}${unit} ${(index % 4) + 8}${minor}`)
    : distinct(r.int(3, 7), namer(draft));
  const [id, ticket, wanted] = [draft.id(), draft.mention("value"), r.pick(options)];
  draft.goal("enter", id, wanted, [ticket]);
  const names = r.chance(0.5)
    ? r.of("Yes,No,Maybe|Low,Medium,High|Save,Skip,Cancel").split(",")
    : distinct(3, buttonName(draft));
  const [ids, which] = [names.map(() => draft.id()), r.int(0, names.length - 1)];
  const box = entry(r, {
    id,
    type: r.pick(["drop", "drop", "select"]),
    options: r.chance(0.5) ? ["", ...options] : options,
    width: `${r.int(90, 150)}px`,
    value: "",
  });
  const html = `${r.maybe(0.4, `<div>${escapeHtml(titleCase(phrase(r, 1, 2)))}</div>`)}${box}<div style="margin-top:${r.int(4, 30)}px">${names.map((name, index) => button(draft, name, "", `id="${ids[index]}"`)).join(" ")}</div>`;
  const quote = r.of('"|');
  return {
    html,
    instruction: `${r.of("Choose|Select|Pick")} ${quote}${draft.says(ticket, wanted)}${quote} from the ${r.of("dropdown|menu|list")}, then click the button ${r.of("labeled|labelled|marked")} "${target(draft, [ids[which]], names[which], 1)}".`,
  };
}
