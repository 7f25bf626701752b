// The GTK and Qt dialogs that Debian packages carry, each shown in a random theme and font.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@gui-agent/common";
import type { Look, Toolkit } from "../native/host.js";
import type { Dialog } from "../native/sampled-dialog.js";
import { debianSource } from "./packages.js";
import type { PageSource } from "./page-source.js";

/** By the package that has them. GTK itself has the first ones. */
const GTK_THEMES = {
  "": "Adwaita|Adwaita|Adwaita|Adwaita|Adwaita|Adwaita|Adwaita-dark|HighContrast",
  "arc-theme": "Arc|Arc-Darker|Arc-Dark",
  "breeze-gtk-theme": "Breeze|Breeze|Breeze-Dark",
  "greybird-gtk-theme": "Greybird|Greybird",
  "materia-gtk-theme": "Materia-compact|Materia-dark-compact",
  "yaru-theme-gtk": "Yaru|Yaru|Yaru-dark",
};
const THEMES = Object.entries(GTK_THEMES).flatMap(([pin, names]) => names.split("|").map((theme) => ({ pin, theme })));
const QT_COLOURS = "#efefef|#efefef|#efefef|#eff0f1|#f6f5f4|#d4d0c8|#ece9d8|#dfe5ee|#353535|#31363b";
const FONTS =
  "DejaVu Sans|DejaVu Sans|DejaVu Sans|Cantarell|Cantarell|Noto Sans|Noto Sans|Liberation Sans|Open Sans|Roboto|Inter|Lato|Carlito";
const CONTROL = /Entry|SpinB|ComboBox|CheckB|RadioButton|Switch|TextView|LineEdit|TextEdit/;
/** These have controls, but are no dialogs. */
const BARS = /notebookbar|toolbar|Gtk(Menu|Popover|Toolbar)/i;

export async function lookFor(r: Random, toolkit: Toolkit): Promise<Look> {
  const { pin, theme } = r.pick(THEMES);
  return {
    theme: toolkit === "gtk" ? theme : `${r.of("Fusion|Fusion|Fusion|Windows")} ${r.of(QT_COLOURS)}`,
    themeFolder: toolkit === "gtk" && pin ? await debianSource(pin) : undefined,
    font: r.of(FONTS),
    points: r.pick([9, 9, 10, 10, 10, 11, 11, 12]),
    titled: r.chance(0.7),
    stretch: r.pick([1, 1, r.between(1, 1.4)]),
    page: r.next(),
    x: r.next(),
    y: r.next(),
  };
}

/** The classes of the widgets in each of a file's dialogs. A Gtk.Builder file can have several, and a Qt file has one. */
function classesIn(text: string, toolkit: Toolkit): string[][] {
  if (toolkit === "qt") return [text.match(/<widget class="\w+| = (QtWidgets\.)?\w+\(/g) ?? []];
  const objects: string[][] = [];
  let depth = 0;
  for (const [tag] of text.replace(/<!--.*?-->/gs, "").matchAll(/<\/?object\b[^>]*>/g)) {
    if (tag.startsWith("</")) depth--;
    else {
      if (depth === 0) objects.push([]);
      objects[objects.length - 1].push(/class="(.*?)"/.exec(tag)?.[1] ?? "");
      if (!tag.endsWith("/>")) depth++;
    }
  }
  return objects;
}

/** A dialog's name is `PACKAGE/PATH#INDEX`. Those with fewer than two controls are left out. */
export function dialogs(toolkit: Toolkit, pins: string[], files = /\.(ui|glade)$/): PageSource<Dialog> {
  async function namesIn(pin: string): Promise<string[]> {
    const folder = await debianSource(pin);
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
    return paths
      .filter((path) => files.test(path) && !BARS.test(path))
      .sort()
      .flatMap((path) =>
        classesIn(readFileSync(join(folder, path), "utf8"), toolkit).flatMap((classes, index) =>
          classes.filter((one) => CONTROL.test(one)).length > 1 && !BARS.test(classes[0])
            ? `${pin}/${path}#${index}`
            : [],
        ),
      );
  }

  return {
    pages: async () => (await Promise.all(pins.map(namesIn))).flat(),
    async open(name, seed) {
      const [, pin, path, index] = /^(.*?)\/(.*)#(\d+)$/.exec(name) ?? [];
      const file = join(await debianSource(pin), path);
      return { toolkit, file, index: Number(index), look: await lookFor(new Random(seed), toolkit) };
    },
  };
}
