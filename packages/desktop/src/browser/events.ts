// A browser's dialogs and downloads. Dialogs are left on the screen, and downloads are kept.
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { dataFolder, makeFolder, makeTempFolder } from "@gui-agent/common";
import type { BrowserContext, Download, Page } from "playwright-core";
import type { ScreenEvent } from "../screen.js";

/** From a response's headers to the browser's report that it is a download. */
const REPORTED_WITHIN_MS = 250;

/** One for each download, so that it keeps its name and replaces no other. */
function downloadFolder(): string {
  try {
    const parent = join(dataFolder(), "downloads");
    makeFolder(parent);
    return mkdtempSync(join(parent, `${new Date().toISOString().slice(0, 10)}-`));
  } catch {
    return makeTempFolder("download", 0).path;
  }
}

export class BrowserEvents {
  private queue: ScreenEvent[] = [];
  private readonly openDialogs = new Map<object, ScreenEvent>();
  private readonly pending = new Set<Promise<unknown>>();

  watch(context: BrowserContext): void {
    // Playwright dismisses a dialog only if nothing listens for it.
    context.on("dialog", (dialog) => this.dialogOpened(dialog, dialog.message() || dialog.type()));
    context.on("dialogclosed", (dialog) => this.dialogClosed(dialog));
    context.on("close", () => this.openDialogs.clear());
    const watchPage = (page: Page) => page.on("download", (download) => this.track(this.keep(download)));
    context.on("page", watchPage).pages().forEach(watchPage);
    // Until its headers arrive, any navigation may turn out to be a download.
    context.on("request", (request) => {
      if (request.isNavigationRequest()) this.track(request.response().finally(() => sleep(REPORTED_WITHIN_MS)));
    });
  }

  /** The same event twice, as from a frame that keeps trying, is listed once. */
  add(event: ScreenEvent): void {
    if (!this.queue.some((other) => isDeepStrictEqual(other, event))) this.queue.push(event);
  }

  dialogOpened(key: object, text: string): void {
    const event = { kind: "dialog", text } as const;
    this.openDialogs.set(key, event);
    this.queue.push(event);
  }

  dialogClosed(key: object): void {
    this.openDialogs.delete(key);
  }

  /** For a new call in a shared browser, where what happened since the last is another client's doing. */
  forget(): void {
    this.queue = [];
    this.pending.clear();
  }

  drain(): ScreenEvent[] {
    return this.queue.splice(0);
  }

  /** For a new call, which has to know of a dialog that an earlier one left open. */
  repeatOpenDialogs(): void {
    this.queue = [...new Set([...this.queue, ...this.openDialogs.values()])];
  }

  async downloaded(signal?: AbortSignal): Promise<void> {
    const aborted = signal ? [once(signal, "abort")] : [];
    while (this.pending.size > 0 && !signal?.aborted) await Promise.race([...this.pending, ...aborted]);
  }

  /** `downloaded` waits for it. */
  track(work: Promise<unknown>): void {
    const tracked = work.catch(() => {}).finally(() => this.pending.delete(tracked));
    this.pending.add(tracked);
  }

  private async keep(download: Download): Promise<void> {
    try {
      await download.path();
      const path = join(downloadFolder(), basename(download.suggestedFilename()));
      await download.saveAs(path);
      this.queue.push({ kind: "download", path });
      await download.delete();
    } catch (error) {
      // The rest of the message may hold the file's name, and so a form's value.
      console.error(`gui-agent: a download failed (${/ENOSPC|canceled/.exec(String(error))?.[0] ?? "cut off"}).`);
    }
  }
}
