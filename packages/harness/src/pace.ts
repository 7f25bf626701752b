// How long to watch the screen after an action before acting again.
import { type Action, area, type Box, contains } from "@gui-agent/actions";
import { isEntry, type Kind, type Region, type Scene } from "@gui-agent/model";

export type Pace = {
  /** How long the screen must hold still once it has changed. */
  stillMs: number;
  /** How long to wait for a change at all. */
  unchangedMs: number;
  /** The same, while a spinner turns. */
  spinningMs?: number;
  /** Where a focus ring may fade in or out, which is not worth waiting for. */
  fades?: Box[];
  /** Whether the start of such a fade is the change that is awaited. */
  fadeAnswers?: boolean;
};

/** `typing` is two refreshes of the screen. */
const STILL = { typing: 34, plain: 70, unfolding: 150, pressed: 150 };
const UNCHANGED_MS = 300;
const RING = 6;

export const FIRST_LOOK: Pace = { stillMs: STILL.plain, unchangedMs: STILL.plain };
export const NO_WAIT: Pace = { stillMs: STILL.plain, unchangedMs: 0 };
export const USUAL: Pace = { stillMs: STILL.plain, unchangedMs: UNCHANGED_MS };
export const PRESSING: Pace = { ...USUAL, stillMs: STILL.pressed };
export const UNFOLDING: Pace = { ...USUAL, stillMs: STILL.unfolding };

export const PRESSED: Kind[] = ["button", "link", "icon", "close"];

/** The smallest region under a click, of one of `kinds` if they are given. */
export function clicked(scene: Scene, action: Action, kinds?: Kind[]): Region | undefined {
  if (action.kind !== "click") return undefined;
  const under = scene.regions.filter(({ kind, box }) => (kinds?.includes(kind) ?? true) && contains(box, action.at));
  return under.sort((a, b) => area(a.box) - area(b.box))[0];
}

/** Whether an action may submit a form or leave the page. */
export const isPress = (scene: Scene, action: Action): boolean =>
  (action.kind === "key" && action.key === "ENTER") || clicked(scene, action, PRESSED) !== undefined;

export const isTyping = ({ kind }: Action): boolean => kind === "fill" || kind === "copy" || kind === "write";

function typing({ regions }: Scene): Pace {
  const ringed = ({ x, y, w, h }: Box) => ({ x: x - RING, y: y - RING, w: w + 2 * RING, h: h + 2 * RING });
  const fades = regions.filter(({ kind }) => isEntry(kind)).map(({ box }) => ringed(box));
  return { ...USUAL, stillMs: STILL.typing, fades };
}

/** `focus` is the control that a fill went to. */
export function paceAfter(scene: Scene, action: Action, focus?: Pick<Region, "kind">): Pace {
  if (action.kind === "wait") return { ...USUAL, unchangedMs: action.ms };
  if (isPress(scene, action)) return PRESSING;
  if (action.kind === "scroll" || clicked(scene, action, ["select", "tab", "section"])) return UNFOLDING;
  if (clicked(scene, action, ["field", "area"])) return { ...typing(scene), fadeAnswers: true };
  return isTyping(action) && focus?.kind !== "select" && focus?.kind !== "list" ? typing(scene) : USUAL;
}
