// The functions that run in a page for a select's list. Each stands alone, and none adds anything to the document.
import type { Box } from "@gui-agent/actions";

/** A group's heading has no `option`, which is an index into the select's options. */
export type Row = { text: string; option?: number; disabled: boolean; indented: boolean };
export type ListStyle = { font: string; colour: string; background: string; rtl: boolean };
export type ListContent = {
  rows: Row[];
  selected: number;
  anchor: Box;
  width: number;
  rowHeight: number;
  style: ListStyle;
};
/** `rows` are those in view, the first of them `shift` above the top. `thumb` is a part of the scroll bar's length. */
export type ListPicture = {
  size: { w: number; h: number };
  scale: number;
  style: ListStyle;
  rowHeight: number;
  rows: Row[];
  shift: number;
  highlighted: number;
  thumb?: { from: number; length: number };
};

/** Closes the native list or picker of this element, and tells whether one was open. The page sees no event. */
export function closeNativePopup(this: HTMLElement): boolean {
  if (!CSS.supports("selector(:open)") || !this.matches(":open")) return false;
  // Such a list is part of the page.
  if (getComputedStyle(this, "::picker(select)").appearance === "base-select") return false;
  const events = ["blur", "focus", "focusin", "focusout"];
  const swallow = (event: Event) => event.stopImmediatePropagation();
  for (const name of events) addEventListener(name, swallow, true);
  const again = { preventScroll: true, focusVisible: this.matches(":focus-visible") };
  this.blur();
  this.focus(again);
  for (const name of events) removeEventListener(name, swallow, true);
  return true;
}

export function readList(this: HTMLSelectElement): ListContent {
  const rows: Row[] = [];
  for (const item of this.querySelectorAll<HTMLOptionElement | HTMLOptGroupElement>("option, optgroup")) {
    const group = item.closest("optgroup");
    if ([item, group].some((one) => one && getComputedStyle(one).display === "none")) continue;
    const option = "index" in item ? item.index : undefined;
    const disabled = item.disabled || Boolean(group?.disabled);
    rows.push({
      text: item.label || (option === undefined ? "" : (item as HTMLOptionElement).text),
      option,
      disabled,
      indented: group !== null && group !== item,
    });
  }
  const { fontStyle, fontWeight, fontSize, fontFamily, color, backgroundColor, direction } = getComputedStyle(this);
  const first = getComputedStyle(this.querySelector("option:enabled") ?? this);
  const font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.font = font;
  const { x, y, width: w, height: h } = this.getBoundingClientRect();
  const coloured = first.backgroundColor !== "rgba(0, 0, 0, 0)";
  return {
    rows,
    selected: this.selectedIndex,
    anchor: { x, y, w, h },
    width: rows.reduce((most, row) => Math.max(most, pen.measureText(row.text).width + (row.indented ? 20 : 0)), 0),
    rowHeight: Math.max(24, Math.ceil(Number.parseFloat(fontSize) * 1.2) + 2),
    style: {
      font,
      colour: first.color || color,
      background: coloured ? first.backgroundColor : backgroundColor,
      rtl: direction === "rtl",
    },
  };
}

/** A PNG in base64. The page's own Chromium draws it, so the text looks as it does in a native list. */
export function paintList({ size, scale, style, rowHeight, rows, shift, highlighted, thumb }: ListPicture): string {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.round(size.w * scale), Math.round(size.h * scale)];
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.scale(scale, scale);
  const fill = (colour: string, x: number, y: number, w: number, h: number) => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, w, h);
  };
  for (const colour of ["#fff", style.background]) fill(colour, 0, 0, size.w, size.h);
  const bar = thumb ? 15 : 0;
  pen.direction = style.rtl ? "rtl" : "ltr";
  for (const [index, { text, option, disabled, indented }] of rows.entries()) {
    const top = 1 + index * rowHeight - shift;
    if (index === highlighted) fill("#1967d2", 1, top, size.w, rowHeight);
    pen.font = option === undefined ? style.font.replace(/ \d+ /, " 700 ") : style.font;
    pen.fillStyle = index === highlighted ? "#fff" : disabled ? "#808080" : style.colour;
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = pen.measureText(text);
    const inset = indented ? 25 : option === undefined ? 7 : 5;
    const baseline = Math.round(top + (rowHeight + ascent - descent) / 2 - 0.5);
    pen.fillText(text, style.rtl ? size.w - bar - inset : inset, baseline);
  }
  if (thumb) {
    const [left, track] = [size.w - 1 - bar, size.h - 36];
    fill("#fcfcfc", left, 0, bar, size.h);
    pen.fillStyle = "#8b8b8b";
    pen.roundRect(left + 3, 18 + thumb.from * track, 9, Math.max(9, thumb.length * track), 4.5);
    pen.fill();
    pen.fill(new Path2D(`M${left + 3} 12h9l-4.5 -6zM${left + 3} ${size.h - 12}h9l-4.5 6z`));
  }
  pen.strokeStyle = "#767676";
  pen.strokeRect(0.5, 0.5, size.w - 1, size.h - 1);
  return canvas.toDataURL().split(",")[1];
}

/** Does nothing if the page has changed the options since they were shown. */
export function chooseOption(this: HTMLSelectElement, index: number, text: string): void {
  const option = this.options[index];
  if (!option || (option.label || option.text) !== text || option.disabled || this.disabled || option.selected) return;
  this.selectedIndex = index;
  this.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  this.dispatchEvent(new Event("change", { bubbles: true }));
}

export function hasFocus(this: Element): boolean {
  return (this.getRootNode() as Document).activeElement === this;
}
