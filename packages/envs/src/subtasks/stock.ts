// What programs are stocked with from other people's packages: icons, menus and the names of settings.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ICONS, type MenuEntry } from "../lexicon/commands.js";
import { debianSource, npmSource } from "../sources/packages.js";

export type Stock = {
  /** For each family, the SVG of each of `ICONS` by its first name. */
  icons: Record<string, string>[];
  menuBars: MenuEntry[][];
  settings: string[];
};

/** In the order of an icon's `files`. */
const FAMILIES = { "@mdi/svg": "svg", "lucide-static": "icons", "@tabler/icons": "icons/outline" };
const OFFICE = {
  common: ["schart", "BasicIDE"],
  writer: ["swriter"],
  calc: ["scalc"],
  impress: ["simpress"],
  draw: ["sdraw"],
  base: ["dbapp"],
};

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

/** Without the mark of its shortcut. Empty if it has a part that its program fills in. */
function captionOf(written = ""): string {
  const text = written.replace(/[~_]/g, "").replaceAll("&amp;", "&").replace(/:$/, "").trim();
  return /[%$<;]|[^ -~]/.test(text) || text.length > 44 ? "" : text;
}

async function iconFamily([pin, inner]: [string, string], family: number): Promise<Record<string, string>> {
  const folder = join(await npmSource(pin), inner);
  const svgOf = (file: string) =>
    read(folder, `${file}.svg`)
      .replace(/<!--.*?-->|\s(id|class|width|height)="[^"]*"(?=[^>]*>\s*<(?!\/))(?<=<svg[^>]*)/gs, "")
      .replace(/\s+/g, " ")
      .replace(/<svg(?![^>]*fill=)/, '<svg fill="currentColor"')
      .trim();
  return Object.fromEntries(ICONS.map(({ names, files }) => [names[0], svgOf(files[family])]));
}

type Tag = { begins?: boolean; ends?: boolean; text?: string };

function nest(tags: Tag[]): MenuEntry[] {
  const open: MenuEntry[][] = [[]];
  for (const { begins, ends, text = "" } of tags) {
    if (ends) open.pop();
    else {
      const entry: MenuEntry = { text, entries: begins ? [] : undefined };
      open[open.length - 1].push(entry);
      if (entry.entries) open.push(entry.entries);
    }
  }
  return open[0].filter(({ text, entries = [] }) => text && entries.length > 2);
}

async function officeStock(): Promise<Omit<Stock, "icons">> {
  const labels = new Map<string, string>();
  const bars: string[] = [];
  const settings = new Set<string>();
  for (const [part, modules] of Object.entries(OFFICE)) {
    const share = join(await debianSource(`libreoffice-${part}`), "usr/lib/libreoffice/share");
    const registry = read(share, ".registry", `${part === "common" ? "main" : part}.xcd`);
    const command = /name="(\.uno:[^"]+)"[^>]*>\s*<prop oor:name="Label"[^>]*>\s*<value[^>]*>([^<]*)/g;
    for (const [, name, label] of registry.matchAll(command)) labels.set(name, captionOf(label));
    const screens = join(share, "config/soffice.cfg");
    bars.push(...modules.map((module) => read(screens, "modules", module, "menubar/menubar.xml")));
    const files = readdirSync(screens, { recursive: true, encoding: "utf8" }).filter((name) =>
      /opt\w+\.ui$/.test(name),
    );
    const tick = /"GtkCheckButton"[^>]*>\s*<property name="label"[^>]*>([^<]*)/g;
    for (const file of files.sort())
      for (const [, text] of read(screens, file).matchAll(tick)) settings.add(captionOf(text));
  }
  const tagsOf = (xml: string): Tag[] =>
    [...xml.matchAll(/<(\/?)menu:(menu|menuitem|menuseparator)\b(?:[^>]*?menu:id="([^"]*)")?[^>]*>/g)].map(
      ([whole, slash, tag, id]) => ({
        ends: slash !== "",
        begins: tag === "menu" && !whole.endsWith("/>"),
        text: labels.get(id),
      }),
    );
  return { menuBars: bars.map((xml) => nest(tagsOf(xml))), settings: [...settings].filter((text) => text.length > 5) };
}

async function inkscapeMenus(): Promise<MenuEntry[]> {
  const xml = read(await debianSource("inkscape"), "usr/share/inkscape/ui/menus.ui").replace(/<!--.*?-->/gs, "");
  const tags = xml.matchAll(
    /<\/submenu>|<\/section>|<(submenu|item)\b[^>]*>\s*(?:<attribute name=.label[^>]*>([^<]*))?/g,
  );
  return nest(
    [...tags].map(([whole, tag, label]) => ({
      ends: whole === "</submenu>",
      begins: tag === "submenu" && !whole.includes("/>"),
      text: captionOf(label),
    })),
  );
}

async function load(): Promise<Stock> {
  const icons = await Promise.all(Object.entries(FAMILIES).map(iconFamily));
  const { menuBars, settings } = await officeStock();
  return { icons, menuBars: [...menuBars, await inkscapeMenus()], settings };
}

let loaded: Promise<Stock> | undefined;

/** Fetches the packages on first use. */
export function realStock(): Promise<Stock> {
  loaded ??= load();
  return loaded;
}
