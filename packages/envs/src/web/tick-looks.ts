// Checkboxes, radio buttons and switches in a random look, as design systems draw their own.
import type { Random } from "@gui-agent/common";

/** So much of the text's colour in the ground's, in per cent. */
const shade = (share: number): string => `color-mix(in srgb,var(--ink) ${share}%,var(--ground))`;

function boxRules(r: Random): string {
  const side = r.chance(0.8) ? r.int(13, 20) : r.int(20, 26);
  const edge = shade(r.chance(0.55) ? r.int(12, 30) : r.int(30, 100));
  const empty = r.pick([
    `border:1px solid ${edge};background:var(--ground)`,
    `border:1px solid ${edge};background:transparent`,
    `border:2px solid ${edge};background:transparent`,
    `border:1px solid ${edge};background:${shade(r.int(2, 8))};${r.maybe(0.5, "box-shadow:inset 0 1px 2px #0003")}`,
    `border:0;background:${shade(r.int(9, 22))}`,
  ]);
  const colour = r.of("var(--accent)|var(--accent)|var(--ink)");
  const solid = `background:${colour};border-color:${colour}`;
  const [boxFilled, dotFilled] = [r.chance(0.65), r.chance(0.4)];
  const stroke = r.between(1.3, Math.max(2, side / 6));
  const mark = r.chance(0.93)
    ? `inset:${r.int(16, 26)}% ${r.int(10, 22)}% ${r.int(38, 44)}%;border:solid;border-width:0 0 ${stroke}px ${stroke}px;rotate:-${r.int(42, 52)}deg`
    : `inset:${r.int(16, 26)}%;background:currentColor`;
  const focus = r.of(
    "|outline:0|outline:0;border-color:var(--accent)|outline:2px solid var(--accent);outline-offset:1px|outline:3px solid color-mix(in srgb,var(--accent) 30%,transparent)",
  );
  return `&{all:revert;appearance:none;position:relative;box-sizing:border-box;flex:none;vertical-align:middle;width:${side}px;height:${side}px;border-radius:${r.pick([0, 1, 2, 2, 3, 4, 5])}px;${empty}}
&::before{content:none}&:focus{${focus}}&[type=radio]{border-radius:50%}
&:checked{${boxFilled ? solid : r.maybe(0.5, `border-color:${colour}`)};color:${boxFilled ? "var(--ground)" : colour}}
&:checked::after{content:"";position:absolute;${mark}}
&[type=radio]:checked{${dotFilled ? solid : `background:none;border:${r.int(1, 2)}px solid ${r.pick([colour, colour, edge])}`}}
&[type=radio]:checked::after{inset:${r.int(dotFilled ? 22 : 14, 32)}%;border:0;border-radius:50%;background:${dotFilled ? "var(--ground)" : colour}}`;
}

function switchRules(r: Random): string {
  const track = r.int(14, 32);
  const knob = r.chance(0.3) ? Math.min(26, track + r.int(0, 7)) : track - r.int(3, Math.max(4, track / 3));
  const [height, gap] = [Math.max(track, knob), Math.max(0, (track - knob) / 2)];
  const radius = r.chance(0.8) ? 20 : r.int(0, 4);
  const hollow = knob < track && r.chance(0.3);
  const off = hollow ? `border:1px solid ${shade(r.int(20, 70))}` : `background:${shade(r.int(8, 50))}`;
  const raised = knob >= track || r.chance(0.3);
  const worded = track > 19 && knob < track && r.chance(0.5);
  const [on, no] = worded ? r.of("On,Off|ON,OFF|Yes,No|I,O").split(",") : ["", ""];
  const words = `font:${r.of("400|700")} ${track * 0.42}px/${track}px sans-serif;padding:0 6px;text-align:right;color:${shade(hollow ? 60 : r.pick([0, 70]))}`;
  return `&{width:${Math.round(height * (worded ? r.between(2.2, 2.8) : r.between(1.6, 2.4)))}px;height:${height}px;border:0;border-radius:${radius}px;background:none;box-shadow:none}
&:checked{background:none}&::before{content:"${no}";${words};position:absolute;inset:calc(50% - ${track / 2}px) 0;border-radius:inherit;${off}}
&::after,&:checked::after{content:"";position:absolute;inset:calc(50% - ${knob / 2}px) auto auto ${gap}px;width:${knob}px;height:${knob}px;border:0;rotate:none;border-radius:inherit;background:${hollow ? shade(r.int(25, 60)) : "#fff"};${raised ? `box-shadow:0 1px ${r.int(2, 4)}px #0006` : ""}}
&:checked::before{content:"${on}";text-align:left;color:#fff;background:var(--accent);border-color:transparent;opacity:${knob > track ? r.of(".5|1") : 1}}
&:checked::after{left:auto;right:${gap}px;background:${knob > track ? r.of("#fff|var(--accent)") : "#fff"}}`;
}

/** A style sheet that takes its colours from `--ink`, `--ground` and `--accent`. A checkbox of the class `switch` is one. */
export const tickLooks = (r: Random): string =>
  `input:is([type=checkbox],[type=radio]):not(#unstyled){${boxRules(r)}}
input.switch[type=checkbox]:not(#unstyled#too){${switchRules(r)}}`;
