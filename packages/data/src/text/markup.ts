// Instructions with their goals marked up, as in `{click Press [t Save]}`.
import { type Goal, SPAN_NAMES, type Span, VERBS, type Verb } from "@gui-agent/model";

export type MarkedGoal = Omit<Goal, "confidence">;
export type MarkedInstruction = { text: string; goals: MarkedGoal[] };

/** Its groups are the verb, the `?` of an optional goal, and the words. */
export const GOAL_MARKUP = /\{(\w+)(\??) ([^{}]+)\}/g;
/** Its groups are the first letter of the span's kind, and the words. */
export const SPAN_MARKUP = /\[([tvw]) ([^[\]]+)\]/g;

export function parseMarkup(line: string): MarkedInstruction {
  const refuse = (fault: string) => new Error(`${fault} in the marked-up instruction: ${line}`);
  const goals: MarkedGoal[] = [];
  let text = "";

  /** Adds `source` to the text, and leaves each match of `markup` to `take`. */
  function walk(source: string, markup: RegExp, take: (groups: string[]) => void): void {
    let at = 0;
    for (const match of source.matchAll(markup)) {
      text += source.slice(at, match.index);
      take(match.slice(1));
      at = match.index + match[0].length;
    }
    text += source.slice(at);
  }
  const since = (start: number): Span => ({ start, end: text.length, text: text.slice(start) });

  walk(line, GOAL_MARKUP, ([verb, optional, words]) => {
    if (!VERBS.includes(verb as Verb)) throw refuse(`"${verb}" is no verb`);
    const [start, spans]: [number, Partial<MarkedGoal>] = [text.length, {}];
    walk(words, SPAN_MARKUP, ([letter, content]) => {
      const name = SPAN_NAMES["tvw".indexOf(letter)];
      if (spans[name] || verb === "submit") throw refuse(`A ${name} too many`);
      text += content;
      spans[name] = since(text.length - content.length);
    });
    goals.push({ verb: verb as Verb, optional: optional === "?", phrase: since(start), ...spans });
  });
  if (/[{}[\]]/.test(text)) throw refuse("A stray bracket");
  return { text, goals };
}
