// Matches a name to a text or an icon that says the same in other words, using the text model.
import { asRead, type TextModel } from "@gui-agent/model";
import type { Name } from "./page-element.js";

/** From 0 to 1, on the scale of `similarity`. */
export type Meaning = (wanted: string, name: Name) => number;

/** Longer texts are not labels, and are slow to encode. */
const MOST_WORDS = 8;
/**
 * From the text model's logit to a score, which stays under that of the same spelling. A page has many more names than
 * a form has labels, so a match needs a logit of about 4 and not 0. That was set on the development split.
 */
const SCORE = { atZero: 0.51, slope: 0.03, most: 0.82 };

export async function meaningsOf(textModel: TextModel, wanted: string[], names: Name[]): Promise<Meaning> {
  const short = names.filter(
    ({ joined, tokens }) => !joined && tokens.words.length <= MOST_WORDS && /[a-z]{2}/.test(tokens.letters),
  );
  // "Row 12" means much the same as "Row 13", so a number has to be matched by spelling.
  const keys = [...new Set(wanted.map(asRead))].filter((key) => key && !/\d/.test(key));
  const labels = [...new Set(short.map(({ line }) => line.text))];
  const logits = await textModel.fit(keys, labels);
  const compared = new Set(short);
  return (key, name) => {
    const logit = compared.has(name) ? logits[keys.indexOf(key)]?.[labels.indexOf(name.line.text)] : undefined;
    return logit === undefined ? 0 : Math.min(SCORE.most, SCORE.atZero + SCORE.slope * logit);
  };
}
