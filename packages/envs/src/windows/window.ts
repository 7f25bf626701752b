// One seed, one crowded window of an invented program. It is only looked at, and does nothing.
import type { Random } from "@gui-agent/common";
import { GAP, menuBar, popupMenu, siteBar, statusBar, tabStrip, titleBar, toolbar } from "./bars.js";
import type { IconStock } from "./icons.js";
import { Kit } from "./kit.js";
import { content, settings, tree } from "./panes.js";
import { windowStyle } from "./style.js";

const column = (style: string, parts: (string | false)[]): string =>
  `<div class="column" style="${style}">${parts.filter(Boolean).join("")}</div>`;

function dialog(kit: Kit, place: string): string {
  const { r } = kit;
  const icon = r.chance(0.4) && kit.icons();
  const buttons = kit.row([GAP, ...r.times(1, 3, () => kit.button(icon ? icon("") : ""))], "", 'style="padding:10px"');
  const parts = [titleBar(kit), r.maybe(0.4, tabStrip(kit)), r.chance(0.6) ? settings(kit) : content(kit), buttons];
  const size = `width:${r.int(360, 640)}px;height:${r.int(240, 480)}px`;
  return `<div data-cover class="dialog" style="${place};${size}">${parts.join("")}</div>`;
}

export function windowHtml(r: Random, stock: IconStock): string {
  const kit = new Kit(r, stock);
  const bars = r.chance(0.6) ? [r.maybe(0.8, titleBar(kit)), menuBar(kit)] : [siteBar(kit)];
  const side = () =>
    column(`flex:none;width:${r.int(150, 280)}px`, [
      r.chance(0.3) && tabStrip(kit),
      r.chance(0.4) && kit.row([kit.text(kit.caption()), GAP, kit.icons()(), kit.mark("close")], "strip"),
      tree(kit),
    ]);
  const main = r.times(1, 2, () => r.maybe(0.5, tabStrip(kit)) + r.maybe(0.25, toolbar(kit)) + content(kit));
  const panes = [r.maybe(0.55, side()), column("flex:1", main), r.maybe(0.15, side())];
  const place = () => `left:${r.int(0, 60)}%;top:${r.int(4, 40)}%`;
  return [
    `<!doctype html><style>${windowStyle(r)}</style><body>`,
    ...bars,
    ...r.times(0, 3, () => toolbar(kit)),
    `<div class="panes">${panes.join("")}</div>`,
    r.maybe(0.6, statusBar(kit)),
    r.maybe(0.25, dialog(kit, place())),
    r.maybe(0.35, popupMenu(kit, place())),
  ].join("");
}
