// One seed, one page: a task in its surroundings, with the plan that its expert follows.

import { Random } from "@gui-agent/common";
import { WORDS } from "../lexicon/index.js";
import { browserFrame } from "./browser-frame.js";
import { confirmationPage } from "./confirmation.js";
import { filler, floatingButton, panel, site } from "./distractors/site.js";
import { Draft } from "./draft.js";
import { drill } from "./drills/index.js";
import { form, type Piece } from "./form.js";
import { busySign, modal } from "./notices.js";
import { search, siteSearch, wrongForm } from "./other-tasks.js";
import type { GeneratedPage } from "./plan.js";
import { single } from "./single-control.js";
import { escapeHtml } from "./text.js";
import { inventTheme } from "./theme.js";
import { desktopWindow, toolkitTheme } from "./toolkit.js";

export type PageOptions = {
  /** An ordinary full-size form that can be completed. */
  plainForm?: boolean;
};

/** Two seeds in five give a small page on a small, magnified screen. */
export const isCompact = (seed: number): boolean => (seed % 5) % 2 === 1;

function choosePiece(draft: Draft, plain: boolean): Piece & { family: string } {
  const weights = draft.compact
    ? { form: 15, single: 0, search: 15, drill: 70, siteSearch: 0, wrongForm: 0 }
    : { form: 74, single: 13, search: 3, drill: 3, siteSearch: 2.5, wrongForm: 6.5 };
  const family = plain ? "form" : draft.random.weighted(weights);
  if (family === "drill") return drill(draft);
  return {
    family,
    ...(family === "form" ? form(draft, plain) : { single, search, siteSearch, wrongForm }[family](draft)),
  };
}

export function screenOf(r: Random, compact: boolean): Pick<GeneratedPage, "width" | "height" | "scale"> {
  const sizes = compact
    ? "640,480,1.5|640,480,1.5|640,480,1.5|640,480,1.25|640,480,2"
    : "1280,800,1|1280,800,1|1280,720,1|1024,768,1|1366,768,1|1440,900,1|1920,1080,1|1920,1080,1|1280,800,1.25";
  const [width, height, scale] = r.of(sizes).split(",").map(Number);
  return { width, height, scale };
}

export function generatePage(seed: number, { plainForm = false }: PageOptions = {}): GeneratedPage {
  const r = new Random(seed);
  const compact = isCompact(seed) && !plainForm;
  for (;;) {
    const theme = inventTheme(r, compact);
    const toolkit = !compact && !plainForm && r.chance(0.15);
    const draft = new Draft(r, toolkit ? toolkitTheme(r, theme) : theme, compact);
    const piece = choosePiece(draft, plainForm);
    const written = draft.finish(piece.instruction);
    if (!written) continue;
    const printed = r.maybe(compact ? 0.85 : 0.03, escapeHtml(written.task.instruction));
    const banner = r.chance(0.5) ? printed.replace(/&#34;(.*?)&#34;/g, "&#34;<b>$1</b>&#34;") : printed;
    const title = piece.title ?? r.pick(WORDS.navigation);
    const body = compact
      ? panel(draft, piece.html, banner)
      : toolkit
        ? desktopWindow(draft, piece.html, title)
        : piece.modal
          ? site(draft, r.times(2, 4, () => filler(draft)).join("")) + modal(draft, piece.html)
          : site(draft, (banner && `<div class="note">${banner}</div>`) + piece.html, piece.neighbours) +
            r.maybe(0.14, floatingButton(draft));
    const frame = r.maybe(compact || plainForm || toolkit || piece.modal ? 0 : 0.35, browserFrame(draft, title));
    const messages = {
      errors: r.sample(WORDS.errors, 3),
      title: r.pick(WORDS.errorTitles),
      success: r.pick(WORDS.successes),
      autofocus: r.chance(toolkit ? 0.8 : 0.2),
      listsCover: r.chance(toolkit ? 0.6 : 0.1),
    };
    const after = draft.outcome === "thanks" ? confirmationPage(draft, written.task) : "";
    const html = `<head><style>${draft.theme.css}</style></head><body data-messages="${escapeHtml(JSON.stringify(messages))}">${frame}<div id="page">${body}</div><div id="after" hidden>${after}</div>${draft.overlays}${draft.setback ? busySign(draft) : ""}</body>`;
    return { html, family: piece.family, ...screenOf(r, compact), ...written };
  }
}
