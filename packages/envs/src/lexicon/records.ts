// Kinds of record, each with the fields that belong together. Any word of a field may be its label, and any other its key.
import { BUSINESS_RECORDS } from "./business-records.js";
import type { Concept, Topic, ValueShape } from "./entries.js";
import { rows } from "./rows.js";
import { SOFTWARE_RECORDS } from "./software-records.js";

export type RecordKind = {
  topic: Topic;
  things: string[];
  /** What is done to such a thing. */
  verbs: string[];
  fields: { words: string[]; values: Concept["values"] }[];
  /** The words of each of its checkboxes. */
  flags: string[][];
};

/** A field ends in `#shape`, in `=option,option`, or in nothing if it takes a phrase. */
function fieldOf(cell: string[]): RecordKind["fields"][number] {
  const [words, sign, rest] = cell.join("|").split(/([#=])/);
  return { words: words.split("|"), values: sign === "=" ? rest.split(",") : ((rest ?? "phrase") as ValueShape) };
}

const isFlag = (cell: string[]): boolean => cell[cell.length - 1].endsWith("?");

// topic; things; verbs; then a cell for each field, and one that ends in "?" for each checkbox
export const RECORD_KINDS: RecordKind[] = rows(BUSINESS_RECORDS + SOFTWARE_RECORDS).map(
  ([[topic], things, verbs, ...cells]) => ({
    topic: topic as Topic,
    things,
    verbs,
    fields: cells.filter((cell) => !isFlag(cell)).map(fieldOf),
    flags: cells.filter(isFlag).map((cell) => cell.map((words) => words.replace("?", ""))),
  }),
);
