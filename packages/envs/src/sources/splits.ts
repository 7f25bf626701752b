// Which sources of sampled tasks are for training, for development and blind. A source never changes its split.
// The sources of `eval_sets` are in none of them, and must never enter training.
import { builtPages } from "./built-pages.js";
import type { PageSource } from "./page-source.js";
import { savedForms } from "./saved-forms.js";
import { SHEETS } from "./style-sheets.js";

/** `share` is how often it is drawn, against the others of its split. */
export type SplitSource = PageSource & { share: number };

const { bootswatch, pico, water, sakura, spectre, bulma, pure, milligram } = SHEETS;
const TRAINING_SHEETS = [bootswatch, pico, water, sakura, spectre];
const DEVELOPMENT_SHEETS = [bulma, pure, milligram];

export const TRAINING_SOURCES: Record<string, SplitSource> = {
  "form-autofill": { share: 54, ...savedForms("form-autofill/data/common_crawl", TRAINING_SHEETS) },
  "form-autofill-other": { share: 10, ...savedForms("form-autofill/data/non_address", TRAINING_SHEETS) },
  formasaurus: { share: 24, ...savedForms("Formasaurus/formasaurus/data", TRAINING_SHEETS) },
  "jquery-mobile": {
    share: 4,
    ...builtPages("jquery-mobile", {
      pages: /^dist\/demos\/(?!widgets|examples|old-)/,
      misplaced: "dist/demos/js/jquery.js",
    }),
  },
  coreui: {
    share: 1,
    ...builtPages("@coreui/ajax", { pages: /^Static_Full_Project_GULP\/src\/(base-forms|pages-)/ }),
  },
  themekit: { share: 2, ...builtPages("themekit", { pages: /^pages\/(form|login|register)/ }) },
  patternfly: { share: 3, ...builtPages("patternfly", { pages: /^dist\/tests\// }) },
};

export const DEVELOPMENT_SOURCES: Record<string, SplitSource> = {
  duckduckgo: { share: 85, ...savedForms("duckduckgo-autofill/test-forms", DEVELOPMENT_SHEETS) },
  stisla: { share: 15, ...builtPages("stisla", { pages: /^[^/]+$/ }) },
};

/** Kept for the blind split. Nothing may open, train on or be tuned on these packages and programs. */
export const BLIND_SOURCES = [
  "uikit",
  "foundation-sites",
  "fomantic-ui",
  "carbon-components",
  "redmine",
  "roundcube",
  "dokuwiki",
  "pretix",
  "ihatemoney",
];
