// Runs in the page: which part of an element can be seen. Like its neighbours it is sent as source, so it imports types only.
import type { Box } from "@gui-agent/actions";

export type Visibility = ReturnType<typeof createVisibility>;

export type Edges = Record<"left" | "top" | "right" | "bottom", number>;

export function createVisibility() {
  const state = { scale: 1 };
  let covers: { element: Element; box: Edges; level: number }[] = [];
  const levelOf = (element: Element | null): number => (element ? Number(getComputedStyle(element).zIndex) || 1 : 0);

  /** Call after every change to the page. `stacked` are its overlays, front first, if their z-indices do not tell. */
  function refresh(stacked?: Element[], edgesOf = (element: Element): Edges => element.getBoundingClientRect()): void {
    covers = (stacked ?? [...document.querySelectorAll("[data-cover]")])
      .filter((element) => element.checkVisibility())
      .map((element, at) => ({
        element,
        box: edgesOf(element),
        level: stacked ? stacked.length - at : levelOf(element),
      }));
  }

  /** What is left of `box` once windows, scroll boxes and overlays have cut it, if that is enough to see. */
  function visible(element: Element, box: Box): (Box & { cut: boolean }) | undefined {
    let [left, top, right, bottom] = [box.x, box.y, box.x + box.w, box.y + box.h];
    const clip = (limit: { left: number; top: number; right: number; bottom: number }) => {
      [left, top] = [Math.max(left, limit.left), Math.max(top, limit.top)];
      [right, bottom] = [Math.min(right, limit.right), Math.min(bottom, limit.bottom)];
    };
    clip({ left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight });
    if (right <= left || bottom <= top) return undefined;
    const frame = element.closest(".menu,select,input,textarea,.drop,[style*='overflow:hidden']:not(body)");
    if (frame) clip(frame.getBoundingClientRect());
    const own = covers.find((cover) => cover.element.contains(element))?.level ?? 0;
    for (const { box: over, level } of covers) {
      if (level <= own || over.right <= left || over.left >= right || over.bottom <= top || over.top >= bottom)
        continue;
      const rests = [
        { left, top, right: over.left, bottom },
        { left: over.right, top, right, bottom },
        { left, top, right, bottom: over.top },
        { left, top: over.bottom, right, bottom },
      ];
      const size = (rest: (typeof rests)[number]) =>
        Math.max(0, rest.right - rest.left) * Math.max(0, rest.bottom - rest.top);
      clip(rests.reduce((best, rest) => (size(rest) > size(best) ? rest : best)));
    }
    const [w, h] = [right - left, bottom - top];
    if (w < Math.min(box.w, 8) - 0.5 || w <= 0 || h < Math.min(box.h * 0.6, 20)) return undefined;
    return { x: left, y: top, w, h, cut: w < box.w - 1 || h < box.h - 1.5 };
  }

  const boxOf = (element: Element): Box => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x, y, w: width, h: height };
  };

  function toScreen({ x, y, w, h }: Box): Box {
    const round = (value: number) => Math.round(value * state.scale * 2) / 2;
    return { x: round(x), y: round(y), w: round(w), h: round(h) };
  }

  /** The visible part of an element, in screen pixels. */
  function shown(element: Element | null | undefined): Box | undefined {
    const box = element?.checkVisibility() ? visible(element, boxOf(element)) : undefined;
    return box && toScreen(box);
  }

  return { state, refresh, visible, boxOf, toScreen, shown };
}
