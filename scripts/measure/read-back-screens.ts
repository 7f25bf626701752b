// Pictures of filled controls, from Chromium under real style sheets and from GTK.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Box, Frame } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { closing } from "@gui-agent/common";
import { copyFrame, launchBrowser, openX11Screen, pngToFrame, resizeFrame, startDisplay } from "@gui-agent/desktop";
import { npmSource, pypiSource, SETS_DIR } from "@gui-agent/envs";
import { textScale } from "@gui-agent/model";
import type { Page } from "playwright-core";
import { type Captured, type Field, KINDS, makeField } from "./read-back-fields.js";

export type Shot = { frame: Frame; fields: Captured[] };
type Sheet = { name: string; css: string; input?: string; select?: string; area?: string; modern?: boolean };

const FONTS =
  "Liberation Sans|Liberation Sans|Lato|DejaVu Sans|Liberation Serif|Liberation Mono|Nimbus Sans|DejaVu Serif|DejaVu Sans Mono|URW Gothic|P052|Liberation Sans Narrow";
const [WIDTH, HEIGHT, PER_PAGE] = [1000, 800, 12];

async function loadSheets(): Promise<Sheet[]> {
  const read = (...path: string[]) => readFileSync(join(...path), "utf8");
  const [govuk, gentelella, tabler, bootstrap] = await Promise.all(
    ["govuk-frontend", "gentelella", "@tabler/preview", "bootstrap@5"].map(npmSource),
  );
  const django = await pypiSource("django", join(SETS_DIR, "real_forms/django/requirements.txt"));
  const classes = { input: "form-control", select: "form-select", area: "form-control", modern: true };
  return [
    { name: "plain", css: "" },
    { name: "custom", css: "" },
    { name: "tabler", css: read(tabler, "dist/dist/css/tabler.min.css"), ...classes },
    { name: "bootstrap", css: read(bootstrap, "dist/css/bootstrap.min.css"), ...classes },
    {
      name: "govuk",
      css: read(govuk, "dist/govuk/govuk-frontend.min.css"),
      input: "govuk-input",
      select: "govuk-select",
      area: "govuk-textarea",
    },
    {
      name: "gentelella",
      css:
        read(gentelella, "vendors/bootstrap/dist/css/bootstrap.min.css") +
        read(gentelella, "build/css/custom.min.css") +
        "body{background:#fff}",
      ...classes,
      select: "form-control",
      modern: false,
    },
    {
      name: "django",
      css: ["base", "forms"].map((name) => read(django, `django/contrib/admin/static/admin/css/${name}.css`)).join(""),
    },
  ];
}

function markupOf({ held, type, kind, before }: Field, sheet: Sheet, r: Random): string {
  const narrow = kind === "short" && r.chance(0.5);
  const align = /amount|money|grouped|short/.test(kind) ? r.of("left|left|right|center") : "left";
  const misspelt = /name|area|long/.test(kind) && r.chance(0.15) ? "text-decoration-line:spelling-error" : "";
  const style = `style="width:${narrow ? 84 : r.int(220, 420)}px;min-width:0;text-align:${align};${misspelt}"`;
  const control =
    type === "select"
      ? `<select class="${sheet.select}" ${r.chance(0.5) ? style : ""}><option>${held}</select>`
      : type === "textarea"
        ? `<textarea class="${sheet.area}" rows=3 ${style}></textarea>`
        : `<input class="${sheet.input}" type=${type} step=any placeholder="${before ?? ""}" ${style}>`;
  const label = r.of("Name|Reference|Amount due|Details|Delivery");
  if (sheet.modern && !narrow && kind !== "empty" && r.chance(0.25))
    return `<div class=form-floating>${control}<label>${label}</label></div>`;
  if (sheet.modern && /amount|name/.test(kind) && r.chance(0.4))
    return `<div class=input-group><span class=input-group-text>${r.of("$|@|EUR")}</span>${control}</div>`;
  return `<div><label>${label}</label>${r.chance(0.8) ? "<br>" : " "}${control}</div>`;
}

function pageOf(fields: Field[], sheet: Sheet, r: Random): string {
  const dark = r.chance(0.2) && /plain|custom|tabler|bootstrap/.test(sheet.name);
  const [fill, ink] = dark ? ["#2b2f36", "#e4e6ea"] : [r.of("#fff|#fff|#f1f3f5"), r.of("#000|#333|#555")];
  const border = r.pick(["border:1px solid #999", "border:2px solid #bbb", "border:0;border-bottom:1px solid #888"]);
  const custom = `background:${fill};color:${ink};${border};border-radius:${r.of("0|4|8|16")}px;padding:${r.int(4, 11)}px ${r.int(6, 14)}px`;
  const font =
    sheet.css && r.chance(0.6) ? "" : `font-family:"${r.of(FONTS)}"!important;font-size:${r.int(12, 19)}px!important`;
  return `<!doctype html><html ${dark ? 'data-bs-theme=dark style="color-scheme:dark"' : ""}><style>${sheet.css}</style>
    <style>*{transition:none!important;caret-animation:manual} input,select,textarea{${font};${sheet.name === "custom" ? custom : ""}}
    main{display:grid;grid-template-columns:470px 470px;gap:14px;padding:16px;align-items:start}</style>
    <main>${fields.map((field) => markupOf(field, sheet, r)).join("")}</main>`;
}

/** Only one control can have the focus, so each one's focused look is pasted into the page's picture. */
async function pasteFocused(page: Page, index: number, state: string, frame: Frame, box: Box, scale: number) {
  await page
    .locator("input,select,textarea")
    .nth(index)
    .evaluate((control: HTMLInputElement, how) => {
      control.focus();
      if (control.selectionStart === null || control.selectionStart === undefined) return;
      const { length } = control.value;
      const at = how === "caret inside" ? length >> 1 : how === "caret first" ? 0 : length;
      control.setSelectionRange(how === "selected" ? 0 : at, at);
      if (how === "caret last") control.scrollTo(1e5, 1e5);
    }, state);
  const [x, y] = [box.x, box.y].map((at) => 4 * Math.max(0, Math.floor((at - 4) / 4)));
  const clip = { x, y, width: box.w + 12, height: box.h + 12 };
  const part = await pngToFrame(await page.screenshot({ clip, caret: "initial" }));
  for (let row = 0; row < part.height; row++) {
    const pixels = part.data.subarray(row * part.width * 4, (row + 1) * part.width * 4);
    frame.data.set(pixels, ((y * scale + row) * frame.width + x * scale) * 4);
  }
}

export async function* browserShots(pages: number, r: Random): AsyncGenerator<Shot> {
  const sheets = await loadSheets();
  const setups = [
    { scale: 1, locale: "en-US", format: "mm/dd/yyyy", share: 0.6 },
    { scale: 1.25, locale: "de-DE", format: "tt.mm.jjjj", share: 0.2 },
    { scale: 2, locale: "en-GB", format: "dd/mm/yyyy", share: 0.2 },
  ];
  for (const { scale, locale, format, share } of setups) {
    const size = { width: WIDTH * scale, height: HEIGHT * scale };
    await using browser = closing(await launchBrowser({ ...size, scale, locale, offline: true }));
    const { page } = browser;
    for (let count = 0; count < pages * share; count++) {
      const sheet = sheets[count % sheets.length];
      const made = r.sample(KINDS, PER_PAGE).map((kind) => makeField(kind, r));
      await page.setContent(pageOf(made, sheet, r));
      const places = await page.locator("input,select,textarea").evaluateAll(
        (controls: HTMLInputElement[], values) =>
          controls.map((control, index) => {
            control.value = values[index];
            const { x, y, width: w, height: h } = control.getBoundingClientRect();
            const overflows =
              control.scrollWidth > control.clientWidth || control.scrollHeight > control.clientHeight + 4;
            return { box: { x, y, w, h }, overflows };
          }),
        made.map(({ held }) => held),
      );
      const frame = copyFrame(await pngToFrame(await page.screenshot()));
      const shrink = textScale(frame);
      const fields: Captured[] = [];
      for (const [index, { box, overflows }] of places.entries()) {
        if (box.y + box.h > HEIGHT - 16 || box.x + box.w > WIDTH - 16) continue;
        const state = r.weighted({
          unfocused: 5,
          "caret last": 3.5,
          "caret inside": 0.4,
          "caret first": 0.4,
          selected: 0.7,
        });
        if (state !== "unfocused") await pasteFocused(page, index, state, frame, box, scale);
        const [x, y, w, h] = [box.x, box.y, box.w, box.h].map((length) => (length * scale) / shrink);
        const before = made[index].type === "date" ? format : made[index].before;
        fields.push({ ...made[index], before, style: sheet.name, state, overflows, box: { x, y, w, h } });
      }
      const [width, height] = [frame.width, frame.height].map((side) => Math.round(side / shrink));
      yield { frame: await resizeFrame(frame, width, height), fields };
    }
  }
}

/** zenity does not tell where its entries are, so these fields have no box, and come in order from the top. */
export async function* gtkShots(dialogs: number, r: Random): AsyncGenerator<Shot> {
  await using display = closing(await startDisplay({ width: 640, height: 560, windowManager: true }));
  await using screen = closing(await openX11Screen(display.name));
  for (let count = 0; count < dialogs; count++) {
    const kinds = KINDS.filter((kind) => !/date|time|select|area|script|accents|empty/.test(kind));
    const made = r.sample(kinds, 8).map((kind) => makeField(kind, r));
    const flags = made.map(({ type }) => `--add-${type === "password" ? "password" : "entry"}=Detail`);
    const theme = r.of("Adwaita|Adwaita|Adwaita:dark");
    const env = {
      PATH: process.env.PATH,
      DISPLAY: display.name,
      LC_ALL: "C.UTF-8",
      GTK_THEME: theme,
      NO_AT_BRIDGE: "1",
      GSETTINGS_BACKEND: "memory",
      GDK_DPI_SCALE: r.of("1|1|1.2"),
    };
    const child = spawn("zenity", ["--forms", "--width=420", ...flags], { env, stdio: "ignore" });
    const ended = once(child, "close");
    try {
      while (child.exitCode === null && !(await screen.foreground())) await sleep(100);
      await sleep(1000);
      for (const [index, { held }] of made.entries()) {
        if (index > 0) await screen.key("TAB");
        await screen.typeText(held);
      }
      const selects = r.chance(0.4);
      if (selects) await screen.key("SHIFT_TAB");
      await sleep(700);
      const fields = made.map((field, index) => ({
        ...field,
        style: "gtk",
        state: index !== made.length - (selects ? 2 : 1) ? "unfocused" : selects ? "selected" : "caret last",
        overflows: field.kind === "long",
        box: { x: 0, y: 0, w: 0, h: 0 },
      }));
      yield { frame: copyFrame(await screen.grab()), fields };
    } finally {
      child.kill();
      await ended;
    }
  }
}
