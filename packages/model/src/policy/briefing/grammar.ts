// What the words around a mention say of it: whether it is the thing to act on or only a place, and what kind of thing.
import type { Word } from "@gui-agent/actions";
import { isEntry, type Region } from "../../scene.js";
import { isDrawn, type Mention } from "./mentions.js";
import type { Row } from "./rows.js";

const ARTICLE = /^(the|an?|its|this|that|my|["'“‘])$/i;
const PLACING = /^(in|inside|of|at|from|under|below|above|beside|near|for|within|after|next)$/i;
const CLAUSE_END = /^([.,:;>→]|and|then)$/i;
/** In words: how far before its noun a preposition may be. */
const REACH = 4;

const KIND_NOUNS: [RegExp, (region: Region) => boolean][] = [
  [/^(tab|menu)$/i, ({ kind }) => kind === "tab"],
  [/^button$/i, (region) => region.kind === "button" || isDrawn(region)],
  [/^link$/i, ({ kind }) => kind === "link"],
  [/^(icon|symbol)$/i, isDrawn],
  [/^(box|field|dropdown)$/i, ({ kind }) => isEntry(kind) || kind === "checkbox"],
];

export function grammarRow(words: Word[], mention: Mention | undefined, region: Region): Row {
  if (!mention) return [0, 0, 0, 0];
  const texts = words.map(({ text }) => text);
  const start = texts.findLastIndex((text, at) => at < mention.from && CLAUSE_END.test(text)) + 1;
  const before = texts.slice(start, mention.from).filter((text) => !ARTICLE.test(text));
  const noun = texts.slice(mention.to + 1).find((text) => /\p{L}/u.test(text) || CLAUSE_END.test(text)) ?? "";
  const agrees = KIND_NOUNS.find(([pattern]) => pattern.test(noun))?.[1](region);
  return [
    before.slice(-REACH).some((text) => PLACING.test(text)),
    before.length === 1 || (before.length <= REACH && /^(click|on|to)$/i.test(before.at(-1) ?? "")),
    agrees === true,
    agrees === false,
  ];
}
