// Brings a source's page or dialog onto the desk, as a form that can be judged.
import { z } from "zod";
import type { Desk } from "../desk/desk.js";
import type { Form } from "../forms/form.js";
import { clickOn } from "../web/script.js";
import { openQt } from "./qt.js";
import type { Site, Sites } from "./sites.js";
import { type Source, SPLIT_OF } from "./packages.js";
import type { Tab } from "../desk/tab.js";
import { painted } from "../env.js";
import { watchWebForm } from "../web/web-form.js";
import { openZenity } from "./zenity.js";

export const placeShape = {
  site: z.enum(Object.keys(SPLIT_OF) as Source[]),
  url: z.string().startsWith("/"),
  /** What to click before the task begins, for a form in a dialog or on a tab. */
  open: z.string().optional(),
  /** The form's own page, if the task begins on another. */
  form_url: z.string().startsWith("/").optional(),
  start: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])).optional(),
};

export type Place = z.output<z.ZodObject<typeof placeShape>> & { expect?: object; submit?: string };

/** Runs inside the page. A task's clock starts once panels and dialogs have stopped sliding in. */
async function stillness(shown?: string): Promise<void> {
  const hidden = () => shown && !document.querySelector(shown)?.checkVisibility();
  for (let tries = 0; tries < 200 && hidden(); tries++) await new Promise((resolve) => setTimeout(resolve, 50));
  const finite = document.getAnimations().filter((animation) => animation.effect?.getTiming().iterations !== Infinity);
  const finished = Promise.allSettled(finite.map((animation) => animation.finished));
  // One that is paused never finishes.
  await Promise.race([finished, new Promise((resolve) => setTimeout(resolve, 3000))]);
}

export async function openWebPlace(tab: Tab, site: Site, place: Place): Promise<Form> {
  const { url, form_url, open, submit } = place;
  async function arrive(): Promise<void> {
    await tab.goto(site.origin + url);
    if (open) await tab.evaluate(clickOn, open);
    await painted(tab);
    await tab.evaluate(stillness, open && submit);
  }
  async function load(): Promise<void> {
    if (site.resetUrl) await tab.goto(site.resetUrl(url));
    await (form_url ? tab.goto(site.origin + form_url) : arrive());
  }
  const target = { controls: Object.keys(place.expect ?? {}), submit, path: form_url?.split("?")[0] };
  const form = await watchWebForm(tab, target, load, site.accepts);
  if (form_url) await arrive();
  return form;
}

export async function openPlace(desk: Desk, sites: Sites, place: Place): Promise<Form> {
  const { site, url, open, start } = place;
  const controls = Object.keys(place.expect ?? {});
  if (site === "zenity") return openZenity(desk, url, controls);
  if (site === "qt") {
    const form = await openQt(desk, url, controls, start);
    if (open) await form.script.click(open);
    return form;
  }
  const served = await sites.get(site);
  return openWebPlace(await (site === "firefox" ? desk.freshFirefoxTab() : desk.freshPage()), served, place);
}
