// When a value that has been typed may be made a tag.
import { overlap } from "@gui-agent/actions";
import { skeleton } from "@gui-agent/form";
import type { Region } from "@gui-agent/model";
import type { Observation } from "../observer.js";
import { focusSeen } from "./focus.js";
import { isBanned } from "./intent.js";
import { isItem } from "./placement.js";
import type { Meaning, Progress } from "./progress.js";

/** How far under its control a hint begins, in view pixels. */
const HINT_ROOM = 14;

const ENTER_HINT = /\b(press|hit)(ing|ting)? \W?(enter|return)\b/i;
const ADDS = /\b(add|create|each|separate|tags?|keywords?)\b/i;
const SENDS = /\b(send|search|submit|save|post|confirm|continue|apply|go)\b/i;

/**
 * How a value that has been typed becomes a tag: by a click on the line that offers to add it, or by Enter. Enter would
 * send the form from any other text box, so the page has to say that it adds, or has to have taken a tag there before.
 */
export function commitsTag(
  text: string,
  { field, entry }: Meaning,
  { form, intent }: Progress,
  seen: Observation,
): Region | "enter" | undefined {
  if (field?.kind !== "field" || form.focus !== field || text.trim() === "") return undefined;
  const offer = form.list.find(({ kind, text: line }) => {
    const [, tag] = /^(?:add|create|new)(?: tag| option)?:? (.+)$/i.exec(line) ?? [];
    return kind === "option" && tag && skeleton(tag) === skeleton(text);
  });
  if (offer) return offer;
  // The policy clicks a suggestion itself, and Enter might take another one.
  const suggested = form.list.some(({ kind, text: line }) => kind === "option" && !ENTER_HINT.test(line));
  if (suggested || intent.submit === false || isBanned(intent) || !focusSeen(form, seen)) return undefined;
  const near = seen.scene.regions.filter(
    ({ kind, box }) => kind === "text" && overlap(box, { ...field.box, h: field.box.h + HINT_ROOM }) > 0,
  );
  const hints = [field.before.text, ...field.labels.all, ...[...form.list, ...near].map((line) => line.text)];
  // Enter is how a lone box, for a chat or a search, is sent.
  const several = (entry !== undefined && isItem(entry, intent)) || form.fields.length > 2;
  const told = hints.some(
    (hint) => ENTER_HINT.test(hint) && !SENDS.test(hint) && (several || ADDS.test(`${hint} ${field.name}`)),
  );
  return told || field.tagged ? "enter" : undefined;
}
