// The one transform between the screen and the view that a policy sees.
import type { Box, Point } from "./geometry.js";
import { MAX_VIEW } from "./pixels.js";

/** `region` is in screen pixels, and may start left of or above zero. `scale` is screen pixels per view pixel. */
export type View = { region: Box; scale: number; width: number; height: number };

/** The scale is raised where the view would otherwise outgrow the pixel codec. */
export function createView(region: Box, wanted = 1): View {
  if (!(wanted > 0 && Number.isFinite(wanted))) throw new Error(`The scale is ${wanted}; give a number above 0.`);
  const { x, y, w, h } = region;
  if (![x, y, w, h].every(Number.isInteger) || w < 1 || h < 1) {
    throw new Error(`The region is ${w}x${h} at (${x}, ${y}); give whole pixels, and a size of at least 1x1.`);
  }
  const scale = Math.max(wanted, w / MAX_VIEW.width, h / MAX_VIEW.height);
  const side = (pixels: number) => Math.max(1, Math.round(pixels / scale));
  return { region, scale, width: side(w), height: side(h) };
}

/** Always a whole pixel inside the region: the last step of the codec can overhang the view's edge. */
export function toScreen({ region, width, height }: View, at: Point<"view">): Point<"screen"> {
  const inside = (value: number, size: number) => Math.min(size - 1, Math.max(0, Math.floor(value)));
  return {
    x: region.x + inside((at.x * region.w) / width, region.w),
    y: region.y + inside((at.y * region.h) / height, region.h),
    space: "screen",
  };
}

/** The middle of a screen pixel. It is outside the view if the pixel is outside the region. */
export function toView({ region, width, height }: View, at: Point<"screen">): Point<"view"> {
  return {
    x: ((at.x - region.x + 0.5) * width) / region.w,
    y: ((at.y - region.y + 0.5) * height) / region.h,
    space: "view",
  };
}

/** A box of screen pixels as a box of the view, neither rounded nor clipped. */
export function boxToView({ region, width, height }: View, box: Box): Box {
  const [kx, ky] = [width / region.w, height / region.h];
  return { x: (box.x - region.x) * kx, y: (box.y - region.y) * ky, w: box.w * kx, h: box.h * ky };
}
