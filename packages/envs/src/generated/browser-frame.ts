// A policy sees the whole display, so it has to know a browser's tabs and address box for what they are.
import type { Draft } from "./draft.js";
import { closer, icon } from "./markup.js";
import { escapeHtml, sentence } from "./text.js";

/** The colours of the tab strip, the tool bar, the address box and the ink. */
const COLOURS =
  "#d3e3fd,#fff,#edf2fa,#1f1f1f|#dee1e6,#fff,#f1f3f4,#333|#e3e3e3,#fff,#efeded,#222|#202124,#35363a,#202124,#e8eaed|#eeeef2,#fafafb,#efeff3,#16141a|#e8e8ec,#f8f8fa,#fff,#222";
const PLAIN = 'style="border:0;background:none"';

export function browserFrame(draft: Draft, title: string): string {
  const r = draft.random;
  const [strip, bar, box, ink] = r.of(COLOURS).split(",");
  const afloat = r.chance(0.4);
  const address = `${r.of("localhost:8000|127.0.0.1:41873|example.com|app.example.org|localhost:3000")}/${r.of("form|login|admin/users/add/|index.html|account/edit|checkout")}`;
  const warning = r.maybe(
    0.3,
    `<div class="flex" style="height:46px;padding:0 16px;border-top:1px solid #8884">${icon(r, 18)}<span>${escapeHtml(sentence(r))}</span>${closer(r, 16, PLAIN)}</div>`,
  );
  const buttons = (count: number) => r.times(count, count, () => icon(r, 16)).join("");
  const caption = r.maybe(
    0.4,
    `<div style="${draft.theme.band()};text-align:center;font-size:11px;padding:3px">${escapeHtml(title)} - ${r.of("Chromium|Browser|Web")}</div>`,
  );
  const shape = afloat
    ? `background:${ink === "#e8eaed" ? bar : "#fff"};border-radius:${r.int(3, 8)}px;box-shadow:0 0 ${r.int(2, 5)}px #0006`
    : `background:${bar};border-radius:9px 9px 0 0`;
  const tab = `<div class="flex" style="${shape};height:34px;width:${r.int(200, 240)}px;padding:0 10px;white-space:nowrap">${buttons(r.int(0, 1))}<span data-k="tab" class="on">${escapeHtml(title.slice(0, 20))}</span>${closer(r, 14, PLAIN)}</div>`;
  const space = afloat ? `<i style="width:${r.int(0, 110)}px"></i>` : "";
  return `<div data-cover style="position:sticky;top:0;z-index:50;font:${r.int(12, 14)}px ${r.of("Liberation Sans|DejaVu Sans|Noto Sans")};color:${ink};background:${bar};border-bottom:1px solid #8885">${caption}
<div class="flex" style="background:${strip};height:${afloat ? 44 : 40}px;padding:${afloat ? 0 : 6}px 12px 0;gap:16px">${buttons(1)}${tab}${buttons(1)}<i style="flex:1"></i>${r.maybe(0.6, buttons(2) + closer(r, 15, 'style="border:0;background:none;margin:0"'))}</div>
<div class="flex" style="height:${r.int(40, 46)}px;padding:0 14px;gap:20px">${buttons(3)}${space}<div data-k="field" class="flex" style="flex:1;height:${r.int(31, 34)}px;border-radius:${afloat ? r.int(3, 8) : 17}px;background:${box};padding:0 10px;font-size:14px">${r.times(1, 2, () => icon(r, 16, true)).join("")}<span>${address}</span><i style="flex:1"></i>${r.maybe(0.5, icon(r, 16, true))}</div>${space}${buttons(r.int(2, 3))}</div>${warning}</div>`;
}
