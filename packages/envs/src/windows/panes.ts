// What the panes of a window show. Their lines, boxes and icons are easily taken for fields, ticks and letters.
import { capital, escapeHtml, phrase, sentence } from "../generated/text.js";
import { hsl } from "../generated/theme.js";
import { SETTINGS } from "../lexicon/commands.js";
import { GAP } from "./bars.js";
import type { Kit } from "./kit.js";

const pane = (classes: string, parts: string[], style = ""): string =>
  `<div class="pane ${classes}" style="${style}">${parts.join("")}</div>`;

const table = (classes: string, rows: string[]): string =>
  pane("", [`<table class="${classes}">${rows.join("")}</table>`]);

export function tree(kit: Kit): string {
  const { r } = kit;
  const [icon, folds, lit] = [
    r.chance(0.75) ? kit.icons(kit.side + r.int(0, 4)) : () => "",
    r.chance(0.6),
    r.int(0, 12),
  ];
  const name = r.pick([kit.caption, kit.fileName]);
  let depth = 0;
  const node = (at: number) => {
    depth = folds ? r.int(0, Math.min(3, depth + 1)) : 0;
    const fold = folds && (r.chance(0.5) ? kit.mark(r.pick(["right", "down"])) : kit.space());
    const parts = [`<i style="width:${depth * 16}px"></i>`, fold, icon()];
    return kit.row([...parts, kit.text(name(), folds ? "section" : "link")], `item ${at === lit ? "lit" : ""}`);
  };
  return pane("side", r.times(5, 26, node));
}

function records(kit: Kit): string {
  const { r } = kit;
  const [icon, action] = [kit.icons(), kit.icons(kit.side, r.chance(0.2))];
  const actions = r.times(1, 4, () => action());
  const columns = r.times(2, 6, () => {
    const [value, kind, pictured] = [kit.values(), r.of("text|text|link"), r.chance(0.25)];
    return () => kit.row([pictured && icon(), kit.text(value(), kind)]);
  });
  if (r.chance(0.6)) columns.splice(r.pick([0, columns.length]), 0, () => kit.row(actions));
  if (r.chance(0.35)) columns.unshift(() => kit.tick());
  const head = columns.map(() => `<th>${kit.row([kit.text(kit.caption()), GAP, r.chance(0.2) && kit.mark("down")])}`);
  const row = () => `<tr class="${r.maybe(0.06, "lit")}">${columns.map((cell) => `<td>${cell()}`).join("")}`;
  return table("records", [`<tr>${head.join("")}`, ...r.times(3, 22, row)]);
}

function grid(kit: Kit): string {
  const { r } = kit;
  const [across, down, share, headed] = [r.int(0, 8), r.int(0, 24), r.pick([0.4, 0.9, 1]), r.chance(0.7)];
  const columns = r.times(14, 14, () => ({ value: kit.values(), width: r.int(50, 130) }));
  const head = columns.map(
    ({ width }, at) => `<th style="min-width:${width}px">${headed ? String.fromCharCode(65 + at) : kit.caption()}`,
  );
  const cell = (row: number, column: number) => {
    const text = row < down && column < across && r.chance(share) ? columns[column].value() : "";
    const classes = `${/^[\d.]+$/.test(text) ? "figure" : ""} ${r.maybe(0.004, "current")}`;
    return `<td class="${classes}">${text && kit.text(text)}`;
  };
  const rows = r.times(30, 30, (row) => `<tr><th>${row + 1}${columns.map((_, at) => cell(row, at)).join("")}`);
  return table("grid", [`<tr><th style="min-width:36px">${head.join("")}`, ...rows]);
}

function cards(kit: Kit): string {
  const { r } = kit;
  const [icon, value] = [kit.icons(kit.side, false), kit.values()];
  const [tools, fold] = [r.times(0, 4, () => icon()), r.maybe(0.5, r.pick([icon(), kit.mark("down")]))];
  const [headed, footed, tagged, closable] = [0.35, 0.7, 0.5, 0.4].map(r.chance);
  const tag = () => kit.row([kit.text(phrase(r, 1, 1), "link"), closable && kit.mark("close")], "chip");
  const card = () => [
    kit.row(
      [kit.text(capital(phrase(r, 2, 5)), r.of("link|text"), "large"), GAP, headed && fold],
      headed ? "strip" : "",
    ),
    kit.row([kit.text(sentence(r))]),
    tagged ? kit.row(r.times(1, 4, tag)) : "",
    kit.row(r.shuffle([tools.join(""), kit.text(value(), "text", "muted"), GAP]).concat(fold), footed ? "strip" : ""),
  ];
  return pane(
    "sunken",
    r.times(3, 8, () => `<div class="card">${card().join("")}</div>`),
  );
}

function source(kit: Kit): string {
  const { r } = kit;
  const [numbered, coloured, current] = [r.chance(0.6), r.chance(0.5), r.int(0, 30)];
  const word = () =>
    `<span style="${r.maybe(coloured ? 0.4 : 0, `color:${hsl(r.int(0, 359), 60, 45)}`)}">${escapeHtml(phrase(r, 1, 2) + r.of("|||,|.|()| =|:|;"))}</span>`;
  const line = (at: number) => {
    const number = `<span class="figure muted" style="width:34px;padding-right:8px;background:#8882">${at + 1}</span>`;
    const words = `<span style="margin-left:${r.pick([3, 3, 30])}px">${r.maybe(0.8, r.times(1, 5, word).join(" "))}</span>`;
    return kit.row(
      [numbered && number, words],
      "",
      `style="min-height:1.3em;${at === current ? "background:#8882" : ""}"`,
    );
  };
  return pane("", r.times(3, 36, line), `font-family:${r.of("DejaVu Sans Mono|Liberation Mono|Fira Code|PT Mono")}`);
}

function tiles(kit: Kit): string {
  const { r } = kit;
  const icon = kit.icons(r.pick([24, 32, 48, 48]), r.chance(0.75));
  return pane(
    "tiles",
    r.times(3, 24, () => kit.row([icon(), kit.text(kit.fileName())], r.maybe(0.06, "lit"))),
  );
}

function canvas(kit: Kit): string {
  const { r } = kit;
  const note = () => `<div style="margin:${r.int(8, 70)}px ${r.int(8, 400)}px">${kit.text(kit.caption())}</div>`;
  return pane(r.maybe(0.7, "squared"), r.times(0, 6, note));
}

export function settings(kit: Kit): string {
  const { r } = kit;
  const icon = kit.icons();
  const lines = [
    () => [kit.tick(), kit.text(r.pick(SETTINGS))],
    () => r.times(2, 3, () => kit.row([kit.tick("radio"), kit.text(kit.caption())])),
    () => [kit.text(`${kit.caption()}:`), r.pick([kit.field(), kit.select()]), r.chance(0.3) && icon()],
  ];
  const line = () => kit.row(r.pick(lines)(), "item", 'style="margin:4px 8px"');
  return pane("side", r.times(3, 10, line));
}

const CONTENTS = { records, grid, cards, source, tiles, canvas, settings };

export const content = (kit: Kit): string =>
  CONTENTS[kit.r.weighted({ records: 26, grid: 18, cards: 22, source: 10, tiles: 9, canvas: 7, settings: 8 })](kit);
