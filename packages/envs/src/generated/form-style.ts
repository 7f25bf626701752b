// The style that one form keeps throughout: where its labels go, how its keys are spelt.
import type { Draft } from "./draft.js";

export type FormStyle = ReturnType<typeof inventFormStyle>;

export function inventFormStyle({ random: r, compact, theme: { toolkit, dense } }: Draft) {
  return {
    place: r.weighted({
      above: 46,
      beside: toolkit || dense ? 400 : 30,
      placeholder: 13,
      border: compact ? 0 : 3,
      floating: compact ? 0 : 11,
      after: compact ? 5 : 0.5,
      below: compact ? 4 : 1,
    }),
    nameWidth: compact ? r.int(42, 66) : r.int(110, toolkit || dense ? 170 : 260),
    gap: dense ? r.int(0, 4) : compact ? 3 : r.int(8, 22),
    align: r.of("left|right"),
    tallLevel: r.weighted({ start: 65, center: 25, baseline: 10 }),
    colon: r.chance(toolkit ? 0.6 : 0.25),
    casing: r.weighted({ asIs: 70, title: 22, upper: 5, lower: 3 }),
    hints: compact || toolkit || dense ? 0 : r.pick([0, 0, 0.2, 0.4, 0.7]),
    headlines: compact || toolkit ? 0 : r.pick([0, 0, 0, 0, 0, 0.3]),
    hintAbove: r.chance(0.4),
    stars: r.pick([0, 0, 0, 0.4, 0.8]),
    examples: r.pick([0, 0, 0, 0.3, 0.9]),
    pictured: !compact && !toolkit && r.chance(0.14),
    /** Where a floating label goes once its box is in use. */
    rises: r.pick(["inside", "border"] as const),
    width: r.of(
      compact ? "100%|90%|80px|110px|" : toolkit ? "100%|100%|100%|170px" : "100%|100%|100%|60%|280px|420px|||",
    ),
    prefilled: r.chance(0.24) ? r.pick([0.5, 1, 1]) : 0,
    keys: r.weighted({ snake: 45, camel: 28, spaced: 12, title: 10, kebab: 5 }),
    keyPrefix: r.chance(0.06) ? r.of("user |customer |billing |contact |new |my ") : "",
    quote: r.weighted({ '"': 50, "": 38, "'": 12 }),
    tickLook: r.weighted({ plain: 76, switch: 8, after: 8, row: 8 }),
  };
}
