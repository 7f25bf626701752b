// What callers add to their steps: why they take them, and where a thing is. None of it asks for another action.
import type { Random } from "@gui-agent/common";
import { capital, phrase } from "../../generated/text.js";
import { ICONS, ROW_ACTIONS } from "../../lexicon/commands.js";

const ASIDES = [
  " (top right)| (on the left)| (near the bottom)| (you may have to scroll)| (the second one)| (it is small)",
  " at the top| at the bottom of the window| on the right| further down| in the corner| at the far end of the bar",
  " once| that appears| when it shows up| as usual| in the main window| on this screen| from there| next",
].join("|");
const RESULTS = "so that the # shows|to bring up the #|to get to the #|which opens the #|so the # is up to date";
const SHARES = { aside: 0.12, purpose: 0.12, summary: 0.1, result: 0.06 };

export function wordier(r: Random, clauses: string[]): string[] {
  const purpose = () =>
    r
      .pick([...r.pick(ICONS).errands, ...r.pick(ROW_ACTIONS).errands].filter(Boolean))
      .replace("#", `the ${phrase(r, 1, 2)}`);
  const longer = clauses.map((clause) => clause + r.maybe(SHARES.aside, r.of(ASIDES)));
  if (r.chance(SHARES.purpose)) longer[longer.length - 1] += ` to ${purpose()}`;
  else if (r.chance(SHARES.result)) longer[longer.length - 1] += ` ${r.of(RESULTS).replace("#", phrase(r, 1, 2))}`;
  if (r.chance(SHARES.summary))
    longer[0] = r.pick([
      `${purpose()}: ${longer[0]}`,
      `to ${purpose()}, ${longer[0]}`,
      `I want to ${purpose()}. ${capital(longer[0])}`,
    ]);
  return longer;
}
