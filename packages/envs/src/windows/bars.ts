// The bars of a window, and the menus that drop from them.
import { PROGRAM_MENUS, SITE_MENUS } from "../lexicon/commands.js";
import type { Kit } from "./kit.js";

export const GAP = '<span class="gap"></span>';
const RULE = '<span class="rule"></span>';

export function titleBar(kit: Kit): string {
  const { r } = kit;
  const buttons = [kit.mark("minus"), r.chance(0.4) && kit.mark("down"), kit.mark("close")];
  const title = [
    r.chance(0.5) && kit.icons()(),
    r.chance(0.6) && GAP,
    kit.text(`${kit.fileName()} - ${kit.caption()}`),
  ];
  return kit.row([...title, GAP, ...buttons], `bar ${r.of("band|band|strip")}`);
}

export function menuBar(kit: Kit): string {
  const menus = kit.r.sample(PROGRAM_MENUS, kit.r.int(3, 9));
  return kit.row(
    menus.map(({ text }) => kit.text(text, "tab")),
    "bar words",
  );
}

export function siteBar(kit: Kit): string {
  const { r } = kit;
  const [icon, pictured] = [kit.icons(kit.side + r.int(0, 6), false), r.chance(0.4)];
  const links = r.times(2, 7, () => kit.row([pictured && icon(), kit.text(kit.caption(), "link")]));
  const ends = [r.chance(0.4) && kit.field(), ...r.times(1, 5, () => icon())];
  return kit.row([...links, GAP, ...ends], `bar words ${r.maybe(0.7, "band")}`, `style="height:${r.int(28, 56)}px"`);
}

export function toolbar(kit: Kit): string {
  const { r } = kit;
  const icon = kit.icons(r.pick([kit.side, 16, 18, 20, 22, 24, 24, 28]), r.chance(0.4));
  const framed = r.pick([0, 0, 0, 0.1, 1]);
  const tools = {
    icon: () => (r.chance(framed) ? kit.row([icon("")], "framed", 'data-k="icon"') : icon()),
    split: () => kit.row([icon(), kit.mark("down")]),
    captioned: () => kit.row([icon(), kit.text(kit.caption(), "link")]),
    button: () => kit.button(r.maybe(0.5, icon(""))),
    field: () => kit.field(),
    select: kit.select,
    rule: () => RULE,
    gap: () => GAP,
  };
  const weights = { icon: 30, split: 2, captioned: 2, button: 2, field: 1.5, select: 1.5, rule: 5, gap: 1 };
  return kit.row(
    r.times(4, 30, () => tools[r.weighted(weights)]()),
    "bar",
    `style="padding-block:${r.int(3, 9)}px"`,
  );
}

export function tabStrip(kit: Kit): string {
  const { r } = kit;
  const [closable, icon] = [r.chance(0.5), r.chance(0.3) ? kit.icons() : () => ""];
  const [open, name] = [r.int(0, 2), closable ? kit.fileName : kit.caption];
  const tab = (at: number) =>
    kit.row(
      [icon(), kit.text(name(), "tab", at === open ? "on" : ""), closable && kit.mark("close")],
      at === open ? "open" : "",
    );
  return kit.row(r.times(2, 7, tab), "tabs");
}

export function statusBar(kit: Kit): string {
  const { r } = kit;
  const icon = kit.icons();
  const facts = r.times(1, 5, () => kit.text(`${kit.caption()}: ${kit.values()()}`) + r.maybe(0.4, RULE));
  return kit.row([...facts, GAP, ...r.times(0, 4, () => icon())], "bar strip small", 'style="gap:12px"');
}

export function popupMenu(kit: Kit, place: string): string {
  const { r } = kit;
  const { entries = [] } = r.pick([...PROGRAM_MENUS, ...SITE_MENUS]);
  const [icon, pictured, hinted, lit] = [kit.icons(), r.pick([0, 0.5, 1]), r.pick([0, 0.6]), r.int(0, 12)];
  const items = entries.map(({ text, entries: inner }, at) => {
    if (!text) return "<hr>";
    const gutter = r.chance(pictured) ? icon() : r.chance(0.15) ? r.pick([kit.tick(), kit.mark("tick")]) : kit.space();
    const shortcut = `${r.of("Ctrl+|Ctrl+|Shift+Ctrl+|Alt+")}${r.pick([..."ABCFKNOPSVWXZ"])}`;
    const end = inner ? kit.mark("right") : r.chance(hinted) && kit.text(shortcut, "text", r.maybe(0.5, "muted"));
    return kit.row([gutter, kit.text(text, "option"), GAP, kit.space(), end], `item ${at === lit ? "lit" : ""}`);
  });
  return `<div data-cover class="popup" style="${place}">${items.join("")}</div>`;
}
