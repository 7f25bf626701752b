// Keeps values out of any text that leaves the harness. It hides echoes of a value, and not what only resembles one.
import { alike, skeleton, WORD } from "@gui-agent/form";

const MASK = "•••";
const REMEMBERED = 256;
/** In characters. A shorter value gives nothing away, and turns up by chance in any text. */
const SHORTEST = 3;
/** In letters: part of a value that is this long is never there by chance, nor a shorter part with digits in it. */
const PIECE = { any: 12, withDigits: 5 };
/** A longer value is prose, whose capitalised words are no names. */
const FEW_WORDS = 8;
/** No line of screen text holds more of a value. */
const LONGEST_ECHO = 300;

type MaskedValue = { text: string; whole: string; names: string[] };

/** How many of `words`, from the first on, echo the secret. A page may cut a value short, or space it differently. */
function echoLength(words: string[], { text, whole, names }: MaskedValue): number {
  let [run, length] = ["", 0];
  const numeric = !/\p{L}/u.test(text);
  for (const [index, word] of words.entries()) {
    run += word;
    const part = whole.includes(run);
    if (!part && (whole.length > LONGEST_ECHO || run.length > whole.length + 2)) break;
    const long = run.length >= (/\d/.test(text) && names.length > 0 ? PIECE.withDigits : PIECE.any);
    const cut = whole.startsWith(run) && run.length >= PIECE.withDigits && !/\s/.test(text);
    const misread =
      !numeric &&
      !run.endsWith(whole) &&
      (run.length === whole.length || (run[0] === whole[0] && run.at(-1) === whole.at(-1)));
    if (run === whole || (misread && alike(run, whole, 5))) return index + 1;
    if (part && (long || cut)) length = index + 1;
  }
  if (length > 0) return length;
  const runInto =
    whole.length >= PIECE.withDigits && !numeric && words[0].length > whole.length + 3 && words[0].includes(whole);
  return Number(runInto || names.some((name) => (numeric ? name === words[0] : alike(name, words[0], 5))));
}

export class Mask {
  private secrets: MaskedValue[] = [];

  add(value: string): void {
    const text = value.trim();
    if ([...text].length < SHORTEST) return;
    const words = text.match(WORD) ?? [];
    const telling = words.length <= FEW_WORDS ? /^\p{Lu}.{2}|\d.{3}|.{3}\d/u : /\d.{3}|.{3}\d/u;
    const names = words.filter((word) => telling.test(word)).slice(0, REMEMBERED);
    this.secrets = [...this.secrets.slice(1 - REMEMBERED), { text, whole: skeleton(text), names: names.map(skeleton) }];
  }

  /** For a message from other code, which would quote a value exactly. */
  message(text: string): string {
    return hideExactly(
      text,
      this.secrets.filter((secret) => secret.text.length > SHORTEST),
    );
  }

  /** For text that was read off the screen, and may be misread. */
  screenText(text: string): string {
    const found = [...text.matchAll(WORD)];
    const words = found.map(([word]) => skeleton(word) || word);
    const legible = this.secrets.filter(({ whole }) => whole !== "");
    let [hidden, end] = ["", 0];
    for (let at = 0; at < found.length; at++) {
      const rest = words.slice(at);
      const length = Math.max(0, ...legible.map((secret) => echoLength(rest, secret)));
      if (length === 0) continue;
      hidden += text.slice(end, found[at].index) + MASK;
      at += length - 1;
      end = found[at].index + found[at][0].length;
    }
    const illegible = this.secrets.filter(({ whole }) => whole === "");
    return hideExactly(hidden + text.slice(end), illegible).replace(/•••(?:[^\p{L}\p{N}]*•••)+/gu, MASK);
  }

  /** A label is the page's own, so all that is hidden in it is a whole value that could be no ordinary word. */
  label(text: string): string {
    const unusual = this.secrets.filter((secret) => /[\d@]|\p{Lu}.* \p{Lu}/u.test(secret.text));
    return hideExactly(text, unusual);
  }
}

function hideExactly(text: string, secrets: MaskedValue[]): string {
  const longestFirst = secrets.toSorted((a, b) => b.text.length - a.text.length);
  return longestFirst.reduce((left, secret) => left.replaceAll(secret.text, MASK), text);
}
