// Batches for the icon network. Every concept is drawn equally often, and within it every family.
import type { Random } from "@gui-agent/common";
import { GLYPH_BYTES, GLYPH_SIDE, GLYPH_VIEWS, glyphOf, type Tensor } from "@gui-agent/model";
import type { IconConcept } from "./concepts.js";
import type { IconDrawing } from "./drawings.js";
import { renderIcon } from "./render.js";

const UNKNOWN_SHARE = 0.16;
/** Of the unknown samples, these are letters and specks rather than other icons. */
const WRITTEN_SHARE = 0.3;

function groupsOf<Key>(drawings: IconDrawing[], keyOf: (drawing: IconDrawing) => Key): IconDrawing[][] {
  const groups = new Map<Key, IconDrawing[]>();
  for (const drawing of drawings) if (!groups.get(keyOf(drawing))?.push(drawing)) groups.set(keyOf(drawing), [drawing]);
  return [...groups.values()];
}

export function iconBatches(
  drawings: IconDrawing[],
  concepts: IconConcept[],
  random: Random,
): (size: number) => Record<string, Tensor> {
  const known = drawings.filter(({ label }) => label < concepts.length);
  const named = groupsOf(known, ({ label }) => label).map((own) => groupsOf(own, ({ family }) => family));
  const unknown = drawings.filter(({ label }) => label === concepts.length);
  const written = unknown.filter(({ family }) => family === "letters" || family === "specks");
  const choose = () =>
    random.pick(
      random.chance(UNKNOWN_SHARE)
        ? random.chance(WRITTEN_SHARE)
          ? written
          : unknown
        : random.pick(random.pick(named)),
    );

  return (size) => {
    const [glyphs, labels] = [new Uint8Array(size * GLYPH_BYTES), new Int32Array(size)];
    for (let at = 0; at < size; ) {
      const { coverage, label } = choose();
      const { frame, box } = renderIcon(random, coverage, random.pick(drawings).coverage, concepts[label]?.symmetry);
      const glyph = glyphOf(frame, box);
      if (!glyph) continue;
      glyphs.set(glyph, at * GLYPH_BYTES);
      labels[at++] = label;
    }
    return {
      glyphs: { dims: [size, GLYPH_VIEWS, GLYPH_SIDE, GLYPH_SIDE], data: glyphs },
      labels: { dims: [size], data: labels },
    };
  };
}
