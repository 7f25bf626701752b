// Shows a program in a tab. One tab serves for many, and parses each library's style sheet once.
import { chordOf, enteredText } from "@gui-agent/actions";
import { Random, seedOf } from "@gui-agent/common";
import type { Element } from "@gui-agent/store";
import type { CDPSession, Page } from "playwright-core";
import { createElementLister } from "../../generated/inpage/elements.js";
import { createVisibility } from "../../generated/inpage/visibility.js";
import type { ShownProgram } from "../episode.js";
import { createMachine } from "../machine.js";
import type { Program, Report } from "../program.js";
import type { Stock } from "../stock.js";
import { createProgramBehaviour } from "./behaviour.js";
import { layoutCss } from "./layout.js";
import { markupOf } from "./markup.js";
import { createProgramSimulator } from "./simulator.js";
import { type Skins, sheetText } from "./skins.js";

/** With a `session` to take screenshots by, the program is drawn only for those, which saves most of the time. */
export type TabOptions = { seed: number; stock: Stock; skins: Skins; session?: CDPSession };

const INSTALL = `{
  const visibility = (${createVisibility})(), page = (${createProgramBehaviour})(visibility, ${createMachine});
  const sheetOf = (text) => { const sheet = new CSSStyleSheet(); sheet.replaceSync(text); return sheet; };
  window.program = { page, sheetOf, sheets: {}, elements: (${createElementLister})(visibility), act: (${createProgramSimulator})(page) };
}`;

const parsed = new WeakMap<Page, Set<string>>();

export const skinOf = (seed: number, skins: Skins): string =>
  new Random(seedOf("skin", seed)).weighted(
    Object.fromEntries(Object.entries(skins).map(([name, { share }]) => [name, share])),
  );

export async function showInTab(
  tab: Page,
  program: Program,
  { seed, stock, skins, session }: TabOptions,
): Promise<ShownProgram> {
  const r = new Random(seedOf("look", seed));
  const { templates, sheets, css = "", root = "" } = await skins[skinOf(seed, skins)].draw(r);
  // One string crosses much faster than Playwright's own encoding of a large object.
  const run = async <T>(expression: string): Promise<T> =>
    JSON.parse(await tab.evaluate(`JSON.stringify((${expression}) ?? null)`));
  const call = (name: string, ...given: unknown[]) =>
    `${name}(...JSON.parse(${JSON.stringify(JSON.stringify(given))}))`;
  const opacity = (level: number) => `document.documentElement.style.opacity = ${level}`;
  if (!parsed.has(tab)) {
    await tab.setContent("<!doctype html>");
    await tab.evaluate(INSTALL);
    parsed.set(tab, new Set());
  }
  for (const file of sheets.filter((one) => !parsed.get(tab)?.has(one))) {
    await run(`void (program.sheets[${JSON.stringify(file)}] = ${call("program.sheetOf", sheetText(file))})`);
    parsed.get(tab)?.add(file);
  }
  const markup = markupOf(r, program, templates, r.pick(stock.icons));
  await run(`document.body.replaceChildren(), ${opacity(session ? 0 : 1)}, document.documentElement.className = "${root}",
    document.adoptedStyleSheets = [...${JSON.stringify(sheets)}.map((file) => program.sheets[file]), ${call("program.sheetOf", css + layoutCss(r))}],
    ${call("program.page.load", program, markup)}`);
  return {
    report: () => run<Report>("program.page.report()"),
    describe: async () => ({
      elements: await run<Element[]>("program.page.look(), program.elements()"),
      complete: true,
    }),
    stage: {
      async begin() {},
      act: (action, task) =>
        run(call("program.act", action, enteredText(action, task), action.kind === "key" ? chordOf(action.key) : null)),
      async screenshot() {
        if (!session) return tab.screenshot();
        await run(opacity(1));
        const { data } = await session.send("Page.captureScreenshot", { optimizeForSpeed: true });
        await run(opacity(0));
        return Buffer.from(data, "base64");
      },
    },
  };
}
