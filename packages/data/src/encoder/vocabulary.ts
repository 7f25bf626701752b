// The text encoder's vocabulary: the text model's pieces, and whole words that those would split.
import { createTokenizer, type Vocabulary, WORD_START } from "@gui-agent/model";

/** A word that fewer phrases have is likely a misreading or a name. */
const FEWEST_USES = 3;

/**
 * A pooled table cannot work out a word's meaning from its pieces as a transformer does, so common words get a row of
 * their own. `english` lists words from the commonest.
 */
export function withWholeWords(pieces: Vocabulary, phrases: string[], english: string[], size: number): Vocabulary {
  const tokenize = createTokenizer(pieces);
  const uses = new Map<string, number>();
  for (const phrase of phrases)
    for (const { folded } of tokenize(phrase)) uses.set(folded, (uses.get(folded) ?? 0) + 1);
  const used = [...uses].filter(([, count]) => count >= FEWEST_USES).sort((a, b) => b[1] - a[1]);
  const known = new Set(pieces.map(([piece]) => piece));
  const words = [...new Set([...used.map(([word]) => word), ...english])]
    .filter((word) => /^[a-z]{3,15}$/.test(word) && !known.has(WORD_START + word))
    .slice(0, Math.max(0, size - pieces.length));
  // Each is a little likelier than its pieces together, so that other words are split as before.
  const scoreOf = (word: string) => tokenize(word)[0].pieces.reduce((sum, id) => sum + pieces[id][1], 0.1);
  return [...pieces, ...words.map((word): Vocabulary[0] => [WORD_START + word, Number(scoreOf(word).toFixed(1))])];
}
