// The small parts that a window is made of. `data-k` tells the lister what each one is.
import { readFileSync } from "node:fs";
import type { Random } from "@gui-agent/common";
import { capital, escapeHtml, inventValue, madeUpWord, phrase, titleCase } from "../generated/text.js";
import { hsl } from "../generated/theme.js";
import { ICONS } from "../lexicon/commands.js";
import { CONCEPTS, WORDS } from "../lexicon/index.js";
import { dataUrl, type IconStock } from "./icons.js";

const MARKS = {
  close: "M4 4l8 8M12 4l-8 8",
  down: "M4 6l4 4 4-4",
  right: "M6 4l4 4-4 4",
  tick: "M3 8l4 4 6-8",
  minus: "M3 11h10",
};
export type Mark = keyof typeof MARKS;

export class Kit {
  /** The side of a small icon. */
  readonly side: number;
  private readonly stroke: number;
  private readonly solid: boolean;

  constructor(
    readonly r: Random,
    private readonly stock: IconStock,
  ) {
    this.side = r.pick([12, 14, 14, 16, 16, 16, 18, 20]);
    this.stroke = r.between(1.2, 3);
    this.solid = r.chance(0.4);
  }

  row = (parts: (string | false)[], classes = "", attributes = ""): string =>
    `<div class="row ${classes}" ${attributes}>${parts.filter(Boolean).join("")}</div>`;

  text = (text: string, kind = "text", classes = ""): string =>
    `<span data-k="${kind}" class="${classes}">${escapeHtml(text)}</span>`;

  caption = (): string =>
    this.r.pick([
      this.r.pick(WORDS.navigation),
      this.r.pick(this.r.pick(ICONS).captions),
      titleCase(phrase(this.r, 1, 2)),
    ]);

  fileName = (): string => madeUpWord(this.r) + this.r.of("||.txt|.md|.png|.csv|.pdf|.py|.odt");

  /** Draws values of one sort, as a column has them. */
  values(): () => string {
    const { r } = this;
    const { values } = r.pick(CONCEPTS);
    const most = 10 ** r.int(1, 5);
    const sorts = [
      () => inventValue(r, values).slice(0, 28),
      () => capital(phrase(r, 1, 3)),
      () => String(r.int(0, most)),
      () => r.between(0, most).toFixed(2),
      this.fileName,
    ];
    return r.pick(sorts);
  }

  /** Draws icons of one family and size. One that is no `kind` is only a part of something else. */
  icons(side = this.side, pictured = this.r.chance(0.3)): (kind?: string) => string {
    const { r, stock } = this;
    const family = r.pick(pictured ? stock.pictures : stock.outlines);
    const [colourful, opacity] = [r.chance(0.25), r.pick([1, 1, 1, 0.8, 0.6])];
    return (kind = "icon") => {
      const [path, colour] = [r.pick(family), colourful ? hsl(r.int(0, 359), 65, 45) : "inherit"];
      const paint = pictured ? `background-image:${dataUrl(path)}` : `color:${colour}`;
      const style = `width:${side}px;height:${side}px;${paint};opacity:${r.chance(0.06) ? 0.4 : opacity}`;
      return `<i ${kind && `data-k="${kind}"`} style="${style}">${pictured ? "" : readFileSync(path, "utf8")}</i>`;
    };
  }

  mark(name: Mark, kind: string = name === "close" ? "close" : "icon"): string {
    const fill = this.solid && (name === "down" || name === "right") ? "currentColor" : "none";
    const path = `<path d="${MARKS[name]}" fill="${fill}" stroke="currentColor" stroke-width="${this.stroke}"/>`;
    return `<i ${kind && `data-k="${kind}"`} style="width:${this.side}px"><svg viewBox="0 0 16 16">${path}</svg></i>`;
  }

  space = (): string => `<i style="width:${this.side}px"></i>`;

  button = (icon = ""): string =>
    this.row([icon, `<span>${escapeHtml(this.caption())}</span>`], "framed captioned", 'data-k="button"');

  field(): string {
    const { r } = this;
    const content = `${r.of("value|placeholder")}="${escapeHtml(r.maybe(0.7, r.pick([this.caption, this.values()])()))}"`;
    return `<input ${content} style="${r.chance(0.25) ? "flex:1" : `flex:none;width:${r.int(60, 280)}px`}">`;
  }

  select = (): string => `<select style="flex:none"><option>${escapeHtml(this.values()())}</option></select>`;

  tick = (type = "checkbox"): string =>
    `<input type="${type}" ${this.r.maybe(0.35, "checked")} style="flex:none;margin:2px">`;
}
