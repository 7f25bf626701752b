// Matches a name to a text that says the same in other words, using the text encoder.

import { similarity, type Tokenized } from "@gui-agent/form";
import { EMBEDDING_SIZE, type TextEncoder } from "@gui-agent/model";

/** Scores a name against a text, from 0 to 1, on the scale of `similarity`. */
export type Paraphrase = (name: Tokenized, text: Tokenized) => number;

/** Longer texts are not labels, and are slow to encode. */
const MOST_WORDS = 8;
/** The encoder rates opposites as similar, because they appear in the same contexts. */
const OPPOSITES = [
  "in out up",
  "on off",
  "yes no",
  "first middle last",
  "next previous back",
  "start end stop",
  "from to",
  "old new",
  "min max",
  "minimum maximum",
  "add remove",
  "add delete",
  "open close",
  "show hide",
  "import export",
  "upload download",
  "enable disable",
  "accept reject decline",
  "login logout",
  "undo redo",
  "male female",
  "width height",
  "left right",
  "day month year",
  "subscribe unsubscribe",
  "billing shipping",
].map((words) => words.split(" "));

function opposed(a: string, b: string): boolean {
  const [ours, theirs] = [a, b].map((text) => text.toLowerCase().split(/\W+/));
  return OPPOSITES.some((set) => set.some((word) => ours.includes(word)) && set.some((word) => theirs.includes(word)));
}

export async function paraphrases(encoder: TextEncoder, names: Tokenized[], texts: Tokenized[]): Promise<Paraphrase> {
  const short = texts.filter(({ words, letters }) => words.length <= MOST_WORDS && /[a-z]{2}/.test(letters));
  const vectors = new Map<string, Int8Array>();
  async function encode(wanted: string[]): Promise<void> {
    const all = [...new Set(wanted)];
    const rows = await encoder.embed(all);
    for (const [at, text] of all.entries())
      vectors.set(text, rows.subarray(at * EMBEDDING_SIZE, (at + 1) * EMBEDDING_SIZE));
  }
  function cosine(a: string, b: string): number {
    const [u, v] = [vectors.get(a), vectors.get(b)];
    if (!u || !v) return 0;
    let [both, uu, vv] = [0, 1, 1];
    for (let at = 0; at < EMBEDDING_SIZE; at++) {
      both += u[at] * v[at];
      uu += u[at] ** 2;
      vv += v[at] ** 2;
    }
    return both / Math.sqrt(uu * vv);
  }

  await encode([...names, ...short].map(({ text }) => text));
  const close = names.flatMap((name) =>
    short.filter((text) => cosine(name.text, text.text) > 0.5).map((text) => similarity(name, text)),
  );
  await encode(close.flatMap(({ unmatched }) => [unmatched.name, unmatched.text]));

  return (name, text) => {
    const whole = cosine(name.text, text.text);
    if (whole <= 0.5) return 0;
    const { unmatched } = similarity(name, text);
    if (!unmatched.name || opposed(unmatched.name, unmatched.text) || /\d/.test(unmatched.name)) return 0;
    // "Delete account" is close to "Delete avatar" as a whole, so the words that differ must agree too.
    const agreed = unmatched.text ? Math.min(whole, 0.12 + cosine(unmatched.name, unmatched.text)) : whole;
    return Math.min(0.85, 0.2 + 0.7 * agreed);
  };
}
