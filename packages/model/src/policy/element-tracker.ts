// Follows the elements that a task clicked through scrolling and changes of layout, and keeps its actions.
import { type Action, area, type Box, contains } from "@gui-agent/actions";
import type { Region, Scene } from "../scene.js";
import { isSameElement, type Motion, motionBetween } from "./motion.js";

/** A region that this task clicked. */
export type TrackedElement = {
  box: Box;
  /** The region as it looked at the first click, before typing took its placeholder away. */
  before: Region;
  clicks: number;
  /** The number of the step of the last click. */
  step: number;
  typed?: Action & { kind: "fill" | "copy" };
};

/** Where each tracked element is in the current scene. */
export type TrackingState = Omit<Motion, "follow"> & {
  elements: TrackedElement[];
  /** For each region of the scene. */
  elementOf: (TrackedElement | undefined)[];
  /** How far the content has moved up in all. */
  depth: number;
};

export class ElementTracker {
  readonly actions: Action[] = [];
  /** Every region clicked, even on pages that have gone. */
  readonly clicked: Region[] = [];
  private last?: { scene: Scene; elements: TrackedElement[]; depth: number };

  track(scene: Scene): TrackingState {
    const { regions } = scene;
    const first = { elements: [], shift: 0, depth: 0, gone: 0, replaced: false };
    if (!this.last) return { ...first, elementOf: regions.map(() => undefined), isNew: regions.map(() => false) };
    const { scene: before } = this.last;
    const action = this.actions[this.actions.length - 1];
    const { follow, ...motion } = motionBetween(before, scene, action);
    const { shift, replaced } = motion;
    const elements = replaced ? [] : this.last.elements.map((element) => ({ ...element, box: follow(element.box) }));
    const elementOf = regions.map((region) => {
      const element = elements.findLast(({ before, box }) => isSameElement(before, box, region));
      if (element) element.box = region.box;
      return element;
    });
    return {
      elements,
      elementOf,
      ...motion,
      depth: replaced ? 0 : Math.max(0, this.last.depth - shift),
    };
  }

  record(scene: Scene, action: Action, { elements, elementOf, depth }: TrackingState = this.track(scene)): void {
    const step = this.actions.length;
    if (action.kind === "click") {
      const [hit] = scene.regions
        .filter(({ box }) => contains(box, action.at))
        .sort((a, b) => area(a.box) - area(b.box));
      const element = elementOf[scene.regions.indexOf(hit)];
      if (element) Object.assign(element, { clicks: element.clicks + 1, step });
      else if (hit) elements.push({ box: hit.box, before: hit, clicks: 1, step });
      if (hit) this.clicked.push(hit);
    } else if (action.kind === "fill" || action.kind === "copy") {
      const element = this.latest(elements);
      if (element) element.typed = action;
    }
    this.actions.push(action);
    this.last = { scene, elements, depth };
  }

  /** The element that was clicked last, unless the keyboard has moved the focus since. */
  latest(elements: TrackedElement[]): TrackedElement | undefined {
    const step = this.actions.findLastIndex(({ kind }) => kind === "click" || kind === "key");
    return elements.find((element) => element.step === step);
  }
}
