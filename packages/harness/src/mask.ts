// Keeps form values and copied spans out of any text that leaves the harness.
import { alike, fold, WORD, wordsOf } from "@gui-agent/form";

const MASK = "•••";
/** Shorter values turn up by chance inside the words of any message. */
const DISTINCTIVE = 4;

export class Mask {
  private readonly secrets: string[] = [];

  add(secret: string): void {
    if (secret.trim()) this.secrets.push(secret);
  }

  /** For a message from other code, which would quote a value exactly. */
  message(text: string): string {
    return this.exactly(text, DISTINCTIVE);
  }

  /** A page may have cut a value short or reformatted it, and the reader may have misread it, so this goes by words. */
  screenText(text: string): string {
    const known = [...new Set(this.secrets.flatMap(wordsOf))];
    const inside = (part: string, whole: string) => (part.length >= 3 || /^\d+$/.test(part)) && whole.includes(part);
    const gives = (word: string) =>
      known.some((secret) => inside(word, secret) || inside(secret, word) || alike(word, secret, 3));
    const byWords = text.replace(WORD, (word) => (gives(fold(word)) ? MASK : word));
    return this.exactly(byWords, 1, (secret) => wordsOf(secret).length === 0).replace(
      /•••(?:[^\p{L}\p{N}]*•••)+/gu,
      MASK,
    );
  }

  private exactly(text: string, minLength: number, wanted: (secret: string) => boolean = () => true): string {
    const secrets = this.secrets.filter((secret) => secret.length >= minLength && wanted(secret));
    return secrets.sort((a, b) => b.length - a.length).reduce((left, secret) => left.replaceAll(secret, MASK), text);
  }
}
