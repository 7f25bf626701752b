// Pages that look like a desktop program: the look of a native toolkit, in a window on a bare desktop.
import type { Random } from "@gui-agent/common";
import type { Draft } from "./draft.js";
import { closer, icon } from "./markup.js";
import { escapeHtml } from "./text.js";
import { ENTRY, hsl, type Theme } from "./theme.js";

const TICK = ":is([type=checkbox],[type=radio])";

/** Overrides a theme's controls with soft and roomy ones, small and shaded ones, or bevelled ones. */
export function toolkitTheme(r: Random, theme: Theme): Theme {
  const look = r.weighted({ soft: 45, shaded: 40, bevelled: 15 });
  const [hue, tint, size] = [r.int(0, 359), r.int(0, 10), r.int(12, 15)];
  const grey = (low: number, high: number) => hsl(hue, tint, r.between(low, high));
  const window = look === "bevelled" ? grey(75, 88) : grey(91, 98);
  const accent = hsl(r.int(195, 220), r.int(50, 90), r.int(42, 58));
  const [pad, radius] =
    look === "soft" ? [r.int(5, 9), r.int(3, 6)] : [r.int(1, 5), look === "shaded" ? r.int(1, 3) : 0];
  const edge = `1px solid ${look === "soft" ? grey(74, 84) : grey(58, 74)}`;
  const [sunken, raised] =
    look === "bevelled" ? [`${r.int(1, 2)}px inset #ccc`, `${r.int(1, 2)}px outset #eee`] : [edge, edge];
  const face =
    look === "bevelled" ? `linear-gradient(${window},${window})` : `linear-gradient(${grey(96, 100)},${grey(89, 95)})`;
  const side = r.int(7, 11);
  const arrow = `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><path d='M0 2h8l-4 4z' fill='%23444'/></svg>") no-repeat right ${r.int(4, 12)}px center/${side}px`;
  const css = `html{color-scheme:light}body{background:${r.pick(["#000", "#000", grey(15, 60), hsl(hue, 35, 35)])};color:${grey(0, 22)};font:${size}px/1.25 "${r.of("DejaVu Sans|DejaVu Sans|Cantarell|Noto Sans|Liberation Sans")}"}
.window,.card,.dialog,.tab.on{background:${window};color:inherit}:is(h1,h2,h3){font-size:1.05em;background:none;color:inherit;border:0;padding:0}.name{font-size:1em;font-weight:400;color:inherit}.row{margin-bottom:${r.int(4, 12)}px;border:0;padding:0}
${ENTRY},${ENTRY}:is(textarea,select[size]){font:inherit;color:inherit;background:#fff;border:${sunken};border-radius:${radius}px;padding:${pad}px ${pad + 2}px;box-shadow:none}
${ENTRY}${ENTRY}:focus{outline:0;border-color:${accent};box-shadow:${look === "soft" ? `inset 0 0 0 1px ${accent}` : "none"}}
.drop${ENTRY},select:not([size])${ENTRY}{appearance:none;min-height:0;background:${arrow},${face};border:${raised};padding-right:28px}
.b,.b.main,.b.odd{font:inherit;color:inherit;background:${face};border:${raised};border-radius:${radius}px;padding:${pad + 1}px 14px;min-width:${r.int(60, 100)}px;box-shadow:none}${r.maybe(0.4, ".b::first-letter{text-decoration:underline}")}
${TICK}{width:${side + 5}px;height:${side + 5}px;border-width:1px}[type=number]::-webkit-inner-spin-button{opacity:1}fieldset{border:${edge};background:${r.of("none|#0000000a|#fff6")}}.menu{background:#fff;color:#111;border:${edge}}.menu div{padding:${pad}px 8px}.menu .on{background:${accent}}`;
  return { ...theme, size, shouts: false, toolkit: true, css: theme.css + css };
}

export function desktopWindow(draft: Draft, main: string, title: string): string {
  const r = draft.random;
  const cross = closer(r, r.int(11, 15), 'style="border:0;background:none;margin:0"');
  const caption = `<div class="flex" style="${draft.theme.band()};padding:${r.int(1, 9)}px 6px;font-size:${r.int(11, 14)}px;font-weight:${r.of("400|700")}">${r.maybe(0.6, icon(r, 14))}<span style="flex:1;text-align:${r.of("center|left")}">${escapeHtml(title)}</span>${r.times(0, 2, () => icon(r, 11)).join("")}${cross}</div>`;
  const menus = r.sample(["File", "Edit", "View", "Tools", "Options", "Window", "Help"], r.int(3, 5));
  const bar = r.maybe(
    0.25,
    `<div class="flex" style="padding:4px 8px;gap:16px">${menus.map((name) => `<span>${name}</span>`).join("")}</div>`,
  );
  const margin = r.chance(0.7) ? `${r.int(20, 240)}px auto 0` : `${r.int(0, 60)}px ${r.int(0, 200)}px`;
  return `<div class="window" style="width:${r.int(320, 680)}px;margin:${margin};border:1px solid #666">${r.maybe(0.85, caption)}${bar}<div style="padding:${r.int(6, 18)}px">${main}</div></div>`;
}
