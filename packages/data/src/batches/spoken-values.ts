// Moves one value of a stored task out of form_data and into the instruction, in the loose words that callers use.
import { centre, contains, splitWords } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { keyWords } from "@gui-agent/model";
import type { Segment, Source } from "@gui-agent/store";
import { withMovedSources } from "./sources.js";

/** `#` is the value, and `%` its key. For a box, `#` is its key. */
const WORDINGS = {
  typed:
    "The % is #.|Use # as the %.|%: #.|My % is #.|Their % is #.|It has the % #.|# is the %.|For %, put #.|Make the % #.|The % should be #.|Note that the % is #.|Go with % #.",
  chosen:
    "It goes under #.|Make it #.|Use the # %.|It is for the # %.|The % is #.|This one is #.|They want #.|File it as #.|Go with #.|# please.|It should be #.|Put it in #.|We need the # one.|% #.|This is a # request.|I'd like #.",
  on: "# is fine.|With #.|Include #.|They want #.|Yes to #.|# should be on.|It needs #.|Also #.|Allow #.|Mark it as #.|# applies.|Opt in to #.",
  off: "No #.|Without #.|They do not want #.|# should be off.|Opt out of #.|# is not needed.|Drop #.|Say no to #.",
};
/** A value of these kinds tells what it is, so a caller often leaves its key out. */
const UNNAMED: [RegExp, string][] = [
  [
    /^(full |your |contact )?name$/,
    "It is for #.|This comes from #.|Put # down.|Do it for #.|# is the applicant.|I'm #.",
  ],
  [/^(first|given) name$/, "It is for #.|Put # down.|Do it for #.|I'm #."],
  [/\b(city|town|country)$/, "They are in #.|We are based in #.|It goes to #.|She is from #.|They moved to #."],
  [/\b(company|employer|organi[sz]ation)\b/, "They work at #.|On behalf of #.|He is with #.|It is billed to #."],
  [/\b(e ?mail|phone|mobile)\b/, "Reach them at #.|They can be contacted on #.|Use #.|Replies go to #."],
  [/\b(amount|price|quantity|count)$/, "Make it #.|We want #.|# in all."],
  [/\b(title|subject)$/, "Call it #.|It is about #.|Head it #."],
];
const MOST_WORDS = { value: 5, instruction: 70 };

/** Whether a field's value is picked from a list or from ticks, and not typed. */
function isChosen({ steps }: Segment, field: number): boolean {
  return steps.some(({ labels, scene, elements = scene?.regions ?? [] }) =>
    labels?.roles.some(
      ({ source, box }) =>
        source &&
        "field" in source &&
        source.field === field &&
        elements.some(({ kind, box: own }) => ["select", "radio"].includes(kind) && contains(box, centre(own))),
    ),
  );
}

/** The sentence goes before the instruction or after it. A task that it does not suit comes back as it is. */
export function withSpokenValue(segment: Segment, r: Random): Segment {
  const { task, steps, mentions } = segment;
  const picked = [...task.fields.keys()].filter(
    (at) => typeof task.fields[at].value === "boolean" || isChosen(segment, at),
  );
  const field = picked.length > 0 && r.chance(0.55) ? r.pick(picked) : r.int(0, task.fields.length - 1);
  const { key, value } = task.fields[field];
  const said = typeof value === "boolean" ? keyWords(key) : String(value).trim();
  const [own, length] = [splitWords(task.instruction).length, splitWords(said).length];
  const alone = task.fields.filter((other) => other.key === key).length === 1;
  const unfit =
    length === 0 || length > MOST_WORDS.value || own > MOST_WORDS.instruction || said !== said.replace(/\s+/g, " ");
  if (unfit || !alone || !mentions) return segment;

  const kind = typeof value === "boolean" ? (value ? "on" : "off") : picked.includes(field) ? "chosen" : "typed";
  const unnamed = r.chance(0.6) ? UNNAMED.find(([keys]) => keys.test(keyWords(key)))?.[1] : undefined;
  const [before, after] = r
    .of((kind !== "on" && kind !== "off" && unnamed) || WORDINGS[kind])
    .replace("%", () => keyWords(key))
    .split("#");
  const sentence = `${before}${said}${after}`.replace(/^\p{Ll}/u, (letter) => (before ? letter.toUpperCase() : letter));
  const leads = r.chance(0.25);
  const ended = /[.!?]$/.test(task.instruction) ? task.instruction : `${task.instruction}.`;
  const [shift, start] = leads ? [splitWords(sentence).length, 0] : [0, splitWords(ended).length];
  const from = start + splitWords(before).length;
  const span = { from, to: from + length - 1 };
  const keyed = splitWords(sentence).flatMap(({ text }, at) =>
    keyWords(key).split(" ").includes(text.toLowerCase()) ? [start + at] : [],
  );

  const moved = (source: Source): Source =>
    "from" in source
      ? { from: source.from + shift, to: source.to + shift }
      : source.field === field
        ? span
        : { field: source.field - Number(source.field > field) };
  const role = kind === "on" ? "target" : kind === "off" ? "avoid" : "value";
  return {
    ...segment,
    task: {
      instruction: leads ? `${sentence} ${task.instruction}` : `${ended} ${sentence}`,
      fields: task.fields.toSpliced(field, 1),
    },
    mentions: [
      ...mentions.map((one) => ({
        ...one,
        from: one.from + shift,
        to: one.to + shift,
        cue: one.cue.map((at) => at + shift),
      })),
      { ...span, role, cue: keyed },
    ],
    steps: withMovedSources(steps, moved),
  };
}
