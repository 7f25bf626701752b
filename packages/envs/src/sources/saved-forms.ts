// Forms that were saved from real sites without their styles, shown under a real style sheet.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@gui-agent/common";
import { confined, files, listen, type Site } from "../web/servers.js";
import { npmSource } from "./packages.js";
import { hasForm, type PageSource, type SourceContext } from "./page-source.js";
import type { StyleSheet } from "./style-sheets.js";

type Index = Record<string, { visible_html_fields: Record<string, string>[] }>;
type Dressing = Pick<StyleSheet, "classes"> & { html: string; annotations: Record<string, string>; width: number };

/** GOV.UK is an evaluation source. `NA_uk_` files do not say which British site they are from. */
const GOV_UK = /gov[._-]?uk|NA_uk_/i;

/** Without this, boxes in a table lie over each other. */
const CONTAINED = "table{table-layout:auto}input,select,textarea{max-width:100%;box-sizing:border-box}";

/** Runs inside the page. */
function dress({ html, classes = {}, annotations, width }: Dressing): void {
  const saved = new DOMParser().parseFromString(html, "text/html").body;
  const all = (selector: string) => saved.querySelectorAll<HTMLElement>(selector);
  // Pictures and icon fonts were not saved, so a button that had only one gets words.
  for (const button of all("[type=image],button:not([type=button],[type=reset]),input[type=submit][value='']")) {
    if (button.textContent?.trim()) continue;
    const described =
      button.getAttribute("alt") || button.ariaLabel || button.title || button.querySelector("img")?.alt;
    const usual = /search/i.test(button.closest("form")?.outerHTML ?? "") ? "Search" : "Submit";
    button.replaceWith(Object.assign(document.createElement("button"), { textContent: described || usual }));
  }
  for (const button of all("button")) if (!button.textContent?.trim()) button.remove();
  // A script would have enabled it once the form was filled in.
  for (const button of all("button,[type=submit]")) button.removeAttribute("disabled");
  // Older sites name a box by a value that a script clears.
  for (const box of saved.querySelectorAll<HTMLInputElement>("input[value]:not([placeholder])")) {
    if (!/^(text|email|search)$/.test(box.type) || box.labels?.length || !/^[^\d@]{3,}$/.test(box.value)) continue;
    [box.placeholder, box.defaultValue] = [box.value, ""];
  }
  for (const gone of all("script,style,link,meta,base,iframe,object,embed,img,svg,video,noscript")) gone.remove();
  // One corpus frames each form with a note of its own.
  const note = [...all(":scope > fieldset > h3 + p")].find((one) => one.textContent?.startsWith("Common Crawl"));
  note?.parentElement?.replaceWith(...[...note.parentElement.children].slice(2));
  // A site's script would have shown the form, and its style sheet would have hidden the traps and the unused errors.
  for (const around of all("form,:has(form),:scope > *,dialog")) {
    around.removeAttribute("style");
    around.hidden = false;
    around.className = "";
    if (around instanceof HTMLDialogElement) around.replaceWith(...around.childNodes);
  }
  for (const unseen of all(".hidden,.hide,.d-none,.invalid-feedback")) unseen.style.display = "none";
  for (const link of all("a:has(input,select,textarea,button)")) link.replaceWith(...link.childNodes);
  // Its colours and places were chosen for a page that is gone.
  for (const { style } of all("[style]"))
    for (const name of ["color", "background", "position"]) style.removeProperty(name);
  for (const link of all("a:is([class*=btn],[class*=button],[role=button])")) {
    if (link.textContent?.trim())
      link.replaceWith(
        Object.assign(document.createElement("button"), { type: "button", textContent: link.textContent }),
      );
  }
  // The site's other classes would mean something else to this sheet.
  for (const element of all("[class]")) {
    const kept = [...element.classList].filter((name) => /^(row|col(-\w+)?-\d+|form-group|m[bt]-\d|btn)$/.test(name));
    element.className = kept.join(" ");
  }
  for (const link of all("a")) link.setAttribute("href", "#");
  for (const control of all("input,select,textarea")) {
    const { mozAutofillType, manualScoring } = control.dataset;
    const annotation = mozAutofillType ?? manualScoring ?? annotations[control.getAttribute("name") ?? ""];
    if (annotation) control.dataset.annotation = annotation;
    control.removeAttribute("autofocus");
  }
  const main = document.body.appendChild(document.createElement("main"));
  main.style.cssText = `max-width:${width}px;margin:0 auto;padding:24px 16px`;
  main.append(...saved.childNodes);
  for (const [selector, names] of Object.entries(classes)) {
    for (const element of document.querySelectorAll(selector)) element.classList.add(...names.split(" "));
  }
}

/** Serves a sheet's package, and at `/?FILE` an empty page that uses one of its files. */
const sheetSite = (sheet: StyleSheet) => async (): Promise<Site> => {
  const assets = files(await npmSource(sheet.pin));
  return listen(
    confined((request, response) => {
      const file = sheet.files.find((one) => request.url === `/?${one}`);
      if (!file) return assets(request, response);
      response.setHeader("content-type", "text/html; charset=utf-8");
      response.end(`<!doctype html><link rel="stylesheet" href="/${file}"><style>${CONTAINED}</style><body>`);
    }, false),
  );
};

function isUsable(name: string, html: string): boolean {
  const text = html.replace(/<(script|style).*?<\/\1>|<[^>]*>/gs, "");
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0;
  return hasForm(html) && !GOV_UK.test(name) && !GOV_UK.test(html) && count(/[a-z]/gi) >= count(/\p{L}/gu) / 2;
}

/** `path` is within the folder of saved forms. Pages that are mostly in another script than Latin are left out. */
export function savedForms(path: string, sheets: StyleSheet[]): PageSource {
  // A sheet with many themes is drawn more often.
  const looks = sheets.flatMap((sheet) => {
    const start = sheetSite(sheet);
    return Array.from({ length: Math.ceil(Math.sqrt(sheet.files.length)) }, () => ({ sheet, start }));
  });

  async function folderOf({ forms }: SourceContext): Promise<string> {
    const folder = join(await forms(), path);
    if (!existsSync(folder)) throw new Error(`${folder} is missing. Give --forms a folder that has ${path} in it.`);
    return folder;
  }

  return {
    async pages(context) {
      const folder = await folderOf(context);
      const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html"));
      return names.filter((name) => isUsable(name, readFileSync(join(folder, name), "utf8"))).sort();
    },
    async open(page, seed, context) {
      const [r, folder] = [new Random(seed), await folderOf(context)];
      const indexFile = join(folder, "index.json");
      const index: Index = existsSync(indexFile) ? JSON.parse(readFileSync(indexFile, "utf8")) : {};
      const { sheet, start } = r.pick(looks);
      const address = `${(await context.host(start)).origin}/?${r.pick(sheet.files)}`;
      const dressing = {
        html: readFileSync(join(folder, page), "utf8"),
        classes: sheet.classes,
        annotations: Object.assign({}, ...(index[page]?.visible_html_fields ?? [])),
        width: r.int(460, 1100),
      };
      return {
        async load(tab) {
          await tab.goto(address);
          await tab.evaluate(dress, dressing);
        },
      };
    },
  };
}
