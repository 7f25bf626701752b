// The widget libraries that training draws forms with: their browser bundles, their themes and what they can draw.
import type { Random } from "@gui-agent/common";
import { TRAINING_SHEETS } from "../sources/splits.js";
import type { StyleSheet } from "../sources/style-sheets.js";
import type { KitMaker } from "./inpage/kit.js";
import { antdKit } from "./inpage/kits/antd.js";
import { arcoKit } from "./inpage/kits/arco.js";
import { elementKit } from "./inpage/kits/element.js";
import { layuiKit } from "./inpage/kits/layui.js";
import { materializeKit } from "./inpage/kits/materialize.js";
import { metroKit } from "./inpage/kits/metro.js";
import { muiKit } from "./inpage/kits/mui.js";
import { naiveKit } from "./inpage/kits/naive.js";
import { pluginKit } from "./inpage/kits/plugins.js";
import { shoelaceKit } from "./inpage/kits/shoelace.js";
import { tdesignKit } from "./inpage/kits/tdesign.js";
import { vuetifyKit } from "./inpage/kits/vuetify.js";
import type { Look, WidgetKind } from "./spec.js";

export type Library = {
  /** How often it is drawn, against the others. */
  share: number;
  kit: KitMaker;
  scripts: string[];
  modules?: string[];
  lacks: WidgetKind[];
  /** Its fields can draw their own labels. */
  floats?: boolean;
  theme(r: Random): Pick<Look, "sheets" | "classes" | "variant" | "dark">;
};

/** Where the server has a file of a pinned package. */
const at = (pin: string, file: string): string => `/${encodeURIComponent(pin)}/${file}`;

const REACT = [at("react", "umd/react.production.min.js"), at("react-dom", "umd/react-dom.production.min.js")];
const VUE = at("vue", "dist/vue.runtime.global.prod.js");
const DARK_SHEET = /cyborg|darkly|slate|solar|superhero|vapor|dark/;
const CALENDAR_THEMES = "flatpickr.min|flatpickr.min|flatpickr.min|themes/airbnb|themes/material_blue|themes/light";

function pluginTheme(r: Random): ReturnType<Library["theme"]> {
  const sheet: StyleSheet = r.chance(0.55) ? TRAINING_SHEETS[0] : r.pick(TRAINING_SHEETS);
  // One theme draws its ticks as generated content, which has no box.
  const file = r.pick(sheet.files.filter((one) => !one.includes("sketchy")));
  const dark = DARK_SHEET.test(file);
  const sheets = [
    at(sheet.pin, file),
    at("select2", "dist/css/select2.min.css"),
    at("choices.js", "public/assets/styles/choices.min.css"),
    at("tom-select", `dist/css/tom-select.${sheet.pin === "bootswatch" ? "bootstrap5" : "default"}.min.css`),
    at("flatpickr", `dist/${dark ? "themes/dark" : r.of(CALENDAR_THEMES)}.css`),
    at("quill", "dist/quill.snow.css"),
  ];
  return {
    sheets,
    classes: sheet.classes,
    variant: r.of("select2|choices|tom-select"),
    dark,
  };
}

export const LIBRARIES = {
  plugins: {
    share: 7,
    kit: pluginKit,
    scripts: [
      at("jquery@3.7", "dist/jquery.min.js"),
      at("select2", "dist/js/select2.min.js"),
      at("choices.js", "public/assets/scripts/choices.min.js"),
      at("tom-select", "dist/js/tom-select.complete.min.js"),
      at("flatpickr", "dist/flatpickr.min.js"),
      at("quill", "dist/quill.js"),
    ],
    lacks: [],
    theme: pluginTheme,
  },
  antd: {
    share: 3,
    kit: antdKit,
    scripts: [...REACT, at("moment", "min/moment.min.js"), at("antd", "dist/antd.min.js")],
    lacks: ["editor"],
    theme(r) {
      const name = r.of("variable|variable|variable|compact|dark");
      return { sheets: [at("antd", `dist/antd.${name}.min.css`)], variant: "", dark: name === "dark" };
    },
  },
  mui: {
    share: 3,
    kit: muiKit,
    scripts: [...REACT, at("@mui/material", "umd/material-ui.production.min.js")],
    lacks: ["editor", "date", "calendar"],
    floats: true,
    theme: (r) => ({ sheets: [], variant: r.of("outlined|outlined|filled|standard"), dark: r.chance(0.2) }),
  },
  "element-plus": {
    share: 3,
    kit: elementKit,
    scripts: [VUE, at("element-plus", "dist/index.full.min.js")],
    lacks: ["editor"],
    theme: (r) => ({
      sheets: [at("element-plus", "dist/index.css"), at("element-plus", "theme-chalk/dark/css-vars.css")],
      variant: "",
      dark: r.chance(0.2),
    }),
  },
  vuetify: {
    share: 3,
    kit: vuetifyKit,
    scripts: [VUE, at("vuetify", "dist/vuetify.min.js")],
    lacks: ["editor", "date"],
    floats: true,
    theme: (r) => ({
      sheets: [at("vuetify", "dist/vuetify.min.css"), at("@mdi/font", "css/materialdesignicons.min.css")],
      variant: r.of("filled|filled|outlined|outlined|underlined|solo|solo-filled"),
      dark: r.chance(0.2),
    }),
  },
  arco: {
    share: 2,
    kit: arcoKit,
    scripts: [VUE, at("@arco-design/web-vue", "dist/arco-vue.min.js")],
    lacks: ["editor"],
    theme: (r) => ({
      sheets: [at("@arco-design/web-vue", "dist/arco.min.css")],
      variant: r.of("circle|circle|round|line"),
      dark: r.chance(0.2),
    }),
  },
  tdesign: {
    share: 2,
    kit: tdesignKit,
    scripts: [VUE, at("tdesign-vue-next", "dist/tdesign.min.js")],
    // A typed date counts only after Enter, and the expert leaves the box with Tab.
    lacks: ["editor", "date"],
    theme: (r) => ({
      sheets: [at("tdesign-vue-next", "dist/reset.css"), at("tdesign-vue-next", "dist/tdesign.min.css")],
      variant: r.of("base|base|outline|dashed"),
      dark: r.chance(0.2),
    }),
  },
  naive: {
    share: 2,
    kit: naiveKit,
    scripts: [VUE, at("naive-ui", "dist/index.prod.js")],
    lacks: ["editor"],
    theme: (r) => ({ sheets: [], variant: r.of("plain|plain|round|square"), dark: r.chance(0.25) }),
  },
  shoelace: {
    share: 2,
    kit: shoelaceKit,
    scripts: [],
    modules: [at("@shoelace-style/shoelace", "cdn/shoelace.js")],
    lacks: ["editor", "date", "calendar", "suggest", "tags"],
    theme(r) {
      const dark = r.chance(0.25);
      const sheets = [at("@shoelace-style/shoelace", `cdn/themes/${dark ? "dark" : "light"}.css`)];
      return { sheets, variant: r.of("plain|plain|filled|pill"), dark };
    },
  },
  layui: {
    share: 1,
    kit: layuiKit,
    scripts: [at("layui", "dist/layui.js")],
    lacks: ["editor", "multiple", "suggest", "tags"],
    theme: () => ({ sheets: [at("layui", "dist/css/layui.css")], variant: "", dark: false }),
  },
  materialize: {
    share: 2,
    kit: materializeKit,
    scripts: [at("materialize-css", "dist/js/materialize.min.js")],
    lacks: ["editor", "date"],
    floats: true,
    theme: (r) => ({
      sheets: [at("materialize-css", "dist/css/materialize.min.css")],
      variant: r.of("plain|filled"),
      dark: false,
    }),
  },
  metro: {
    share: 2,
    kit: metroKit,
    scripts: [at("metro4", "build/js/metro.min.js")],
    lacks: ["editor", "date"],
    // Its dark scheme is left out, since it hides the crosses in fields and leaves the box of tags white.
    theme: (r) => ({
      sheets: [at("metro4", "build/css/metro-all.min.css")],
      variant: r.of("primary|primary|success|info|dark|secondary"),
      dark: false,
    }),
  },
} satisfies Record<string, Library>;

export type LibraryName = keyof typeof LIBRARIES;
