// The summary of a segment that datasets and statistics need. It has no form values. A pool is read one segment at a time.
import { type Action, encodeAction, MAX_FIELDS, spanText } from "@gui-agent/actions";
import type { Pool, PoolEntry, Segment } from "@gui-agent/store";
import { keyFrom } from "@gui-agent/store";

export const MIN_CONFIDENCE = 0.5;
const LONGEST_PAUSE_MS = 30_000;
const MOST_PARTS = 50;
/** Fewer characters than this turn up by chance. */
const SHORT_VALUE = 4;

export type Outline = Pick<Segment, "id" | "source" | "app" | "confidence" | "labelledBy"> & {
  instruction: string;
  keys: string[];
  /** The steps that have a right action. `name` tells kinds of click, and keys, apart. */
  steps: { step: number; kind: Action["kind"]; name: string; tokens: string[] }[];
};

export type SegmentFilter = {
  source?: Segment["source"];
  /** A window class, or a family of generated pages, in any letter case. */
  app?: string;
  /** Ids of segments. */
  only?: string[];
};

export function select(pool: Pool, { source, app, only }: SegmentFilter): PoolEntry[] {
  const ids = only && new Set(only);
  return pool
    .list({ source })
    .filter(
      (entry) => (app === undefined || entry.app.toLowerCase() === app.toLowerCase()) && (ids?.has(entry.id) ?? true),
    );
}

export const isInstructed = ({ source, confidence, instruction }: Outline): boolean =>
  source !== "specimen" && confidence >= MIN_CONFIDENCE && instruction.trim() !== "";

const rightAction = ({ labels, action }: Segment["steps"][number]): Action | undefined =>
  labels ? labels.right[0]?.action : action;

/** A recording's keys are made from labels, which may repeat what was typed: a search, then a tick beside its result. */
export function keysWithoutValues({ source, task: { fields } }: Segment): string[] {
  if (source !== "recording") return fields.map(({ key }) => key);
  const values = fields
    // A stand-in such as "[email]" is no value.
    .flatMap(({ value }) =>
      typeof value === "boolean" || /^\[.*\]$/.test(String(value)) ? [] : keyFrom(String(value)),
    )
    .filter((words) => words.length >= SHORT_VALUE)
    .sort((a, b) => b.length - a.length);
  return fields.map(({ key }) =>
    values.reduce((rest, words) => rest.replace(new RegExp(`(?<=^|_)${words}(?=_|$)`, "gu"), "value"), key),
  );
}

/** `text` with each of the segment's values replaced by its key in braces. */
export function withoutValues(text: string, segment: Segment): string {
  const { task, steps, mentions = [] } = segment;
  const spans = [
    ...mentions.filter(({ role }) => role === "value"),
    ...steps.map(rightAction).filter((action) => action?.kind === "copy"),
  ];
  const keys = keysWithoutValues(segment);
  const values = [
    ...task.fields.flatMap(({ value }, field) => (typeof value === "boolean" ? [] : [[String(value), keys[field]]])),
    ...spans.map(({ from, to }) => [spanText(task.instruction, from, to), "value"]),
  ]
    .map(([value, key]) => ({ value: value.trim(), key }))
    .filter(({ value }) => value !== "" && text.toLowerCase().includes(value.toLowerCase()))
    .sort((a, b) => b.value.length - a.value.length);
  if (values.length === 0) return text;
  const groups = values.map(({ value }) => {
    const literal = value.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    // A short value is also found inside other words.
    return value.length < SHORT_VALUE ? `(?<![\\p{L}\\p{N}])(${literal})(?![\\p{L}\\p{N}])` : `(${literal})`;
  });
  return text.replace(
    new RegExp(groups.join("|"), "giu"),
    (_, ...found: unknown[]) => `{${values[found.findIndex((group) => group !== undefined)].key}}`,
  );
}

function nameOf(action: Action): string {
  if (action.kind === "click") return `click ${action.how}`;
  return action.kind === "key" ? `key ${action.key}` : action.kind;
}

function tokensOf(action: Action, id: string, step: number): string[] {
  // Free text is a value, and its tokens are one language model's.
  if (action.kind === "write") return ["TYPE_START", "TEXT", "TYPE_END"];
  try {
    return encodeAction(action);
  } catch (cause) {
    throw new Error(`Step ${step} of segment ${JSON.stringify(id)} has no tokens: ${(cause as Error).message}`, {
      cause,
    });
  }
}

function outlineOf(segment: Segment, warn: (message: string) => void): Outline {
  const { id, source, app, confidence, labelledBy, task } = segment;
  const crowded = source === "recording" && task.fields.length > MAX_FIELDS;
  if (crowded)
    warn(`Segment ${JSON.stringify(id)} has ${task.fields.length} fields; fills past ${MAX_FIELDS} are left out.`);
  const steps = segment.steps.flatMap((stored, step) => {
    const action = rightAction(stored);
    if (!action || (crowded && action.kind === "fill" && action.field >= MAX_FIELDS)) return [];
    return [{ step, kind: action.kind, name: nameOf(action), tokens: tokensOf(action, id, step) }];
  });
  const [instruction, keys] = [withoutValues(task.instruction, segment), keysWithoutValues(segment)];
  return { id, source, app, confidence, labelledBy, instruction, keys, steps };
}

/** A segment that cannot be read is named in a warning, and the others go on. */
export function* readable(pool: Pool, entries: PoolEntry[], warn: (message: string) => void): Generator<Segment> {
  for (const { id } of entries) {
    let segment: Segment;
    try {
      segment = pool.read(id);
    } catch (error) {
      warn(`Left out: ${(error as Error).message}`);
      continue;
    }
    yield segment;
  }
}

function goesOn(before: Segment, after: Segment): boolean {
  const pause = (after.recordedAt ?? 0) - (before.recordedAt ?? 0) - (before.durationMs ?? 0);
  const alike = before.app === after.app && before.task.instruction === after.task.instruction;
  return alike && pause >= 0 && pause < LONGEST_PAUSE_MS;
}

/**
 * Idleness ends a segment, so a slow program or a person's thought cuts a task in parts. A marker at the end of the last
 * part shows that the earlier ones were not finished, and their DONE is left out.
 */
export function* outlines(pool: Pool, entries: PoolEntry[], warn: (message: string) => void): Generator<Outline> {
  let parts: Outline[] = [];
  let last: Segment | undefined;
  for (const segment of readable(pool, entries, warn)) {
    if (!last || !goesOn(last, segment) || parts.length === MOST_PARTS) yield* parts.splice(0);
    if (segment.end === "marker")
      parts = parts.map((part) => ({ ...part, steps: part.steps.filter(({ kind }) => kind !== "done") }));
    parts.push(outlineOf(segment, warn));
    if (segment.end !== "idle") yield* parts.splice(0);
    last = segment;
  }
  yield* parts;
}
