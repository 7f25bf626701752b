// How long to watch the screen after an action before acting again.
import { type Action, area, contains, overlap } from "@gui-agent/actions";
import { isLine, type Kind, type Region, type Scene } from "@gui-agent/model";

/** In milliseconds. */
export type Pace = {
  /** How long the screen must hold still once it has changed. */
  stillMs: number;
  /** How long to wait for a change at all. */
  unchangedMs: number;
  /** The same, while a spinner turns. */
  spinningMs?: number;
};

const STILL = { plain: 70, unfolding: 150, pressed: 250 };
const UNCHANGED_MS = 300;
/** Both are under the 3 s after which a screen that does not change is a stall. */
const LOADING = { quietMs: 1000, spinningMs: 2500 };

export const FIRST_LOOK: Pace = { stillMs: STILL.plain, unchangedMs: STILL.plain };
export const NO_WAIT: Pace = { stillMs: STILL.plain, unchangedMs: 0 };
export const USUAL: Pace = { stillMs: STILL.plain, unchangedMs: UNCHANGED_MS };

const PRESSED: Kind[] = ["button", "link", "icon", "close"];
const UNFOLDING: Kind[] = ["select", "tab", "section"];

function clicked(scene: Scene, action: Action, kinds: Kind[]): Region | undefined {
  if (action.kind !== "click") return undefined;
  const under = scene.regions.filter(({ kind, box }) => kinds.includes(kind) && contains(box, action.at));
  return under.sort((a, b) => area(a.box) - area(b.box))[0];
}

/** Whether an action may submit a form or leave the page. */
export const isPress = (scene: Scene, action: Action): boolean =>
  (action.kind === "key" && action.key === "ENTER") || clicked(scene, action, PRESSED) !== undefined;

export function paceAfter(scene: Scene, action: Action): Pace {
  if (action.kind === "wait") return { ...USUAL, unchangedMs: action.ms };
  if (isPress(scene, action)) return { ...USUAL, stillMs: STILL.pressed };
  if (action.kind === "scroll" || clicked(scene, action, UNFOLDING)) return { ...USUAL, stillMs: STILL.unfolding };
  return USUAL;
}

/** A slow server leaves the old page standing. Ending then would miss its answer, and pressing again would submit twice. */
export class Loading {
  private press: { scene: Scene; control: Region | undefined; at: number } | undefined;

  acted(scene: Scene, action: Action): void {
    if (action.kind === "wait") return;
    const press = { scene, control: clicked(scene, action, PRESSED), at: performance.now() };
    this.press = isPress(scene, action) ? press : undefined;
  }

  /** How to look again instead of taking `action`, if the last press may yet be answered. Once for each press. */
  holdsBack(scene: Scene, action: Action): Pace | undefined {
    if (!this.press) return undefined;
    const { scene: before, control, at } = this.press;
    // The control itself changes under the pointer, or to "Saving…".
    const lines = ({ regions }: Scene) =>
      regions
        .filter(({ kind, box }) => isLine(kind) && !(control && overlap(box, control.box) > 0))
        .map(({ text }) => text)
        .sort()
        .join("\n");
    const again = control && action.kind === "click" && contains(control.box, action.at);
    const final = again || action.kind === "done" || action.kind === "escalate";
    const blank = scene.regions.length === 0;
    if (!blank && !(final && lines(scene) === lines(before))) return undefined;
    this.press = undefined;
    const spent = performance.now() - at;
    const spinningMs = LOADING.spinningMs - spent;
    return { stillMs: STILL.pressed, unchangedMs: blank ? spinningMs : LOADING.quietMs - spent, spinningMs };
  }
}
