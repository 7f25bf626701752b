// The finished pages that a theme's or a library's npm package carries.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { confined, listen, type Site } from "../web/servers.js";
import { npmSource } from "./packages.js";
import { hasForm, type PageSource } from "./page-source.js";
import { libraryFiles } from "./sites.js";

export type BuiltOptions = {
  /** Which of the package's files are pages. */
  pages: RegExp;
  /** The path of a file that the pages ask for in the wrong folders. */
  misplaced?: string;
  /** Also takes the pages that have no form. */
  formless?: boolean;
};

/** What the pages expect under `node_modules`. Without other libraries' scripts, their controls stay native. */
const LIBRARIES = {
  bootstrap: ["bootstrap"],
  "@fortawesome/fontawesome-free": ["@fortawesome/fontawesome-free"],
};

export function builtPages(pin: string, { pages, misplaced, formless }: BuiltOptions): PageSource {
  async function start(): Promise<Site> {
    const serve = await libraryFiles(await npmSource(pin), "node_modules", LIBRARIES);
    const ending = misplaced?.split("/").slice(-2).join("/");
    return listen(
      confined((request, response) => {
        if (ending && request.url?.endsWith(ending)) request.url = `/${misplaced}`;
        serve(request, response);
      }, true),
    );
  }

  return {
    async pages() {
      const folder = await npmSource(pin);
      const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
        (name) => name.endsWith(".html") && pages.test(name),
      );
      return names.filter((name) => formless || hasForm(readFileSync(join(folder, name), "utf8"))).sort();
    },
    async open(page, _seed, { host }) {
      const { origin } = await host(start);
      return { load: async (tab) => void (await tab.goto(`${origin}/${page}`)) };
    },
  };
}
