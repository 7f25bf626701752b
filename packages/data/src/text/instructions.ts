// Makes many instructions out of the written ones, by swapping their spans, goals and sentences.
import type { Random } from "@gui-agent/common";
import { WORDS } from "@gui-agent/envs";
import { GOAL_MARKUP, SPAN_MARKUP } from "./markup.js";
import { misspelt } from "./noise.js";

/** Texts that real screens show, for the spans that name them. */
export type ScreenWords = { captions: string[]; labels: string[]; boxes: string[] };

const NEGATIONS = "do not|do not|don't|don't|never|do NOT|under no circumstances";
const QUOTES = ['""', '""', "''", "“”", "``", "‘’", "«»"];
const PRESSING = /^(click|press|hit|tap|use|push)\b/i;
/** What may come before an imperative that stands by itself. */
const CLAUSE_START = /(^|[.!;] |\}(,| and|, and|,? then|,? and then) |^please |[.!] (then|finally,|next,|please) )$/i;
const SENTENCE_END = /(?<=[\p{L}}]{3}[.!?]) (?=(?:\{\w+\?? )?\p{Lu})(?![^{]*\})/u;

const isCapital = (text: string): boolean => /^\P{Ll}/u.test(text);
const withInitial = (text: string, capital: boolean): string =>
  (capital ? text[0].toUpperCase() : text[0].toLowerCase()) + text.slice(1);
const firstWord = (words: string): string => words.split(" ")[0].toLowerCase();

function madeUpValue(random: Random): string {
  const [given, family] = [random.pick(WORDS.given), random.pick(WORDS.family)];
  const digits = (count: number) => random.times(count, count, () => random.int(0, 9)).join("");
  return random.pick([
    () => `${given} ${family}`,
    () =>
      `${given}${random.of(".|_|")}${family}@${random.pick(WORDS.common)}.${random.of("com|org|co.uk")}`.toLowerCase(),
    () => `${random.int(1, 400)} ${random.pick(WORDS.streets)}`,
    () => random.pick(WORDS.cities),
    () => `${random.of("|$|€|-")}${random.int(0, 999)}${random.of("|.|,")}${digits(2)}`,
    () => `${random.of("+44 |(555) |0|+1-")}${digits(3)}${random.of(" |-")}${digits(4)}`,
    () => `20${digits(2)}-0${random.int(1, 9)}-1${digits(1)}`,
    () => `${random.pick(WORDS.common)}${random.of("|_|-|!|#")}${digits(random.int(1, 4))}`,
  ])();
}

/** Gives a function that draws one marked-up instruction. */
export function instructionSampler(lines: string[], screen: ScreenWords): (random: Random) => string {
  const spans = new Map<string, string[]>();
  const kindOf = (verb: string, letter: string, words: string) => `${verb} ${letter} ${isCapital(words)}`;
  const goals = lines.flatMap((line) => [...line.matchAll(GOAL_MARKUP)]);
  for (const [, verb, , words] of goals)
    for (const [, letter, content] of words.matchAll(SPAN_MARKUP)) {
      const kind = kindOf(verb, letter, content);
      spans
        .set(kind, spans.get(kind) ?? [])
        .get(kind)
        ?.push(content);
    }
  // A word that opens an instruction's first goal, with a capital, is a verb in the imperative or a negation.
  const openers = goals.filter(({ index, 3: words }) => index === 0 && /^\p{Lu}\p{Ll}/u.test(words));
  const imperatives = new Set(openers.map((goal) => firstWord(goal[3])).filter((word) => !/ing$/.test(word)));
  for (const word of "the a an in on under from for at with without next inside within i no i'll".split(" "))
    imperatives.delete(word);
  const clauses = goals.filter((goal) => imperatives.has(firstWord(goal[3])));
  const sentences = lines.flatMap((line) => line.split(SENTENCE_END)).filter((one) => /[.!]$/.test(one));
  const asides = sentences.filter((sentence) => !sentence.includes("{"));

  /** Replaces imperative clauses by others, or forbids them. One that a list goes on from stays. */
  function swapGoals(line: string, random: Random): string {
    const all = [...line.matchAll(GOAL_MARKUP)];
    return line.replace(GOAL_MARKUP, (whole, verb: string, optional: string, words: string, at: number) => {
      const next = all.find(({ index }) => index > at);
      const before = all.findLast(({ index }) => index < at);
      const alone = imperatives.has(firstWord(words)) && (!next || imperatives.has(firstWord(next[3])));
      // After "do not X", an "and Y" may or may not be forbidden too.
      const plain = verb !== "forbid" && before?.[1] !== "forbid" && CLAUSE_START.test(line.slice(0, at));
      if (!alone || !plain || !random.chance(0.4)) return whole;
      let [, newVerb, , newWords] = random.pick(clauses);
      const mayForbid = !optional && /^($|[.!;])/.test(line.slice(at + whole.length));
      if (newVerb === "forbid" && !mayForbid) return whole;
      const sends = newVerb === "submit" && /^(submit|save|send)\b/i.test(newWords);
      if (mayForbid && (sends || (newVerb === "click" && PRESSING.test(newWords))) && random.chance(0.25))
        [newVerb, newWords] = ["forbid", `${random.of(NEGATIONS)} ${withInitial(newWords, false)}`];
      return `{${newVerb}${optional} ${withInitial(newWords, isCapital(words))}}`;
    });
  }

  function otherSpan(verb: string, letter: string, content: string, words: string, random: Random): string {
    if (verb === "fill" && letter === "v" && isCapital(content) && random.chance(0.3)) return madeUpValue(random);
    const pressed = verb === "click" || (verb === "forbid" && /\b(click|press|hit|tap)/i.test(words));
    const shown = pressed ? screen.captions : verb === "fill" ? screen.labels : /tick/.test(verb) ? screen.boxes : [];
    if (letter === "t" && shown.length && isCapital(content) && random.chance(0.4)) return random.pick(shown);
    if (letter === "t" && verb === "fill" && random.chance(0.25)) return random.pick(shown).toLowerCase();
    // Such a span may be the goal's own verb.
    if (letter === "t" && !isCapital(content) && (verb === "forbid" || verb === "click")) return content;
    return random.pick(spans.get(kindOf(verb, letter, content)) ?? [content]);
  }

  const swapSpans = (line: string, random: Random): string =>
    line.replace(GOAL_MARKUP, (_, verb: string, optional: string, words: string) => {
      const swapped = words.replace(SPAN_MARKUP, (whole, letter: string, content: string, at: number) => {
        if (at === 0 && letter === "t") return whole;
        const other = random.chance(0.5) ? otherSpan(verb, letter, content, words, random) : content;
        const bare = words[at - 1] === " " && /^( |$)/.test(words.slice(at + whole.length));
        const quoted = bare && (isCapital(other) || letter === "v") && random.chance(0.2);
        const [open, close] = quoted ? random.pick(QUOTES) : ["", ""];
        return `${open}[${letter} ${other}]${close}`;
      });
      return `{${verb}${optional} ${swapped}}`;
    });

  /** Changes only the instruction's own words, never the markup. */
  const respell = (line: string, change: (word: string) => string): string =>
    line.replace(/(?<![{[\p{L}_])\p{L}+/gu, change);

  return (random) => {
    const parts = [random.pick(lines)];
    while (random.chance(0.15)) parts.splice(random.int(0, parts.length), 0, random.pick(sentences));
    if (asides.length && random.chance(0.08)) parts.unshift(...random.times(1, 6, () => random.pick(asides)));
    if (random.chance(0.02)) parts.push(...random.times(4, 10, () => random.pick(lines)));
    const joined = parts.map((part, at) => (at === parts.length - 1 || /[.!?]$/.test(part) ? part : `${part}.`));
    let line = joined.join(" ");
    if (random.chance(0.45)) line = swapGoals(line, random);
    if (random.chance(0.7)) line = swapSpans(line, random);
    if (random.chance(0.15)) line = line.replace(/\.$/, "");
    if (random.chance(0.07)) line = line.toLowerCase();
    else if (random.chance(0.01)) line = respell(line, (word) => word.toUpperCase());
    if (random.chance(0.1)) line = respell(line, (word) => (random.chance(0.1) ? misspelt(word, random) : word));
    return line;
  };
}
