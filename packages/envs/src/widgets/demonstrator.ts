// A headless browser that turns seeds into episodes and screenshots of widget forms. Each library keeps one tab.
import { isDeepStrictEqual } from "node:util";
import { type Action, type Box, centre } from "@gui-agent/actions";
import { Random, seedOf } from "@gui-agent/common";
import { launchBrowser } from "@gui-agent/desktop";
import type { Element, Segment, SegmentStep, StepLabels } from "@gui-agent/store";
import type { CDPSession, Page } from "playwright-core";
import { screenOf } from "../generated/page.js";
import { followExpert, isFinal, MISTAKES } from "../generated/synthesize.js";
import type { DemonstrationOptions } from "../sampling/demonstration.js";
import { DroppedTask } from "../sampling/survey.js";
import { firstLine } from "../web/sampled-form.js";
import { addErrors, type FormOptions, inventForm } from "./form.js";
import { actOnWidgets, clickIn } from "./input.js";
import type { LibraryName } from "./libraries.js";
import { inWidgets, openLibrary, showForm, widgetEpisode, widgetSite } from "./page.js";
import type { WidgetForm } from "./spec.js";
import { inventTask, type WidgetTask } from "./task.js";

type Made = Omit<Segment, "id">;

export type WidgetDemonstrator = {
  /** Throws a `DroppedTask` if the expert does not pass. */
  episodeOf(seed: number, options?: DemonstrationOptions & FormOptions): Promise<Made>;
  /** With no task: a form half filled in, and then one of its lists or calendars open. */
  screenshotsOf(seed: number, options?: FormOptions): Promise<Made>;
  close(): Promise<void>;
};

type Tab = { tab: Page; session: CDPSession; forms: number };

/** Libraries leave styles and listeners behind, which slow a page down. */
const FORMS_PER_PAGE = 40;
const MOST_STEPS = 60;
const MOST_REPEATS = 3;
const FOLDERS = "/home/ada/Documents|/tmp/uploads|/srv/files|/home/user/Downloads|/data/in";
/** A transparent page is laid out but never drawn, which saves most of the time. */
const opacity = (value: number) => `document.documentElement.style.opacity = ${value}`;

const clickOn = (box: Box): Action => ({ kind: "click", how: "single", at: { ...centre(box), space: "view" } });

/** A mistake that can be mended: another control or month, another value in a plain field, or a turn of the wheel. */
function slip(
  r: Random,
  { right, roles }: StepLabels,
  elements: Element[],
  { task, form, plan }: WidgetTask,
): Action | undefined {
  const { action } = right[0];
  if (isFinal(action) || plan.lacks) return undefined;
  const arrows = elements.filter(({ text }) => /^chevron (left|right)$/.test(text));
  if (arrows.length > 0) return clickOn(r.pick(arrows).box);
  if (elements.some(({ kind, text }) => kind === "option" || text.endsWith(" says"))) return undefined;
  if (action.kind === "fill") {
    const { row } = plan.goals.find(({ sources }) => isDeepStrictEqual(sources[0], { field: action.field })) ?? {};
    const plain = form.rows.some(({ id, kind }) => id === row && kind === "text");
    return plain ? { kind: "fill", field: r.int(0, task.fields.length - 1) } : undefined;
  }
  const mendable = elements.filter(
    ({ kind, box }) =>
      ["field", "select", "checkbox"].includes(kind) &&
      roles.some((role) => isDeepStrictEqual(role.box, box) && (role.pending || !role.source)),
  );
  return mendable.length > 0 && r.chance(0.75)
    ? clickOn(r.pick(mendable).box)
    : { kind: "scroll", dx: 0, dy: r.pick([4, 2, -4]) };
}

export async function openWidgetDemonstrator(): Promise<WidgetDemonstrator> {
  const browser = await launchBrowser({
    width: 1280,
    height: 800,
    offline: true,
    locale: "en-US",
    args: ["--disable-gpu"],
  });
  const site = await widgetSite();
  const tabs = new Map<LibraryName, Tab>();

  async function tabOf(library: LibraryName): Promise<Tab> {
    const kept = tabs.get(library);
    if (kept && kept.forms++ < FORMS_PER_PAGE) return kept;
    await kept?.tab.close();
    const tab = await browser.context.newPage();
    await openLibrary(tab, site, library);
    await inWidgets(tab, "widgets.hands.hurry()");
    const opened = { tab, session: await browser.context.newCDPSession(tab), forms: 1 };
    tabs.set(library, opened);
    return opened;
  }

  /** Shows the form, and has `work` make the steps. */
  async function record(
    seed: number,
    { library, form }: { library: LibraryName; form: WidgetForm },
    work: (tab: Page, scale: number, screenshot: () => Promise<Uint8Array>) => Promise<SegmentStep[]>,
  ): Promise<Pick<Made, "app" | "width" | "height" | "steps" | "confidence">> {
    const { width, height, scale } = screenOf(new Random(seedOf("screen", seed)), false);
    const own = await tabOf(library);
    const { tab, session } = own;
    async function screenshot(): Promise<Uint8Array> {
      await tab.evaluate(opacity(1));
      const { data } = await session.send("Page.captureScreenshot", { optimizeForSpeed: true });
      await tab.evaluate(opacity(0));
      return Buffer.from(data, "base64");
    }
    try {
      // A tab in the background gets one frame a second.
      await tab.bringToFront();
      const size = { width: Math.round(width / scale), height: Math.round(height / scale) };
      await session.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: scale, mobile: false });
      await showForm(tab, site, form, false);
      await tab.evaluate(opacity(0));
      const app = library === "plugins" ? form.look.variant : library;
      return { app, width, height, confidence: 1, steps: await work(tab, scale, screenshot) };
    } catch (error) {
      // What went wrong must not carry over to the next form, nor end a run of thousands.
      own.forms = FORMS_PER_PAGE;
      throw firstLine(error).startsWith("page.") && !tab.isClosed()
        ? new DroppedTask("expert stuck", firstLine(error))
        : error;
    }
  }

  const episodeOf: WidgetDemonstrator["episodeOf"] = async (seed, { slips, pictured, ...options } = {}) => {
    const widgets = inventTask(seed, { files: new Random(seed).of(FOLDERS), ...options });
    const recorded = await record(seed, widgets, async (tab, scale, screenshot) => {
      const [episode, steps] = [widgetEpisode(tab, widgets), [] as SegmentStep[]];
      while (steps.length < MOST_STEPS) {
        const { elements, labels } = await episode.look();
        if (labels.right.length === 0) throw new DroppedTask("expert stuck", "no action is right");
        const wrong = slips?.chance(MISTAKES) ? slip(slips, labels, elements, widgets) : undefined;
        const action = wrong ?? (slips && !widgets.plan.lacks ? followExpert(slips, labels) : labels.right[0].action);
        const step: SegmentStep = { action, elements, labels };
        const repeats = steps.filter((one) => isDeepStrictEqual([one.action, one.elements], [action, elements]));
        if (repeats.length >= MOST_REPEATS - 1)
          throw new DroppedTask("expert stuck", `a ${action.kind} changes nothing`);
        if (pictured?.(steps.length, step, true)) step.frame = await screenshot();
        steps.push(step);
        if (isFinal(action)) {
          const { faults, impossible } = await episode.judge({ status: action.kind === "done" ? "done" : "escalated" });
          if (faults.length > 0 || impossible?.changed)
            throw new DroppedTask("judge failed the expert", faults.join("; "));
          return steps;
        }
        await actOnWidgets(tab, action, widgets, scale);
      }
      throw new DroppedTask("expert stuck", "it ran out of steps");
    });
    const { task, aliases, mentions } = widgets;
    return { ...recorded, source: "synth", task, aliases, mentions };
  };

  const screenshotsOf: WidgetDemonstrator["screenshotsOf"] = async (seed, options) => {
    const [r, invented] = [new Random(seedOf("screenshots", seed)), inventForm(seed, { files: "", ...options })];
    const { form, askings } = invented;
    const filled = r.pick([0, 0.4, 0.7, 1]);
    for (const { row, want } of askings) if (!row.parent && r.chance(filled)) row.value = want;
    addErrors(r, askings, r.pick([0, 0, 0.2, 0.6]));
    const recorded = await record(seed, invented, async (tab, scale, screenshot) => {
      const steps: SegmentStep[] = [];
      const look = () =>
        inWidgets<Element[]>(tab, "widgets.hands.settle().then(() => (widgets.draw(), widgets.elements()))");
      const keep = async () =>
        steps.push({ action: { kind: "wait", ms: 100 }, elements: await look(), frame: await screenshot() });
      const focus = async (among: string[]) => {
        const ids = form.rows.filter(({ kind, disabled }) => among.includes(kind) && !disabled).map(({ id }) => id);
        const face = ids.length > 0 && (await inWidgets<Box | undefined>(tab, `widgets.hands.reach("${r.pick(ids)}")`));
        if (face) await clickIn(tab, { ...face, x: face.x + face.w / 5 });
        return Boolean(face);
      };
      if (r.chance(0.6)) await focus(["text", "area", "editor", "split", "switch"]);
      else await inWidgets(tab, `widgets.hands.wheel(${r.pick([0, r.int(0, 400)]) / scale})`);
      await keep();
      if (form.question && r.chance(0.5))
        await inWidgets(tab, `widgets.shell.confirm(${JSON.stringify(form.question)})`);
      else if (!(await focus(["select", "multiple", "suggest", "date", "calendar"]))) return steps;
      await keep();
      return steps;
    });
    return { ...recorded, source: "specimen", task: { instruction: "", fields: [] } };
  };

  return { episodeOf, screenshotsOf, close: () => browser.close().finally(site.close) };
}
