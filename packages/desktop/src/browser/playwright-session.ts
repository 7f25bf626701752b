// Sessions with a browser that Playwright started, over its pipe, which no other program can reach.
import type { BrowserContext, CDPSession, Dialog, Page } from "playwright-core";
import { ANSWER_WITHIN_MS, type DevToolsSession, gone, type PageDialog, silent, type TabSession } from "./devtools.js";

const translated = (error: unknown) => Promise.reject(/closed|crashed/.test(String(error)) ? gone() : error);

export function sessionOf(session: CDPSession): DevToolsSession {
  return {
    send: (method, params, withinMs = ANSWER_WITHIN_MS) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(silent()), withinMs).unref();
        session
          .send(method as never, params as never)
          .catch(translated)
          .then(resolve as never, reject)
          .finally(() => clearTimeout(timer));
      }),
    on: (event, listener) => void session.on(event as never, listener as never),
    // Detaching waits for the page, which a dialog may have frozen.
    close: () => void session.detach().catch(() => {}),
  };
}

const openDialogs = new WeakMap<BrowserContext, Map<Page | null, Dialog>>();

/** A new tab may open a dialog before it has a session, so the context keeps them. */
function dialogsOf(context: BrowserContext): Map<Page | null, Dialog> {
  const known = openDialogs.get(context);
  if (known) return known;
  const dialogs = new Map<Page | null, Dialog>();
  context.on("dialog", (dialog) => dialogs.set(dialog.page(), dialog));
  context.on("dialogclosed", (dialog) => dialogs.delete(dialog.page()));
  openDialogs.set(context, dialogs);
  return dialogs;
}

const pageDialog = (dialog: Dialog): PageDialog => ({
  type: dialog.type(),
  message: dialog.message(),
  defaultPrompt: dialog.defaultValue(),
  answer: (accept, promptText) => (accept ? dialog.accept(promptText) : dialog.dismiss()).catch(translated),
});

async function frameSession(page: Page, id: string): Promise<DevToolsSession> {
  for (const frame of page.frames().filter((frame) => frame.parentFrame())) {
    // A frame in its parent's process has no session.
    const session = await page
      .context()
      .newCDPSession(frame)
      .then(sessionOf, () => undefined);
    const info = await session?.send<{ targetInfo: { targetId: string } }>("Target.getTargetInfo");
    if (session && info?.targetInfo.targetId === id) return session;
    session?.close();
  }
  throw new Error("The frame has gone.");
}

export async function tabSessionOf(page: Page): Promise<TabSession> {
  const dialogs = dialogsOf(page.context());
  const session = sessionOf(await page.context().newCDPSession(page).catch(translated));
  const stops: (() => void)[] = [];
  function listen<Value>(event: string, listener: (value: Value) => void): void {
    page.on(event as never, listener as never);
    stops.push(() => page.off(event as never, listener as never));
  }
  return {
    ...session,
    frame: (id) => frameSession(page, id),
    onDialog(listener) {
      listen<Dialog>("dialog", (dialog) => listener(pageDialog(dialog)));
      listen("dialogclosed", () => listener(undefined));
      const open = dialogs.get(page);
      if (open) listener(pageDialog(open));
    },
    onPopup: (listener) => listen<Page>("popup", (popup) => listener(tabSessionOf(popup))),
    onEnd(listener) {
      listen("close", () => listener("closed"));
      listen("crash", () => listener("crashed"));
      if (page.isClosed()) listener("closed");
    },
    close() {
      for (const stop of stops) stop();
      session.close();
    },
  };
}
