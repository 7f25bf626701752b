// The icons of invented windows: outlines in one colour, and pictures in many.
import { readFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { iconFiles } from "../sources/icon-families.js";
import { debianSource } from "../sources/packages.js";

/** Paths, by family. */
export type IconStock = { outlines: string[][]; pictures: string[][] };

const OUTLINES = ["mdi", "tabler", "lucide", "bootstrap", "remix", "boxicons", "octicons", "codicons", "material"];
const PICTURES = [
  ["breeze-icon-theme", "usr/share/icons/breeze", /\/(places|mimetypes|devices|preferences)\/(32|48|64)\//],
  ["adwaita-icon-theme", "usr/share/icons/Adwaita", /\/(24x24|32x32|48x48)\/.*(?<!symbolic)\.png$/],
  ["inkscape", "usr/share/inkscape/icons/Tango", /\/actions\/.*\.svg$/],
] as const;
/** These look like a tick or like text to anyone. */
const AMBIGUOUS = /square|circle|check-?box|radio|toggle|blank|rectangle|crop|stop|alpha|letter|num|\d|dot|point/;

export async function loadIconStock(): Promise<IconStock> {
  const files = (await iconFiles(OUTLINES)).filter(({ name }) => !AMBIGUOUS.test(name));
  const pictures: string[][] = [];
  for (const [name, folder, wanted] of PICTURES) {
    const entries = await readdir(join(await debianSource(name), folder), { recursive: true, withFileTypes: true });
    const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    pictures.push(paths.filter((path) => wanted.test(path)).sort());
  }
  const outlines = OUTLINES.map((name) => files.filter(({ family }) => family === name).map(({ path }) => path));
  return { outlines, pictures };
}

export const dataUrl = (path: string): string =>
  `url(data:image/${path.endsWith(".png") ? "png" : "svg+xml"};base64,${readFileSync(path, "base64")})`;
