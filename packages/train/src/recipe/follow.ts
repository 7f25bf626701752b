// Runs the recipe's steps in order, and skips those that have finished.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkpointOf, type Recipe } from "./kinds.js";
import { STEPS } from "./steps.js";

export const RECIPE_STEPS = Object.keys(STEPS);

/** With `step`, only those steps are run, so that several processes can share the work. */
export type RecipeOptions = Recipe & { step?: string[] };

/** Returns the folder of the weights, laid out as they ship. A step that is interrupted keeps its finished episodes. */
export async function followRecipe({ step: asked = RECIPE_STEPS, ...options }: RecipeOptions): Promise<string> {
  const { size, log } = options;
  const recipe = { ...options, out: size === 1 ? options.out : join(options.out, `trial-${size}`) };
  for (const name of RECIPE_STEPS.filter((one) => asked.includes(one))) {
    const [dir, finished] = [join(recipe.out, name), join(recipe.out, name, "finished")];
    log(`${name}${existsSync(finished) ? ": finished earlier" : ""}`);
    if (existsSync(finished)) continue;
    mkdirSync(dir, { recursive: true });
    await STEPS[name](dir, recipe);
    writeFileSync(finished, "");
  }
  return checkpointOf(recipe, "weights");
}
