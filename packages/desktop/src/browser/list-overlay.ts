// A select's open list, which takes the pointer and the keys as Chromium's own does.
import type { Box, Frame } from "@gui-agent/actions";
import { copyFrame, pngToFrame } from "../frames.js";
import type { Chord } from "../screen.js";
import { callOn } from "./devtools.js";
import type { Focused } from "./focused.js";
import { characterOf } from "./keys.js";
import { type CssPoint, isInside, type Overlay, paste } from "./overlay.js";
import { chooseOption, hasFocus, type ListContent, paintList } from "./select-page.js";

const MOST_ROWS = 20;
const SCROLL_BAR = 15;
const PADDING = 12;
/** After this pause, typing starts a new search. */
const TYPE_AHEAD_MS = 1000;

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/\s/g, " ").toLowerCase();
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** Under the select, or over it if it fits badly and there is more room there. */
function placed(anchor: Box, { rows, rowHeight, width }: ListContent, viewport: { w: number; h: number }): Box {
  const wanted = Math.min(rows.length, MOST_ROWS) * rowHeight + 2;
  const [above, below] = [anchor.y, viewport.h - anchor.y - anchor.h];
  const upwards = wanted > below && above > below;
  const h = Math.floor(clamp(upwards ? above : below, Math.min(wanted, rowHeight + 2), wanted));
  const bar = h < rows.length * rowHeight + 2 ? SCROLL_BAR : 0;
  const w = Math.round(Math.min(viewport.w, Math.max(anchor.w, width + PADDING + bar)));
  const y = Math.round(upwards ? anchor.y - h : anchor.y + anchor.h);
  return { x: Math.round(clamp(anchor.x, 0, viewport.w - w)), y, w, h };
}

export class ListOverlay implements Overlay {
  private readonly anchor: Box;
  private readonly box: Box;
  /** The rows that can be chosen. */
  private readonly enabled: number[];
  private highlighted: number;
  private scrolled = 0;
  private typed = { text: "", at: 0 };
  private pressed = false;
  private picture: { state: string; frame: Frame } | undefined;

  constructor(
    private readonly select: Focused,
    private readonly content: ListContent,
    viewport: { w: number; h: number },
    private readonly onClose: () => void,
  ) {
    const { rows, anchor, selected } = content;
    this.anchor = { ...anchor, x: anchor.x + select.offset.x, y: anchor.y + select.offset.y };
    this.box = placed(this.anchor, content, viewport);
    this.enabled = rows.flatMap(({ option, disabled }, index) => (option === undefined || disabled ? [] : [index]));
    this.highlighted = rows.findIndex(({ option }) => option === selected);
    this.highlight(this.highlighted);
  }

  async drawOn(page: Frame, scale: number): Promise<Frame> {
    const { box, scrolled, highlighted } = this;
    const { rows, rowHeight, style } = this.content;
    const state = `${scrolled} ${highlighted} ${scale}`;
    if (this.picture?.state !== state) {
      const [first, total] = [Math.floor(scrolled / rowHeight), rows.length * rowHeight];
      const png = await callOn(this.select, paintList, {
        ...{ size: box, scale, style, rowHeight },
        rows: rows.slice(first, first + MOST_ROWS + 1),
        shift: scrolled - first * rowHeight,
        highlighted: highlighted - first,
        thumb: this.overflow > 0 ? { from: scrolled / total, length: (box.h - 2) / total } : undefined,
      });
      this.picture = { state, frame: await pngToFrame(Buffer.from(png, "base64")) };
    }
    return paste(copyFrame(page), this.picture.frame, Math.round(box.x * scale), Math.round(box.y * scale));
  }

  async mouse(type: "move" | "down" | "up", at: CssPoint): Promise<boolean> {
    const { box } = this;
    if (!isInside(box, at)) {
      if (type === "down") this.close();
      return type !== "down" || !isInside(this.anchor, at);
    }
    const y = at.y - box.y - 1;
    if (this.overflow > 0 && at.x >= box.x + box.w - 1 - SCROLL_BAR) {
      const thumb = ((this.scrolled + box.h / 2) / (this.overflow + box.h)) * box.h;
      if (type === "down") this.scrollTo(this.scrolled + Math.sign(y - thumb) * (box.h - this.content.rowHeight));
      return false;
    }
    const row = Math.floor((y + this.scrolled) / this.content.rowHeight);
    if (!this.enabled.includes(row)) return false;
    this.highlighted = row;
    if (type === "down") this.pressed = true;
    if (type === "up" && this.pressed) await this.choose();
    return false;
  }

  async wheel(at: CssPoint, dy: number): Promise<boolean> {
    const inside = isInside(this.box, at);
    if (inside) this.scrollTo(this.scrolled + dy);
    else this.close();
    return !inside;
  }

  async key(chord: Chord): Promise<boolean> {
    const { key, modifiers } = chord;
    const tab = key === "TAB" || key === "\t";
    const toggles = key === "F4" || (modifiers.includes("ALT") && (key === "DOWN" || key === "UP"));
    const page = Math.max(1, Math.floor(this.box.h / this.content.rowHeight) - 1);
    const step = { DOWN: 1, UP: -1, PAGE_DOWN: page, PAGE_UP: -page, END: Infinity, HOME: -Infinity }[key];
    const character = characterOf(chord);
    if (key === "ESCAPE") this.close();
    else if (key === "ENTER" || key === "\n" || tab || toggles) await this.choose();
    else if (step) this.step(step);
    else if (character) this.seek(character);
    return false;
  }

  /** Another client of the browser may have gone on with the page since the list was opened. */
  async closeIfLeft(): Promise<void> {
    if (!(await callOn(this.select, hasFocus).catch(() => false))) this.close();
  }

  close(): void {
    this.onClose();
    this.select.release();
  }

  private get overflow(): number {
    return this.content.rows.length * this.content.rowHeight - (this.box.h - 2);
  }

  private scrollTo(offset: number): void {
    this.scrolled = Math.round(clamp(offset, 0, this.overflow));
  }

  private highlight(row: number | undefined): void {
    if (row === undefined || row < 0) return;
    const { rowHeight } = this.content;
    this.highlighted = row;
    this.scrollTo(clamp(this.scrolled, (row + 1) * rowHeight - (this.box.h - 2), row * rowHeight));
  }

  private step(by: number): void {
    const ahead = this.enabled.filter((row) => (row - this.highlighted) * by > 0);
    if (by < 0) ahead.reverse();
    this.typed.text = "";
    this.highlight(ahead[Math.min(Math.abs(by), ahead.length) - 1]);
  }

  /** One character, or the same one again, steps to the next option that starts with it. More of them are a prefix. */
  private seek(character: string): void {
    const now = performance.now();
    const text = (now - this.typed.at < TYPE_AHEAD_MS ? this.typed.text : "") + character;
    if (text === " ") return;
    this.typed = { text, at: now };
    const stepping = [...text].every((other) => other === character);
    const prefix = folded(stepping ? character : text);
    const matches = this.enabled.filter((row) => folded(this.content.rows[row].text).trimStart().startsWith(prefix));
    this.highlight(matches.find((row) => row >= this.highlighted + Number(stepping)) ?? matches[0]);
  }

  private async choose(): Promise<void> {
    const { option, text } = this.content.rows[this.highlighted] ?? {};
    this.onClose();
    try {
      if (option !== undefined) await callOn(this.select, chooseOption, option, text);
    } finally {
      this.select.release();
    }
  }
}
