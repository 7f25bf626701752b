// The icon network's classes, and which of them a family's file is a drawing of.
import { join } from "node:path";
import { installRoot } from "@gui-agent/common";
import { tableIn } from "../text/files.js";

/** `symmetry` is how a drawing may be changed and keep its meaning. */
export type IconConcept = { name: string; otherNames: string[]; symmetry?: string };

export type IconLabels = {
  concepts: IconConcept[];
  /** An index of `concepts`, or their count for a drawing of none. Undefined where the name leaves that in doubt. */
  classOf(family: string, file: string): number | undefined;
};

const STYLE =
  /-(?:outlined?|fill(?:ed)?|line|solid|sharp|symbolic|alt|variant|thick|thin|bold|lg|small|rounded|circle|square|box|[1-5])$/;
const FRAME = /^(?:circle|square)-(?:rounded-)?/;
const CROSSED_OUT = /-(?:off|slash)(?:-|$)/;
/** These number their files by what is drawn, as in `filter-2`. The others number the variants of one drawing. */
const UNNUMBERED = ["material", "mdi", "heroicons", "fluent"];

/** The name itself, then with fewer and fewer words of style. */
function plainerNames(family: string, file: string): string[] {
  const keepsNumber = UNNUMBERED.includes(family) && /-\d$/.test(file);
  const plainer = STYLE.test(file) && !keepsNumber ? file.replace(STYLE, "") : file.replace(FRAME, "");
  return plainer === file ? [file] : [file, ...plainerNames(family, plainer)];
}

export function readIconLabels(): IconLabels {
  const rows = tableIn(join(installRoot, "packages", "data", "icons"), "concepts", 4);
  const concepts = rows.flatMap(([[name], otherNames, [symmetry]]) => (name ? [{ name, otherNames, symmetry }] : []));
  const classes = new Map(
    rows.flatMap(([[name], , , files], at) => files.map((file) => [file, name ? at : undefined])),
  );
  const known = [...classes.keys()].map((file) => `-${file.replace(/.*:/, "")}-`);
  return {
    concepts,
    classOf(family, file) {
      const names = plainerNames(family, file).flatMap((name) => [`${family}:${name}`, name]);
      const listed = names.find((name) => classes.has(name));
      if (listed) return classes.get(listed);
      // "trash-restore" is too like a trash can to be taught as something else.
      const isRelated = known.some((name) => `-${file}-`.includes(name));
      return isRelated && (!CROSSED_OUT.test(file) || /eye|bell|mic|volume|link/.test(file))
        ? undefined
        : concepts.length;
    },
  };
}
