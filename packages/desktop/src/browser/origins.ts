// Confines a browser to some origins. Every request for a document is checked before it leaves the browser.
import { type Desktop, extendScreen, OriginError, type ScreenEvent } from "../screen.js";
import type { DevToolsSession } from "./devtools.js";

type Paused = { requestId: string; frameId: string; request: { url: string } };
type Target = { targetInfo: { type: string; url: string; openerId?: string } };

/** An empty tab, and the page that says why another could not be opened. */
const isBlank = (url: string): boolean => /^($|about:|chrome-error:)/.test(url);

function originOf(url: string): string {
  const { origin, protocol } = new URL(url);
  return origin === "null" ? protocol : origin;
}

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` && !text.includes("*")) return url.origin;
  throw new Error(
    `${JSON.stringify(text)} is no origin; give a scheme, a host and perhaps a port, such as https://example.com.`,
  );
}

export class OriginFence {
  private readonly allowed: Set<string>;
  private readonly listeners = new Set<(origin: string) => void>();

  /** The origin of `start`, the page that the operator chose, is allowed too. */
  constructor(origins: string[], start?: string) {
    this.allowed = new Set([...origins.map(parseOrigin), ...(start ? [originOf(start)] : [])]);
  }

  /** Throws `OriginError`. */
  check(url: string): void {
    if (!this.allows(url)) throw new OriginError(originOf(url));
  }

  /** Holds for every tab and frame, for as long as this session with the whole browser is open. */
  async enforce(browser: DevToolsSession, onEvent: (event: ScreenEvent) => void): Promise<void> {
    const judge = async ({ requestId, frameId: targetId, request: { url } }: Paused) => {
      if (this.allows(url)) return browser.send("Fetch.continueRequest", { requestId });
      // A frame in its parent's process is no target.
      const target = await browser.send<Target>("Target.getTargetInfo", { targetId }).catch(() => undefined);
      const tab = target?.targetInfo.type === "page" ? target.targetInfo : undefined;
      // Most pages have frames of other sites, which are left empty and do not stop a task.
      if (tab) for (const listener of this.listeners) listener(originOf(url));
      else onEvent({ kind: "blocked", origin: originOf(url) });
      // An aborted navigation leaves the page as it is, with what was entered.
      await browser.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
      if (tab?.openerId && isBlank(tab.url)) await browser.send("Target.closeTarget", { targetId });
    };
    // The request or its tab may have gone meanwhile.
    browser.on<Paused>("Fetch.requestPaused", (paused) => judge(paused).catch(() => {}));
    await browser.send("Fetch.enable", { patterns: [{ resourceType: "Document" }] });
  }

  /** Rejects with `OriginError` if a tab was kept from an origin while `work` ran. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    const blocked = this.watch();
    try {
      return await work();
    } finally {
      blocked.stop();
      blocked.check();
    }
  }

  /**
   * The screen's next look fails with `OriginError` once a tab was kept from an origin. Every look does while the tab
   * is at one that is not allowed, where its history, a service worker or another client may have taken it.
   */
  confine<S extends Desktop>(screen: S, address: () => string): S {
    const blocked = this.watch();
    const checked = async <T>(work: Promise<T>): Promise<T> => {
      const result = await work;
      blocked.check();
      this.check(address());
      return result;
    };
    return extendScreen(screen, {
      grab: () => checked(screen.grab()),
      foreground: () => checked(screen.foreground()),
      close: () => screen.close().finally(blocked.stop),
    });
  }

  private allows(url: string): boolean {
    return isBlank(url) || this.allowed.has(originOf(url));
  }

  private watch(): { check(): void; stop(): void } {
    const origins: string[] = [];
    const listener = (origin: string) => void origins.push(origin);
    this.listeners.add(listener);
    return {
      check() {
        const [first] = origins.splice(0);
        if (first) throw new OriginError(first);
      },
      stop: () => void this.listeners.delete(listener),
    };
  }
}

/** Undefined with no origins, which leaves the browser free. */
export const fenceOf = (origins: string[] | undefined, start?: string): OriginFence | undefined =>
  origins?.length ? new OriginFence(origins, start) : undefined;
