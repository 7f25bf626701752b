// The task on a widget form: which rows it asks for and in what words, and now and then something that the form lacks.
import type { Task } from "@gui-agent/actions";
import { Random, seedOf } from "@gui-agent/common";
import type { Segment, Source } from "@gui-agent/store";
import { bare } from "../forms/expert.js";
import type { Request } from "../forms/form.js";
import { overlaps, sharesTopic } from "../generated/subjects.js";
import { capital, inventValue } from "../generated/text.js";
import { CONCEPTS, WORDS } from "../lexicon/index.js";
import { keyWords } from "../sampling/meaning.js";
import type { Question } from "../sampling/questions.js";
import { wordTask } from "../sampling/wording.js";
import { addErrors, type FormOptions, type InventedForm, inventForm } from "./form.js";
import type { Asking } from "./rows.js";
import type { Goal, WidgetPlan } from "./spec.js";

export type WidgetTask = Pick<InventedForm, "library" | "form"> &
  Pick<Segment, "aliases" | "mentions"> & { task: Task; request: Request; plan: WidgetPlan };

const SUBMIT = "submit";

function questionOf({ row, keys, given: [given] }: Asking, all: Asking[]): Question {
  const own = keyWords(row.label);
  const rivals = all.filter((other) => other.row !== row).flatMap((other) => [other.row.label, ...other.keys]);
  const taken = new Set([own, ...rivals].map(bare));
  const choices = ["select", "multiple", "radio"].includes(row.kind) ? {} : undefined;
  return {
    field: { id: row.id, kind: "text", labels: [row.label], value: "", choices },
    meaning: { own, keys },
    label: own,
    apart: keys.filter((key) => !taken.has(bare(key))),
    given,
    wanted: given,
  };
}

function chooseRows(r: Random, askings: Asking[]): Asking[] {
  const share = r.pick([1, 0.8, 0.6, 0.4]);
  const chosen = askings.filter(({ row }) =>
    r.chance(typeof row.value === "boolean" ? 0.6 : row.kind === "text" ? share : Math.max(share, 0.55)),
  );
  const needed = (one: Asking) => chosen.includes(one) || chosen.some(({ row }) => row.parent?.id === one.row.id);
  return chosen.length > 0 ? askings.filter(needed) : askings.slice(0, 1);
}

/** A value for which no row would do. */
function absentRow(r: Random, { concepts, askings }: InventedForm): Asking {
  const labels = askings.map(({ row }) => row.label.toLowerCase()).join(" ");
  const others = CONCEPTS.filter((one) => !concepts.some((own) => overlaps(one, own)) && !labels.includes(one.keys[0]));
  const far = others.filter((one) => !concepts.some((own) => sharesTopic(one, own)));
  const {
    labels: [label],
    keys,
    values,
  } = r.early(far.length > 0 && r.chance(0.5) ? far : others);
  const want = inventValue(r, values);
  return { row: { id: "absent", kind: "text", label, value: "", options: [] }, keys, given: [want], want };
}

/** The list's first wanted option is taken off it. The expert comes to that list first, and so changes nothing. */
function withBarrenList(r: Random, asked: Asking[]): Asking[] | undefined {
  const at = asked.findIndex(({ row }) => (row.kind === "select" || row.kind === "multiple") && !row.parent);
  if (at < 0) return undefined;
  const {
    row,
    given: [own],
  } = asked[at];
  const value = row.options.length > 3 ? String(own) : `${capital(r.pick(WORDS.common))} ${r.pick(WORDS.common)}`;
  row.options = row.options.filter((one) => one !== value);
  return [{ ...asked[at], given: [value], want: row.kind === "multiple" ? [value] : value }, ...asked.slice(at + 1)];
}

export function inventTask(seed: number, options: FormOptions = {}): WidgetTask {
  const [r, invented] = [new Random(seedOf("widget task", seed)), inventForm(seed, options)];
  const { library, form, askings } = invented;
  let asked = chooseRows(r, askings);
  if (r.chance(0.08)) addErrors(r, asked, 0.5);
  const impossible = r.chance(0.1);
  const barren = impossible && r.chance(0.7) ? withBarrenList(r, asked) : undefined;
  asked = barren ?? (impossible ? [...asked, absentRow(r, invented)] : asked);
  const button = r.chance(0.07) ? undefined : { id: SUBMIT, caption: form.submit, submits: true };
  const errand = { asked: asked.map((one) => questionOf(one, askings)), button, contested: false };
  let worded = wordTask(r, errand);
  while (!worded) worded = wordTask(r, errand);

  // Each item of an array is a field of its own, so the fields after it move along.
  const sourceOf = (id: string) => worded.plan.goals.find(({ ids }) => ids[0] === id)?.sources[0];
  const givenIn = (field: number) =>
    asked.find(({ row }) => (sourceOf(row.id) as { field?: number }).field === field)?.given ?? [];
  const items = worded.task.fields.flatMap(({ key }, field) => givenIn(field).map((value) => ({ key, value, field })));
  const goals = asked.map(({ row, given, want }): Goal => {
    const source = sourceOf(row.id) as Source;
    const sources =
      "field" in source ? items.flatMap(({ field }, at) => (field === source.field ? [{ field: at }] : [])) : [source];
    // An instruction names only the first of several values.
    return {
      row: row.id,
      sources,
      given: given.slice(0, sources.length).map(String),
      want: Array.isArray(want) ? want.slice(0, sources.length) : want,
    };
  });
  const { instruction, fields } = worded.task;
  const form_data = Object.fromEntries(
    fields.map(({ key, value }, at) => [key, givenIn(at).length > 1 ? givenIn(at).map(String) : value]),
  );
  return {
    library,
    form,
    task: { instruction, fields: items.map(({ key, value }) => ({ key, value })) },
    request: { instruction, form_data },
    // The items of an array must keep one key, which aliases that are drawn for each field would not.
    aliases: items.length === fields.length ? worded.aliases : undefined,
    mentions: worded.mentions,
    plan: {
      goals,
      submit: button && { source: sourceOf(SUBMIT) },
      lacks: barren ? "option" : impossible ? "field" : undefined,
      typesFirst: r.chance(0.6),
    },
  };
}
