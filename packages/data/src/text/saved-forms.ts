// Reads the fields of forms that were saved from real sites: each one's label, name and annotated type.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fold, plainPhrase } from "@gui-agent/model";
import type { HTMLElement, Node } from "node-html-parser";

/** A local copy has a folder for each repository, with these paths in it. */
export const FORM_SOURCES = [
  {
    repository: "Firefox-AI/form-autofill",
    commit: "5ee70e4646c025c1be1c6bdffaed6c62d6a3f92c",
    paths: ["data/common_crawl", "data/non_address"],
  },
  {
    repository: "duckduckgo/duckduckgo-autofill",
    commit: "af4a88bda37c6f8cde71c0a47d4e67bc42cfb7ed",
    paths: ["test-forms"],
  },
  {
    repository: "scrapinghub/Formasaurus",
    commit: "4bb46a95c7851622bb63ca7459d4d6d2587297ab",
    paths: ["formasaurus/data"],
  },
];

export type SavedField = { label: string; name?: string; annotation?: string };
/** `site` is missing where the source does not tell it. */
export type SavedForm = { site?: string; fields: SavedField[] };

type Annotations = Record<string, { visible_html_fields: Record<string, string>[] }>;

const NO_FIELD = /^(hidden|submit|button|reset|image|radio)$/i;
/** Words of a `name` that say nothing of the field. */
const FILLER =
  /^(ctl|txt|tb|ddl|dd|chk|cb|sel|inp|input|fields?|form|frm|text|textbox|textarea|select|value|data|main|content|place|holder|item|wpforms|edit|submitted|element|checkbox|jform|fld|mce|your|und|[a-z]{1,2}|\d{2,})$/;

const tidy = (text = ""): string => text.replace(/\s+/g, " ").trim();
const isLatin = (text: string): boolean => /[a-z]{2}/.test(fold(text)) && !/(?!\p{sc=Latin})\p{L}|\ufffd|Ã/u.test(text);
const isElement = (node: Node): node is HTMLElement => node.nodeType === 1;

const ownText = (node: Node): string =>
  !isElement(node)
    ? node.text
    : /^(SELECT|TEXTAREA)$/.test(node.tagName)
      ? " "
      : node.childNodes.map(ownText).join(" ");

/** The last part of a name such as `ctl00$Main$txtCity` or `user[city]`, if it is made of words. */
function nameOf(control: HTMLElement): string | undefined {
  const parts = (control.getAttribute("name") ?? "").split(/[$[\].:]/).filter(Boolean);
  const words = plainPhrase(parts.at(-1) ?? "").match(/\p{L}+|\d+/gu) ?? [];
  const kept = words.filter((word, at) => !FILLER.test(word) || (at > 0 && /^(id|no)$/.test(word)));
  const wordy = kept.some((word) => /[aeiouy]/.test(word)) && words.filter((word) => /\d/.test(word)).length < 2;
  return wordy && kept.length <= 4 && /^\p{L}/u.test(kept[0]) ? kept.join(" ") : undefined;
}

function fieldsOf(page: HTMLElement, annotations: Record<string, string>): SavedField[] {
  const labels = new Map(page.querySelectorAll("label[for]").map((label) => [label.getAttribute("for"), label]));
  const fields: SavedField[] = [];
  let textBefore = "";

  function take(control: HTMLElement): void {
    const attribute = (name: string) => control.getAttribute(name);
    if (NO_FIELD.test(attribute("type") ?? "") || /display: *none/.test(attribute("style") ?? "")) return;
    const box = attribute("type") === "checkbox";
    const tied = labels.get(attribute("id")) ?? control.closest("label");
    const near = box ? control.nextSibling?.text : /[:*]$/.test(textBefore) || control.closest("td") ? textBefore : "";
    const placeholder = attribute("placeholder")?.replace(/.*[@\d].*/, "");
    const label = [tied ? ownText(tied) : "", near, placeholder, attribute("aria-label")].map(tidy).find(isLatin);
    if (!label || label.length > (box ? 200 : 80)) return;
    const annotation =
      attribute("data-moz-autofill-type") ?? attribute("data-manual-scoring") ?? annotations[attribute("name") ?? ""];
    fields.push({ label, name: nameOf(control), annotation });
  }

  function visit(node: Node): void {
    if (!isElement(node)) {
      const text = tidy(node.text);
      textBefore = /\p{L}/u.test(text) ? text : textBefore && textBefore + text;
    } else if (/^(INPUT|SELECT|TEXTAREA)$/.test(node.tagName)) {
      take(node);
      textBefore = "";
    } else node.childNodes.forEach(visit);
  }
  visit(page);
  return fields;
}

function siteOf(file: string, page: HTMLElement): string | undefined {
  if (/^(NA_|CC_commoncrawl|html\/)/.test(file)) return undefined;
  return file.startsWith("CC_") ? page.querySelector("h3")?.text : file.split(/[_.-]/)[0];
}

/** Gives `read` each page of `sources`, and its form. */
export async function mapSavedPages<Result>(
  copy: string,
  sources: typeof FORM_SOURCES,
  read: (page: HTMLElement, form: SavedForm) => Result,
): Promise<Result[]> {
  const { parse } = await import("node-html-parser");
  return sources.flatMap(({ repository, paths }) =>
    paths.flatMap((path) => {
      const folder = join(copy, repository.split("/")[1], path);
      if (!existsSync(folder)) throw new Error(`${folder} is missing. Give a folder that has ${repository} in it.`);
      const index = join(folder, "index.json");
      const annotations: Annotations = existsSync(index) ? JSON.parse(readFileSync(index, "utf8")) : {};
      const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".html"));
      return files.sort().map((file) => {
        const page = parse(readFileSync(join(folder, file), "utf8"));
        const types = Object.assign({}, ...(annotations[file]?.visible_html_fields ?? []));
        return read(page, { site: siteOf(file, page), fields: fieldsOf(page, types) });
      });
    }),
  );
}

export const readSavedForms = (copy: string): Promise<SavedForm[]> =>
  mapSavedPages(copy, FORM_SOURCES, (_, form) => form);
