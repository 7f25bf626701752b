// The icon families that are trained on. Phosphor and Font Awesome are held out for evaluation, and must not be added.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { debianSource, npmSource } from "./packages.js";

/** `files` matches the paths to use under `folder`, and captures each icon's name. */
type Family = { fetch(): Promise<string>; folder: string; files: RegExp };

const ANY = /([^/]+)\.svg$/;
const npm = (name: string, folder: string, files = ANY): Family => ({ fetch: () => npmSource(name), folder, files });
const theme = (name: string, folder: string, files: RegExp): Family => ({
  fetch: () => debianSource(name),
  folder: join("usr/share/icons", folder),
  files,
});

const FAMILIES: Record<string, Family> = {
  mdi: npm("@mdi/svg", "svg"),
  tabler: npm("@tabler/icons", "icons"),
  lucide: npm("lucide-static", "icons"),
  bootstrap: npm("bootstrap-icons", "icons"),
  remix: npm("remixicon", "icons"),
  heroicons: npm("heroicons", "", /^(?:24|16)\/.*\/([^/]+)\.svg$/),
  octicons: npm("@primer/octicons", "build/svg", /^(.+)-(?:16|24)\.svg$/),
  ant: npm("@ant-design/icons-svg", "inline-namespaced-svg", /^(?:outlined|filled)\/(.+)\.svg$/),
  ionicons: npm("ionicons", "dist/svg"),
  boxicons: npm("boxicons", "svg", /\/bx[sl]?-(.+)\.svg$/),
  iconoir: npm("iconoir", "icons"),
  fluent: npm("@fluentui/svg-icons", "icons", /^([^/]+)_20_(?:regular|filled)\.svg$/),
  material: npm("@material-design-icons/svg", "", /^(?:filled|outlined|round)\/(.+)\.svg$/),
  codicons: npm("@vscode/codicons", "src/icons"),
  breeze: theme("breeze-icon-theme", "breeze", /^(?:actions|status)\/(?:16|22)\/(.+)\.svg$/),
  adwaita: theme("adwaita-icon-theme", "Adwaita/scalable", ANY),
};

export type IconFile = { family: string; name: string; path: string };

/** Each family is fetched on first use. */
export async function iconFiles(families = Object.keys(FAMILIES)): Promise<IconFile[]> {
  const found: IconFile[][] = [];
  for (const family of families) {
    const { fetch, folder, files } = FAMILIES[family];
    const root = join(await fetch(), folder);
    const paths = (await readdir(root, { recursive: true })).sort();
    found.push(
      paths.flatMap((path) => {
        const name = files.exec(path)?.[1].replaceAll("_", "-");
        return name ? [{ family, name, path: join(root, path) }] : [];
      }),
    );
  }
  return found.flat();
}
