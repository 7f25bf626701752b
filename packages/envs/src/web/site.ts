// Opens a form on a site that is served on this machine.
import type { Desk } from "../desk/desk.js";
import { type JudgedTab, painted } from "../desk/tab.js";
import type { FormLocation, FormProbe } from "../forms/form.js";
import { clickOn } from "./script.js";
import type { Site } from "./servers.js";
import { watchWebForm } from "./web-form.js";

/** Runs inside the page. A task's clock starts once panels and dialogs have stopped sliding in. */
export async function stillness(shown?: string): Promise<void> {
  const hidden = () => shown && !document.querySelector(shown)?.checkVisibility();
  for (let tries = 0; tries < 200 && hidden(); tries++) await new Promise((resolve) => setTimeout(resolve, 50));
  const finite = document.getAnimations().filter((animation) => animation.effect?.getTiming().iterations !== Infinity);
  const finished = Promise.allSettled(finite.map((animation) => animation.finished));
  // One that is paused never finishes.
  await Promise.race([finished, new Promise((resolve) => setTimeout(resolve, 3000))]);
}

async function openForm(tab: JudgedTab, site: Site, place: FormLocation): Promise<FormProbe> {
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

export const inChromium =
  (start: () => Promise<Site>) =>
  async (desk: Desk, place: FormLocation): Promise<FormProbe> =>
    openForm(await desk.freshPage(), await desk.host(start), place);

export const inFirefox =
  (start: () => Promise<Site>) =>
  async (desk: Desk, place: FormLocation): Promise<FormProbe> =>
    openForm(await desk.freshFirefoxTab(), await desk.host(start), place);
