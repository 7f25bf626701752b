// Labels that are not in the lexicon, so that the policy cannot match keys by memorising it.

import type { Random } from "@gui-agent/common";
import { CONCEPTS, type Concept, type Consent, WORDS } from "../lexicon/index.js";
import { capital, phrase } from "./text.js";

export function inventConcept(r: Random): Concept {
  const name = phrase(r, 1, 2);
  const labels = [capital(name), capital(`${name} ${r.of("name|number|code|type|details|ID|level")}`)];
  const values = r.chance(0.2)
    ? [...new Set(r.times(4, 7, () => capital(phrase(r, 1, 2))))]
    : r.pick(["word", "phrase", "code", "count", "amount", "date"] as const);
  return { id: name, topics: [], labels, keys: labels.map((label) => label.toLowerCase()), values, clashes: [] };
}

const EMPTY_KEYS = "value|text|input|entry|info|answer|item|data|field|id|ref|who|what|other|detail|param";

/** Keys that say nothing, or those of related things that the form does not ask for. */
export function vagueKeys(r: Random, concept: Concept, form: Concept[]): string[] {
  const others = CONCEPTS.filter(
    (other) => !form.some((used) => used === other || (used !== concept && used.clashes.includes(other.id))),
  );
  const close = others.filter(({ id }) => concept.clashes.includes(id));
  const relatedSubject = others.filter(
    ({ topics, values }) => values === concept.values || topics[0] === concept.topics[0],
  );
  return r.times(6, 6, () =>
    r.chance(0.2)
      ? r.pick([r.of(EMPTY_KEYS), r.pick(WORDS.common)])
      : r.pick(r.pick(close.length && r.chance(0.5) ? close : relatedSubject.length ? relatedSubject : others).keys),
  );
}

/** Beside a password, a user name and an e-mail address may take each other's keys, unless the form asks for both. */
export function accountKeys(r: Random, concept: Concept, form: Concept[]): string[] | undefined {
  const [own, absent] = [true, false].map((is) =>
    CONCEPTS.filter((one) => ["email", "username"].includes(one.id) && form.includes(one) === is),
  );
  const signsIn = own.length === 1 && own[0] === concept && form.some(({ values }) => values === "password");
  return signsIn && r.chance(0.5) ? r.shuffle([...absent[0].keys, ...concept.keys]) : undefined;
}

/** A box that sounds like one that is wanted, and must be left alone. */
export function nearMiss(r: Random, concept: Concept): Concept {
  const kin = CONCEPTS.filter(({ id, values }) => concept.clashes.includes(id) && typeof values === "string");
  if (kin.length && r.chance(0.25)) return r.pick(kin);
  const [name, noun] = [concept.labels[0].toLowerCase(), concept.labels[0].split(" ").at(-1)?.toLowerCase()];
  const other = r.of(
    "Other|Previous|Former|Second|Alternative|Partner's|Preferred|Additional|Backup|Maiden|Middle|Original|Agent's|Internal|Short",
  );
  const label = r.chance(0.75) ? `${other} ${r.pick([name, noun])}` : `${capital(r.pick(WORDS.common))} ${noun}`;
  return { ...concept, labels: [label + r.maybe(0.25, r.of(" (optional)| (if any)| / Alias"))] };
}

/** Labels, then ways to ask for it to be on, then off. "#" is the thing in question. */
const CONSENT_FORMS = [
  "#|Is #|Marked as #|# status|# on the site;make it #|mark it as #|flag it as #|it should be #|this one is #|give them # rights;it is not #|it should no longer be #|stop it being #|take away its # status",
  "Send me # updates|Email me about #|Receive # alerts|Notify me of #|I would like # news;sign me up for # messages|opt in to #|I want to hear about #|ask for # reminders|keep me posted on #;opt out of #|I don't want # messages|stop the # emails|no # mail please",
  "Enable #|Allow #|Use #|Show #|Include #|# required;turn # on|switch on #|with # enabled|let it have #|I need #|add #;turn # off|without #|switch off #|leave out #|hide #",
  "I confirm that the # is correct|I accept the # rules|I have read the # notice|I agree to the # policy;accept the #|agree to their #|acknowledge the #|declare that the # is right|consent to the #;do not accept the #|refuse the #",
];

export function inventConsent(r: Random): Consent {
  const thing = r.pick(WORDS.common);
  const [labels, on, off] = r
    .pick(CONSENT_FORMS)
    .replaceAll("#", thing)
    .split(";")
    .map((list) => r.shuffle(list.split("|")));
  return { topics: [], labels: labels.map(capital), keys: [thing, `is ${thing}`, `${thing} enabled`], on, off };
}

export const inventSubmit = (r: Random): string =>
  `${r.of("Send|Save|Request|Create|Add|Submit|Confirm|Book|Register|Update|Get|Start|Post|Apply for|Change|Find|Publish|Accept and")} ${r.maybe(0.3, r.of("my |a |the "))}${r.pick(WORDS.common)}`;
