// The steps that make the shipped weights, from those of the first release.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { ENCODER_SCHEDULE, trainEncoder } from "../encoder/train.js";
import { ICON_SCHEDULE, trainIcons } from "../icons/train.js";
import { mergeCheckpoints } from "../merge.js";
import { TEXT_SCHEDULE, trainText } from "../text/index.js";
import {
  checkpointOf,
  fineTune,
  generated,
  type RecipeStep,
  real,
  realScreenshots,
  rollouts,
  scaled,
  sketches,
  windows,
} from "./kinds.js";
import { checkOutRelease } from "./release.js";

const FIRST_POOLS = { data: ["real"], mix: ["generated"] };

/** The text model and the encoder, and networks that have seen real forms. */
const FIRST_ROUND: Record<string, RecipeStep> = {
  release: async (_, recipe) => checkOutRelease(checkpointOf(recipe, "release")),
  screenshots: generated("generated", { episodes: 700, firstSeed: 200_000 }),
  episodes: generated("generated", { episodes: 1500, firstSeed: 300_000, frameShare: 0 }),
  pages: real("real", "web", { episodes: 225 }),
  dialogs: real("real", "native", { episodes: 460 }),
  text: (out, recipe) => trainText({ ...recipe, out, steps: scaled(recipe, TEXT_SCHEDULE.steps) }),
  encoder: (out, recipe) => {
    const textModel = join(recipe.out, "text", "model");
    return trainEncoder({ ...recipe, out, steps: scaled(recipe, ENCODER_SCHEDULE.steps), textModel });
  },
  // This mostly gets the policy used to its new encoder.
  policy: fineTune("policy", 2, {
    ...{ ...FIRST_POOLS, from: "release", encoder: "encoder" },
    ...{ steps: 1200, rate: 0.0006, mixShare: 0.8 },
  }),
  "more-dialogs": real("real", "native", { episodes: 1000 }),
  "real-screenshots": realScreenshots("real", { episodes: 1500 }),
  finder: fineTune("finder", 1, { ...FIRST_POOLS, from: "release", steps: 10_000, rate: 0.003, mixShare: 0.3 }),
  merged(_, recipe) {
    // The mean keeps more of what the release learnt from corrections.
    const [policy, release, finder, out] = ["policy", "release", "finder", "merged"].map((step) =>
      checkpointOf(recipe, step),
    );
    return mergeCheckpoints({ policies: [policy, release], finder, out });
  },
};

const SECOND_POOLS = { data: ["real-2"], mix: ["generated-2"] };

/** The policy's briefing, widgets, subtasks and Europe's letters. */
const SECOND_ROUND: Record<string, RecipeStep> = {
  "episodes-2": generated("generated-2", { episodes: 2500, firstSeed: 600_000, frameShare: 0.15 }),
  "pages-2": real("real-2", "web", { episodes: 520, firstSeed: 10_000 }),
  "dialogs-2": real("real-2", "native", { episodes: 550, firstSeed: 10_000 }),
  widgets: real("real-2", "widgets", { episodes: 450 }),
  subtasks: real("real-2", "subtasks", { episodes: 1300, frameShare: 0.4 }),
  "policy-2": fineTune("policy", 2, { ...SECOND_POOLS, from: "merged", steps: 2400, rate: 0.002, mixShare: 0.3 }),
  "text-2": (out, recipe) =>
    trainText({
      ...{ ...recipe, out, init: join(recipe.out, "text", "model"), stress: "implied" },
      ...{ steps: scaled(recipe, 900), rate: 0.0001, precision: "bf16" },
    }),
  specimens: generated("specimens", { episodes: 260, firstSeed: 500_000, specimens: true }),
  "real-screenshots-2": realScreenshots("screenshots-2", { episodes: 500, firstSeed: 10_000 }),
  "finder-2": fineTune("finder", 1, {
    ...{ data: ["real-2", "screenshots-2"], mix: ["generated-2"], from: "merged" },
    ...{ steps: 5000, rate: 0.002, mixShare: 0.15, precision: "bf16" },
  }),
  "reader-2": fineTune("reader", 1, {
    ...{ data: ["specimens"], mix: ["real-2", "screenshots-2"], from: "finder-2" },
    ...{ steps: 1500, rate: 0.003, mixShare: 0.4, precision: "bf16" },
  }),
  "merged-2"(_, recipe) {
    const [policy, sight, out] = ["policy-2", "reader-2", "merged-2"].map((step) => checkpointOf(recipe, step));
    return mergeCheckpoints({ policies: [policy], finder: sight, reader: sight, out });
  },
  rollouts: rollouts("rollouts", "merged-2", { episodes: 300, firstSeed: 100_000, real: true }),
  "policy-3": fineTune("policy", 3, {
    ...{ data: ["rollouts"], mix: ["real-2", "generated-2"], from: "merged-2" },
    ...{ steps: 400, rate: 0.0005, mixShare: 0.7 },
  }),
  icons: (out, recipe) =>
    trainIcons({ out, steps: scaled(recipe, ICON_SCHEDULE.steps), precision: "bf16", log: recipe.log }),
};

const THIRD_POOLS = { data: ["real-3"], mix: ["generated-3"] };

/** Other looks of fields, written errands, and keys that have no control. It needs no pool of an earlier round. */
const THIRD_ROUND: Record<string, RecipeStep> = {
  "pages-3": real("real-3", "web", { episodes: 720, firstSeed: 20_000 }),
  "widgets-3": real("real-3", "widgets", { episodes: 400, firstSeed: 20_000 }),
  "dialogs-3": real("real-3", "native", { episodes: 380, firstSeed: 20_000 }),
  "subtasks-3": real("real-3", "subtasks", { episodes: 550, firstSeed: 20_000, frameShare: 0.4 }),
  "episodes-3": generated("generated-3", { episodes: 2000, firstSeed: 700_000, frameShare: 0.12 }),
  "policy-4": fineTune("policy", 2, { ...THIRD_POOLS, from: "policy-3", steps: 2100, rate: 0.0015, mixShare: 0.28 }),
  "real-screenshots-3": realScreenshots("screenshots-3", { episodes: 650, firstSeed: 20_000 }),
  "finder-3": fineTune("finder", 1, {
    ...{ data: ["screenshots-3", "real-3"], mix: ["generated-3"], from: "policy-3" },
    ...{ steps: 7000, rate: 0.002, mixShare: 0.12, precision: "bf16" },
  }),
  // These need not wait for the new policy: they are for scenes as the new finder sees them.
  "rollouts-2": rollouts("rollouts-2", "finder-3", { episodes: 450, firstSeed: 110_000, real: true }),
  "merged-3"(_, recipe) {
    const [policy, finder, out] = ["policy-4", "finder-3", "merged-3"].map((step) => checkpointOf(recipe, step));
    return mergeCheckpoints({ policies: [policy], finder, out });
  },
  "policy-5": fineTune("policy", 3, {
    ...{ data: ["rollouts-2"], mix: ["real-3", "generated-3"], from: "merged-3" },
    ...{ steps: 550, rate: 0.0005, mixShare: 0.6 },
  }),
  // Real forms say little in their instructions, and a policy that dwells on them forgets how to follow one.
  "episodes-4": generated("generated-4", { episodes: 4000, firstSeed: 800_000, frameShare: 0 }),
  "policy-6": fineTune("policy", 3, {
    ...{ data: ["rollouts-2"], mix: ["real-3", "generated-4"], from: "policy-5" },
    ...{ steps: 1100, rate: 0.0007, mixShare: 0.85 },
  }),
};

/** Second calls, and going back for a control that was passed over. */
const FOURTH_ROUND: Record<string, RecipeStep> = {
  "policy-7": fineTune("policy", 3, {
    ...{ data: ["rollouts-2"], mix: ["real-3", "generated-3", "generated-4"], from: "policy-6" },
    ...{ steps: 1500, rate: 0.0008, mixShare: 0.9 },
  }),
};

/** Programs: a finder for their windows, and the navigator. It needs no pool of an earlier round. */
const FIFTH_ROUND: Record<string, RecipeStep> = {
  "real-screenshots-4": realScreenshots("screenshots-4", { episodes: 700, firstSeed: 30_000 }),
  "dialogs-4": real("screenshots-4", "native", { episodes: 260, firstSeed: 30_000 }),
  "widgets-4": real("screenshots-4", "widgets", { episodes: 100, firstSeed: 30_000 }),
  "subtasks-4": real("screenshots-4", "subtasks", { episodes: 220, firstSeed: 30_000 }),
  "episodes-5": generated("screenshots-4", { episodes: 260, firstSeed: 900_000 }),
  windows: windows("windows", { episodes: 700 }),
  "window-finder": fineTune("finder", 1, {
    ...{ data: ["screenshots-4"], mix: ["windows"], from: "policy-7" },
    ...{ steps: 3600, rate: 0.0013, mixShare: 0.35 },
  }),
  sketches: sketches("sketches", { episodes: 7000 }),
  "episodes-6": generated("generated-5", { episodes: 1500, firstSeed: 1_000_000, frameShare: 0 }),
  navigator: fineTune("navigator", 2, {
    ...{ data: ["sketches"], mix: ["generated-5"], from: "policy-7" },
    ...{ steps: 2400, rate: 0.004, mixShare: 0.22 },
  }),
  "sketches-2": sketches("sketches-2", { episodes: 2200, firstSeed: 7000 }),
  "navigator-2": fineTune("navigator", 2, {
    ...{ data: ["sketches-2"], mix: ["generated-5"], from: "navigator" },
    ...{ steps: 700, rate: 0.002, mixShare: 0.22 },
  }),
  "sketches-3": sketches("sketches-3", { episodes: 12_000, firstSeed: 10_000 }),
  "navigator-3": fineTune("navigator", 2, {
    ...{ data: ["sketches-3"], mix: ["generated-5"], from: "navigator-2" },
    ...{ steps: 3600, rate: 0.003, mixShare: 0.15 },
  }),
  "sketches-4": sketches("sketches-4", { episodes: 7000, firstSeed: 30_000 }),
  "navigator-4": fineTune("navigator", 2, {
    ...{ data: ["sketches-4"], mix: ["generated-5"], from: "navigator-3" },
    ...{ steps: 1800, rate: 0.002, mixShare: 0.12 },
  }),
};

/** Adapters for the text model, on all of its written data. */
const SIXTH_ROUND: Record<string, RecipeStep> = {
  "text-3": (out, recipe) =>
    trainText({
      ...{ ...recipe, out, init: join(recipe.out, "text-2", "model"), rank: 16 },
      ...{ steps: scaled(recipe, 1600), rate: 0.0002, batch: 48 },
    }),
};

const weights: RecipeStep = async (_, recipe) => {
  const [policy, windowFinder, out] = ["navigator-4", "window-finder", "weights"].map((step) =>
    checkpointOf(recipe, step),
  );
  await mergeCheckpoints({ policies: [policy], windowFinder, out });
  cpSync(join(recipe.out, "text-3", "model"), join(out, "text"), { recursive: true });
  cpSync(join(recipe.out, "icons", "icons"), join(out, "icons"), { recursive: true });
};

export const STEPS: Record<string, RecipeStep> = {
  ...FIRST_ROUND,
  ...SECOND_ROUND,
  ...THIRD_ROUND,
  ...FOURTH_ROUND,
  ...FIFTH_ROUND,
  ...SIXTH_ROUND,
  weights,
};
