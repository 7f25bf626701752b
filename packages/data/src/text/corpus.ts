// Everything that the text model learns from and is measured on, each item with its split.
import { join } from "node:path";
import { WORDS } from "@gui-agent/envs";
import { CAPTION_ROLES, LINE_TRAITS } from "@gui-agent/model";
import { type Family, grouped, readFamilies, WRITTEN_SHARES, wording } from "./families.js";
import { linesIn, type Split, splitOf, TEXT_FILES, tableIn } from "./files.js";
import { parseMarkup } from "./markup.js";
import { readSavedForms } from "./saved-forms.js";

/** A caption with its roles, or a line with its traits. It has several where its writers differ. */
export type Classified = { text: string; classes: string[]; split: Split };

export type TextCorpus = {
  families: Family[];
  instructions: { markup: string; split: Split; copies: number }[];
  captions: Classified[];
  lines: Classified[];
};

function classified(rows: string[][][], known: readonly string[]): Classified[] {
  const items = rows.flatMap(([[name], texts]) => {
    if (name !== "none" && !known.includes(name)) throw new Error(`"${name}" is none of ${known.join(", ")}.`);
    return texts.map((text) => ({ text, name }));
  });
  return [...grouped(items, ({ text }) => [wording(text) || text])].map(([name, same]) => ({
    text: same[0].text,
    classes: same.map((item) => item.name),
    // Single words and words that many lists have are what screens show most, so none of them is held out.
    split: same.length > 1 || !same[0].text.includes(" ") ? "train" : splitOf(name, WRITTEN_SHARES),
  }));
}

const STRESSED_COPIES = 7;

/**
 * `forms` is a copy of the saved forms. Without it the corpus has only what is written in `folder`. The instructions of
 * the files whose names start with `stress` count several times.
 */
export async function readTextCorpus(
  forms?: string,
  folder: string = TEXT_FILES,
  stress?: string,
): Promise<TextCorpus> {
  const phrases = join(folder, "phrases");
  const stressed = new Set(stress === undefined ? [] : linesIn(join(folder, "instructions"), stress));
  if (stress !== undefined && stressed.size === 0) throw new Error(`No file of instructions starts with "${stress}".`);
  const lexiconLines = [
    [["error"], [...WORDS.errors.map((line) => line.replace("{}", "Name")), ...WORDS.errorTitles]],
    [["success"], WORDS.successes],
    [["none"], [...WORDS.hints, ...WORDS.sentences, ...WORDS.navigation, ...WORDS.headings]],
  ];
  return {
    families: readFamilies(folder, forms ? await readSavedForms(forms) : []),
    instructions: [...new Set(linesIn(join(folder, "instructions"), ""))].map((markup) => ({
      markup,
      copies: stressed.has(markup) ? STRESSED_COPIES : 1,
      split: splitOf(parseMarkup(markup).text, WRITTEN_SHARES),
    })),
    captions: classified(tableIn(phrases, "captions", 2), CAPTION_ROLES),
    lines: classified([...tableIn(phrases, "lines", 2), ...lexiconLines], LINE_TRAITS),
  };
}
