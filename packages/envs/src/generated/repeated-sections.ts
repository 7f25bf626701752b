// Two parts of a form that ask the same questions, so that only their headings tell them apart.

import type { Concept } from "../lexicon/index.js";
import type { Draft } from "./draft.js";
import { grid } from "./layouts.js";
import type { Questions } from "./questions.js";
import { conceptOf } from "./subjects.js";

/** For each part, its headings and then the words that keys have for it; last, the questions. */
const TWINS = [
  "Billing address|Bill to|Invoice address;billing|bill|invoice;Shipping address|Ship to|Delivery address;shipping|ship|delivery;full_name|address1|city|postcode|phone",
  "Sender|From|Your details;sender|from|my;Recipient|To|Their details;recipient|to|receiver;full_name|email|phone|city",
  "Home|Personal contact;home|personal;Work|Business contact|Office;work|business|office;phone|email|address1|city",
  "Applicant|About you|Student;applicant|my|student;Parent or guardian|Emergency contact|Next of kin;guardian|emergency|contact;first_name|last_name|phone|email",
  "Source|Primary server|Incoming;source|primary|incoming;Destination|Backup server|Outgoing;destination|backup|outgoing;host|port|username",
  "Pick-up|Collection;pickup|collection;Drop-off|Return;dropoff|return;city|date|time",
].map((row) => row.split(";").map((cell) => cell.split("|")));

/** The markup of both parts, and the concepts that they use. */
export function repeatedSections(draft: Draft, questions: Questions): { html: string; concepts: Concept[] } {
  const r = draft.random;
  const cells = r.early(TWINS);
  const asked = r.sample(cells[4], r.int(2, 4));
  const concepts = cells[4].filter((id) => asked.includes(id)).map(conceptOf);
  const [idle, boxed, variant] = [r.pick([-1, -1, 0, 1]), r.chance(0.3), r.int(0, 2)];
  const parts = [0, 1].map((side) => {
    const [title, word] = [0, 1].map((at) => cells[2 * side + at]).map((list) => list[variant % list.length]);
    const rows = concepts.flatMap((concept) =>
      questions.typed(concept, side === idle ? "none" : "data", {
        keys: concept.keys.slice(0, 3).map((key) => `${word} ${key}`),
      }),
    );
    const body = grid(draft, rows, 1);
    return boxed
      ? `<fieldset style="flex:1"><legend>${title}</legend>${body}</fieldset>`
      : `<div style="flex:1;min-width:0"><h3>${title}</h3>${body}</div>`;
  });
  const beside = questions.style.place !== "beside" && r.chance(0.4);
  return {
    html: `<div style="${beside ? "display:flex;gap:28px" : ""}">${(r.chance(0.7) ? parts : parts.reverse()).join("")}</div>`,
    concepts,
  };
}
