// Which sources of sampled tasks are for training, for development and blind. A source never changes its split.
// The sources of `eval_sets` are in none of them, and must never enter training.
import type { Dialog } from "../native/sampled-dialog.js";
import type { SampledPage } from "../web/sampled-form.js";
import { builtPages } from "./built-pages.js";
import { dialogs } from "./dialogs.js";
import type { PageSource } from "./page-source.js";
import { savedForms } from "./saved-forms.js";
import { SHEETS } from "./style-sheets.js";

/** `share` is how often it is drawn, against the others of its split. */
export type SplitSource<Page = SampledPage> = PageSource<Page> & { share: number };

const { bootswatch, pico, water, sakura, spectre, bulma, pure, milligram } = SHEETS;
export const TRAINING_SHEETS = [bootswatch, pico, water, sakura, spectre];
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

/** For perception alone. Dashboards and lists show what is no control, so built pages count for more. */
export const SCREENSHOT_SOURCES: Record<string, SplitSource> = {
  ...TRAINING_SOURCES,
  "form-autofill": { ...TRAINING_SOURCES["form-autofill"], share: 26 },
  formasaurus: { ...TRAINING_SOURCES.formasaurus, share: 16 },
  coreui: { ...TRAINING_SOURCES.coreui, share: 5 },
  themekit: { ...TRAINING_SOURCES.themekit, share: 7 },
  "coreui-all": {
    share: 9,
    ...builtPages("@coreui/ajax", { pages: /^Static_Full_Project_GULP\/src\/[^/]+$/, formless: true }),
  },
  "themekit-all": { share: 9, ...builtPages("themekit", { pages: /^pages\//, formless: true }) },
  "patternfly-all": { share: 9, ...builtPages("patternfly", { pages: /^dist\/tests\//, formless: true }) },
};

export const DEVELOPMENT_SOURCES: Record<string, SplitSource> = {
  duckduckgo: { share: 85, ...savedForms("duckduckgo-autofill/test-forms", DEVELOPMENT_SHEETS) },
  stisla: { share: 15, ...builtPages("stisla", { pages: /^[^/]+$/ }) },
};

const LIBREOFFICE = ["common", "writer", "calc", "base", "impress", "draw"].map((part) => `libreoffice-${part}`);

/** LibreOffice has most of the dialogs, and less than its part of the draws. */
export const TRAINING_DIALOGS: Record<string, SplitSource<Dialog>> = {
  libreoffice: { share: 45, ...dialogs("gtk", LIBREOFFICE) },
  gnucash: { share: 13, ...dialogs("gtk", ["gnucash-common"]) },
  abiword: { share: 4, ...dialogs("gtk", ["abiword-common"]) },
  anjuta: { share: 7, ...dialogs("gtk", ["anjuta-common"]) },
  inkscape: { share: 3, ...dialogs("gtk", ["inkscape"]) },
  calibre: { share: 18, ...dialogs("qt", ["calibre"], /_ui\.py$/) },
  sasview: { share: 10, ...dialogs("qt", ["python3-sasview"]) },
};

export const DEVELOPMENT_DIALOGS: Record<string, SplitSource<Dialog>> = {
  gramps: { share: 65, ...dialogs("gtk", ["gramps"]) },
  veusz: { share: 35, ...dialogs("qt", ["python3-veusz"]) },
};

/** The development split of the set `forms` has these too. Its failures may guide the work, but nothing trains on them. */
export const DEVELOPMENT_ONLY = ["material-design-lite", "quasar", "primevue", "survey-core", "django-helpdesk"];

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
  "virt-manager",
  "gajim",
  "geany",
  "thunar",
  "gimp",
  "qpdfview",
  "request-tracker5",
];
