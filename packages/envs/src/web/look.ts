// Lists what a real page shows, with the lister of generated pages.
import type { Element, SegmentStep } from "@gui-agent/store";
import type { CDPSession, Page } from "playwright-core";
import { createElementLister } from "../generated/inpage/elements.js";
import { createVisibility } from "../generated/inpage/visibility.js";
import { markKinds, UNDESCRIBED } from "./inpage/kinds.js";
import { createPageVisibility } from "./inpage/visibility.js";

/** A page that a form leads to gets its own. */
const LOOK = `(window.guiAgent ??= (() => {
  const visibility = (${createPageVisibility})((${createVisibility})());
  return { visibility, elements: (${createElementLister})(visibility) };
})(), guiAgent.visibility.state.scale = devicePixelRatio, guiAgent.visibility.refresh())`;
const DESCRIBE = `(${markKinds})(), {
  elements: guiAgent.elements(),
  complete: ![...document.querySelectorAll("${UNDESCRIBED}")].some((one) => guiAgent.visibility.shown(one)),
}`;

/** Evaluates `expression` in the page, where it may use `guiAgent`. */
export const look = async <T>(tab: Page, expression: string): Promise<T> =>
  JSON.parse(await tab.evaluate(`JSON.stringify((${LOOK}, ${expression}))`));

/** `complete` says that `elements` has all the text that a screenshot would show. */
export const describePage = (tab: Page): Promise<{ elements: Element[]; complete: boolean }> => look(tab, DESCRIBE);

/** The page as a labelled screenshot, or nothing if the labels would not tell all of it. */
export async function pictureOf(tab: Page, session: CDPSession): Promise<SegmentStep[]> {
  const { elements, complete } = await describePage(tab);
  if (!complete || elements.length === 0) return [];
  const { data } = await session.send("Page.captureScreenshot", { optimizeForSpeed: true });
  return [{ action: { kind: "wait", ms: 100 }, elements, frame: Buffer.from(data, "base64") }];
}
