// Which browser windows are private or show a messenger, which their titles need not say.
//
// Chromium marks an Incognito window only in its accessible name. So a window of that family is blocked until
// accessibility has shown it to be an ordinary one.
import type { AccessibleWindow, AppWindow, Controls, Stack } from "@gui-agent/desktop";
import { appName, blocksSite, isNamedIn, namesOf } from "./blocklist.js";
import type { Config } from "./config.js";

const CHROMIUM_FAMILY = /chrom(e|ium)|brave|vivaldi|^opera\b|msedge|microsoft-edge|yandex.browser|thorium/;
const FIREFOX_FAMILY = /firefox|librewolf|waterfox/;
/** Well inside the time for which the segmenter can still take frames back. */
const CHECK_EVERY_MS = 300;
const TITLE_SEPARATOR = / [-–—] /;

const belongsTo = (family: RegExp, app: AppWindow): boolean => namesOf(app).some((name) => family.test(name));
export const hidesPrivateWindows = (app: AppWindow): boolean => belongsTo(CHROMIUM_FAMILY, app);

type WindowVerdict = { mode: "ordinary" | "private" | "unknown"; blockedSite: boolean };

/**
 * The accessible name of "Page - Chromium" may have the tab's state in the middle, and a profile after a dash. Any other
 * ending, such as " (Incognito)" in whatever language, marks a private or guest window.
 */
function verdictOf(config: Config, { title }: AppWindow, windows: AccessibleWindow[]): WindowVerdict {
  const parts = title.split(TITLE_SEPARATOR);
  const [page, brand] = [parts.length > 1 ? parts.slice(0, -1).join(" - ") : title, parts[parts.length - 1]];
  const named = windows.map(({ name, url }) => ({ name: name.split(TITLE_SEPARATOR).join(" - "), url }));
  const ending = (name: string) => name.slice(name.lastIndexOf(brand) + brand.length);
  const sameStart = (name: string) => name.startsWith(parts.length > 1 ? `${page} - ` : page);
  const own = named.filter(({ name }) => title !== "" && sameStart(name) && name.includes(brand));
  const ordinary = own.filter(({ name }) => /^$|^ - /.test(ending(name)));
  const blockedSite = own.some(({ url }) => url !== undefined && blocksSite(config, url));
  // A file dialog is not on the bus. It is safe while the browser has no private window.
  const safeDialog =
    parts.length === 1 && named.some(({ name }) => name) && !named.some(({ name }) => /[)）]$/.test(name));
  if (own.length === 0) return { mode: safeDialog ? "ordinary" : "unknown", blockedSite };
  if (ordinary.length === own.length) return { mode: "ordinary", blockedSite };
  return { mode: ordinary.length === 0 ? "private" : "unknown", blockedSite };
}

export class BrowserWindows {
  /** Grows whenever `blocks` may answer differently. */
  version = 0;
  private verdicts = new Map<number, WindowVerdict>();
  private answers: { app: AppWindow; verdict: WindowVerdict }[] = [];
  private checking = false;
  private checked: { stack?: Stack; at: number } = { at: 0 };
  private readonly reported = new Set<string>();

  constructor(
    private readonly config: Config,
    private readonly controls: Controls | undefined,
    private readonly log: (line: string) => void,
  ) {}

  readonly blocks = (app: AppWindow): boolean => {
    const { mode = "unknown", blockedSite = false } = this.verdicts.get(app.id) ?? {};
    if (blockedSite || !hidesPrivateWindows(app)) return blockedSite;
    return mode === "private" || (mode === "unknown" && !isNamedIn(this.config.allow_apps, app));
  };

  /** Takes in the answers so far, and asks again if that is due. The promise need not be awaited, and never rejects. */
  async update(stack: Stack): Promise<void> {
    const apps = [stack.front, ...stack.layers.map(({ app }) => app)].filter((app) => app !== undefined);
    // A window that was renamed while its browser was asked may have been matched with another window's name.
    for (const { app, verdict } of this.answers.splice(0))
      if (apps.some(({ id, title }) => id === app.id && title === app.title)) this.accept(app.id, verdict);
    // X reuses the ids of closed windows.
    this.verdicts = new Map([...this.verdicts].filter(([known]) => apps.some(({ id }) => id === known)));
    const now = performance.now();
    if (this.checking || (stack === this.checked.stack && now < this.checked.at + CHECK_EVERY_MS)) return;
    [this.checking, this.checked] = [true, { stack, at: now }];
    await this.ask(apps.filter((app) => hidesPrivateWindows(app) || belongsTo(FIREFOX_FAMILY, app)));
    this.checking = false;
  }

  /** A window never changes between private and ordinary, so an unclear answer leaves what was known. */
  private accept(id: number, { mode, blockedSite }: WindowVerdict): void {
    const known = this.verdicts.get(id);
    const next =
      mode === "unknown" && known ? { ...known, blockedSite: blockedSite || known.blockedSite } : { mode, blockedSite };
    if (next.mode !== known?.mode || next.blockedSite !== known.blockedSite) this.version++;
    this.verdicts.set(id, next);
  }

  private async ask(browsers: AppWindow[]): Promise<void> {
    for (const process of new Set(browsers.map((app) => app.process))) {
      const windows = this.controls ? await this.controls.windowsOf(process).catch(() => undefined) : [];
      if (!windows) continue;
      for (const app of browsers.filter((app) => app.process === process)) {
        this.answers.push({ app, verdict: verdictOf(this.config, app, windows) });
        if (windows.length === 0 && this.blocks(app)) this.reportSilent(appName(app));
      }
    }
  }

  private reportSilent(name: string): void {
    if (!this.reported.has(name)) this.log(silentBrowserWarning(name));
    this.reported.add(name);
  }
}

export const silentBrowserWarning = (name: string): string =>
  `${JSON.stringify(name)} is not recorded while it does not say which of its windows are private. Start it with ACCESSIBILITY_ENABLED=1 and --force-renderer-accessibility, or name it under allow_apps to record them all.`;
