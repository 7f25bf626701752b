// What the last actions have shown of how far the page scrolls.
import type { Action } from "@gui-agent/actions";
import { motionBetween, type Region, type Scene } from "@gui-agent/model";

const ONE_NOTCH = { kind: "scroll", dx: 0, dy: 1 } as const;
/** In view pixels. */
const LEAST_SCROLL = 100;

export function isUnmoved(before: Scene, after: Scene): boolean {
  const { shift, isNew } = motionBetween(before, after, { kind: "wait", ms: 0 });
  return shift === 0 && !isNew.includes(true);
}

export class Scrolling {
  private last: { scene: Scene; action: Action } | undefined;
  /** The scene on which the last action turned the wheel down, if it did. */
  private scrolledFrom: Scene | undefined;
  private endSeen = false;

  /** Notes an action that was carried out on `scene`. After a press, the page may be another. */
  record(scene: Scene, action: Action, isPress: boolean): void {
    if (action.kind !== "wait") this.last = { scene, action };
    this.endSeen = this.hasSeenEnd(scene) && !isPress;
    this.scrolledFrom = action.kind === "scroll" && action.dy > 0 ? scene : undefined;
  }

  /** Whether a scroll down has hardly moved the page. */
  hasSeenEnd(scene: Scene): boolean {
    const { scrolledFrom } = this;
    this.endSeen ||= scrolledFrom !== undefined && motionBetween(scrolledFrom, scene, ONE_NOTCH).shift > -LEAST_SCROLL;
    return this.endSeen;
  }

  /** Whether the last action scrolled the same way, and brought up nothing. */
  isInVain(action: Action, scene: Scene): boolean {
    const { action: before, scene: from } = this.last ?? {};
    if (action.kind !== "scroll" || before?.kind !== "scroll" || !from || action.dy * before.dy <= 0) return false;
    return isUnmoved(from, scene);
  }

  /** Whether the last action scrolled the other way. */
  turnsBack(action: Action): boolean {
    const before = this.last?.action;
    return action.kind === "scroll" && before?.kind === "scroll" && action.dy * before.dy < 0;
  }

  /** Whether a thing has come up since the last action with no scroll, as the buttons of a pop-up do. */
  poppedUp(region: Region | undefined): boolean {
    const { last } = this;
    return Boolean(
      region && last && last.action.kind !== "scroll" && !last.scene.regions.some(({ text }) => text === region.text),
    );
  }
}
