// Runs in the page: walks it as it is drawn, through shadow roots and slots, and tells what can be seen of it.
import type { Box } from "@gui-agent/actions";
import type { Tree } from "../../generated/inpage/elements.js";
import type { Edges, Visibility } from "../../generated/inpage/visibility.js";

export type DrawnTree = ReturnType<typeof createDrawnTree>;

export function createDrawnTree(plain: Visibility) {
  const OPEN: Edges = { left: -1e5, top: -1e5, right: 1e5, bottom: 1e5 };
  /** Only what is drawn, in order, each with what it and its ancestors leave of the screen. */
  let drawn = new Map<Element, Edges>();
  let nodes: Text[] = [];
  let covers: Element[] = [];

  const parentOf = (node: Node): Element | null =>
    (node as Text).assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;

  function childrenOf(element: Element): Iterable<Node> {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes;
  }

  function within(clip: Edges, element: Element): Edges {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return {
      left: Math.max(clip.left, left),
      top: Math.max(clip.top, top),
      right: Math.min(clip.right, right),
      bottom: Math.min(clip.bottom, bottom),
    };
  }

  /** `placed` is the clip of the nearest positioned ancestor, which alone holds an absolute box. */
  function visit(element: Element, around: Edges, placed: Edges): void {
    const style = getComputedStyle(element);
    const { position, display } = style;
    if (display === "none" || style.opacity === "0" || (position === "absolute" && style.clip !== "auto")) return;
    const clip = position === "fixed" ? OPEN : position === "absolute" ? placed : around;
    const clips =
      style.overflow !== "visible" && display !== "inline" && display !== "contents" && element !== document.body;
    const inner = clips ? within(clip, element) : clip;
    const seen = style.visibility === "visible";
    if (seen) drawn.set(element, inner);
    if (element instanceof SVGElement || element instanceof HTMLSelectElement) return;
    for (const child of childrenOf(element)) {
      if (child instanceof Element) visit(child, inner, position === "static" ? placed : inner);
      else if (seen && child instanceof Text && style.color !== "rgba(0, 0, 0, 0)") nodes.push(child);
    }
  }

  /** Call after every change to the page. */
  function walk(): void {
    [drawn, nodes] = [new Map(), []];
    visit(document.body, OPEN, OPEN);
  }

  function closest(element: Element, selector: string): Element | null {
    for (let at: Element | null = element; at; at = parentOf(at)) if (at.matches(selector)) return at;
    return null;
  }

  function contains(outer: Element, node: Node | null): boolean {
    for (let at = node; at; at = parentOf(at)) if (at === outer) return true;
    return false;
  }

  const all = (selector: string, around?: Element): Element[] =>
    [...drawn.keys()].filter((element) => element.matches(selector) && (!around || contains(around, element)));

  /** `stacked` are the lists and dialogs that lie over the page, front first. */
  function cover(stacked: Element[]): void {
    covers = stacked;
    plain.state.scale = devicePixelRatio;
    plain.refresh(stacked, (element) => {
      const edges = within(drawn.get(element) ?? OPEN, element);
      return edges.bottom > edges.top ? edges : { ...OPEN, right: OPEN.left };
    });
  }

  const visible: Visibility["visible"] = (element, box) => {
    const edges = drawn.get(element);
    if (!edges) return undefined;
    const [x, y] = [Math.max(box.x, edges.left), Math.max(box.y, edges.top)];
    const [w, h] = [Math.min(box.x + box.w, edges.right) - x, Math.min(box.y + box.h, edges.bottom) - y];
    if (w <= 2 || h < Math.max(3, Math.min(box.h * 0.6, 20))) return undefined;
    const seen = plain.visible(covers.find((one) => contains(one, element)) ?? document.body, { x, y, w, h });
    return seen && { ...seen, cut: seen.w < box.w - 1 || seen.h < box.h - 2.5 };
  };

  /** In CSS pixels. */
  const seen = (element?: Element | null): Box | undefined =>
    element ? visible(element, plain.boxOf(element)) : undefined;

  const shown: Visibility["shown"] = (element) => {
    const box = seen(element);
    return box && plain.toScreen(box);
  };

  /** Where a text node is, in screen pixels. */
  function textBox(node?: Text): Box | undefined {
    if (!node) return undefined;
    const range = document.createRange();
    range.selectNodeContents(node);
    const { x, y, width: w, height: h } = range.getBoundingClientRect();
    const box = visible(parentOf(node) as Element, { x, y, w, h });
    return box && plain.toScreen(box);
  }

  // A cross that is a letter is a control, and no line of text.
  const texts: Tree["texts"] = () =>
    nodes.filter((node) => /\S/.test(node.data) && !/^[×\ue000-\uf8ff]$/.test(node.data.trim()));

  return { ...plain, visible, shown, seen, textBox, walk, cover, all, texts, parentOf, closest, contains };
}
