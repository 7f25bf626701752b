// Cuts a multilingual unigram vocabulary down to the Latin pieces that matter most.
import { createTokenizer, fold, plainPhrase, SPECIAL_PIECES, type Vocabulary, WORD_START } from "@gui-agent/model";
import type { TextCorpus } from "./corpus.js";
import { parseMarkup } from "./markup.js";

/** What the tokenizer can meet: a word or its continuation, a number, or one sign. */
const USABLE = /^(▁?([a-zßæøœđ]+|\d+)|[^\p{L}\p{N}\p{So}]|[©✓✔✕])$/u;
/** Added to a piece's log-probability when pieces compete for a place. */
const BONUS = { letter: 100, used: 3, english: 2.5 };

/**
 * `rows` has the pretrained id of each piece that is kept. Of pieces that differ only in case and accents, the
 * commonest stands for all. `english` lists words that are worth a piece even if no training text has them.
 */
export function trimVocabulary(
  pretrained: Vocabulary,
  corpus: TextCorpus,
  english: string[],
  size: number,
): { vocabulary: Vocabulary; rows: number[] } {
  const folded = new Map<string, { piece: string; score: number; row: number; worth: number }>();
  for (const [row, [original, score]] of pretrained.entries()) {
    const piece = fold(original);
    if (USABLE.test(piece) && score > (folded.get(piece)?.score ?? Number.NEGATIVE_INFINITY))
      folded.set(piece, { piece, score: Number(score.toFixed(1)), row, worth: score });
  }
  const special = SPECIAL_PIECES.map((piece) => {
    return { piece, score: 0, row: pretrained.findIndex(([own]) => own === piece), worth: 0 };
  });
  const all = [...special, ...folded.values()];
  const tokenize = createTokenizer(all.map(({ piece, score }) => [piece, score]));
  const reward = (texts: string[], bonus: number) => {
    for (const id of new Set(texts.flatMap((text) => tokenize(text).flatMap(({ pieces }) => pieces))))
      all[id].worth += bonus;
  };
  const inTraining = <Item extends { split: string }>(items: Item[]) => items.filter(({ split }) => split === "train");
  const fields = inTraining(corpus.families).flatMap((family) => family.fields);
  const texts = [
    ...fields.flatMap(({ keys, labels }) => [...keys, ...labels].map(plainPhrase)),
    ...inTraining([...corpus.captions, ...corpus.lines]).map(({ text }) => text),
    ...inTraining(corpus.instructions).map(({ markup }) => parseMarkup(markup).text),
  ];
  reward(texts, BONUS.used);
  reward(english, BONUS.english);
  for (const one of all) if (one.piece.replace(WORD_START, "").length <= 1) one.worth += BONUS.letter;
  const kept = [...special, ...[...folded.values()].sort((a, b) => b.worth - a.worth)].slice(0, size);
  return { vocabulary: kept.map(({ piece, score }) => [piece, score]), rows: kept.map(({ row }) => row) };
}
