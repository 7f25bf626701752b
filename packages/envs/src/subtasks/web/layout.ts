// The style sheet that places a program's bars and panes, and draws what its library has no widget for.
import type { Random } from "@gui-agent/common";
import { fontFamily, hsl } from "../../generated/theme.js";

const tint = (share: number): string => `color-mix(in srgb,currentColor ${share}%,transparent)`;

/** `--paper` and `--ink` are the page's own colours, which only the page knows. */
export function layoutCss(r: Random): string {
  const hue = r.pick([r.int(0, 359), r.int(195, 235)]);
  const shaded = `color-mix(in srgb,var(--ink) ${r.int(0, 8)}%,var(--paper))`;
  const band = r.chance(0.5)
    ? `background:${hsl(hue, r.pick([10, 30, 65]), r.int(14, 40))};color:#fff`
    : `background:${shaded}`;
  const [gap, round, pad] = [r.int(6, 16), r.pick([0, 2, 4, 6, 8]), r.int(2, 7)];
  const scrolling = r.weighted({
    "": 25,
    ".p-bars,.p-status{position:sticky}.p-sidebar>*{position:sticky;top:var(--bars)}": 50,
    ".p-window{height:100vh}.p-body{min-height:0}.p-main{overflow:hidden auto}": 25,
  });
  return `:root{--accent:${hsl(hue, 70, 46)}}
*,::before,::after{transition:none!important;animation:none!important;scroll-behavior:auto!important}
body{margin:0;height:auto;user-select:none;${r.maybe(0.75, `font-family:${fontFamily(r)}`)}}
[hidden]{display:none!important}
.p-window{display:flex;flex-direction:column;min-height:100vh}
.p-bars{top:0;z-index:10;position:relative;background:${shaded};border-bottom:1px solid ${tint(18)}}
.p-status{bottom:0;z-index:10;position:relative;background:${shaded};border-top:1px solid ${tint(18)};padding:2px 10px;font-size:.9em}
.p-topbar,.p-menubar,.p-toolbar,.p-line,.p-face{display:flex;align-items:center}
.p-topbar{${band};gap:${gap + 4}px;padding:${r.int(6, 14)}px 16px}
.p-menubar>*{padding:${pad}px ${r.int(6, 11)}px}
.p-toolbar{flex-wrap:wrap;gap:${r.int(1, 8)}px;padding:${pad}px 6px}
.p-rule{width:1px;height:20px;background:${tint(22)}}
.p-body{display:flex;flex:1;isolation:isolate}
.p-sidebar{flex:none;min-width:${r.int(160, 240)}px;padding:${r.int(0, 10)}px;background:${shaded};border-right:1px solid ${tint(15)}}
.p-main{flex:1;min-width:0;padding:${r.int(8, 26)}px}
.p-main>*{max-width:${r.pick([900, 1100, 1300, 2000])}px;margin:${r.of("0|0 auto")}}
.p-stack,.p-pane{display:flex;flex-direction:column;gap:${gap}px}
.p-stack>span:not([class*=textarea]){align-self:start}
.p-line{gap:${gap}px}.p-line>*{flex:none}.p-line>.p-gap,.p-gap{flex:1}
.p-close{gap:${r.int(3, 8)}px}td .p-close{gap:${r.int(6, 14)}px}.p-split{gap:0}.p-pager{gap:4px;justify-content:${r.of("start|center|end")}}
.p-cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(${r.pick([280, 320, 600])}px,1fr));gap:${gap}px}
.p-cards .p-close{flex-wrap:wrap;gap:10px}
.p-face{gap:${r.int(5, 10)}px;white-space:nowrap;flex:auto;text-align:left}
.p-icon{display:inline-flex;flex:none;width:${r.pick([16, 16, 18, 20, 20, 22, 24])}px;aspect-ratio:1}
.p-icon svg{width:100%;height:100%}
.p-face .p-icon:not(:only-child){width:${r.pick([14, 16, 16, 18])}px}
.p-title{font-size:${r.between(1.3, 1.9)}em;font-weight:${r.of("400|600|700")}}
.p-heading{font-size:${r.between(1, 1.3)}em;font-weight:600}.p-strong{font-weight:600}
.p-muted,.p-hint{color:color-mix(in srgb,var(--ink) 62%,var(--paper))}.p-muted{font-size:.92em}.p-label{min-width:${r.int(110, 200)}px}.p-hint{margin-left:auto;padding-left:24px}
[aria-disabled=true]{opacity:.42}
.p-bare{display:inline-flex;padding:${pad}px;border-radius:${round}px}
.p-lit,.p-bare:hover,.p-item:hover{background:${r.pick([tint(12), "color-mix(in srgb,var(--accent) 25%,transparent)"])}}
tr.p-lit>td{background:color-mix(in srgb,var(--accent) 25%,var(--paper))!important}
.p-link{display:inline-block;color:color-mix(in srgb,var(--accent) 70%,var(--ink));text-decoration:${r.of("none|underline")}}
.p-pointer{display:inline-block}.p-primary{font-weight:${r.of("400|700")}}.p-filled{background:var(--accent)!important;color:#fff!important}
.p-select{min-width:130px;width:max-content}.p-select .p-icon{margin-left:auto}.p-arrowed .p-icon{display:none}
.p-menu{background:var(--paper);border:1px solid ${tint(25)};border-radius:${round}px;padding:${r.int(0, 5)}px 0;box-shadow:0 2px ${r.int(0, 10)}px #0004}
.p-item{padding:${pad}px ${r.int(8, 22)}px}.p-separator{height:1px;margin:4px 0;background:${tint(18)}}
.p-tabs{display:flex;gap:2px;border-bottom:1px solid ${tint(25)}}.p-tab{padding:${pad + 2}px 14px;${r.maybe(0.5, `border:1px solid ${tint(25)};border-bottom:0`)}}
.p-chosen{${r.pick(["box-shadow:0 -2px var(--accent) inset!important", `background:${tint(12)};font-weight:600`])}}
.p-table{border-collapse:collapse;${r.maybe(0.7, "width:100%")}}.p-table th{text-align:left;background:${tint(r.int(0, 10))}}
.p-table :is(th,td){padding:${pad}px 8px;${r.of("border|border-bottom|border-bottom|--no-border")}:1px solid ${tint(18)}}
${r.maybe(0.4, `.p-table tr:nth-child(even){background:${tint(4)}}`)}td,th,td .cell{white-space:nowrap!important}
.p-card{border:1px solid ${tint(20)};border-radius:${round}px;padding:${gap}px}.p-flat{padding-bottom:${gap}px;border-bottom:1px solid ${tint(15)}}
.p-field{box-sizing:border-box;font:inherit;padding:${pad}px 6px;border:1px solid ${tint(40)};border-radius:${round}px}
input:not([type]){width:${r.int(190, 300)}px!important}textarea{width:100%;resize:none!important;height:${r.int(70, 130)}px!important}
textarea[data-look=tall]{height:${r.int(35, 60)}vh!important}
.p-badge{background:${tint(12)};border-radius:${round + 2}px;padding:1px 7px;font-size:.85em}
.p-switch{display:inline-block;width:36px;height:20px;border-radius:10px;background:radial-gradient(circle at 10px,#fff 7px,#0000 8px) #999}
.p-set{background:radial-gradient(circle at 26px,#fff 7px,#0000 8px) var(--accent)}
.p-node{padding:${r.int(1, 5)}px 6px}.p-branch{padding-left:${r.int(14, 22)}px}.p-turned{rotate:90deg}
.p-popup{position:fixed;min-width:${r.int(120, 200)}px;width:max-content;background:var(--paper);border-radius:8px}.p-popup ul{margin:0}
.shade{position:fixed;inset:0;z-index:20;background:rgb(0 0 0/${r.between(0.25, 0.5)})}
.p-modal{position:fixed;z-index:21;left:calc(50% - 260px);top:${r.int(8, 30)}%;width:${r.int(460, 580)}px}
.p-dialog{background:var(--paper);padding:${gap + 6}px;border-radius:${round}px;box-shadow:0 4px 18px #0005}
.p-toast{position:fixed;z-index:15;bottom:34px;${r.of("left:20px|right:30px|left:45%")};padding:10px 18px;border-radius:${round}px;background:${r.of("#323232|#1e7b45")};color:#fff;pointer-events:none}
${scrolling}`;
}
