// Keeps what was typed out of the screen text that later replies list.
import { alike, skeleton, WORD } from "@gui-agent/form";

const MASK = "•••";
const REMEMBERED = 256;
/** Longer text is prose, whose every word would otherwise vanish from the labels around it. */
const FEW_WORDS = 8;
/** In letters: a word that short is hidden only as a whole, and a piece that long is never there by chance. */
const [SHORT_WORD, LONG_PIECE] = [4, 12];

/** Narrower than a task's `Mask`, which hides a few quotations: this goes over every label, for as long as a server runs. */
export class Secrets {
  private typed: { whole: string; words: string[] }[] = [];

  add(text: string): void {
    const all = text.match(WORD) ?? [];
    const words = all.length <= FEW_WORDS ? all : all.filter((word) => /\d/.test(word)).slice(0, REMEMBERED);
    this.typed = [...this.typed.slice(1 - REMEMBERED), { whole: skeleton(text), words: words.map(skeleton) }];
  }

  hide(text: string): string {
    const line = skeleton(text);
    const pieces = Array.from({ length: Math.floor(line.length / LONG_PIECE) }, (_, index) =>
      line.slice(index * LONG_PIECE, (index + 1) * LONG_PIECE),
    );
    const hidden = text.replace(WORD, (word) => (this.gives(skeleton(word)) ? MASK : word));
    const quotes = (whole: string) => pieces.some((piece) => whole.includes(piece));
    if (this.typed.some(({ whole }) => quotes(whole))) return MASK;
    return hidden.replace(/•••(?:[^\p{L}\p{N}]*•••)+/gu, MASK);
  }

  /** A page may cut a value short, or run it into other text. */
  private gives(word: string): boolean {
    const inside = (part: string, whole: string) => part.length > SHORT_WORD && whole.includes(part);
    return this.typed.some(({ words }) =>
      words.some((secret) => secret !== "" && (alike(word, secret, 5) || inside(word, secret) || inside(secret, word))),
    );
  }
}
