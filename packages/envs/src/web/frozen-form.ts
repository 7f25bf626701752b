// A task that was written down for a page of the sampled sources, whose form a stand-in answers.
import type { Page } from "playwright-core";
import { painted } from "../desk/tab.js";
import type { FormLocation, FormProbe } from "../forms/form.js";
import { answerForms } from "./inpage/stand-ins.js";
import type { SampledPage } from "./sampled-form.js";
import { stillness } from "./site.js";
import { watchForm } from "./watch.js";
import { watchWebForm } from "./web-form.js";

/** Runs inside the page. Many controls and buttons have no name, so a task may give their place in the document. */
function numberControls(): void {
  for (const [at, element] of document.querySelectorAll<HTMLElement>("input,select,textarea,button,a").entries()) {
    element.dataset.n = String(at);
  }
}

export async function openFrozenForm(tab: Page, page: SampledPage, place: FormLocation): Promise<FormProbe> {
  const { expect = {}, submit, seed = 0 } = place;
  await page.load(tab);
  await painted(tab);
  await tab.evaluate(stillness, undefined);
  await tab.evaluate(numberControls);
  const target = { controls: Object.keys(expect), submit };
  const form = await watchWebForm(tab, target, () => tab.evaluate(watchForm, target));
  await tab.evaluate(answerForms, {
    submit,
    message: "Thanks, we have received your details.",
    replaces: seed % 3 > 0,
  });
  return form;
}
