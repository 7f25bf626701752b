// Where an instruction names a control, for goals in which the tagger found no target.
import { wordsOf } from "@gui-agent/form";
import type { Goal, Region, Span } from "@gui-agent/model";
import { bestSpelling, LIKENESS } from "./captions.js";
import { namesOf, onlyLeads } from "./icon-names.js";
import type { PressContext } from "./press-context.js";
import { spansFor } from "./rows.js";
import { isPieceOf, overlaps, spansOf } from "./spans.js";

/** Where the instruction spells out a control's caption, other than as a goal's verb or as a part of a longer name. */
export function mentionsOf(control: Region, { intent: { instruction, goals }, scene }: PressContext): Span[] {
  const spans = namesOf(control.text, control).flatMap((name) => spansOf(name, instruction));
  const longer =
    spans.length > 0
      ? spansFor(
          scene.regions.filter(({ kind }) => kind === control.kind),
          instruction,
        )
      : [];
  const isVerb = (span: Span) =>
    !/\s/.test(span.text) &&
    goals.some(
      ({ phrase, target, value }) =>
        phrase.start === span.start && phrase.end > span.end && (target ?? value)?.start !== span.start,
    );
  // "Save" is a piece of the target "Save As", but a step of "Save > As PDF".
  const isPiece = (span: Span) =>
    goals.some(({ target }) => target && isPieceOf(span, target) && !/[>→»/]| from /.test(target.text));
  // Plain text that differs in its capitals only shares a word, as "Flow" does with "the end of the flow tabs".
  const isNoun = (span: Span) =>
    control.kind === "text" &&
    /^\p{Ll}+$/u.test(span.text) &&
    span.text !== control.text &&
    !goals.some(({ target, value }) => [target, value].some((told) => told && overlaps(told, span)));
  return spans.filter(
    (span) => !isVerb(span) && !isPiece(span) && !isNoun(span) && !longer.some((other) => isPieceOf(span, other)),
  );
}

/** A goal in which no target was found is met by what its words name, or by anything if they name nothing on the screen. */
export function meetsUntargeted(goal: Goal, target: Region | undefined, context: PressContext): boolean {
  const { open, scene } = context;
  const place = goal.where;
  const isNamed = (region: Region) =>
    mentionsOf(region, context).some((span) => overlaps(span, goal.phrase) && !(place && overlaps(span, place)));
  if (!target || isNamed(target)) return true;
  const mentions = mentionsOf(target, context);
  // "Find the invoice and open it" has the name before the goal.
  if (/ it$/.test(goal.phrase.text) && mentions.some(({ end }) => end <= goal.phrase.start)) return true;
  const named = mentions.length > 0 || scene.regions.some((one) => one.kind !== "text" && isNamed(one));
  // "Expand the section" calls "Section 2" by what it is.
  const nouns = wordsOf(goal.phrase.text).filter((word, at) => at > 0 && word.length > 3);
  if (!named && nouns.includes(wordsOf(target.text)[0])) return true;
  // With a goal after it, it is the way there or only a piece of that goal.
  const next = open[1];
  // An icon whose name is known is not what other words describe.
  if (named || !next) return !named && !(target.named && !onlyLeads(target));
  const inSight = bestSpelling(next.target?.text ?? "", scene.regions) === LIKENESS.same;
  return !inSight && (onlyLeads(target) || !(target.named || target.kind === "option"));
}
