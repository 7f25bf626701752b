// One seed, one form: a library, its look, and rows in the wording and order of the lexicon.
import { Random, seedOf } from "@gui-agent/common";
import { bare } from "../forms/expert.js";
import { chooseConcepts, chooseSubject, conceptOf, overlaps, sharesTopic } from "../generated/subjects.js";
import { sentence } from "../generated/text.js";
import { fontFamily } from "../generated/theme.js";
import { CONCEPTS, CONSENTS, type Concept, TRANSLATIONS, WORDS } from "../lexicon/index.js";
import { LIBRARIES, type Library, type LibraryName } from "./libraries.js";
import { type Asking, RowMaker } from "./rows.js";
import type { Look, WidgetForm } from "./spec.js";

export type FormOptions = {
  /** Where the files are that a task may attach. Without it no form has a file input. */
  files?: string;
  /** In place of the seed's own. */
  library?: LibraryName;
};

export type InventedForm = { library: LibraryName; form: WidgetForm; askings: Asking[]; concepts: Concept[] };

const ACCENTS = "#1677ff|#1976d2|#409eff|#0d6efd|#6f42c1|#00897b|#2e7d32|#c2185b|#e65100|#3f51b5|#37474f";
const FLOATING = ["text", "area", "select", "multiple", "suggest", "tags", "calendar"];
/** The concepts that widgets are for. */
const WIDGETED = CONCEPTS.filter(
  ({ values }) => Array.isArray(values) || ["date", "city", "sentence"].includes(values),
);

export function libraryOf(seed: number): LibraryName {
  const shares = Object.entries(LIBRARIES).map(([name, { share }]) => [name, share]);
  return new Random(seedOf("library", seed)).weighted(Object.fromEntries(shares) as Record<LibraryName, number>);
}

function lookOf(r: Random, library: Library): Look {
  const labels = r.weighted({ above: 50, beside: 30, placeholder: 6, floating: library.floats ? 300 : 0 });
  const columns = labels !== "beside" && r.chance(0.25) ? 2 : 1;
  return {
    ...library.theme(r),
    size: r.pick([0, 1, 1, 1, 2]),
    accent: r.of(ACCENTS),
    font: r.chance(0.4) ? fontFamily(r) : undefined,
    labels,
    frame: r.weighted({ page: 35, card: 25, pane: 12, dialog: 28 }),
    columns,
    width: columns === 2 || labels === "beside" ? r.int(640, 860) : r.int(480, 720),
    seed: r.int(0, 2 ** 30),
  };
}

/** A form's own questions, with a few among them that call for a widget. */
function withWidgets(r: Random, usual: Concept[], topics: Pick<Concept, "topics">): Concept[] {
  const concepts = [...usual];
  const related = WIDGETED.filter((one) => sharesTopic(one, topics));
  const dates = WIDGETED.filter(({ values }) => values === "date");
  for (const more of r.times(1, 3, () =>
    r.early(r.chance(0.35) ? dates : related.length > 0 && r.chance(0.6) ? related : WIDGETED),
  ))
    if (!concepts.some((other) => overlaps(other, more))) concepts.splice(r.int(0, concepts.length), 0, more);
  return concepts;
}

function dress(r: Random, { row }: Asking, { labels }: Look, english: boolean): void {
  const entered = FLOATING.includes(row.kind) || row.kind === "date";
  row.floats = labels === "floating" && FLOATING.includes(row.kind);
  if (labels === "placeholder" && entered && row.value === "" && !row.format && !row.parent)
    row.placeholder = row.label;
  row.placeholder ||= undefined;
  row.required = entered && r.chance(0.25);
  if (english && r.chance(0.12)) row.hint ??= r.pick(WORDS.hints);
}

export function inventForm(seed: number, { files, library = libraryOf(seed) }: FormOptions = {}): InventedForm {
  const r = new Random(seedOf("widgets", seed));
  const own: Library = LIBRARIES[library];
  const [look, subject] = [lookOf(r, own), chooseSubject(r)];
  const language = r.chance(0.14) ? r.pick(TRANSLATIONS) : undefined;
  const scrolls = look.frame === "dialog" || look.frame === "pane";
  const concepts = language
    ? Object.keys(language.labels)
        .filter((id) => id === "city" || r.chance(0.5))
        .map(conceptOf)
    : withWidgets(r, chooseConcepts(r, subject, r.int(scrolls ? 3 : 1, 6)), subject);
  const maker = new RowMaker(r, own.lacks, language);
  const rows = concepts.map((concept) => maker.of(concept));
  if (!language) {
    const insert = (asking: Asking) => rows.splice(r.int(Math.min(1, rows.length), rows.length), 0, asking);
    if (!own.lacks.includes("tags") && r.chance(0.2)) insert(maker.tags());
    if (r.chance(0.1)) insert(maker.code());
    if (files && r.chance(0.16)) insert(maker.file(files));
    const parent = rows.find(({ row }) => row.kind === "select" && row.value === "");
    if (parent && r.chance(0.3)) rows.splice(rows.indexOf(parent) + 1, 0, maker.dependent(parent));
    const flags = subject.flags.length > 0 ? subject.flags : CONSENTS.filter((one) => sharesTopic(one, subject));
    rows.push(...r.sample(flags, r.pick([0, 0, 1, 1, 2, 3])).map((flag) => maker.tick(flag)));
  }
  const askings = rows.filter((one, at) => rows.findIndex(({ row }) => bare(row.label) === bare(one.row.label)) === at);
  for (const asking of askings) dress(r, asking, look, !language);
  const submit = language?.submit ?? r.early(r.chance(0.7) ? subject.submits : WORDS.genericSubmits);
  const confirms =
    !language && look.frame !== "dialog" && /^(save|submit|send|create|add|update|apply)\b/i.test(submit);
  const verb = submit.split(" ")[0].toLowerCase();
  const form: WidgetForm = {
    look,
    title: language?.title ?? r.pick(subject.titles),
    rows: askings.map(({ row }) => row),
    submit,
    cancel: r.maybe(language ? 0 : scrolls ? 0.85 : 0.35, r.of("Cancel|Cancel|Back|Discard")),
    question: r.maybe(
      confirms ? 0.25 : 0,
      r
        .of("Are you sure you want to # this?|Do you really want to # it now?|Ready to # these details?")
        .replace("#", verb),
    ),
    thanks: r.pick(WORDS.successes),
    links: r.sample(WORDS.navigation, r.int(2, 6)),
    paragraphs: r.times(3, 12, () => r.times(1, 4, () => sentence(r)).join(" ")),
  };
  return { library, form, askings, concepts };
}

/** Shows that the form was refused once. */
export function addErrors(r: Random, askings: Asking[], share: number): void {
  for (const { row } of askings)
    if (FLOATING.includes(row.kind) && r.chance(share))
      row.error = r.pick(WORDS.errors).replace("{}", row.label.replace(/\?$/, ""));
}
