// Draws a caption with its role, or a line of screen text with its traits.
import type { Random } from "@gui-agent/common";
import { RECORD_KINDS, WORDS } from "@gui-agent/envs";
import { asRead, CAPTION_ROLES, LINE_TRAITS, plainPhrase } from "@gui-agent/model";
import type { Classified } from "./corpus.js";
import { asksAgain, type Field, grouped, wordsOf } from "./families.js";
import { misread } from "./noise.js";

/** A target of -1 is unknown. */
export type LineSample = { text: string; role: number; traits: number[] };

const CAPTION_FORMS = {
  commit: "Save %|Create %|Submit %|Update %|Send %|Confirm %|Publish %",
  destroy: "Delete %|Remove %|Delete this %|Discard %|Delete all %s|Yes, delete %|Erase %|Delete selected %s",
  none: "Edit %|New %|View %|%s|% details|Deleted %s|Saved %s|Show %s|% settings|Open %|Manage %s",
  search: "Search %s|Find %|Filter %s",
};
const LINE_FORMS = {
  error:
    "% is required|% is invalid.|Please enter a valid %|% can't be blank|% is already taken|Invalid %|% is too long",
  required: "% (required)|% - required|% (mandatory)",
  optional: "% (optional)|% - optional|% (if any)",
  repeat: "Confirm %|Repeat %|% again|Re-enter %|Retype %",
};
const SECRET_TYPES = /password|card_code|one_time_code/;
/** Only its writer can tell the traits of a label with such words. */
const MAY_BE_SECRET =
  /pass|pw|pin\b|secr|secur|token|key|code|cv[vc]|wort|woord|senha|contras|has[lł]o|heslo|sifre|codi/;
const MAY_BE_MARKED = /requi|op[tcz]i|oblig|facult|mandat|pflicht|if any/;

const traitsOf = (names: string[]): number[] => LINE_TRAITS.map((trait) => Number(names.includes(trait)));
const NO_TRAITS = LINE_TRAITS.map(() => -1);
const isLabelTrait = (trait: string): boolean => !/error|busy|success/.test(trait);

/** Classes are drawn more evenly than they were written, and a text more often if many lists have it. */
function balanced(items: Classified[]): (random: Random) => { text: string; name: string; classes: string[] } {
  const all = items.flatMap(({ text, classes }) => classes.map((name) => ({ text, name, classes })));
  const groups = [...grouped(all, ({ name }) => [name]).values()];
  return (random) => random.pick(random.chance(0.6) ? all : random.pick(groups));
}

export function lineSampler(
  captions: Classified[],
  lines: Classified[],
  fields: Field[],
): (random: Random) => LineSample {
  const [drawCaption, drawLine] = [balanced(captions), balanced(lines)];
  const verbs = new Set(captions.flatMap(({ text, classes }) => (classes.includes("none") ? [] : wordsOf(text)[0])));
  // The title of a record may be a link. It does nothing, whatever it says, unless it begins as a caption does.
  const titles = lines
    .map(({ text }) => text)
    .filter((text) => /^[^?]{20,60}$/.test(text) && !verbs.has(wordsOf(text)[0]));

  function caption(random: Random): LineSample {
    let { text, name } = drawCaption(random);
    if (random.chance(0.12)) {
      name = random.pick(Object.keys(CAPTION_FORMS));
      text = random.of(CAPTION_FORMS[name as "none"]).replace("%", random.pick(random.pick(RECORD_KINDS).things));
    } else if (random.chance(0.06)) {
      const names = [
        `${random.pick(WORDS.given)} ${random.pick(WORDS.family)}`,
        random.pick(WORDS.cities),
        random.pick(WORDS.companies),
      ];
      [text, name] = [random.pick(names), "none"];
    } else if (titles.length > 0 && random.chance(0.07))
      [text, name] = [random.pick(titles).replace(/\.$/, ""), "none"];
    if (/^\p{L}+ \p{L}{2,3}$/u.test(text) && random.chance(0.3)) text = text.replace(" ", "");
    if (random.chance(0.08)) text = random.of("%...|% >|% ›|□ %|% (2)|%!|% □").replace("%", text);
    return { text, role: CAPTION_ROLES.indexOf(name as "none"), traits: NO_TRAITS };
  }

  /** A written line has one trait and may have others: "Confirm password" is listed as a repeat or as a secret. */
  function written(random: Random): LineSample {
    const { text, name, classes } = drawLine(random);
    const doubts = {
      secret: MAY_BE_SECRET.test(plainPhrase(text)),
      repeat: asksAgain(text),
      required: MAY_BE_MARKED.test(plainPhrase(text)),
    };
    const traits = LINE_TRAITS.map((trait) => {
      if (trait === name || (isLabelTrait(trait) && classes.includes(trait))) return 1;
      const doubt = doubts[trait === "optional" ? "required" : (trait as "secret")];
      return name !== "none" && isLabelTrait(name) && doubt ? -1 : 0;
    });
    return { text, role: -1, traits };
  }

  function label(random: Random): LineSample {
    const { labels, type = "" } = random.pick(fields);
    const [text, secret] = [random.pick(labels), SECRET_TYPES.test(type)];
    const traits = traitsOf([secret ? "secret" : "", type.startsWith("repeat_") ? "repeat" : ""]);
    const doubt = (trait: string) => traits.splice(LINE_TRAITS.indexOf(trait as "secret"), 1, -1);
    if (!secret && MAY_BE_SECRET.test(plainPhrase(text)) && !/postcode|postal|zip/.test(type + text)) doubt("secret");
    if (asksAgain(text) !== type.startsWith("repeat_")) doubt("repeat");
    if (MAY_BE_MARKED.test(plainPhrase(text))) ["required", "optional"].forEach(doubt);
    if (!/^[\w ]{3,24}$/.test(text) || random.chance(0.65)) return { text, role: -1, traits };
    const name = random.pick(Object.keys(LINE_FORMS)) as keyof typeof LINE_FORMS;
    const marked = name === "error" ? traitsOf([name]) : traits.with(LINE_TRAITS.indexOf(name), 1);
    return { text: random.of(LINE_FORMS[name]).replace("%", text), role: -1, traits: marked };
  }

  return (random) => {
    const sample = { caption, written, label }[random.weighted({ caption: 9, written: 8, label: 4 })](random);
    if (sample.role < 0 && random.chance(0.15)) sample.text = sample.text.replace(/[.:]?$/, random.of("|.|:| *"));
    if (random.chance(0.1)) sample.text = misread(sample.text, random);
    return random.chance(0.5) ? { ...sample, text: asRead(sample.text) } : sample;
  };
}
