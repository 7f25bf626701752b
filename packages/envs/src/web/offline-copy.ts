// A copy of a rendered page, held in memory, on which the expert can work without the site's knowing.
import type { Page, Response } from "playwright-core";
import { painted } from "../desk/tab.js";
import type { SampledPage } from "./sampled-form.js";

type Saved = { body: Buffer | string; contentType?: string };

const KEPT = ["stylesheet", "font", "image"];
const MOST_SCREENS = 20;
const QUIET_WITHIN_MS = 3000;

/** Runs inside the page: its markup as it is now, with what scripts have put in its controls and style sheets. */
function serialize(): string {
  const cssOf = (sheet: CSSStyleSheet) => Array.from(sheet.cssRules, ({ cssText }) => cssText).join("\n");
  // A document with no window runs and loads nothing.
  const inert = document.implementation.createHTMLDocument();
  const copy = inert.importNode(document.documentElement, true);
  const STATEFUL = "input,textarea,option,style";
  const twins = copy.querySelectorAll(STATEFUL);
  for (const [at, element] of document.querySelectorAll(STATEFUL).entries()) {
    const twin = twins[at];
    if (element instanceof HTMLStyleElement) twin.textContent = element.sheet ? cssOf(element.sheet) : "";
    else if (element instanceof HTMLOptionElement) twin.toggleAttribute("selected", element.selected);
    else if (element instanceof HTMLTextAreaElement) twin.textContent = element.value;
    else if (element.matches("[type=checkbox],[type=radio]"))
      twin.toggleAttribute("checked", element.matches(":checked"));
    else if ((element as HTMLInputElement).value) twin.setAttribute("value", (element as HTMLInputElement).value);
  }
  for (const gone of copy.querySelectorAll("script,noscript,meta[http-equiv],link:not([rel~=stylesheet])"))
    gone.remove();
  copy.append(
    Object.assign(inert.createElement("style"), { textContent: document.adoptedStyleSheets.map(cssOf).join("\n") }),
  );
  return `${document.compatMode === "CSS1Compat" ? "<!doctype html>" : ""}${copy.outerHTML}`;
}

/** Rejects if the server answers with an error. */
export async function visit(tab: Page, url: string): Promise<void> {
  const response = await tab.goto(url);
  if (response && !response.ok()) throw new Error(`it answers with status ${response.status()}`);
  // A page that polls is never quiet.
  await tab.waitForLoadState("networkidle", { timeout: QUIET_WITHIN_MS }).catch(() => {});
}

/** Opens `url` on `tab` and scrolls through it, for what loads late. It sends the page no click and no key. */
export async function copyPage(tab: Page, url: string): Promise<SampledPage> {
  const responses: Response[] = [];
  tab.on("requestfinished", async (request) => {
    const response = KEPT.includes(request.resourceType()) ? await request.response().catch(() => null) : null;
    if (response?.ok()) responses.push(response);
  });
  await visit(tab, url);
  for (let screens = 0, more = true; more && screens < MOST_SCREENS; screens++) {
    more = await tab.evaluate(() => {
      const before = scrollY;
      scrollBy({ top: innerHeight, behavior: "instant" });
      return scrollY > before;
    });
    await painted(tab);
  }
  const address = tab.url().split("#")[0];
  const saved = new Map<string, Saved>([
    [address, { body: await tab.evaluate(serialize), contentType: "text/html; charset=utf-8" }],
  ]);
  for (const response of responses) {
    const body = await response.body().catch(() => undefined);
    for (
      let asked: ReturnType<Response["request"]> | null = response.request();
      body && asked;
      asked = asked.redirectedFrom()
    ) {
      if (asked.url() !== address) saved.set(asked.url(), { body, contentType: response.headers()["content-type"] });
    }
  }
  const headers = {
    "content-security-policy": "script-src 'none'; form-action 'none'; frame-src 'none'",
    "access-control-allow-origin": "*",
  };
  return {
    async load(other) {
      await other.context().route("**/*", (route) => {
        const found = saved.get(route.request().url());
        return found ? route.fulfill({ ...found, headers }) : route.abort();
      });
      await other.goto(address);
    },
  };
}
