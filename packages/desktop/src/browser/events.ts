// A browser's dialogs and downloads. Dialogs are left on the screen, and downloads are kept.
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { dataFolder, makeFolder, makeTempFolder } from "@gui-agent/common";
import type { BrowserContext, Dialog, Download } from "playwright-core";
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
  private readonly openDialogs = new Map<Dialog, ScreenEvent>();
  private readonly pending = new Set<Promise<unknown>>();

  watch(context: BrowserContext): void {
    // Playwright dismisses a dialog only if nothing listens for it.
    context.on("dialog", (dialog) => {
      const event = { kind: "dialog", text: dialog.message() || dialog.type() } as const;
      this.openDialogs.set(dialog, event);
      this.queue.push(event);
    });
    context.on("dialogclosed", (dialog) => this.openDialogs.delete(dialog));
    context.on("close", () => this.openDialogs.clear());
    context.on("page", (page) => page.on("download", (download) => this.track(this.keep(download))));
    // Until its headers arrive, any navigation may turn out to be a download.
    context.on("request", (request) => {
      if (request.isNavigationRequest()) this.track(request.response().finally(() => sleep(REPORTED_WITHIN_MS)));
    });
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

  private track(work: Promise<unknown>): void {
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
