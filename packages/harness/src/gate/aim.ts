// A doubtful label may pass on the policy's word, and a doubtful policy on the label's, but not both at once.
import type { FieldState } from "@gui-agent/form";
import type { Scene } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import type { Entry } from "./intent.js";
import { FIT } from "./label-fit.js";
import type { Progress } from "./progress.js";
import type { Wording } from "./wording.js";

/**
 * How sure the policy must have been of a field whose label fits less than `below`, from the development splits. It needs
 * less where the text model too would pair the two.
 */
const AIM = [
  { below: -1.5, needs: 0.985, ifPaired: 0.9 },
  { below: FIT.floor, needs: 0.75, ifPaired: 0.5 },
  { below: FIT.margin, needs: 0.15, ifPaired: 0.05 },
];
/** The same where the instruction names no field for a value, and there are several. */
const SURE_UNNAMED = 0.6;
/** The same for a loose label, while a better one may lie below the screen. */
const SURE_UNSEEN = { needs: 0.85, ifPaired: 0.45 };

/** Why the policy's aim at a control that fits an entry is not good enough, if it is not. */
export async function aimDoubt(
  entry: Entry,
  field: FieldState,
  { by }: ResolvedAction,
  scene: Scene,
  progress: Progress,
  say: Wording,
): Promise<string | undefined> {
  // An option that is the value says more than any label.
  if (by === "option") return undefined;
  const [{ fit }, { fields }] = [await progress.placement(scene), progress.form];
  const tier = entry.name && field.name ? AIM.find(({ below }) => fit.score(entry, field) < below) : undefined;
  const hasty = tier && progress.runsOn(scene);
  if (hasty && tier === AIM[0] && fields.length > 1)
    return `The rest of the page may have a better place for ${say.entry(entry)} than ${say.control(field)}.`;
  const demand = fit.pairs(entry, field) ? "ifPaired" : "needs";
  const unnamed = entry.name === "" && fields.filter(({ kind, entered }) => kind === "field" && !entered).length > 2;
  const least = Math.max(unnamed ? SURE_UNNAMED : (tier?.[demand] ?? 0), hasty ? SURE_UNSEEN[demand] : 0);
  return progress.aim < least ? `It is unclear whether ${say.control(field)} is for ${say.entry(entry)}.` : undefined;
}
