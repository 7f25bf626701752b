// Puts each held-out key to all the labels of its screen, and finds the threshold that balances the two errors.
import { Random, seedOf } from "@gui-agent/common";
import { type Family, isRival } from "@gui-agent/data";
import type { TextModel } from "@gui-agent/model";

/** `own` is the logit of the key's own label, and `rival` the highest of the labels that surely do not fit it. */
export type FitTrial = { group: string; key: string; label: string; own: number; rivalLabel: string; rival: number };

const WRITTEN_GROUPS: Partial<Record<Family["source"], string>> = {
  fields: "written fields",
  boxes: "written checkboxes",
  actions: "written actions",
};
export const RARE_KEYS = "rare keys";
/** A written family is shown this many times, with other keys and labels. */
const SHOWINGS = 3;
/** Fewer of a saved form's fields leave nothing to confuse. */
const FEWEST_FIELDS = 3;

async function trialsOn(model: TextModel, family: Family, random: Random): Promise<FitTrial[]> {
  const shown = family.fields.flatMap((field) =>
    (field.keys.length ? [random.pick(field.labels)] : field.labels).map((label) => ({ field, label })),
  );
  // On a saved form, an annotated field gets a usual key for its type, and any other its own name.
  const asked = shown.flatMap(({ field, label }, at) => {
    const keys = field.type && field.name ? field.keys.slice(0, -1) : field.keys;
    const saved = !field.type ? RARE_KEYS : family.english ? "English" : "other Latin";
    return keys.length
      ? [{ field, label, at, key: random.pick(keys), group: WRITTEN_GROUPS[family.source] ?? saved }]
      : [];
  });
  const logits = await model.fit(
    asked.map(({ key }) => key),
    shown.map(({ label }) => label),
  );
  return asked.flatMap(({ field, label, at, key, group }, row) => {
    const rivals = shown
      .map((other, column) => ({ ...other, logit: logits[row][column] }))
      .filter((other) => isRival(family, field, key, other.field, other.label))
      .sort((a, b) => b.logit - a.logit);
    return rivals.length
      ? [{ group, key, label, own: logits[row][at], rivalLabel: rivals[0].label, rival: rivals[0].logit }]
      : [];
  });
}

/** Written families have no test split, so their development split always counts. */
export async function fitTrials(
  model: TextModel,
  families: Family[],
  sites: "development" | "test",
): Promise<FitTrial[]> {
  const trials: FitTrial[] = [];
  for (const family of families) {
    const saved = family.source === "saved";
    if (saved ? family.split !== sites || family.fields.length < FEWEST_FIELDS : family.split === "train") continue;
    const random = new Random(seedOf(...family.fields[0].labels));
    for (let count = saved ? 1 : SHOWINGS; count > 0; count--) trials.push(...(await trialsOn(model, family, random)));
  }
  return trials;
}

/** The logit at which as many keys miss their own label as would take another. Rare keys are too noisy to count. */
export function balancedThreshold(trials: FitTrial[]): number {
  // With as many logits above it as there are keys, each own one that is below has a rival's above.
  const logits = trials.filter(({ group }) => group !== RARE_KEYS).flatMap(({ own, rival }) => [own, rival]);
  logits.sort((a, b) => a - b);
  return logits.length ? (logits[logits.length / 2 - 1] + logits[logits.length / 2]) / 2 : 0;
}
