// The sources of the set `forms`. `splits.ts` says which are for development and which are blind.
import { join } from "node:path";
import type { Desk } from "../desk/desk.js";
import type { FormLocation, FormProbe } from "../forms/form.js";
import { openFrozenDialog } from "../native/frozen-dialog.js";
import type { Toolkit } from "../native/host.js";
import { openFrozenForm } from "../web/frozen-form.js";
import { confined, files, listen, type Site } from "../web/servers.js";
import { inChromium } from "../web/site.js";
import { openWrittenForm } from "../web/written-form.js";
import { debianSource, SETS_DIR } from "./packages.js";
import type { PageSource, SourceContext } from "./page-source.js";
import { application, libraryFiles, pythonSite } from "./sites.js";
import { DEVELOPMENT_SOURCES } from "./splits.js";

export type OpenForm = (desk: Desk, place: FormLocation, forms?: SourceContext["forms"]) => Promise<FormProbe>;

const FOLDER = join(SETS_DIR, "forms");
const PAGE = '<!doctype html><meta charset="utf-8"><script type="module" src="/own/written/page.js"></script><body>';

/** A task's `url` is `/LIBRARY/FORM`. `pins` are the library's package and those that it needs. */
function written(...pins: string[]): OpenForm {
  async function start(): Promise<Site> {
    const own = files(FOLDER);
    const served = Object.fromEntries(pins.map((pin) => [pin.replace(/(?<=.)@.*/, ""), [pin]]));
    const libraries = await libraryFiles(FOLDER, "lib", served);
    return listen(
      confined((request, response) => {
        const [, folder, url] = /^\/(own|lib)(\/.*)/.exec(request.url ?? "") ?? [];
        if (folder === "own") own(Object.assign(request, { url }), response);
        else if (folder) libraries(request, response);
        else response.writeHead(200, { "content-type": "text/html" }).end(PAGE);
      }, true),
    );
  }
  return async (desk, place) => openWrittenForm(await desk.freshPage(), (await desk.host(start)).origin, place);
}

/** A task's `url` is the page's name, and its `seed` chooses the style sheet. */
const frozenPage =
  (source: PageSource): OpenForm =>
  async (desk, place, forms) => {
    if (!forms) throw new Error("This source needs the folder of the saved forms.");
    const page = await source.open(place.url.slice(1), place.seed ?? 0, { host: desk.host, forms });
    return openFrozenForm(await desk.freshPage(), page, place);
  };

/** A task's `url` is `/PATH#INDEX` within the package. */
const frozenDialog =
  (toolkit: Toolkit, pin: string): OpenForm =>
  async (desk, place) => {
    const [folder, [path, index]] = [await debianSource(pin), place.url.split("#")];
    if (!place.look) throw new Error("Give the dialog's look.");
    const catalogue = place.look.catalogue && join(folder, place.look.catalogue);
    const look = { ...place.look, catalogue, titled: true, stretch: 1 };
    return openFrozenDialog(desk, { toolkit, file: join(folder, path), index: Number(index), look }, place);
  };

const DOKUWIKI = ["dokuwiki", "libjs-jquery", "libjs-jquery-ui", "libjs-jquery-cookie", "php-phpseclib", "php-geshi"];

export const dokuwikiPackages = (): Promise<string[]> => Promise.all(DOKUWIKI.map(debianSource));

/** It answers a form that it took as it does one that it refused, so any submission counts. */
async function dokuwiki(): Promise<Site> {
  const site = await pythonSite(join(FOLDER, "dokuwiki"), [], await dokuwikiPackages());
  return { ...site, accepts: () => true };
}

const development = (open: OpenForm) => ({ split: "development", open }) as const;
const blind = (open: OpenForm) => ({ split: "test", open }) as const;

export const FORMS_SOURCES = {
  duckduckgo: development(frozenPage(DEVELOPMENT_SOURCES.duckduckgo)),
  stisla: development(frozenPage(DEVELOPMENT_SOURCES.stisla)),
  "material-design-lite": development(written("material-design-lite")),
  quasar: development(written("quasar", "vue")),
  primevue: development(written("primevue", "@primevue/themes", "vue")),
  "survey-core": development(written("survey-core", "survey-js-ui")),
  "django-helpdesk": development(inChromium(() => application("django-helpdesk", "forms"))),
  gramps: { ...development(frozenDialog("gtk", "gramps")), otherProgram: true },
  veusz: { ...development(frozenDialog("qt", "python3-veusz")), otherProgram: true },
  uikit: blind(written("uikit")),
  "foundation-sites": blind(written("foundation-sites", "jquery@3.7")),
  "fomantic-ui": blind(written("fomantic-ui", "jquery@3.7")),
  "carbon-components": blind(written("carbon-components")),
  dokuwiki: blind(inChromium(dokuwiki)),
  ihatemoney: blind(inChromium(() => application("ihatemoney", "forms"))),
  "virt-manager": { ...blind(frozenDialog("gtk", "virt-manager")), otherProgram: true },
  gajim: { ...blind(frozenDialog("gtk", "gajim")), otherProgram: true },
} as const;
