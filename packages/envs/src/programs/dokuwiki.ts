// DokuWiki, as its administrator sees it. A task's `start` is a path, such as `/doku.php?id=rota`.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { painted, unlessDialog } from "../desk/tab.js";
import { dokuwikiPackages } from "../sources/forms-set.js";
import { SETS_DIR } from "../sources/packages.js";
import { pythonSite } from "../sources/sites.js";
import { stillness } from "../web/site.js";
import type { ProgramOpener, ProgramState } from "./program.js";

const ANSWER_WITHIN_MS = 10_000;

const serve = async () => pythonSite(join(SETS_DIR, "subtasks", "dokuwiki"), [SETS_DIR], await dokuwikiPackages());

/** Runs inside the page. The address says nothing after a form was posted, so most of this comes from the document. */
function shown(): ProgramState {
  const all = (selector: string) => Array.from(document.querySelectorAll<HTMLInputElement>(selector));
  const texts = (selector: string) => all(selector).map((element) => element.textContent?.trim());
  const values = (selector: string) => all(selector).map((element) => element.value.replace(/\s*\n/g, "\n").trim());
  const { JSINFO } = window as { JSINFO?: { id: string; ACT: string } };
  const lists = {
    page: [JSINFO?.id],
    action: [JSINFO?.ACT],
    anchor: [location.hash.slice(1)],
    editor: values("#wiki__text"),
    search: values(".search-results-form input[name=q]").map((words) => words.toLowerCase()),
    compared: values(".diffoptions input[name^=rev2]"),
    users: texts("#user__manager .user_info td:nth-child(2)"),
    ticked: all("#user__manager input[name^='delete[']:checked").map((box) => box.name.slice("delete[".length, -1)),
    "edited-user": values("#user__manager input[name=userid_old]"),
    "media/folder": texts("#mediamanager__page .filelist .panelHeader h3 strong"),
    "media/file": texts("#mediamanager__page .file .panelHeader h3 strong"),
    "media/tabs": texts("#mediamanager__page .panel:not(.namespaces) .tabs strong"),
  };
  const asked = Array.from(new URLSearchParams(location.search), ([name, value]) => [`view/url/${name}`, value]);
  return Object.fromEntries([...Object.entries(lists).map(([name, list]) => [`view/${name}`, list.join()]), ...asked]);
}

/** A page that is closed, or is held by one of the browser's dialogs, shows nothing. */
function viewOf(page: Page): Promise<ProgramState | undefined> {
  const read = () => page.waitForLoadState("domcontentloaded").then(() => page.evaluate(shown));
  // The first reading fails if the next page arrives meanwhile.
  const reading = unlessDialog(page, read().catch(read)).catch(() => undefined);
  return Promise.race([reading, sleep(ANSWER_WITHIN_MS, undefined, { ref: false })]);
}

export const openDokuwiki: ProgramOpener = async (desk, start) => {
  const [page, site] = [await desk.freshPage(), await desk.host(serve)];
  async function stored(): Promise<ProgramState> {
    const response = await fetch(`${site.origin}/state`, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    return (await response.json()) as ProgramState;
  }
  await page.goto(`${site.origin}/reset?page=`);
  await page.goto(site.origin + start);
  await painted(page);
  await page.evaluate(stillness, undefined);
  const before = { ...(await page.evaluate(shown)), ...(await stored()) };
  // A server that cannot say what it holds has lost it, as far as the judge can tell.
  return { before, page, after: async () => ({ ...(await viewOf(page)), ...(await stored().catch(() => ({}))) }) };
};
