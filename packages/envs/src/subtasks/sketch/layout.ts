// Places a program's widgets as boxes with a kind and a text, which is all that a policy is told of a screen.
import { type Box, grown } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import type { Kind, State } from "@gui-agent/model";
import { iconNames } from "../icon-names.js";
import type { Machine } from "../machine.js";
import type { Widget } from "../program.js";

/** A line or a control of the widget `id`. Its `face` is the one to click, and has no kind if nothing outlines it. */
export type Piece = { id: string; box: Box; kind?: Kind; text: string; states: State[]; face?: boolean };
/** In a table, `align` is the share of its spare room that is to its left. */
export type Block = { w: number; h: number; pieces: Piece[]; align?: number };

const TAB_KINDS: Record<string, Kind> = { nav: "link", option: "option" };
const NOTHING: Block = { w: 0, h: 0, pieces: [] };

export const moved = ({ pieces }: Block, dx: number, dy: number): Piece[] =>
  pieces.map((piece) => ({ ...piece, box: { ...piece.box, x: piece.box.x + dx, y: piece.box.y + dy } }));

export function stacked(blocks: Block[], gap: number, indent = 0): Block {
  const whole: Block = { w: 0, h: 0, pieces: [] };
  for (const block of blocks.filter(({ h }) => h > 0)) {
    whole.pieces.push(...moved(block, indent, whole.h));
    [whole.w, whole.h] = [Math.max(whole.w, block.w + indent), whole.h + block.h + gap];
  }
  return whole;
}

/** A missing block is a gap that takes what is left of `width`. */
function abreast(blocks: (Block | undefined)[], gap: number, width = 0): Block {
  const needed = blocks.reduce((sum, block) => sum + (block?.w ?? 0) + gap, 0);
  const whole: Block = { w: 0, h: Math.max(0, ...blocks.map((block) => block?.h ?? 0)), pieces: [] };
  for (const block of blocks) {
    if (block) whole.pieces.push(...moved(block, whole.w, (whole.h - block.h) / 2));
    whole.w += (block?.w ?? Math.max(0, width - needed)) + gap;
  }
  return whole;
}

/** Gives a function from a widget and the width that it has, to its pieces in the program's present state. */
export function createLayout(r: Random, { state, heldBy, isOn }: Machine): (widget: Widget, width: number) => Block {
  const [size, gap, pad, iconSide] = [r.between(12, 17), r.int(5, 18), r.int(2, 8), r.pick([16, 16, 18, 22, 24])];
  const [fieldWidth, cardWidth, stretched] = [r.int(160, 360), r.pick([280, 320, 2000, 2000]), r.chance(0.6)];
  const nameOf = iconNames(r);

  function line({ id, disabled }: Widget, written: string, kind: Kind, face = true, ...states: State[]): Block {
    const text = written.replace("{}", () => state.about);
    const [w, h] = [0.52 * size * text.length, 1.2 * size];
    const piece = {
      id,
      box: { x: 0, y: 0, w, h },
      kind,
      text,
      face,
      states: states.concat(disabled ? "disabled" : []),
    };
    return { w, h, pieces: text ? [piece] : [] };
  }

  function control({ id }: Widget, kind: Kind | undefined, w: number, inside = NOTHING, ...states: State[]): Block {
    const h = Math.max(inside.h, 1.2 * size) + 2 * pad + 4;
    const own = { id, box: { x: 0, y: 0, w, h }, kind, text: "", states, face: true };
    return { w, h, pieces: [own, ...moved(inside, 8, pad + 2).map((piece) => ({ ...piece, face: false }))] };
  }

  function square({ id }: Widget, kind: Kind, text: string, face: boolean, ...states: State[]): Block {
    return {
      w: iconSide,
      h: iconSide,
      pieces: [{ id, box: { x: 0, y: 0, w: iconSide, h: iconSide }, kind, text, states, face }],
    };
  }

  const picture = (widget: Widget, icon?: string, face = false): Block =>
    icon ? square(widget, icon === "close" ? "close" : "icon", nameOf(icon, !face), face) : NOTHING;
  const lit = (widget: Widget): State[] => (isOn(widget) ? ["checked"] : []);

  function button(widget: Widget): Block {
    const { look, text, icon, menu } = widget;
    if (look === "select") return control(widget, "select", fieldWidth, line(widget, String(heldBy(widget)), "text"));
    if (!text) return picture(widget, icon, true);
    const bare = look === "bare" || look === "flat" || look === "link";
    const caption = line(widget, text, bare ? "link" : "text");
    if (!bare) return control(widget, "button", caption.w + 16, caption);
    return abreast([picture(widget, icon), caption, picture(widget, menu && "chevron down")], 4);
  }

  /** The cell that has the focus has an outline. */
  function cell(widget: Widget, value: string): Block {
    const own = { ...line(widget, value, "text"), align: Number(/^[\d.]+$/.test(value)) };
    const outlines = own.pieces.filter(() => state.typing === widget.id);
    own.pieces.push(
      ...outlines.map((one): Piece => ({ ...one, kind: "field", text: "", face: false, box: grown(one.box, 3) })),
    );
    return own;
  }

  function entry(widget: Widget, width: number): Block {
    const { id, type, look, hint = "", children = [] } = widget;
    const value = String(heldBy(widget));
    if (look === "cell") return cell(widget, value);
    const own = value ? line(widget, value.slice(0, 60), "text") : line(widget, hint, "text", true, "placeholder");
    const focused: State[] = state.typing === id ? ["focused"] : [];
    if (type === "field") return control(widget, "field", Math.max(fieldWidth, own.w + 16), own, ...focused);
    const content = { ...stacked([...all(children, width), own], 3), h: look ? 420 : 90 };
    return control(widget, look === "bare" ? undefined : "area", width, content, ...focused);
  }

  function menu({ children = [] }: Widget): Block {
    const gutter = { ...NOTHING, w: children.some(({ icon }) => icon) ? iconSide : 0 };
    const width = 0.52 * size * Math.max(...children.map(({ text = "", hint = "" }) => text.length + hint.length)) + 80;
    const items = children.map((item) => {
      if (item.type === "rule") return { ...NOTHING, h: 2 };
      const end = item.menu ? picture(item, "chevron right") : line(item, item.hint ?? "", "text", false);
      const start = item.icon ? picture(item, item.icon) : gutter;
      return abreast([start, line(item, item.text ?? "", "option"), undefined, end], 6, width);
    });
    return stacked(items, 2 * pad);
  }

  function node(widget: Widget, width: number): Block {
    const [arrow, ...inner] = widget.children ?? [];
    const open = state.open.has(widget.id);
    const fold = arrow ? picture(arrow, open ? "chevron down" : "chevron right", true) : { ...NOTHING, w: iconSide };
    const own = abreast([fold, picture(widget, widget.icon), line(widget, widget.text ?? "", "section")], 4);
    return stacked([own, stacked(open ? all(inner, width) : [], pad, 18)], pad);
  }

  function table({ children = [] }: Widget, width: number): Block {
    const rows = children.filter(({ id }) => !state.removed.has(id)).map((row) => all(row.children, 0));
    const least = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column]?.w ?? 0)) + 16);
    const spare = stretched ? Math.max(0, width - least.reduce((sum, one) => sum + one, 0)) / least.length : 0;
    const widened = (cell: Block, column: number) => {
      const w = (least[column] ?? cell.w) + spare;
      return { w, h: cell.h, pieces: moved(cell, (cell.align ?? 0) * (w - cell.w - 6), 0) };
    };
    return stacked(
      rows.map((row) => abreast(row.map(widened), 0)),
      2 * pad,
    );
  }

  /** A folder's files stand under their icons. */
  function tiles({ children = [], look }: Widget, width: number): Block {
    const pitch = look === "grid" ? 150 : Math.min(width, cardWidth);
    const cards = children
      .filter(({ id }) => !state.removed.has(id))
      .map((card) => ({ ...stacked(all(card.children, pitch - gap), pad), w: pitch - gap }));
    const across = Math.max(1, Math.floor(width / pitch));
    const rows = cards.flatMap((_, at) => (at % across === 0 ? abreast(cards.slice(at, at + across), gap) : []));
    return stacked(rows, 2 * gap);
  }

  const all = (widgets: Widget[] = [], width = 0): Block[] => widgets.map((widget) => lay(widget, width));

  function lay(widget: Widget, width: number): Block {
    const { id, type, look, text = "", icon, children = [] } = widget;
    if (state.removed.has(id)) return NOTHING;
    switch (type) {
      case "text":
        return {
          ...line(widget, text, "text"),
          align: look === "centred" ? 0.5 : 0,
          ...(look === "label" && { w: 0.52 * size * Math.max(18, text.length) }),
        };
      case "icon":
        return picture(widget, icon);
      case "button":
        return button(widget);
      case "tab":
        return abreast(
          [picture(widget, icon), line(widget, text, TAB_KINDS[look ?? ""] ?? "tab", true, ...lit(widget))],
          4,
        );
      case "tick":
        return square(widget, look === "radio" ? "radio" : "checkbox", "", true, ...lit(widget));
      case "field":
      case "editor":
        return entry(widget, width);
      case "menu":
        return menu(widget);
      case "node":
        return node(widget, width);
      case "table":
        return table(widget, width);
      case "cards":
        return tiles(widget, width);
      case "pane":
        return state.open.has(id) ? stacked(all(children, width), gap) : NOTHING;
      case "line":
      case "tabs":
      case "topbar":
      case "menubar":
      case "toolbar":
      case "status":
        return abreast(
          children.map((child) => (child.type === "gap" ? undefined : lay(child, 0))),
          look === "close" || look === "split" ? 6 : gap + 4,
          width,
        );
      default:
        return stacked(all(children, width), look === "close" ? 3 : gap);
    }
  }

  return lay;
}
