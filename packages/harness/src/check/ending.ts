// Whether a run did what its instruction's own words ask, and whether the screen answered.
import { answerTo } from "../loading.js";
import { alike, skeleton, wordsOf } from "../reading.js";
import type { Fault } from "./faults.js";
import { isTick } from "./labels.js";
import type { Ledger } from "./ledger.js";

const SENDS =
  /\b(?:submit|save|send|continue|search|look up|create|register|apply|log ?in|sign ?(?:in|up)|press|click)\b/i;
const HOLDS_OFF = /\b(?:not|never|without|before|leave|yet|only|no need)\b|n't\b/i;
const WITHDRAWS = /^(?:cancel|reset|discard|clear|delete|remove|back|previous|log ?out|sign ?out)\b/i;
const UNDOES = /\b(?:cancel|reset|discard|clear|delete|remove|back|previous|out|abandon|abort|close|dismiss)\b/i;
const CHANGES =
  /^(?:make|set|change|switch|turn|mark|enter|type|tick|untick|enable|disable|sort|rename|assign|update|correct)\b.*(?:[,;.] | and | then )\w/i;
const CLICKS = /\b(?:click|press|hit|follow|open|go to)\b/i;
const TO_TYPE = /\b(?:enter|type|write|input|with|as|is)\s["“]([^"”]{3,200})["”]/gi;
const QUOTED = /"([^"]{3,200})"|“([^”]{3,200})”/g;

/** Only the end of an instruction says how to finish: "click the box, then type this" submits nothing. */
function asksToSend(instruction: string): boolean {
  const bare = instruction.replace(QUOTED, "");
  const last = bare.split(/[,;.!] | and | then /).findLast((clause) => /\w/.test(clause)) ?? "";
  return SENDS.test(last.trim().split(/\s+/, 2).join(" ")) && !HOLDS_OFF.test(bare);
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
  const idle = task.fields.length === 0 && more.length === 0 && only?.region.kind === "button";
  return idle && CHANGES.test(task.instruction.trim()) ? [{ kind: "unchanged", label: only.region.text }] : [];
}

function wentAstray({ task, astray }: Ledger): Fault[] {
  const named = astray && CLICKS.test(task.instruction) && skeleton(task.instruction).includes(skeleton(astray.label));
  return astray && !named ? [{ kind: "astray", ...astray }] : [];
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
