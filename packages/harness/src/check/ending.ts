// Whether a run did what its instruction's own words ask, and whether the screen answered.
import { type Box, centre } from "@gui-agent/actions";
import { alike, isTick, skeleton, wordsOf } from "@gui-agent/form";
import type { Region } from "@gui-agent/model";
import { answerTo } from "../loading.js";
import type { Fault } from "./faults.js";
import type { Ledger } from "./ledger.js";

const SENDS =
  /\b(?:submit|save|send|continue|search|look up|create|register|apply|log ?in|sign ?(?:in|up)|press|click)\b/i;
/** Requests that no typing alone fulfils. */
const ERRANDS =
  /^(?:please )?(?:use the .+ to (?!enter|type|set|choose|select|pick)|add (?:a new|another)|report|file|reset|invite|book|order|reserve|schedule|request|claim|join|subscribe|pay|transfer|publish|post|connect|unlock|redeem|renew|back up|sign \w+ ?\w* (?:in|up)|create|register|log ?in)\b/i;
const HOLDS_OFF = /\b(?:not|never|without|before|leave|yet|only|no need|(?:press|click) nothing)\b|n't\b/i;
const WITHDRAWS = /^(?:cancel|reset|discard|clear|delete|remove|back|previous|log ?out|sign ?out)\b/i;
const UNDOES = /\b(?:cancel|reset|discard|clear|delete|remove|back|previous|out|abandon|abort|close|dismiss)\b/i;
const CHANGES = /^(?:make|set|change|switch|turn|mark|enter|type|tick|untick|enable|disable|sort|rename|assign)\b/i;
const SENDER = /^\W*(?:submit|save|send|continue|apply|confirm|update|next|ok|done)\b/i;
const CLICKS = /\b(?:click|press|hit|follow|open|go to|select|choose)\b(.*)/i;
const CLAUSE_END = /[,;.!] | and | then /;
/** How much further from a form than its button a link must lie to be no part of it. */
const ASIDE_PX = 60;
const TO_TYPE = /\b(?:enter|type|write|input|with|as|is)\s["“]([^"”]{3,200})["”]/gi;
const QUOTED = /"([^"]{3,200})"|“([^”]{3,200})”/g;

/**
 * Only the end of an instruction says how to finish: "click the box, then type this" submits nothing. But an
 * errand, such as "reset her password", is not done until its form is sent.
 */
function asksToSend(instruction: string): boolean {
  const bare = instruction.replace(QUOTED, "");
  const last = bare.split(CLAUSE_END).findLast((clause) => /\w/.test(clause)) ?? "";
  const sends = SENDS.test(last.trim().split(/\s+/, 2).join(" ")) || ERRANDS.test(bare.trim());
  return sends && !HOLDS_OFF.test(bare);
}

function quoteMissed({ task, touches, scenes }: Ledger): boolean {
  const typed = touches.map(({ value }) => skeleton(value?.text.slice(0, 1000) ?? ""));
  const seen = new Set(scenes.flatMap(({ regions }) => regions.flatMap(({ text }) => wordsOf(text).map(skeleton))));
  const onScreen = (word: string) => [...seen].some((other) => alike(word, other, 3) || other.includes(word));
  return [...task.instruction.matchAll(TO_TYPE)].some(([, quote]) => {
    const words = wordsOf(quote).map(skeleton).filter(Boolean);
    return !typed.some((text) => text.includes(words.join(""))) && !words.some(onScreen) && words.length > 0;
  });
}

/** "Make her an editor and save" is not done by saving. Keys are checked one by one, so this is for a task without any. */
function changedNothing({ task, touches: [only, ...more] }: Ledger): Fault[] {
  const [first, ...rest] = task.instruction.trim().split(CLAUSE_END);
  const idle = task.fields.length === 0 && more.length === 0 && only?.region.kind === "button";
  if (!idle || rest.length === 0 || !CHANGES.test(first)) return [];
  const label = only.region.text;
  return SENDER.test(label) && !skeleton(first).includes(skeleton(label)) ? [{ kind: "unchanged", label }] : [];
}

const gapBetween = (a: Box, b: Box): number =>
  Math.hypot(Math.max(0, a.x - b.x - b.w, b.x - a.x - a.w), Math.max(0, a.y - b.y - b.h, b.y - a.y - a.h));

/** A form's own button follows its boxes closely. A menu that repeats the request's words lies off to the side. */
function wentAstray({ task, detour }: Ledger): Fault[] {
  if (!detour?.filled.length) return [];
  const { hit, scene, filled } = detour;
  const from = ({ box }: Region) => Math.min(...filled.map((other) => gapBetween(other.box, box)));
  const bottom = Math.max(...filled.map(({ box }) => box.y + box.h));
  const [button] = scene.regions
    .filter(({ kind, text, box }) => kind === "button" && text && !WITHDRAWS.test(text) && centre(box).y > bottom)
    .sort((a, b) => from(a) - from(b));
  const inLine = filled.some(({ box }) => hit.box.x < box.x + box.w && box.x < hit.box.x + hit.box.w);
  const names = (clause: string) => skeleton(CLICKS.exec(clause)?.[1] ?? "").includes(skeleton(hit.text) || "?");
  if (!button || inLine || from(hit) < from(button) + ASIDE_PX || task.instruction.split(CLAUSE_END).some(names))
    return [];
  return [{ kind: "astray", label: hit.text, button: button.text }];
}

export function endingFaults(ledger: Ledger): Fault[] {
  const { task, touches, press, followed, scenes } = ledger;
  const faults: Fault[] = HOLDS_OFF.test(task.instruction) || !quoteMissed(ledger) ? [] : [{ kind: "unquoted" }];
  const entered = touches.some(({ value }) => value);
  if (!entered && !touches.some(({ region }) => isTick(region))) return [...faults, ...changedNothing(ledger)];
  faults.push(...wentAstray(ledger));
  const answer = press && answerTo(press, scenes[scenes.length - 1]);
  const label = press?.control?.text ?? "";
  if (entered && !followed && ledger.formStands && asksToSend(task.instruction)) faults.push({ kind: "unsent" });
  if (WITHDRAWS.test(label) && !UNDOES.test(task.instruction)) faults.push({ kind: "withdrawn", label });
  if (answer === "busy") faults.push({ kind: "busy" });
  // A button that bears a value is a choice, and answers only by its colour.
  const choice = task.fields.some(({ value }) => skeleton(String(value).slice(0, 100)) === skeleton(label));
  if (answer === "none" && !choice) faults.push({ kind: "unanswered" });
  return faults;
}
