// Shows a program as a sketch: boxes with no pixels. That needs no browser, and takes milliseconds.
import { type Action, type Box, centre, contains, enteredText, grown, overlap, type Task } from "@gui-agent/actions";
import { Random, seedOf } from "@gui-agent/common";
import type { Rgb } from "@gui-agent/model";
import type { Element } from "@gui-agent/store";
import type { ShownProgram } from "../episode.js";
import { createMachine } from "../machine.js";
import type { Place, Program, Widget } from "../program.js";
import { type Block, createLayout, moved, type Piece, stacked } from "./layout.js";

/** What a layer's `box` covers is hidden. `menu` is its place among the open menus. */
type Layer = { box: Box; pieces: Piece[]; menu?: number };

const NOTCH = 120;
const [MARGIN, INDENT] = [10, 14];

const sized = ({ w, h }: Block, x: number, y: number): Box => ({ x, y, w, h });

export function showAsSketch(
  program: Program,
  seed: number,
  { width, height }: { width: number; height: number },
): ShownProgram {
  const r = new Random(seedOf("sketch", seed));
  const machine = createMachine(program);
  const { state } = machine;
  const lay = createLayout(r, machine);
  const [sideWidth, shaded, dialogWidth, dialogTop] = [r.int(160, 260), r.chance(0.4), r.int(420, 760), r.int(70, 200)];
  const colours: Rgb[] = [
    [255, 255, 255],
    [30, 30, 30],
  ];
  const [background, ink] = r.chance(0.15) ? colours.reverse() : colours;
  let pointer = { x: width / 2, y: height / 2 };
  let clickedAt = pointer;
  /** Only the dialog, or else the main pane, scrolls. */
  let scroll = { of: "", top: 0, most: 0, height };
  let layers: Layer[] = [];

  function scrolled(content: Block, box: Box, of: string): Layer {
    const most = Math.max(0, content.h - box.h);
    scroll = { of, top: scroll.of === of ? Math.max(0, Math.min(most, scroll.top)) : 0, most, height: box.h };
    return { box, pieces: moved(content, box.x + INDENT, box.y - scroll.top) };
  }

  function windowLayers(): Layer[] {
    const [bars, body, status] = program.root.children as Widget[];
    const [main, sidebar] = (body.children as Widget[]).toReversed();
    const top = lay(bars, width - 2 * MARGIN);
    const [left, y] = [sidebar ? sideWidth : 0, top.h + 2 * MARGIN];
    const box = { x: left, y, w: width - left, h: height - y - 30 };
    const content = lay(main, box.w - 2 * INDENT);
    const message = status ?? { id: "", type: "text", text: "" };
    const fixed = [
      ...moved(top, MARGIN, MARGIN),
      ...(sidebar ? moved(lay(sidebar, sideWidth), MARGIN, y) : []),
      ...moved(lay(state.says ? { id: "", type: "text", text: state.says } : message, width), MARGIN, height - 24),
    ];
    const still = { box, pieces: moved(content, left + INDENT, y) };
    return [
      { box: { x: 0, y: 0, w: width, h: height }, pieces: fixed },
      state.dialog ? still : scrolled(content, box, `${state.turns}`),
    ];
  }

  /** Its title and its buttons stay put while its body scrolls. */
  function dialogLayers({ id, children = [], look }: Widget): Layer[] {
    const blocks = children.map((child) => lay(child, dialogWidth - 2 * INDENT));
    if (look === "inline") return [scrolled(blocks[0], sized(blocks[0], clickedAt.x - 60, clickedAt.y - 12), id)];
    const [title, buttons, body] = [blocks[0], blocks[blocks.length - 1], stacked(blocks.slice(1, -1), MARGIN)];
    const [x, y] = [(width - dialogWidth) / 2, dialogTop + title.h + 2 * MARGIN];
    const h = Math.min(body.h, height - y - buttons.h - 60);
    const frame = { x, y: dialogTop, w: dialogWidth, h: y - dialogTop + h + buttons.h + 2 * MARGIN };
    const pieces = [...moved(title, x + INDENT, dialogTop + MARGIN), ...moved(buttons, x + INDENT, y + h + MARGIN)];
    return [{ box: frame, pieces }, scrolled(body, { x, y, w: dialogWidth, h }, `${id} ${state.turns}`)];
  }

  function menuLayer(id: string, menu: number): Layer {
    const [owner, block] = [machine.ownerOf(id), lay(machine.get(id) as Widget, 0)];
    const holder = layers.findLast(({ pieces }) => pieces.some((piece) => piece.id === owner.id));
    const from = holder?.pieces.find((piece) => piece.id === owner.id && piece.face)?.box;
    const at =
      !holder || !from || owner.context?.id === id
        ? clickedAt
        : owner.type === "item"
          ? { x: holder.box.x + holder.box.w, y: from.y }
          : { x: from.x, y: from.y + from.h + MARGIN };
    const x = at.x + block.w > width ? (owner.type === "item" ? at.x - (holder?.box.w ?? 0) : width) - block.w : at.x;
    const y = Math.max(0, Math.min(at.y, height - block.h));
    return { box: grown(sized(block, x, y), 4), pieces: moved(block, x, y), menu };
  }

  const menus = new Map<string, Layer>();
  function draw(): void {
    layers = [...windowLayers(), ...(state.dialog ? dialogLayers(machine.get(state.dialog.id) as Widget) : [])];
    for (const id of menus.keys()) if (!state.menus.includes(id)) menus.delete(id);
    for (const [at, id] of state.menus.entries()) {
      if (!menus.has(id)) menus.set(id, menuLayer(id, at));
      layers.push(menus.get(id) as Layer);
    }
  }

  const isSeen = ({ box }: Piece, level: number): boolean =>
    contains(layers[level].box, centre(box)) &&
    layers.slice(Math.max(2, level + 1)).every((over) => overlap(over.box, box) < 0.4 * box.w * box.h);

  function act(action: Action, task: Task): void {
    if ("at" in action) pointer = action.at;
    const level = layers.findLastIndex(({ box }) => contains(box, pointer));
    const reached = !state.dialog || level > 1 ? (layers[level]?.pieces ?? []) : [];
    const id = reached.find(({ box, face }) => face && contains(box, pointer))?.id;
    const [typed, text] = [machine.get(state.typing), enteredText(action, task)];
    if (action.kind === "click" && action.how === "right") machine.rightClick(id);
    else if (action.kind === "click") machine.click(id, layers[level]?.menu ?? -1);
    else if (action.kind === "drag") (action.phase === "start" ? machine.hold : machine.release)(id);
    else if (action.kind === "scroll") scroll.top += action.dy * NOTCH;
    else if (action.kind === "key") machine.key(action.key, typed);
    else if (typed && text !== undefined) machine.set(typed, text);
    if (action.kind === "click" && action.how === "double") machine.double(id);
    if (action.kind === "click" && layers[level]?.menu === undefined) clickedAt = pointer;
    draw();
  }

  draw();
  return {
    async report() {
      const places: Record<string, Place> = {};
      for (const [level, { box: frame, pieces }] of layers.entries())
        for (const piece of pieces.filter(({ face }) => face))
          places[piece.id] = isSeen(piece, level)
            ? { box: piece.box }
            : { side: piece.box.y < centre(frame).y ? -1 : 1 };
      const more = scroll.top < scroll.most - 40;
      return structuredClone({ ...machine.report(), places, scroll: { reached: true, more, height: scroll.height } });
    },
    async describe() {
      const elements = layers.flatMap(({ pieces }, level) =>
        pieces.flatMap((piece): Element[] => {
          const { box, kind, text } = piece;
          const states = piece.states.concat(shaded && state.dialog && level < 2 ? "disabled" : []);
          return kind && isSeen(piece, level) ? [{ box, kind, text, states, background, ink }] : [];
        }),
      );
      return { elements, complete: true };
    },
    stage: {
      async begin() {},
      act: async (action, task) => act(action, task),
      screenshot: () => Promise.reject(new Error("A sketch has no pixels.")),
    },
  };
}
