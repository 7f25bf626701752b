// Says what is amiss with a form, in words from which a caller can make a second call.
import type { Fault } from "./placement.js";
import type { Wording } from "./wording.js";

const MOST_TOLD = 4;

function faultText({ kind, entry, field }: Fault, say: Wording): string {
  const [what, where] = [entry && say.entry(entry), field && say.control(field)];
  switch (kind) {
    case "unplaced":
      return where ? `${where} is not yet as ${what} asks.` : `No control was found for ${what}.`;
    case "differs":
      return `${where} does not show ${entry?.name ? `the value of ${what}` : "what was typed"}; it may have cut or changed it.`;
    case "misplaced":
      return `${where} holds the value of ${what}, which its label does not fit.`;
    case "unclear":
      return `It is unclear whether ${what} means ${where} ticked or unticked; use that label as the key.`;
    case "twin":
      return `${where} asks for the value of ${what} again.`;
    case "stray":
      return `${where} was changed, which nothing asks for.`;
  }
}

export function faultsText(faults: Fault[], say: Wording): string {
  const told = [...new Set(faults.map((fault) => faultText(fault, say).replace(/^a /, "A ")))];
  const more = told.length > MOST_TOLD ? [`${told.length - MOST_TOLD} more are amiss.`] : [];
  return [...told.slice(0, MOST_TOLD), ...more].join(" ");
}
