// The secrets of one segment: each gets one stand-in, and is recognised wherever else it shows, even misread or in part.

import { align, editDistance, foldLetters, LETTER } from "@gui-agent/form";
import type { Withheld } from "@gui-agent/store";
import { findSecrets, joined, type TextContext, type TextSpan } from "./patterns.js";

export type Secret = { why: Withheld["why"]; standIn: string; text: string; folded: string };
export type SecretMatch = TextSpan & { secret: Secret };

const GRAM = 4;
/** Fewer characters than this turn up by chance. */
const MIN_MATCH_LENGTH = 6;
/** A stretch of a secret this long gives too much of it away. */
const REVEALING_LENGTH = 10;
/** Bounds the cost of aligning. No line on a screen holds more. */
const LONGEST = 512;

const gramsOf = (folded: string): string[] =>
  Array.from({ length: Math.max(0, folded.length - GRAM + 1) }, (_, at) => folded.slice(at, at + GRAM));

/** Parts of an address or a password are ordinary names and words, so most of it must be there. */
function requiredScore({ why, folded }: Secret): number {
  const wordy = why === "email" || why === "password" || why === "unknown";
  return Math.max(MIN_MATCH_LENGTH, wordy ? 0.75 * folded.length : Math.min(REVEALING_LENGTH, 0.7 * folded.length));
}

export class KnownSecrets {
  private readonly secrets = new Map<string, Secret>();
  private readonly byGram = new Map<string, Set<Secret>>();
  private readonly counts = new Map<string, number>();
  private readonly typed: Secret[] = [];

  /** A reading that is close to a known secret is taken for that one. Typed text is exact. */
  note(text: string, why: Secret["why"], typed: boolean): Secret {
    const folded = foldLetters(text);
    const known = this.secrets.get(folded || text) ?? (typed ? undefined : this.closest(folded));
    if (known) return known;
    const name = why === "unknown" ? "hidden" : why;
    const count = (this.counts.get(name) ?? 0) + 1;
    const secret = {
      why,
      standIn: count > 1 ? `[${name} ${count}]` : `[${name}]`,
      text,
      folded: folded.slice(0, LONGEST),
    };
    this.counts.set(name, count);
    this.secrets.set(folded || text, secret);
    if (typed) this.typed.push(secret);
    for (const gram of gramsOf(secret.folded)) this.byGram.set(gram, (this.byGram.get(gram) ?? new Set()).add(secret));
    return secret;
  }

  /** Secrets that the text shows by itself. They are noted. With `across`, only those that span that place count. */
  discover(text: string, setting: TextContext = {}, across?: number): SecretMatch[] {
    const spans = ({ start, end }: TextSpan) => across === undefined || (start < across && end > across + 1);
    return findSecrets(text, setting)
      .filter(spans)
      .map(({ start, end, kind }) => ({
        start,
        end,
        secret: this.note(text.slice(start, end), kind, !setting.misread),
      }));
  }

  /** Secrets that were noted before. In text that was read, a part or a near miss is enough. */
  recognise(text: string, misread: boolean): SecretMatch[] {
    const letters = [...text.matchAll(LETTER)];
    const folded = foldLetters(text);
    const findings: SecretMatch[] = [];
    for (const secret of this.sharing(folded)) {
      const enough = misread ? requiredScore(secret) : Math.max(MIN_MATCH_LENGTH, secret.folded.length);
      for (let rest = folded; ; ) {
        const { score, start, end } = align(rest, secret.folded);
        if (score < enough) break;
        findings.push({
          start: letters[start].index,
          end: letters[end - 1].index + letters[end - 1][0].length,
          secret,
        });
        rest = rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end);
      }
    }
    return joined(findings);
  }

  /** The typed secret that a whole line is the beginning of. */
  begunBy(line: string): Secret | undefined {
    const [text, folded] = [line.replace(/\|$/, "").trim(), foldLetters(line)];
    if (folded.length < GRAM) return undefined;
    // "Jane Doe" is a name, not the start of jane.doe@example.com.
    return this.typed.find((secret) =>
      secret.why === "email" ? secret.text.startsWith(text) : secret.folded.startsWith(folded),
    );
  }

  private sharing(folded: string): Set<Secret> {
    return new Set(gramsOf(folded).flatMap((gram) => [...(this.byGram.get(gram) ?? [])]));
  }

  private closest(folded: string): Secret | undefined {
    const near = [...this.sharing(folded)].map((secret) => ({ secret, edits: editDistance(folded, secret.folded) }));
    return near.filter(({ edits }) => edits <= folded.length / 5).sort((a, b) => a.edits - b.edits)[0]?.secret;
  }
}

/** `findings` are in order and apart. */
export function replaced(text: string, findings: SecretMatch[]): string {
  const parts = findings.map(({ start, secret }, at) => text.slice(findings[at - 1]?.end ?? 0, start) + secret.standIn);
  return parts.join("") + text.slice(findings.at(-1)?.end ?? 0);
}
