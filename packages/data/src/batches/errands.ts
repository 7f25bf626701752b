// Gives a stored task one of the written instructions, which callers' own are more like than a template is.
import { join } from "node:path";
import { splitWords } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import type { TextModel } from "@gui-agent/model";
import type { Segment } from "@gui-agent/store";
import { grouped } from "../text/families.js";
import { linesIn, TEXT_FILES } from "../text/files.js";
import { type MarkedInstruction, parseMarkup } from "../text/markup.js";

const FILES = ["errands", "forms", "prose"];
const MOST_WORDS = 30;
/** With fewer keys, the instruction may be all that tells one form of a page from another. */
const LEAST_KEYS = 3;

/** What an instruction says of sending the form, if it says nothing else. */
function gistOf({ goals }: Pick<MarkedInstruction, "goals">): string[] {
  const verbs = new Set(goals.map(({ verb, target }) => (target ? "more" : verb)));
  return verbs.has("forbid") ? (verbs.size === 1 ? ["forbid"] : []) : verbs.size > 1 ? [] : [[...verbs][0] ?? "none"];
}

let written: Map<string, MarkedInstruction[]> | undefined;

/** A task whose instruction gives a value or names a control comes back as it is. */
export async function withWrittenErrand<Varied extends Segment & { submit?: boolean }>(
  segment: Varied,
  r: Random,
  text: TextModel,
): Promise<Varied> {
  const { task, mentions, steps, submit } = segment;
  const plain = mentions?.length === 0 && !task.instruction.includes('"') && task.fields.length >= LEAST_KEYS;
  const [gist] = plain ? gistOf({ goals: await text.goals(task.instruction) }) : [];
  const cited = steps.some(({ labels }) => labels?.roles.some(({ source }) => source && "from" in source));
  if (cited || (gist !== "submit" && gist !== "forbid" && submit === undefined) || !plain) return segment;
  written ??= grouped(
    FILES.flatMap((name) => linesIn(join(TEXT_FILES, "instructions"), name))
      .map(parseMarkup)
      .filter((line) => splitWords(line.text).length <= MOST_WORDS),
    gistOf,
  );
  // Where the request has its own word on sending, the instruction need have none.
  const lines = written.get(submit === undefined ? gist : r.of("submit|none")) ?? [];
  return { ...segment, task: { ...task, instruction: r.pick(lines).text } };
}
