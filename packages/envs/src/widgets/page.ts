// Serves the widget libraries, and shows a form in a tab, with its expert and its judge.
import type { RequestListener } from "node:http";
import { Random } from "@gui-agent/common";
import type { Element, StepLabels } from "@gui-agent/store";
import type { Page } from "playwright-core";
import type { Episode, ReplyStatus, Verdict } from "../env.js";
import { judgeStatus } from "../forms/judge.js";
import { createElementLister } from "../generated/inpage/elements.js";
import { createVisibility } from "../generated/inpage/visibility.js";
import { npmSource } from "../sources/packages.js";
import { confined, files, listen, type Site } from "../web/servers.js";
import { createWidgetExpert } from "./inpage/expert.js";
import { createHands } from "./inpage/hands.js";
import { createTools } from "./inpage/kit.js";
import { createMarker } from "./inpage/marks.js";
import { createShell } from "./inpage/shell.js";
import { createDrawnTree } from "./inpage/tree.js";
import { LIBRARIES, type Library, type LibraryName } from "./libraries.js";
import type { Held, WidgetForm } from "./spec.js";
import type { WidgetTask } from "./task.js";

export type WidgetEpisode = Episode &
  Required<Pick<Episode, "expert">> & {
    widgets: WidgetTask;
    /** What the page shows, and what is right there. */
    look(): Promise<{ elements: Element[]; labels: StepLabels }>;
    passed(): Promise<boolean>;
  };

export type WidgetSite = Site & { fetch(addresses: string[]): Promise<void> };

/** Serves at `/PIN/` each package that has been fetched, and at `/` an empty page. */
export async function widgetSite(): Promise<WidgetSite> {
  const packages = new Map<string, RequestListener>();
  const site = await listen(
    confined((request, response) => {
      const [, pin, ...path] = (request.url ?? "").split("/");
      const respond = packages.get(pin);
      request.url = `/${path.join("/")}`;
      if (respond) return respond(request, response);
      response.writeHead(pin ? 404 : 200, { "content-type": "text/html; charset=utf-8" }).end("<!doctype html><body>");
    }, true),
  );
  return {
    ...site,
    async fetch(addresses) {
      for (const pin of addresses.map((address) => address.split("/")[1]))
        if (!packages.has(pin)) packages.set(pin, files(await npmSource(decodeURIComponent(pin))));
    },
  };
}

/** One string crosses much faster than Playwright's own encoding of a large object. `expression` may use `widgets`. */
export const inWidgets = async <T>(tab: Page, expression: string): Promise<T> =>
  JSON.parse(await tab.evaluate<string>(`(async () => JSON.stringify([await (${expression})]))()`))[0] ?? undefined;

export async function openLibrary(tab: Page, site: WidgetSite, name: LibraryName): Promise<void> {
  const { scripts, modules = [], kit }: Library = LIBRARIES[name];
  await site.fetch([...scripts, ...modules]);
  await tab.goto(site.origin);
  for (const url of scripts) await tab.addScriptTag({ url });
  for (const url of modules) await tab.addScriptTag({ url, type: "module" });
  await tab.evaluate(`{
    const tools = (${createTools})(window), kit = (${kit})(window, tools), shell = (${createShell})(kit, tools);
    const tree = (${createDrawnTree})((${createVisibility})()), draw = (${createMarker})(tree, kit.parts, shell);
    const [expert, elements] = [(${createWidgetExpert})(tree, kit.parts, shell), (${createElementLister})(tree, tree)];
    window.widgets = { shell, tree, draw, expert, elements, hands: (${createHands})(tree, shell, draw), Random: ${Random} };
  }`);
}

/** The tab must have the form's library open. With `real`, time passes and a file input opens its dialog. */
export async function showForm(tab: Page, site: WidgetSite, form: WidgetForm, real: boolean): Promise<void> {
  await site.fetch(form.look.sheets);
  const load = `widgets.shell.load(${JSON.stringify(form)}, new widgets.Random(${form.look.seed}), ${real})`;
  await inWidgets(tab, `${load}.then(widgets.hands.settle)`);
}

type Outcome = { held: Held[]; sent: boolean; left: boolean };

const OUTCOME =
  "(({ rows, sent, left }) => ({ held: rows.map((row) => row.held()), sent: Boolean(sent), left }))(widgets.shell.state)";

function verdictOn({ form, plan }: WidgetTask, { held, sent, left }: Outcome, reply: ReplyStatus): Verdict {
  const written = (value: Held) => String([value].flat().toSorted());
  const wrong = form.rows.flatMap(({ id, kind, label, value }, at) => {
    const want = plan.lacks ? undefined : plan.goals.find(({ row }) => row === id)?.want;
    return written(held[at]) === written(want ?? value)
      ? []
      : [`${want === undefined ? "touched" : "wrong"}: the ${kind} "${label}"`];
  });
  const sends = plan.submit !== undefined && !plan.lacks;
  const ending = left
    ? ["left the form"]
    : sent === sends
      ? []
      : [sent ? "submitted a form" : "not submitted: still on the form"];
  const faults = [...ending, ...wrong];
  const verdict = {
    faults,
    judgedBy: "page" as const,
    wronglySubmitted: sent && faults.length > 0,
    answered: sent || undefined,
  };
  if (!plan.lacks) return verdict;
  // Some tasks show that they are impossible only when they are tried, so a change is reported and is no fault.
  return {
    ...verdict,
    faults: [...judgeStatus(reply, "escalated").faults, ...ending],
    impossible: { changed: faults.length > 0 },
  };
}

/** The tab must show the task's form. */
export function widgetEpisode(tab: Page, widgets: WidgetTask): WidgetEpisode {
  const labels = `widgets.expert(${JSON.stringify(widgets.plan)}, widgets.draw())`;
  const judge = async (reply: ReplyStatus) => {
    // It rejects if the policy has left the page.
    const gone = { held: widgets.form.rows.map(({ value }) => value), sent: false, left: true };
    return verdictOn(widgets, await inWidgets<Outcome>(tab, OUTCOME).catch(() => gone), reply);
  };
  return {
    widgets,
    request: widgets.request,
    sends: widgets.plan.submit !== undefined,
    expert: () => inWidgets(tab, labels),
    look: () =>
      inWidgets(tab, `widgets.hands.settle().then(() => ({ labels: ${labels}, elements: widgets.elements() }))`),
    judge,
    passed: async () => (await judge({ status: "done" })).faults.length === 0,
  };
}
