// A run as one HTML page that needs nothing else, and may load nothing else.
import { createHash } from "node:crypto";
import { isLine } from "@gui-agent/model";
import { RULES } from "../guard/rules.js";
import { describeAction } from "../wording.js";
import type { Replay, ReplayStep, SeenRegion } from "./kept-run.js";
import { Markup, markup } from "./markup.js";

const TIMINGS = ["settle", "see", "decide", "act"] as const;

const STYLE = `
:root { color-scheme: light dark; font: 14px/1.4 system-ui, sans-serif }
body { margin: 16px 24px }
h1 { margin: 0; font-size: 18px }
h1, p, td { overflow-wrap: anywhere }
p { margin: 6px 0 }
main { display: flex; gap: 20px; align-items: start; margin-top: 12px }
nav { flex: none; max-height: 85vh; overflow: auto }
table { border-collapse: collapse }
th, td { padding: 3px 8px; text-align: left }
nav td { max-width: 240px }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap }
nav tbody tr { cursor: pointer }
tr[aria-current] { background: #2563eb33 }
.blocked, .interrupted { color: #dc2626 }
section { flex: 1; min-width: 0 }
section svg { width: 100%; max-height: 80vh; outline: 1px solid #888 }
rect { fill: transparent; stroke: #16a34a; stroke-width: 1.5 }
rect.line { stroke: #2563eb; stroke-width: 0.7 }
rect:hover { fill: #facc1555 }
circle { fill: #dc262644; stroke: #dc2626; stroke-width: 3; pointer-events: none }
body:has(#boxes:not(:checked)) rect { display: none }
@media (max-width: 1000px) { main { display: block } }`;

const SCRIPT = `
const rows = [...document.querySelectorAll("nav tbody tr")];
const sections = [...document.querySelectorAll("section")];
const play = document.getElementById("play");
let current = 0;
function show(index) {
  current = Math.max(0, Math.min(rows.length - 1, index));
  rows.forEach((row, at) => row.toggleAttribute("aria-current", at === current));
  sections.forEach((section, at) => { section.hidden = at !== current; });
  rows[current]?.scrollIntoView({ block: "nearest" });
}
rows.forEach((row, at) => row.addEventListener("click", () => show(at)));
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  show(current + step);
});
setInterval(() => play?.checked && show((current + 1) % rows.length), 700);
show(0);`;

const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
const POLICY = `default-src 'none'; img-src data:; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`;

function fateOf({ outcome }: ReplayStep): string {
  if (outcome.kind === "blocked") return `blocked (${outcome.rule}): ${RULES[outcome.rule]}`;
  return outcome.kind === "sent" ? "" : outcome.kind.replace("_", " ");
}

const figure = (value: unknown, digits: number): string => (typeof value === "number" ? value.toFixed(digits) : "");

function rowOf(step: ReplayStep, index: number, keys?: string[]): Markup {
  const cells = [figure(step.confidence, 2), ...TIMINGS.map((part) => figure(step.timings?.[part], 0))];
  return markup`<tr><td class="number">${index + 1}<td>${describeAction(step.action, keys)}
    <div class="${step.outcome.kind}">${fateOf(step)}</div>${cells.map((cell) => markup`<td class="number">${cell}`)}`;
}

function outlineOf({ box, kind, text, states }: SeenRegion): Markup {
  const [x, y, w, h] = [box.x, box.y, box.w, box.h].map(Math.round);
  const title = [kind, ...states].join(", ") + (text && `: ${text}`);
  return markup`<rect class="${isLine(kind) ? "line" : "control"}" x="${x}" y="${y}" width="${w}" height="${h}"><title>${title}</title></rect>`;
}

function sectionOf({ sight, action }: ReplayStep): Markup | undefined {
  if (!sight) return undefined;
  const { frame, width, height, regions } = sight;
  const rows = regions.map(({ kind, states, text }) => markup`<tr><td>${kind}<td>${states.join(", ")}<td>${text}`);
  return markup`<section><svg viewBox="0 0 ${width} ${height}" role="img" aria-label="The screen"><use href="#frame${frame}"/>
    ${regions.map(outlineOf)}${"at" in action && markup`<circle cx="${action.at.x}" cy="${action.at.y}" r="12"/>`}</svg>
    <details><summary>What the policy saw: ${regions.length} regions</summary><table>${rows}</table></details></section>`;
}

export function replayPage({ id, startedAt, instruction, keys, result, steps, frames }: Replay): string {
  const pictures = frames.map((png, index) => {
    const { width, height } = steps.find(({ sight }) => sight?.frame === index)?.sight ?? {};
    return markup`<image id="frame${index}" width="${width}" height="${height}" href="data:image/png;base64,${png.toString("base64")}"/>`;
  });
  const controls = markup`<label><input type="checkbox" id="play"> Play</label>
    <label><input type="checkbox" id="boxes" checked> Outline what the policy saw</label> (the arrow keys step)`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width"><title>Run ${id}</title><style>${new Markup(STYLE)}</style>
<h1>${instruction ?? "A run from the audit log"}</h1>
<p>${id}, started ${startedAt}</p>
${result && markup`<p><b>${result.status}</b> (${result.stop_reason}) after ${figure(result.elapsed_s, 1)} s. ${result.summary}</p>`}
<p>${result ? controls : "Its frames were not kept. To keep them, run with --keep-frames."}</p>
<main><nav><table><thead><tr><th>#<th>Action<th>Confidence${TIMINGS.map((part) => markup`<th>${part} ms`)}
<tbody>${steps.map((step, index) => rowOf(step, index, keys))}</table></nav>
${steps.map(sectionOf)}</main>
<svg width="0" height="0" aria-hidden="true"><defs>${pictures}</defs></svg>
<script>${new Markup(SCRIPT)}</script></html>
`.source;
}
