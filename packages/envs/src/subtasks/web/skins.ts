// The markup of each component library's own widgets. `@` stands for a widget's attributes and `%` for its content.
// `data-on` has the class that the library adds to what is selected, ticked or open.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Random } from "@gui-agent/common";
import { npmSource } from "../../sources/packages.js";
import { SHEETS } from "../../sources/style-sheets.js";

const PLAIN = {
  plain: "<button @>%</button>",
  primary: '<button @ class="p-primary">%</button>',
  danger: "<button @>%</button>",
  small: "<button @>%</button>",
  flat: '<span @ class="p-bare">%</span>',
  link: '<a @ class="p-link">%</a>',
  select: '<button @ class="p-select">%</button>',
  menu: '<div class="p-menu">%</div>',
  item: '<div @ class="p-item" data-on="p-lit">%</div>',
  separator: '<div class="p-separator"></div>',
  tabs: '<div class="p-tabs">%</div>',
  tab: '<div @ class="p-tab" data-on="p-chosen">%</div>',
  nav: "<div>%</div>",
  place: '<div @ class="p-item" data-on="p-lit">%</div>',
  table: '<table class="p-table">%</table>',
  head: "<thead>%</thead>",
  body: "<tbody>%</tbody>",
  th: "<th>%</th>",
  td: "<td>%</td>",
  card: '<div @ class="p-card">%</div>',
  dialog: '<div class="p-dialog">%</div>',
  switch: '<span @ class="p-switch" data-on="p-set"></span>',
  box: '<input @ type="checkbox">',
  field: '<input @ class="p-field">',
  editor: '<textarea @ class="p-field"></textarea>',
  badge: '<span @ class="p-badge">%</span>',
};

export type Templates = typeof PLAIN;

/** `sheets` are files, and `root` has the classes of the page itself. */
export type Skin = { templates: Templates; sheets: string[]; css?: string; root?: string };

const buttons = (base: string, looks: Partial<Templates>): Partial<Templates> =>
  Object.fromEntries(
    Object.entries(looks).map(([look, more]) => [look, `<button @ class="${base} ${more}">%</button>`]),
  );

async function bootswatch(r: Random): Promise<Skin> {
  const quiet = r.of("btn-secondary|btn-outline-primary|btn-light");
  const templates = {
    ...buttons("btn", {
      plain: quiet,
      primary: "btn-primary",
      danger: r.of("btn-danger|btn-outline-danger"),
      small: `btn-sm ${quiet}`,
    }),
    select: '<div @ class="form-select p-select p-arrowed">%</div>',
    menu: '<div class="dropdown-menu show position-static">%</div>',
    item: '<a @ class="dropdown-item" data-on="active">%</a>',
    separator: '<hr class="dropdown-divider">',
    tabs: `<nav class="nav ${r.of("nav-tabs|nav-tabs|nav-pills|nav-underline")}">%</nav>`,
    tab: '<a @ class="nav-link" data-on="active">%</a>',
    ...r.pick([
      { nav: '<nav class="nav nav-pills flex-column">%</nav>', place: '<a @ class="nav-link" data-on="active">%</a>' },
      {
        nav: '<div class="list-group">%</div>',
        place: '<a @ class="list-group-item list-group-item-action" data-on="active">%</a>',
      },
    ]),
    table: `<table class="table align-middle ${r.of("|table-striped|table-bordered|table-sm|table-sm table-striped")}">%</table>`,
    card: '<div @ class="card"><div class="card-body">%</div></div>',
    dialog:
      '<div class="modal d-block position-static h-auto overflow-visible"><div class="modal-content"><div class="modal-body">%</div></div></div>',
    switch: '<span class="form-check form-switch m-0"><input @ type="checkbox" class="form-check-input"></span>',
    box: '<input @ type="checkbox" class="form-check-input m-0">',
    field: '<input @ class="form-control">',
    editor: '<textarea @ class="form-control"></textarea>',
    badge: `<span @ class="badge ${r.of("text-bg-secondary|text-bg-success|rounded-pill text-bg-info")}">%</span>`,
  };
  return {
    templates: { ...PLAIN, ...templates },
    sheets: [join(await npmSource("bootswatch"), r.pick(SHEETS.bootswatch.files))],
  };
}

async function antd(r: Random): Promise<Skin> {
  const templates = {
    ...buttons("ant-btn", {
      plain: "",
      primary: "ant-btn-primary",
      danger: "ant-btn-dangerous",
      small: "ant-btn-sm",
      select: "p-select",
    }),
    link: '<a @ class="p-pointer">%</a>',
    menu: '<ul class="ant-dropdown-menu">%</ul>',
    item: '<li @ class="ant-dropdown-menu-item" data-on="ant-dropdown-menu-item-selected">%</li>',
    separator: '<li class="ant-dropdown-menu-item-divider"></li>',
    tabs: `<div class="ant-tabs ant-tabs-top ${r.of("|ant-tabs-card")}"><div class="ant-tabs-nav"><div class="ant-tabs-nav-list">%</div></div></div>`,
    tab: '<div @ class="ant-tabs-tab" data-on="ant-tabs-tab-active"><div class="ant-tabs-tab-btn">%</div></div>',
    nav: '<ul class="ant-menu ant-menu-root ant-menu-vertical">%</ul>',
    place: '<li @ class="ant-menu-item" data-on="ant-menu-item-selected">%</li>',
    table: `<div class="ant-table ${r.of("|ant-table-middle|ant-table-small")}"><table>%</table></div>`,
    head: '<thead class="ant-table-thead">%</thead>',
    body: '<tbody class="ant-table-tbody">%</tbody>',
    card: '<div @ class="ant-card ant-card-bordered"><div class="ant-card-body">%</div></div>',
    dialog: '<div class="ant-modal-content"><div class="ant-modal-body">%</div></div>',
    switch: '<span @ class="ant-switch" data-on="ant-switch-checked"><span class="ant-switch-handle"></span></span>',
    box: '<span @ class="ant-checkbox" data-on="ant-checkbox-checked"><span class="ant-checkbox-inner"></span></span>',
    field: '<input @ class="ant-input">',
    editor: '<textarea @ class="ant-input"></textarea>',
    badge: `<span @ class="ant-tag ${r.of("|ant-tag-blue|ant-tag-green")}">%</span>`,
  };
  const file = `dist/antd${r.of("||.compact|.dark")}.min.css`;
  return { templates: { ...PLAIN, ...templates }, sheets: [join(await npmSource("antd"), file)] };
}

async function elementPlus(r: Random): Promise<Skin> {
  const templates = {
    ...buttons("el-button", {
      plain: "",
      primary: "el-button--primary",
      danger: "el-button--danger is-plain",
      small: "el-button--small",
      select: "p-select",
    }),
    link: '<a @ class="el-link el-link--primary">%</a>',
    menu: '<div class="el-popper is-light is-pure el-dropdown__popper" style="position:static"><ul class="el-dropdown-menu">%</ul></div>',
    item: '<li @ class="el-dropdown-menu__item" data-on="p-lit">%</li>',
    tabs: `<div class="el-tabs el-tabs--top ${r.of("|el-tabs--card")}"><div class="el-tabs__header is-top"><div class="el-tabs__nav is-top">%</div></div></div>`,
    tab: '<div @ class="el-tabs__item is-top" data-on="is-active">%</div>',
    nav: '<ul class="el-menu" style="--el-menu-item-height:42px">%</ul>',
    place: '<li @ class="el-menu-item" data-on="is-active">%</li>',
    table: `<div class="el-table ${r.of("|el-table--small|el-table--border")}"><table style="width:100%;border-spacing:0">%</table></div>`,
    th: '<th class="el-table__cell is-leaf"><div class="cell">%</div></th>',
    td: '<td class="el-table__cell"><div class="cell">%</div></td>',
    card: `<div @ class="el-card ${r.of("|is-always-shadow")}"><div class="el-card__body">%</div></div>`,
    dialog: '<div class="el-dialog" style="margin:0;width:auto">%</div>',
    switch:
      '<span class="el-switch" data-on="is-checked"><span @ class="el-switch__core"><span class="el-switch__action"></span></span></span>',
    box: '<span class="el-checkbox" style="height:auto;margin:0"><span class="el-checkbox__input" data-on="is-checked"><span @ class="el-checkbox__inner"></span></span></span>',
    field: '<span class="el-textarea" style="width:auto"><input @ class="el-textarea__inner"></span>',
    editor: '<span class="el-textarea"><textarea @ class="el-textarea__inner"></textarea></span>',
    badge: `<span @ class="el-tag el-tag--light el-tag--${r.of("primary|success|info")}">%</span>`,
  };
  const folder = await npmSource("element-plus");
  return {
    templates: { ...PLAIN, ...templates },
    sheets: ["dist/index.css", "theme-chalk/dark/css-vars.css"].map((file) => join(folder, file)),
    css: "body{background:var(--el-bg-color);color:var(--el-text-color-primary);font-size:14px}.el-button+.el-button{margin:0}",
    root: r.maybe(0.2, "dark"),
  };
}

async function vuetify(r: Random): Promise<Skin> {
  const dark = r.chance(0.2);
  const [paper, ink, accent] = [
    dark ? "33,33,33" : "255,255,255",
    dark ? "255,255,255" : "0,0,0",
    r.of("24,103,192|98,0,238|0,137,123|216,27,96"),
  ];
  const size = "v-btn--density-default v-btn--size";
  const listed = (more: string) =>
    `<div @ class="v-list-item v-list-item--density-compact v-list-item--one-line ${more}" data-on="p-lit"><div class="v-list-item__content">%</div></div>`;
  const templates = {
    ...buttons("v-btn", {
      plain: `${size}-default v-btn--variant-${r.of("outlined|elevated")}`,
      primary: `${size}-default v-btn--variant-elevated p-filled`,
      danger: `${size}-default v-btn--variant-outlined`,
      small: `${size}-small v-btn--variant-outlined`,
      select: `${size}-default v-btn--variant-outlined text-none p-select`,
    }),
    menu: '<div class="v-list v-list--density-compact elevation-8 rounded">%</div>',
    item: listed(""),
    separator: '<hr class="v-divider">',
    tab: `<div @ class="v-btn ${size}-default v-btn--variant-text rounded-0" data-on="p-chosen">%</div>`,
    nav: '<div class="v-list v-list--density-compact v-list--nav">%</div>',
    place: listed("v-list-item--nav rounded"),
    table: `<div class="v-table v-table--density-${r.of("default|comfortable|compact")}"><div class="v-table__wrapper"><table>%</table></div></div>`,
    card: '<div @ class="v-card v-card--variant-elevated"><div class="v-card-text">%</div></div>',
    dialog: '<div class="v-card v-card--variant-elevated"><div class="v-card-text">%</div></div>',
  };
  const colours = `--v-theme-surface:${paper};--v-theme-on-surface:${ink};--v-border-color:${ink};--accent:rgb(${accent})`;
  const shades = "--v-border-opacity:.12;--v-high-emphasis-opacity:.87;--v-medium-emphasis-opacity:.6";
  return {
    templates: { ...PLAIN, ...templates },
    sheets: [join(await npmSource("vuetify"), "dist/vuetify.min.css")],
    css: `html:root{${colours};${shades};color-scheme:${dark ? "dark" : "light"}}body{background:rgb(${paper});color:rgb(${ink})}th{text-align:left}`,
  };
}

async function layui(r: Random): Promise<Skin> {
  const templates = {
    ...buttons("layui-btn", {
      plain: "layui-btn-primary",
      primary: r.of("|layui-btn-normal"),
      danger: "layui-btn-danger",
      small: `layui-btn-${r.of("xs|sm")} ${r.of("layui-btn-primary|")}`,
      select: "layui-btn-primary p-select",
    }),
    menu: '<div class="layui-panel"><ul class="layui-menu">%</ul></div>',
    item: '<li @ data-on="p-lit"><div class="layui-menu-body-title">%</div></li>',
    separator: '<li class="layui-menu-item-divider"></li>',
    tabs: `<div class="layui-tab ${r.of("|layui-tab-brief")}"><ul class="layui-tab-title">%</ul></div>`,
    tab: '<li @ data-on="layui-this">%</li>',
    nav: '<ul class="layui-nav layui-nav-tree" style="width:auto">%</ul>',
    place: '<li @ class="layui-nav-item" data-on="layui-this"><a>%</a></li>',
    table: `<table class="layui-table" ${r.of('|lay-size="sm"|lay-skin="line"|lay-even')}>%</table>`,
    card: '<div @ class="layui-panel"><div class="layui-card-body">%</div></div>',
    switch: '<span @ class="layui-form-switch" style="margin:0" data-on="layui-form-onswitch"><i></i></span>',
    field: '<input @ class="layui-input">',
    editor: '<textarea @ class="layui-textarea"></textarea>',
    badge: `<span @ class="layui-badge ${r.of("layui-bg-green|layui-bg-gray|layui-bg-blue")}">%</span>`,
  };
  return {
    templates: { ...PLAIN, ...templates },
    sheets: [join(await npmSource("layui"), "dist/css/layui.css")],
    css: "body{background:#fff}.layui-btn+.layui-btn{margin:0}",
  };
}

/** The browser's own controls, as older programs have them. */
async function plain(r: Random): Promise<Skin> {
  const colours = r.chance(0.15)
    ? "color-scheme:dark;background:#24262b;color:#e4e4e4"
    : `background:${r.of("#fff|#fff|#f6f6f4")};color:${r.of("#000|#222")}`;
  return { templates: PLAIN, sheets: [], css: `body{${colours};font-size:${r.int(12, 16)}px}` };
}

export type Skins = Record<string, { share: number; draw(r: Random): Promise<Skin> }>;

export const SKINS: Skins = {
  bootswatch: { share: 30, draw: bootswatch },
  antd: { share: 15, draw: antd },
  "element-plus": { share: 13, draw: elementPlus },
  vuetify: { share: 12, draw: vuetify },
  layui: { share: 8, draw: layui },
  plain: { share: 22, draw: plain },
};

/** Without the fonts and sheets that it would ask a server for. */
export const sheetText = (file: string): string =>
  readFileSync(file, "utf8").replace(/@font-face\s*\{[^}]*\}|@import url\([^)]*\);/g, "");
