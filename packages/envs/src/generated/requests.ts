// The words of a request: what is wanted, how it ends, and what is said around it.

import type { Random } from "@gui-agent/common";
import { type Concept, WORDS } from "../lexicon/index.js";
import type { Submit } from "./buttons.js";
import type { TaskDraft } from "./draft.js";
import type { Subject } from "./subjects.js";
import { capital, ENTERING } from "./text.js";

/** None of them speaks of typing, so a request that starts with one is done only once the form is sent. */
const ERRANDS =
  "create|register|save|record|send|submit|look up|report|request|go to|search for|ask for|apply for|book|order|claim|join|unlock|verify|activate|redeem|track|open|start|file|log|post|publish|invite|rename|move|assign|schedule|reserve|renew|check|find|jump to|get|recover|restore|connect to|subscribe to|pay|transfer|approve|issue|make|set up|sign up for|send off for|put in for|arrange|launch|forward|resolve|reopen|store|declare|announce|reset|rotate|revoke|grant|block|share|import|export|upload|fetch|load|show|display|filter by|compute|calculate|convert|compare|confirm|accept|cancel|withdraw|deposit|refund|charge|bill|ship|dispatch|deliver|return|lend|borrow|hire|enrol|admit|nominate|flag|link|merge|copy|clone|archive|back up|deploy|install|mount|run|test|print|generate|quote|estimate|plan|raise|lodge|notify|remind|contact|call";

export function actionPhrase(r: Random, { thing, requests }: Subject, concept?: Concept): string {
  const object = `${r.of("the|the|this|a|a new|my")} ${concept && r.chance(0.5) ? concept.labels[0].toLowerCase() : thing}`;
  return r.pick([
    `${r.of(ERRANDS)} ${object}`,
    `${r.of(ERRANDS)} ${object}`,
    `${r.of("have|get")} ${object} ${r.of("sent|saved|changed|checked|added|renewed|approved|set up")}`,
    `use the ${r.of("box|form|field|panel")} to ${r.of(ERRANDS)} ${object}`,
    `${r.of(ERRANDS)} this ${thing}'s ${concept?.labels[0].toLowerCase() ?? "details"}`,
    `${r.of("I need|I want|we need|I'd like|please help me")} to ${r.of(ERRANDS)} ${object}`,
    r.pick(requests),
    r.pick(requests),
  ]);
}

/** A request that names some of what form_data holds, in words of its own. */
export function fieldsRequest(r: Random, { thing }: Subject, supplied: Concept[]): string {
  const names = r
    .sample(supplied, r.int(1, 3))
    .map(({ labels, keys }) => (r.chance(0.5) ? labels[0].toLowerCase() : r.early(keys)));
  const whose = r.pick([`${r.pick(WORDS.given)}'s`, `the ${thing}'s`, `this ${thing}'s`, r.of("her|his|their|our")]);
  const list = names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names[0];
  return `${r.of(ENTERING)} ${r.chance(0.4) ? whose : r.of("the|the|this|my|the new")} ${list}`;
}

/** Whom or what it is for, which changes nothing in what is to be done. */
export const aside = (r: Random, { thing }: Subject): string =>
  r
    .of(
      " for the #| for this #| of this #| on the #| in the # form| on this page| for me| for @| for @| on behalf of @| for our client| for a colleague| as shown| from the letter| that we were given| using the form| in the dialog| so that it is on file| before it is too late",
    )
    .replace("#", thing)
    .replace("@", r.pick(WORDS.given));

/** A sentence that comes before the request and asks for nothing. */
export const background = (r: Random, { thing }: Subject): string =>
  `${r
    .of(
      "The # has changed|We have a new #|The # is out of date|There was a mistake in the #|The last attempt failed|A customer called|This is urgent|The page is already open|I have the details here|The # was rejected|Someone asked about the #|It is for next week|We are nearly done|They have moved|The old one no longer works",
    )
    .replace("#", thing)}. `;

/** A request whose object is the form's first value, as in `add a room called VALUE`. */
export function naming(r: Random, { thing, verbs = ["add", "create", "register", "save", "submit"] }: Subject): string {
  const verb = r.chance(0.7) ? r.pick(verbs) : r.of("add|create|register|record|report|log|post|file|book|invite");
  return r.pick([
    `${verb} VALUE`,
    `${verb} the ${thing} VALUE`,
    `${verb} ${r.of("a|a new|the")} ${thing} ${r.of("called|named|titled|for")} VALUE`,
    `${verb} VALUE as a ${thing}`,
  ]);
}

export function joinClauses(r: Random, clauses: string[]): string {
  const style = r.weighted({ commas: 55, sentences: 25, ands: 20 });
  if (style === "sentences")
    return clauses.map((clause, at) => `${capital(r.maybe(at ? 0.12 : 0, "then ") + clause)}.`).join(" ");
  const link = (clause: string, at: number): string => {
    if (at === 0) return "";
    if (clause.startsWith("with") && r.chance(0.7)) return " ";
    if (at === clauses.length - 1) return r.of(" and | and |, and |, then | and then ");
    return style === "ands" && clauses.length < 4 ? " and " : ", ";
  };
  const text = clauses.map((clause, at) => link(clause, at) + clause).join("");
  return (r.chance(0.8) ? capital(text) : text) + r.maybe(0.7, ".");
}

const USUAL_ENDINGS =
  "submit it|submit the form|submit|save|save it|send it|continue|save the changes|confirm|send the form|save the #|submit the #|submit the changes";
const RARE_ENDINGS =
  "send it again|submit it once more|try again|resubmit|apply it|apply the changes|finish|go on|post it|hand it in|run it|create it|check it|move on|go to the next step|go on to the next page|continue to the #|proceed to the #|proceed|validate it|store it|accept the dialog|commit it|send it off|refresh the results|show the results|update it|add it|create the #|update the #|file it|OK it|get it saved|make it take effect|finish up|carry on";

export const UNSENT = "do not submit it|don't submit|leave it unsaved|stop before submitting|do not press the button";

/** Adds the goal of pressing the button, and returns the clause that asks for it. */
export function submission(draft: TaskDraft, { id, text, request }: Submit, stage = 5, thing = "form"): string {
  const r = draft.random;
  if (!request && r.chance(draft.compact ? 0.25 : 0.72)) {
    draft.goal("press", id, undefined, [], stage);
    return r.of(r.chance(0.65) ? USUAL_ENDINGS : RARE_ENDINGS).replace("#", thing);
  }
  return namedPress(draft, { id, text, request }, stage);
}

/** As `submission`, but the clause always tells the button from any other. */
export function namedPress(draft: TaskDraft, { id, text, request }: Submit, stage = 5): string {
  const r = draft.random;
  const ticket = draft.mention("target");
  draft.goal("press", id, undefined, [ticket], stage);
  if (request && r.chance(0.75)) return draft.says(ticket, request);
  const name = draft.says(ticket, r.chance(0.75) ? text : text.toLowerCase());
  const named = r.pick([name, name, name, `"${name}"`, `the ${name} button`, `the "${name}" button`]);
  return `${r.of("press|click|hit|click on")} ${named}${r.maybe(0.08, " when done")}`;
}

/** A request for one form among several, which `pointer` singles out. */
export function pointing(r: Random, { thing, requests }: Subject, pointer: string) {
  const within = `${r.of("in|in|using|with")} ${pointer}`;
  const kind = r.weighted({ plain: 50, sought: 15, own: 20, entering: 15 });
  const words = {
    plain: `${r.of("fill in|complete|use|fill out|enter this in")} ${pointer}`,
    sought: `${r.of("scroll to|scroll down to|find|go to")} ${pointer} and ${r.of("complete it|fill it in")}`,
    own: `${r.pick(requests)} ${within}`,
    entering: `${r.of("enter|add|put|record")} ${r.of("the|this|the new")} ${thing} ${within}`,
  }[kind];
  return { words, narrow: kind === "entering" };
}
