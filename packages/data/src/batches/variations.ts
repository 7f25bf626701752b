// Other requests for which a stored episode's steps are just as right, or wrong in a known way.
import { type Action, centre, contains, intersectionOverUnion, splitWords } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { CONCEPTS } from "@gui-agent/envs";
import { isLine, type TextModel } from "@gui-agent/model";
import type { Segment, SegmentStep, Source } from "@gui-agent/store";
import { withDroppedKey } from "./dropped-keys.js";
import { withWrittenErrand } from "./errands.js";
import { type LateKeySegment, withLateKey } from "./late-key.js";
import { withSpokenValue } from "./spoken-values.js";

/** `submit` is the request's own word on sending. */
export type VariedSegment = LateKeySegment & { submit?: boolean };

const SHARES = { reworded: 0.1, submit: 0.3, stray: 0.08, written: 0.6, dropped: 0.3, spoken: 0.3, late: 0.3 };

const SCROLL: Action = { kind: "scroll", dx: 0, dy: 4 };

/** Programs pad and shorten their names in more ways than a table can list. */
function reword(key: string, r: Random): string {
  if (!r.chance(SHARES.reworded)) return key;
  if (r.chance(0.25))
    return key.replace(/\p{Ll}{6,}/u, (word) =>
      r.chance(0.5) ? word.slice(0, 4) : word[0] + word.slice(1).replace(/[aeiou]/g, ""),
    );
  return r
    .of(
      "user #|my #|new #|input #|the #|main #|# value|# text|# field|# id|# info|# contains|# filter|# is|# to use|target #|chosen #|# str",
    )
    .replace("#", () => key);
}

const partsOf = (step?: SegmentStep) => step?.elements ?? step?.scene?.regions ?? [];

const isFinal = ({ labels }: SegmentStep): boolean => labels?.right[0]?.action.kind === "done";

/** The step whose click sends a form with nothing else left to do, if the episode ends so. */
function sendingStep({ steps }: Segment): number {
  const at = steps.findIndex(isFinal) - 1;
  const { action, labels } = steps[at] ?? {};
  const [target] = labels?.right[0]?.targets ?? [];
  const onButton = partsOf(steps[at]).some(
    ({ kind, box }) => kind === "button" && target && contains(target, centre(box)),
  );
  return action?.kind === "click" && onButton ? at : -1;
}

const ending = (step: SegmentStep, action: Action): SegmentStep => ({
  ...step,
  labels: {
    right: [{ action }],
    roles: step.labels?.roles.map((role) => ({ ...role, pending: false })) ?? [],
  },
});

/** Adds a key that no text of the episode fits. A button in sight may be a dialog's, under a form that scrolls, so the
 * form is given up only once a scroll has shown nothing more. */
async function withStrayKey(segment: Segment, sending: number, r: Random, text: TextModel): Promise<Segment> {
  const { task, steps } = segment;
  const key = r.pick(r.pick(CONCEPTS).keys);
  const texts = partsOf(steps[0]).flatMap((one) => (isLine(one.kind) && one.text.length < 40 && one.text) || []);
  const button = steps[sending].labels?.right[0].targets?.[0];
  const whole =
    steps.slice(0, sending).every(({ action }) => action.kind !== "scroll") &&
    steps[0].labels?.roles.some(({ box }) => button && intersectionOverUnion(box, button) > 0.8);
  if (!whole || (await text.fit([key], texts))[0].some((logit) => logit > -1)) return segment;
  const fields = [...task.fields, { key, value: r.pick(task.fields).value }];
  const last = r.chance(0.6) ? 0 : r.int(0, sending);
  const looking = [...steps.slice(0, last), { ...steps[last], action: SCROLL }].map((step) => ending(step, SCROLL));
  return { ...segment, task: { ...task, fields }, steps: [...looking, ending(steps[last], { kind: "escalate" })] };
}

/** Cuts off the closing words that ask for sending, which a caller who gives `submit` may well leave out. */
async function unsaid(segment: Segment, text: TextModel): Promise<Segment> {
  const { task, steps, mentions } = segment;
  const last = (await text.goals(task.instruction)).at(-1);
  const instruction = task.instruction
    .slice(0, last?.phrase.start)
    .replace(/([\s,.;]+(and|then|finally))*[\s,.;]*$/i, ".");
  const words = splitWords(instruction).length - 1;
  const typesLater = steps.some(({ action }) => action.kind === "copy" && action.to >= words);
  if (last?.verb !== "submit" || words < 2 || typesLater) return segment;
  const within = (source?: Source) => (source && "to" in source && source.to >= words ? undefined : source);
  return {
    ...segment,
    task: { ...task, instruction },
    mentions: mentions?.filter(({ to, cue }) => Math.max(to, ...cue) < words),
    steps: steps.map(({ labels, ...step }) => ({
      ...step,
      labels: labels && { ...labels, roles: labels.roles.map((role) => ({ ...role, source: within(role.source) })) },
    })),
  };
}

async function withOtherEnding(segment: Segment, r: Random, text: TextModel): Promise<VariedSegment> {
  const { task, steps } = segment;
  const sending = task.fields.length > 0 ? sendingStep(segment) : -1;
  if (sending < 1) return segment;
  if (r.chance(SHARES.stray)) return withStrayKey(segment, sending, r, text);
  if (!r.chance(SHARES.submit)) return segment;
  if (r.chance(0.85)) return { ...(r.chance(0.6) ? await unsaid(segment, text) : segment), submit: true };
  // The scrolls that only lead to the button are not needed either.
  const filled = steps.findLastIndex(({ action }, at) => at < sending && action.kind !== "scroll") + 1;
  return { ...segment, submit: false, steps: [...steps.slice(0, filled), ending(steps[filled], { kind: "done" })] };
}

export async function varied(stored: Segment, r: Random, text: TextModel): Promise<VariedSegment> {
  const { aliases, task } = stored;
  // The values of an array share their key.
  const keys = new Map(
    task.fields.map(({ key }, index) => [
      key,
      aliases?.[index] ? reword(r.chance(0.7) ? r.pick(aliases[index]) : key, r) : key,
    ]),
  );
  const fields = task.fields.map(({ key, value }) => ({ key: keys.get(key) ?? key, value }));
  const reworded = { ...stored, task: { ...task, fields } };
  // Only a scripted expert labels every step, and says where the instruction has its values.
  if (stored.source !== "synth" && !stored.mentions) return reworded;
  const sending = sendingStep(reworded);
  const late = sending > 0 && r.chance(SHARES.late) ? withLateKey(reworded, sending, r) : reworded;
  if (late !== reworded) return { ...late, submit: r.chance(0.6) || undefined };
  const ended = await withOtherEnding(reworded, r, text);
  let { submit, ...segment } = r.chance(SHARES.written) ? await withWrittenErrand(ended, r, text) : ended;
  if (segment.task.fields.length > 2 && r.chance(SHARES.dropped)) segment = withDroppedKey(segment, r);
  while (segment.task.fields.length > 1 && r.chance(SHARES.spoken)) segment = withSpokenValue(segment, r);
  return { ...segment, submit };
}
