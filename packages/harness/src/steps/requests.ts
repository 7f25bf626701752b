// The requests of the single-step tools: their schemas and their limits.
import { z } from "zod";
import { CHORD_FORM, parseChord } from "../executor/chords.js";
import { DEFAULT_TIMEOUT_S, RequestError } from "../request.js";

export const STEP_LIMITS = { steps: 32, textBytes: 8192, holdMs: 10_000, notches: 50, elements: 256, strip: 9 };

/** Zod's own message would quote the key, and a caller may have put anything there. */
const strict = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: ({ code }) => (code === "unrecognized_keys" ? `takes only ${Object.keys(shape).join(", ")}` : undefined),
  });

const pixels = z.int().min(-65_536).max(65_536);
const point = strict({ x: pixels, y: pixels });
const words = z.string().max(300).regex(/\S/, "is empty");
const seconds = z.number().positive().max(DEFAULT_TIMEOUT_S);
const frame = z.int().min(1).max(1e9);

const confinement = {
  window: z.int().min(0).max(0xffffffff).optional().describe("Only this window: an id from the desktop tool."),
  monitor: words.optional().describe("Only this monitor: a name from the desktop tool."),
  region: strict({ x: pixels, y: pixels, w: pixels.min(1), h: pixels.min(1) })
    .optional()
    .describe("Only this part of the screen."),
};

export const findSchema = strict({
  query: words.optional().describe('One thing, named as a person would: "the Save button", "the second Delete".'),
  text: words.optional().describe("Text to list every match of."),
  limit: z.int().min(1).max(STEP_LIMITS.elements).default(60).describe("The most matches or elements to list."),
  ...confinement,
}).refine(({ query, text }) => query === undefined || text === undefined, "takes query or text, not both");

export const lookSchema = strict({
  overlay: z
    .enum(["marks", "grid"])
    .optional()
    .describe("marks: number each control, for act. grid: lines labelled with their screen coordinates."),
  zoom: z.number().min(1).max(8).default(1).describe("Magnify by this much. Give a small region with it."),
  ...confinement,
});

const target = z.union([point, strict({ mark: z.int().min(1).max(1000) }), strict({ query: words })], {
  error: "must be {x, y}, {mark} or {query}",
});
export type StepTarget = z.output<typeof target>;

const expectation = strict({
  changed: z.boolean().optional().describe("The step changes the screen, or with false does not."),
  appears: words.optional().describe("This text is then on the screen."),
  gone: words.optional().describe("This text is then not."),
  within_s: seconds.default(3),
}).refine(({ within_s: _, ...all }) => Object.keys(all).length > 0, "needs changed, appears or gone");
export type Expectation = z.output<typeof expectation>;

const parts = {
  at: target.describe("A point, a mark of the frame in marks, or a thing to find. For a drag, its start."),
  to: target.describe("Where a drag ends."),
  by: point.describe("Pixels to move the pointer, or notches to scroll. Positive is right and down."),
  button: z.enum(["left", "middle", "right"]),
  count: z.int().min(1).max(20).describe("Clicks, up to 3, or presses of a key."),
  modifier: z.enum(["ctrl", "shift"]).describe("Held during a click."),
  text: z
    .string()
    .refine((text) => Buffer.byteLength(text) <= STEP_LIMITS.textBytes, "is over the limit of 8 KB")
    .refine((text) => !/[^\P{Cc}\t\r\n]|\p{Cs}/u.test(text), "holds a control character or half of a surrogate pair")
    .describe("Typed where the focus is. Up to 8 KB."),
  replace: z.boolean().describe("Replace what the field holds."),
  multiline: z.boolean().describe("Type line breaks as Shift+Enter. Otherwise they become spaces, as tabs do."),
  key: z.string().max(40).describe('A key or a chord: "enter", "page_down", "ctrl+shift+z".'),
  ms: z.int().min(1).max(STEP_LIMITS.holdMs).describe("How long to hold or wait."),
  expect: expectation.describe("The list stops here unless this comes true."),
};

const { at, to, by, button, count, modifier, text, replace, multiline, key, ms } = parts;
const chord = key.transform((name, context) => {
  const parsed = parseChord(name);
  if (!parsed) context.addIssue(CHORD_FORM);
  return parsed ?? z.NEVER;
});
const notches = z.int().min(-STEP_LIMITS.notches).max(STEP_LIMITS.notches);
const verb = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  strict({ do: z.literal(name), ...shape, expect: expectation.optional() });

const verbs = [
  verb("click", { at, button: button.default("left"), count: count.max(3).default(1), modifier: modifier.optional() }),
  verb("type", { text, replace: replace.optional(), multiline: multiline.optional() }),
  verb("key", { key: chord, count: count.default(1) }),
  verb("scroll", { by: strict({ x: notches, y: notches }), at: at.optional() }),
  verb("drag", { at, to }),
  verb("move", { at: at.optional(), by: by.optional() }).refine((step) => !step.at !== !step.by, "takes at or by"),
  verb("hold", { ms, key: chord.optional(), at: at.optional(), button: button.optional() }).refine(
    (step) => (step.key ? !step.at && !step.button : step.at),
    "takes key, or at with a button",
  ),
  verb("wait", { ms: ms.optional() }),
] as const;
const step = z.discriminatedUnion("do", verbs);
export type ActStep = z.output<typeof step>;

const actWith = <Step extends z.ZodType>(one: Step) =>
  strict({
    steps: z.array(one).min(1).max(STEP_LIMITS.steps),
    marks: frame.optional().describe("The frame that look returned the marks with."),
    screenshot: z.boolean().optional().describe("Also return the screen afterwards."),
    timeout_s: seconds.default(DEFAULT_TIMEOUT_S),
    ...confinement,
  });

export const actSchema = actWith(step);
/** For clients: one flat kind of step, which is a fraction as long as eight. */
export const actOutline = actWith(
  strict({ do: z.enum(verbs.map(({ shape }) => shape.do.value)), ...strict(parts).partial().shape }),
);

export const observeSchema = strict({
  what: z
    .enum(["text", "changes", "appears", "gone", "settled", "strip"])
    .describe(
      "text: read the screen. changes: since a frame. appears, gone: wait on text. settled: wait for stillness. strip: film briefly.",
    ),
  since: frame.optional().describe("For changes: the earlier frame."),
  until: frame.optional().describe("For changes: the later frame. By default the screen as it is now."),
  text: words.optional().describe("For appears and gone."),
  timeout_s: seconds.default(10),
  still_ms: z.int().min(100).max(10_000).default(500).describe("For settled: how long nothing may move."),
  frames: z.int().min(2).max(STEP_LIMITS.strip).default(4).describe("For a strip."),
  gap_ms: z.int().min(20).max(5000).default(250).describe("For a strip: between its frames."),
  ...confinement,
})
  .refine(
    ({ what, since }) => (what === "changes") === (since !== undefined),
    "takes since with changes, and only then",
  )
  .refine(({ what, until }) => what === "changes" || until === undefined, "takes until only with changes")
  .refine(
    ({ what, text }) => (what === "appears" || what === "gone") === (text !== undefined),
    "takes text with appears and gone, and only then",
  );

export const desktopSchema = strict({});

/** Throws `RequestError`, which never quotes the request. */
export function parseWith<Schema extends z.ZodType>(schema: Schema, request: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(request);
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => `${z.core.toDotPath(path) || "The request"}: ${message}.`);
  throw new RequestError(faults.slice(0, 3).join(" "));
}
