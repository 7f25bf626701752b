// The phrases that the policy's text encoder is distilled on. All come from sources that are for training.
import { Random, seedOf } from "@gui-agent/common";
import { generatePage } from "@gui-agent/envs";
import { encoderText, keyWords, slotsOf } from "@gui-agent/model";
import type { HTMLElement, Node } from "node-html-parser";
import { readTextCorpus } from "../text/corpus.js";
import { parseMarkup } from "../text/markup.js";
import { abbreviated, misread } from "../text/noise.js";
import { FORM_SOURCES, mapSavedPages } from "../text/saved-forms.js";

/** The teachers take most of the time, so each kind of phrase is limited to this many. */
const MOST = { written: 18_000, clauses: 5000, fields: 12_000, lines: 7000, generated: 14_000, noisy: 6000 };
const GENERATED_PAGES = 2000;
/** The other source of saved forms is the development split of sampled tasks. */
const TRAINING_FORMS = FORM_SOURCES.filter(({ repository }) => !repository.startsWith("duckduckgo/"));

const textsIn = (node: Node): string[] =>
  node.nodeType !== 1
    ? [node.text]
    : /^(SCRIPT|STYLE)$/.test((node as HTMLElement).tagName)
      ? []
      : node.childNodes.flatMap(textsIn);

const linesOf = (page: HTMLElement): string[] => [
  ...textsIn(page),
  ...page.querySelectorAll("input, textarea").flatMap((control) => {
    const isButton = /^(submit|button|reset)$/i.test(control.getAttribute("type") ?? "");
    return control.getAttribute(isButton ? "value" : "placeholder") ?? [];
  }),
];

function slotTexts(instruction: string): string[] {
  const { names, clauses } = slotsOf({ instruction, fields: [] });
  return [...names, ...clauses];
}

/** Each group is a page or a list. Gives the phrases that the most groups have, each with how many do. */
function commonest(groups: string[][], count: number): [string, number][] {
  const counts = new Map<string, number>();
  for (const group of groups)
    for (const phrase of new Set(group.map((text) => encoderText(text.replace(/\s+/g, " ").trim()))))
      if (phrase && !/(?!\p{sc=Latin})\p{L}|\ufffd/u.test(phrase)) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  const shuffled = new Random(seedOf("phrases", count)).shuffle([...counts]);
  return shuffled.sort((a, b) => b[1] - a[1]).slice(0, count);
}

/** Each phrase with how often it was met. `forms` is a copy of the saved forms, and `size` the share of the usual number. */
export async function encoderPhrases(forms: string, size = 1): Promise<Map<string, number>> {
  const { parse } = await import("node-html-parser");
  const scaled = (count: number) => Math.ceil(count * size);
  const inTraining = <Item extends { split: string }>(items: Item[]) => items.filter(({ split }) => split === "train");
  const { families, instructions, captions, lines } = await readTextCorpus();
  const saved = await mapSavedPages(forms, TRAINING_FORMS, (page, { fields }) => ({
    fields: fields.flatMap(({ label, name = "" }) => [label, name]),
    lines: linesOf(page),
  }));
  const generated = Array.from({ length: scaled(GENERATED_PAGES) }, (_, seed) => {
    const { html, task } = generatePage(seed);
    return [...linesOf(parse(html)), ...slotTexts(task.instruction), ...task.fields.map(({ key }) => keyWords(key))];
  });
  const written = [
    ...inTraining(families).map(({ fields }) =>
      fields.flatMap(({ keys, labels }) => [...keys.map(keyWords), ...labels]),
    ),
    ...inTraining([...captions, ...lines]).map(({ text }) => [text]),
  ];
  const clauses = inTraining(instructions).map(({ markup }) => slotTexts(parseMarkup(markup).text));
  const kinds = {
    written,
    clauses,
    generated,
    fields: saved.map((one) => one.fields),
    lines: saved.map((one) => one.lines),
  };
  const clean = Object.entries(kinds).flatMap(([kind, groups]) =>
    commonest(groups, scaled(MOST[kind as keyof typeof kinds])),
  );
  const random = new Random(seedOf("noisy phrases"));
  const noisy = random
    .sample(
      clean.map(([phrase]) => phrase).filter((phrase) => phrase.length < 24),
      scaled(MOST.noisy),
    )
    .map((phrase): [string, number] => [encoderText(random.pick([misread, misread, abbreviated])(phrase, random)), 1]);
  const counts = new Map<string, number>();
  for (const [phrase, count] of [...clean, ...noisy]) counts.set(phrase, (counts.get(phrase) ?? 0) + count);
  return counts;
}
