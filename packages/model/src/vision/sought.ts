// What a task's goals name is looked for in more ways than the networks have for the rest of a screen.
import type { Frame } from "@gui-agent/actions";
import type { Region, Scene } from "../scene.js";
import type { Session } from "../session.js";
import { isAboutSlider } from "../text/spans.js";
import type { Goal } from "../text/types.js";
import { addressesIn, withCells } from "./cells.js";
import { soughtIcons, withFaintIcons } from "./faint-icons.js";
import type { IconNamer } from "./icons.js";
import { phrasesOf, withPhrases } from "./phrases.js";
import { createLineReader } from "./reader.js";
import { withReadouts, withSliders } from "./sliders.js";

type Seeking = {
  reader: Session;
  icons: IconNamer;
  /** What the icon network made of a drawing. */
  sharesOf(part: Region): Float32Array | undefined;
  assemble(width: number, height: number, parts: Region[]): Scene;
};

/** Gives a function from a frame's parts to its scene. With no goals, that only assembles them. */
export function createSeeker(goals: Goal[], seeking: Seeking): (frame: Frame, parts: Region[]) => Promise<Scene> {
  const { reader, icons, sharesOf, assemble } = seeking;
  const [phrases, sought, addresses] = [phrasesOf(goals), soughtIcons(goals, icons), addressesIn(goals)];
  return async (frame, parts) => {
    const named = withFaintIcons(parts, sought, sharesOf);
    const { width, height } = frame;
    const scene = goals.some(isAboutSlider)
      ? await withReadouts(assemble(width, height, withSliders(named, frame)), frame, createLineReader(reader))
      : assemble(width, height, named);
    return withPhrases(withCells(scene, addresses), parts, phrases, frame, reader);
  };
}
