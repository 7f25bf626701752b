// A random look for the window of a program, as one style sheet.
import type { Random } from "@gui-agent/common";
import { fontFamily, hsl } from "../generated/theme.js";

export function windowStyle(r: Random): string {
  const [dark, hue] = [r.chance(0.15), r.chance(0.5) ? r.int(190, 225) : r.int(0, 359)];
  const tone = (low: number, high: number, colour = 14) =>
    hsl(hue, r.chance(0.5) ? 0 : r.between(0, colour), dark ? 110 - r.between(low, high) : r.between(low, high));
  const [paper, chrome, line, ink] = [tone(98, 100), tone(88, 98), tone(66, 91), tone(4, 32)];
  const accent = hsl(hue, r.between(35, 90), r.between(28, 52));
  const [strip, soft, muted] = [tone(84, 96, 35), tone(82, 94, 80), tone(35, 58)];
  const shaded = (colour: string) => (r.chance(0.3) ? `linear-gradient(#fff5,#0001) ${colour}` : colour);
  const edge = (side: string, share: number) => r.maybe(share, `border-${side}:1px solid ${line};`);
  const px = (low: number, high: number) => `${r.int(low, high)}px`;
  const radius = r.of("0|0|2px|3px|4px|6px");
  const frame = `border:1px solid ${tone(60, 82)};border-radius:${radius}`;
  return `
*{box-sizing:border-box}
body{margin:0;height:100vh;display:flex;flex-direction:column;overflow:hidden;white-space:nowrap;background:${chrome};color:${ink};
  font:${r.of("11|12|12|13|13|13.33|14|14|14.67|15|16")}px/1.3 ${fontFamily(r)};color-scheme:${dark ? "dark" : "light"}}
i{flex:none;display:inline-block;background:center/contain no-repeat;fill:currentColor}
svg{display:block;width:100%;height:auto}
input,select{font:inherit;color:inherit;background:${paper};${frame};padding:${px(1, 5)} 6px;min-width:0}
[data-k=link]{color:${r.pick([ink, muted, accent, dark ? "#8ab4f8" : "#15c"])};${r.maybe(0.15, "text-decoration:underline")}}
.row{display:flex;align-items:center;gap:${px(4, 9)};flex:none}
.gap{flex:1}
.muted{color:${muted}}
.small{font-size:.88em}
.large{font-size:${r.between(1.05, 1.4)}em;font-weight:${r.of("400|600|700")}}
.lit{background:${r.chance(0.5) ? `${accent};color:#fff` : soft}}
.lit [data-k=link],.band [data-k=link],.lit .muted{color:inherit}
.bar{padding:${px(1, 6)} ${px(4, 12)};gap:${px(4, 18)};background:${shaded(chrome)};${edge("bottom", 0.6)}overflow:hidden}
.words{gap:${px(14, 28)}}
.band{background:${shaded(r.chance(0.6) ? accent : hsl(hue, r.int(0, 25), r.int(5, 30)))};color:#fff}
.strip{background:${shaded(strip)};padding:${px(2, 7)} ${px(4, 12)};${edge("top", 0.4)}${edge("bottom", 0.5)}}
.rule{width:1px;align-self:stretch;background:${line}}
.framed{${frame};background:${shaded(r.pick([paper, chrome]))};padding:${px(3, 7)} ${px(4, 9)};justify-content:center}
.captioned{padding-inline:${px(8, 20)}}
.chip{background:${soft};border-radius:${r.of("2px|4px|1em")};padding:1px ${px(4, 8)};font-size:.9em}
.tabs{gap:${r.of("0|0|1px|3px")};padding:${px(0, 5)} ${px(0, 8)} 0;background:${r.pick([chrome, strip])};border-bottom:1px solid ${line};overflow:hidden}
.tabs>*{padding:${px(3, 9)} ${px(6, 22)};${r.maybe(0.65, `border:1px solid ${line};border-bottom:0;background:${shaded(r.pick([chrome, strip]))};`)}border-radius:${radius} ${radius} 0 0}
.tabs>.open{background:${paper};${r.maybe(0.5, `box-shadow:inset 0 ${r.of("2px|-2px|-3px")} ${accent};`)}${r.maybe(0.3, "font-weight:700")}}
.panes{display:flex;flex:1;min-height:0;min-width:0;gap:${r.of("0|0|1px|4px")}}
.column{display:flex;flex-direction:column;min-width:0;min-height:0;${edge("right", 0.7)}}
.pane{flex:1;min-height:0;overflow:hidden;background:${paper};${edge("top", 0.5)}}
.side{background:${r.pick([paper, chrome, strip])}}
.item{padding:${px(0, 6)} ${px(3, 10)}}
.sunken{background:${tone(80, 97)};padding:${px(4, 16)} ${px(6, 50)}}
.card{background:${paper};margin-bottom:${px(0, 16)};border-radius:${radius};overflow:hidden;${r.pick([frame, frame, "box-shadow:0 1px 3px #0005", ""])}}
.card>:not(.strip){padding:${px(1, 5)} ${px(6, 12)}}
table{border-collapse:collapse;min-width:100%}
td,th{padding:${px(1, 7)} ${px(4, 12)};text-align:left;${edge("bottom", 0.7)}${edge("right", 0.4)}}
th{background:${shaded(r.pick([chrome, strip, paper]))};font-weight:${r.of("400|700")};${edge("bottom", 1)}${edge("right", 0.6)}}
${r.maybe(0.4, `.records tr:nth-child(odd):not(.lit){background:${tone(93, 97)}}`)}
.grid :is(td,th){border:1px solid ${tone(72, 91)};padding:${px(0, 3)} ${px(2, 5)};height:${px(19, 30)}}
.grid th{text-align:center}
.grid .current{outline:${px(2, 3)} ${r.of("solid|double")} ${r.pick([ink, accent])};outline-offset:-1px}
.figure{text-align:right}
.squared{background-image:linear-gradient(${line} 1px,#0000 0),linear-gradient(90deg,${line} 1px,#0000 0);background-size:${r.of("16px 16px|20px 20px|24px 24px|32px 32px|90px 26px|140px 110px")}}
.tiles{display:flex;flex-wrap:wrap;align-content:start;gap:${px(4, 24)};padding:${px(6, 16)}}
.tiles>*{flex-direction:column;min-width:${px(80, 130)};padding:4px}
[data-cover]{position:fixed;display:flex;flex-direction:column;overflow:hidden;border:1px solid ${tone(45, 82)};border-radius:${radius};${r.maybe(0.6, "box-shadow:0 2px 9px #0006")}}
.popup{background:${r.pick([paper, chrome])};padding:${px(0, 5)} 0;z-index:3}
.popup hr{width:100%;border:0;border-top:1px solid ${line};margin:${px(1, 4)} 0}
.dialog{background:${chrome};z-index:2}`;
}
