// A page's alert, confirm or prompt, drawn as Chromium draws it. It is answered only by a click or a key on it.
import type { Box, Frame } from "@gui-agent/actions";
import sharp, { type OverlayOptions } from "sharp";
import { pngToFrame } from "../frames.js";
import type { Chord } from "../screen.js";
import type { PageDialog } from "./devtools.js";
import { characterOf } from "./keys.js";
import { type CssPoint, isInside, type Overlay, paste } from "./overlay.js";

const PANEL = { w: 448, margin: 20, messageTop: 53, messageMost: 300 };
const BUTTON = { w: 77, h: 40, gap: 8 };
const FIELD_HEIGHT = 36;
const FIELD_CHARACTERS = 48;
const MESSAGE_CHARACTERS = 2000;
const DIMMED = 0.4;
/** As in Chromium, input that was meant for the page does not answer a dialog that has only just opened. */
const PROTECTED_MS = 500;

type Control = "field" | "cancel" | "accept";
type Text = { input: Buffer; width: number; height: number };

/** Pango reads markup, so every character of that is escaped. */
async function drawText(text: string, size: number, colour: string, width?: number): Promise<Text | undefined> {
  const plain = text.replace(/[^\P{Cc}\n]|\p{Cs}|\p{Noncharacter_Code_Point}/gu, " ");
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(plain)) return undefined;
  const escaped = plain.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const font = `Noto Sans, Open Sans, Segoe UI, Helvetica, Arial, sans-serif ${size}px`;
  const { data, info } = await sharp({
    text: { text: `<span foreground="${colour}">${escaped}</span>`, font, width, wrap: "word-char", rgba: true },
  })
    .png({ compressionLevel: 1 })
    .toBuffer({ resolveWithObject: true });
  return { input: data, width: info.width, height: info.height };
}

export class DialogOverlay implements Overlay {
  private readonly controls: Control[];
  private readonly openedAt = performance.now();
  private boxes = new Map<Control, Box>();
  private focus: Control;
  private pressed: Control | undefined;
  private entered: string;
  private selected = true;
  private answered = false;

  constructor(
    private readonly dialog: PageDialog,
    private readonly host: string,
  ) {
    const { type, defaultPrompt } = dialog;
    this.controls =
      type === "alert" ? ["accept"] : [...(type === "prompt" ? ["field" as const] : []), "cancel", "accept"];
    this.focus = type === "prompt" ? "field" : "accept";
    this.entered = defaultPrompt;
  }

  async drawOn(page: Frame, scale: number): Promise<Frame> {
    const { type, message } = this.dialog;
    const leaving = type === "beforeunload";
    const px = (css: number) => Math.round(css * scale);
    const width = Math.min(PANEL.w, Math.floor(page.width / scale));
    const inner = Math.max(1, width - 2 * PANEL.margin);
    const said = leaving ? "Changes you made may not be saved." : message.slice(0, MESSAGE_CHARACTERS);
    const [title, body, entered, cancel, accept] = await Promise.all([
      drawText(leaving ? "Leave site?" : `${this.host.slice(-40) || "This page"} says`, px(16), "#1f1f1f"),
      drawText(said, px(14), "#1f1f1f", px(inner)),
      drawText(this.entered.slice(-FIELD_CHARACTERS), px(14), "#1f1f1f"),
      drawText("Cancel", px(14), "#041e49"),
      drawText(leaving ? "Leave" : "OK", px(14), "#ffffff"),
    ]);

    const prompting = this.controls.includes("field");
    const below = 20 + (prompting ? FIELD_HEIGHT + 16 : 0) + BUTTON.h + PANEL.margin;
    const room = Math.max(14, Math.min(PANEL.messageMost, page.height / scale - PANEL.messageTop - below));
    const bodyHeight = Math.min(room, Math.max(14, (body?.height ?? 0) / scale));
    const height = Math.round(PANEL.messageTop + bodyHeight + below);
    const top = height - PANEL.margin - BUTTON.h;
    const right = width - PANEL.margin - BUTTON.w;
    const boxes: Record<Control, Box> = {
      field: { x: PANEL.margin, y: top - FIELD_HEIGHT - 20, w: inner, h: FIELD_HEIGHT },
      cancel: { x: right - BUTTON.w - BUTTON.gap, y: top, w: BUTTON.w, h: BUTTON.h },
      accept: { x: right, y: top, w: BUTTON.w, h: BUTTON.h },
    };

    const layers: OverlayOptions[] = [];
    const place = async (text: Text | undefined, box: Box, centred: boolean) => {
      if (!text) return;
      const size = { width: Math.min(text.width, px(box.w)), height: Math.min(text.height, px(box.h)) };
      const input = await sharp(text.input)
        .extract({ left: 0, top: 0, ...size })
        .toBuffer();
      const left = px(box.x) + (centred ? (px(box.w) - size.width) >> 1 : 0);
      layers.push({ input, left, top: px(box.y) + ((px(box.h) - size.height) >> 1) });
    };
    await place(title, { x: PANEL.margin, y: 20, w: inner, h: 22 }, false);
    await place(body, { x: PANEL.margin, y: PANEL.messageTop, w: inner, h: bodyHeight }, false);
    if (prompting) await place(entered, { ...boxes.field, x: PANEL.margin + 10, w: Math.max(1, inner - 20) }, false);
    if (this.controls.includes("cancel")) await place(cancel, boxes.cancel, true);
    await place(accept, boxes.accept, true);

    const shapes = this.controls.map((control) => this.shapeOf(control, boxes[control])).join("");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${px(width)}" height="${px(height)}" viewBox="0 0 ${width} ${height}"><rect width="100%" height="100%" fill="#fff"/>${shapes}</svg>`;
    const panel = await pngToFrame(await sharp(Buffer.from(svg)).composite(layers).png().toBuffer());
    const left = (page.width - panel.width) >> 1;
    this.boxes = new Map(this.controls.map((name) => [name, { ...boxes[name], x: boxes[name].x + left / scale }]));
    const data = page.data.map((value, index) => (index % 4 === 3 ? value : value * DIMMED));
    return paste({ ...page, data }, panel, left, 0);
  }

  async mouse(type: "move" | "down" | "up", at: CssPoint): Promise<boolean> {
    const [under] = [...this.boxes].find(([, box]) => isInside(box, at)) ?? [];
    if (type === "down") [this.pressed, this.focus] = [under, under ?? this.focus];
    if (type === "up" && under && under === this.pressed && under !== "field") await this.answer(under === "accept");
    return false;
  }

  async wheel(): Promise<boolean> {
    return false;
  }

  async key(chord: Chord): Promise<boolean> {
    if (this.boxes.size === 0 && performance.now() - this.openedAt < PROTECTED_MS) return false;
    const { key, modifiers } = chord;
    const { controls, focus } = this;
    if (key === "ESCAPE") await this.answer(false);
    else if (key === "ENTER" || key === "\n") await this.answer(focus !== "cancel");
    else if (key === "TAB" || key === "\t") {
      const step = modifiers.includes("SHIFT") ? controls.length - 1 : 1;
      this.focus = controls[(controls.indexOf(focus) + step) % controls.length];
    } else if (focus === "field") this.edit(chord);
    else if (characterOf(chord) === " ") await this.answer(focus === "accept");
    return false;
  }

  private edit(chord: Chord): void {
    const character = characterOf(chord);
    const kept = this.selected ? "" : this.entered;
    if (character) this.entered = kept + character;
    else if (chord.key === "BACKSPACE") this.entered = [...kept].slice(0, -1).join("");
    else if (chord.key === "DELETE") this.entered = kept;
    this.selected = chord.key === "A" && chord.modifiers.includes("CTRL");
  }

  private async answer(accept: boolean): Promise<void> {
    if (this.answered) return;
    this.answered = true;
    await this.dialog.answer(accept, this.entered);
  }

  private shapeOf(control: Control, { x, y, w, h }: Box): string {
    const rectangle = (grown: number, radius: number, paint: string) =>
      `<rect x="${x - grown}" y="${y - grown}" width="${w + 2 * grown}" height="${h + 2 * grown}" rx="${radius + grown}" ${paint}/>`;
    const focused = control === this.focus;
    const ring = 'fill="none" stroke="#0b57d0" stroke-width="2"';
    if (control === "field") return rectangle(0, 8, focused ? ring : 'fill="none" stroke="#c7c7c7"');
    const fill = `fill="${control === "accept" ? "#0b50be" : "#d3e3fd"}"`;
    return rectangle(0, h / 2, fill) + (focused ? rectangle(3, h / 2, ring) : "");
  }
}
