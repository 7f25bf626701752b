// Style sheets from npm for markup that has none, each with the classes that it expects.

export type StyleSheet = {
  pin: string;
  /** In the package, one for each theme. */
  files: string[];
  /** By selector. */
  classes?: Record<string, string>;
};

const TEXT =
  "textarea,input:not([type=checkbox],[type=radio],[type=submit],[type=button],[type=reset],[type=image],[type=range])";
const TICK = "[type=checkbox],[type=radio]";
const MAIN = "[type=submit],button:not([type])";
const OTHER = "[type=button],[type=reset]";

const themes = (names: string, path: string): string[] => names.split(" ").map((name) => path.replace("*", name));

export const SHEETS = {
  bootswatch: {
    pin: "bootswatch",
    files: themes(
      "cerulean cosmo cyborg darkly flatly journal litera lumen lux materia minty morph pulse sandstone simplex sketchy slate solar spacelab superhero united vapor yeti zephyr",
      "dist/*/bootstrap.min.css",
    ),
    classes: {
      [TEXT]: "form-control mb-2",
      select: "form-select mb-2",
      [TICK]: "form-check-input me-1",
      [MAIN]: "btn btn-primary my-1",
      [OTHER]: "btn btn-secondary my-1",
    },
  },
  pico: { pin: "@picocss/pico", files: themes("amber blue green indigo red slate", "css/pico.*.min.css") },
  water: { pin: "water.css", files: themes("light dark", "out/*.css") },
  sakura: { pin: "sakura.css", files: themes("sakura sakura-earthly sakura-ink sakura-dark", "css/*.css") },
  spectre: {
    pin: "spectre.css",
    files: ["dist/spectre.min.css"],
    classes: { [TEXT]: "form-input", select: "form-select", [MAIN]: "btn btn-primary", [OTHER]: "btn" },
  },
  bulma: {
    pin: "bulma",
    files: ["css/bulma.min.css"],
    classes: { main: "content", [TEXT]: "input mb-2", [MAIN]: "button is-link", [OTHER]: "button" },
  },
  pure: {
    pin: "purecss",
    files: ["build/pure-min.css"],
    classes: { main: "pure-form", [MAIN]: "pure-button pure-button-primary", [OTHER]: "pure-button" },
  },
  milligram: { pin: "milligram", files: ["dist/milligram.min.css"] },
} satisfies Record<string, StyleSheet>;
