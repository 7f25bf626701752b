// Carries the expert's actions out on a widget form with the browser's own input, as the executor would.
import { type Action, type Box, centre, enteredText } from "@gui-agent/actions";
import { dateAsShown, partsOf } from "@gui-agent/form";
import type { Page } from "playwright-core";
import type { Receiver } from "./inpage/hands.js";
import { inWidgets } from "./page.js";
import type { Row } from "./spec.js";
import type { WidgetTask } from "./task.js";

const NOTCH = 120;
const KEYS: Record<string, string> = { TAB: "Tab", ESCAPE: "Escape", ENTER: "Enter" };

export const clickIn = (tab: Page, box: Box): Promise<void> => tab.mouse.click(centre(box).x, centre(box).y);

async function replace(tab: Page, text: string): Promise<void> {
  await tab.keyboard.press("Control+a");
  await tab.keyboard.insertText(text);
}

/** The last letter is a real key, since some libraries search only when one comes up. */
async function type(tab: Page, text: string): Promise<void> {
  if (text.length > 1) await tab.keyboard.insertText(text.slice(0, -1));
  await tab.keyboard.type(text.slice(-1));
  await inWidgets(tab, "widgets.shell.state.typed = true, widgets.hands.settle()");
}

async function choose(tab: Page, text: string, row: Row, { select, writable }: Receiver): Promise<void> {
  const find = (seeking: boolean) =>
    inWidgets<Box | undefined>(tab, `widgets.hands.option(${JSON.stringify(text)}, ${seeking})`);
  let option = await find(false);
  if (!option && writable && (row.searchable || !select)) {
    if (!Array.isArray(row.value)) await tab.keyboard.press("Control+a");
    await type(tab, text);
  }
  // Under what looks like a text box, the policy clicks the suggestion itself.
  if (!option && select) option = await find(true);
  if (option) await clickIn(tab, option);
  else await inWidgets(tab, "widgets.shell.state.typed = true");
}

async function enter(tab: Page, text: string, rows: Row[]): Promise<void> {
  const receiver = await inWidgets<Receiver | undefined>(tab, "widgets.hands.receiver()");
  const row = rows.find(({ id }) => id === receiver?.id);
  if (!receiver || !row) return;
  if (row.kind === "file") return inWidgets(tab, `widgets.hands.attach(${JSON.stringify(text)})`);
  if (row.kind === "tags") return type(tab, text).then(() => tab.keyboard.press("Enter"));
  if (["select", "multiple", "suggest"].includes(row.kind)) return choose(tab, text, row, receiver);
  if (!row.boxes) return replace(tab, dateAsShown(text, row.placeholder ?? "") ?? text);
  const parts = partsOf(
    text,
    row.boxes.map(({ label, placeholder }) => label ?? placeholder ?? ""),
  ) ?? [text];
  for (const [at, box] of receiver.faces.slice(0, parts.length).entries()) {
    await clickIn(tab, box);
    await replace(tab, parts[at]);
  }
}

/** `scale` is the number of screen pixels to a CSS pixel. */
export async function actOnWidgets(
  tab: Page,
  action: Action,
  { task, form }: WidgetTask,
  scale: number,
): Promise<void> {
  if (action.kind === "click") await tab.mouse.click(action.at.x / scale, action.at.y / scale);
  else if (action.kind === "key") await tab.keyboard.press(KEYS[action.key]);
  else if (action.kind === "scroll") await inWidgets(tab, `widgets.hands.wheel(${action.dy * NOTCH})`);
  else if (action.kind === "wait") await inWidgets(tab, "widgets.shell.state.resume?.()");
  else await enter(tab, enteredText(action, task) ?? "", form.rows);
}
