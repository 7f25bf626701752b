// A busy application shows typing late. To press or scroll before it has would leave the value unseen for good.
import type { Action } from "@gui-agent/actions";
import type { Region, Scene } from "@gui-agent/model";
import { arrived } from "./check/read-back.js";
import { isPress, type Pace, USUAL } from "./pace.js";

/** How long to wait for any more of the value, and for all of it. */
const WAIT_MS = { next: 600, whole: 3000 };

export class Backlog {
  private last: { text: string; control: Region; at: number; watched: boolean } | undefined;

  typed(text: string, control: Region | undefined): void {
    this.last = control && { text, control, at: performance.now(), watched: false };
  }

  /** Call for every look. Gives how to look again instead of taking `action`, if the last value has yet to show. */
  holdsBack(scene: Scene, action: Action, changed: boolean): Pace | undefined {
    if (!this.last) return undefined;
    const { text, control, at, watched } = this.last;
    if ((watched && !changed) || performance.now() - at > WAIT_MS.whole || arrived(text, control, scene)) {
      this.last = undefined;
      return undefined;
    }
    if (!(action.kind === "done" || action.kind === "scroll" || isPress(scene, action))) return undefined;
    this.last.watched = true;
    return { ...USUAL, unchangedMs: WAIT_MS.next };
  }
}
