// How long to watch the screen after an action before acting again.
import { type Box, grown } from "@gui-agent/actions";
import type { SettleOptions } from "@gui-agent/desktop";
import { isEntry, type Kind, type Scene } from "@gui-agent/model";
import type { ResolvedAction } from "./executor/resolve.js";

/** `typing` is two refreshes of the screen. */
const STILL = { typing: 34, plain: 70, unfolding: 150, pressed: 150 };
const UNCHANGED_MS = 300;
/** How far outside its control a focus ring may be drawn. */
export const RING = 6;

export const FIRST_LOOK: SettleOptions = { stillMs: STILL.plain, unchangedMs: STILL.plain };
export const NO_WAIT: SettleOptions = { stillMs: STILL.plain, unchangedMs: 0 };
export const USUAL: SettleOptions = { stillMs: STILL.plain, unchangedMs: UNCHANGED_MS };
export const PRESSING: SettleOptions = { ...USUAL, stillMs: STILL.pressed };
export const UNFOLDING: SettleOptions = { ...USUAL, stillMs: STILL.unfolding };

const hits = ({ action, target }: ResolvedAction, ...kinds: Kind[]): boolean =>
  action.kind === "click" && target !== undefined && kinds.includes(target.kind);

/** Whether an action may submit a form or leave the page. */
export const isPress = (resolved: ResolvedAction): boolean =>
  (resolved.action.kind === "key" && resolved.action.key === "ENTER") ||
  hits(resolved, "button", "link", "icon", "close");

function typing({ regions }: Scene): SettleOptions {
  const fades = regions.filter(({ kind }) => isEntry(kind)).map(({ box }) => grown(box, RING));
  return { ...USUAL, stillMs: STILL.typing, fades };
}

/** Many things ignore the pointer. But a field that is `blurred` is sure to show that it has lost the focus. */
export const aroundPress = (box: Box, blurred?: Box): SettleOptions => ({
  stillMs: blurred ? STILL.plain : STILL.typing,
  unchangedMs: blurred ? 2 * UNCHANGED_MS : STILL.typing,
  withinMs: 2 * UNCHANGED_MS,
  fades: [box, blurred ?? []].flat().map((one) => grown(one, RING)),
  fadeAnswers: blurred !== undefined,
});

export function settleAfter(scene: Scene, resolved: ResolvedAction): SettleOptions {
  const { action, by } = resolved;
  if (action.kind === "wait") return { ...USUAL, unchangedMs: action.ms };
  if (isPress(resolved) || by === "attaching") return PRESSING;
  if (
    action.kind === "scroll" ||
    by === "seeking" ||
    by === "option" ||
    hits(resolved, "select", "option", "tab", "section")
  )
    return UNFOLDING;
  if (hits(resolved, "field", "area")) return { ...typing(scene), fadeAnswers: true };
  return by === "typing" ? typing(scene) : USUAL;
}
