// Sessions over a debugging port, one socket each. Playwright would attach to every tab, and hangs on any that is asleep.
import { EventEmitter, once } from "node:events";
import { z } from "zod";
import { DisplayError } from "../screen.js";
import { ANSWER_WITHIN_MS, type DevToolsSession, gone, type PageDialog, silent, type TabSession } from "./devtools.js";
import type { BrowserEvents } from "./events.js";

const CLOSED = "closed";
const ID = /^[\w-]+$/;
const targetsSchema = z.array(z.object({ id: z.string().regex(ID), type: z.string(), url: z.string() }));
const versionSchema = z.object({ webSocketDebuggerUrl: z.string().regex(/\/devtools\/browser\/[\w-]+$/) });

async function ask<T>(port: number, path: string, schema: z.ZodType<T>): Promise<T> {
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const response = await fetch(`http://127.0.0.1:${port}/json/${path}`, { signal, redirect: "error" });
    return schema.parse(await response.json());
  } catch (cause) {
    throw new DisplayError(
      `No Chromium answers on port ${port}; start it with --remote-debugging-port=${port} and a --user-data-dir.`,
      { cause },
    );
  }
}

/** The ids of the tabs, the last used first. */
export async function listTabs(port: number): Promise<string[]> {
  const targets = await ask(port, "list", targetsSchema);
  return targets.filter(({ type, url }) => type === "page" && !url.startsWith("devtools:")).map(({ id }) => id);
}

/** The address is made here, and not taken from the browser, so that it is always on this machine. */
async function openSession(port: number, kind: "page" | "browser", id: string): Promise<DevToolsSession> {
  const { WebSocket } = await import("ws");
  const socket = new WebSocket(`ws://127.0.0.1:${port}/devtools/${kind}/${encodeURIComponent(id)}`, {
    handshakeTimeout: ANSWER_WITHIN_MS,
    perMessageDeflate: false,
  });
  const events = new EventEmitter();
  const waiting = new Map<number, (error: Error | undefined, result?: unknown) => void>();
  let sent = 0;
  socket.on("error", () => socket.terminate());
  socket.on("close", () => {
    events.emit(CLOSED);
    for (const settle of waiting.values()) settle(gone());
  });
  socket.on("message", (data) => {
    const { id, method, params, result, error } = JSON.parse(String(data));
    if (method) events.emit(method, params);
    else waiting.get(id)?.(error && new Error(`Chromium refused a request: ${error.message}.`), result);
  });
  await once(socket, "open").catch(() => Promise.reject(gone()));
  return {
    send: (method, params, withinMs = ANSWER_WITHIN_MS) =>
      new Promise((resolve, reject) => {
        if (socket.readyState !== socket.OPEN) return reject(gone());
        const id = ++sent;
        const settle = (error: Error | undefined, result?: unknown) => {
          clearTimeout(timer);
          waiting.delete(id);
          if (error) reject(error);
          else resolve(result as never);
        };
        const timer = setTimeout(() => settle(silent()), withinMs);
        waiting.set(id, settle);
        socket.send(JSON.stringify({ id, method, params }));
      }),
    on: (event, listener) => void events.on(event, listener),
    close: () => socket.terminate(),
  };
}

export async function openBrowserSession(port: number): Promise<DevToolsSession> {
  const { webSocketDebuggerUrl } = await ask(port, "version", versionSchema);
  return openSession(port, "browser", webSocketDebuggerUrl.split("/").at(-1) as string);
}

/** The browser's owner decides where downloads go, so only their names are known. */
function reportDownloads(session: DevToolsSession, events: BrowserEvents): void {
  const running = new Map<string, (completed: boolean) => void>();
  session.on<{ guid: string; suggestedFilename: string }>("Page.downloadWillBegin", ({ guid, suggestedFilename }) => {
    const ended = new Promise<boolean>((resolve) => running.set(guid, resolve));
    events.track(ended.then((completed) => completed && events.add({ kind: "download", path: suggestedFilename })));
  });
  session.on<{ guid: string; state: string }>("Page.downloadProgress", ({ guid, state }) => {
    if (state === "inProgress") return;
    running.get(guid)?.(state === "completed");
    running.delete(guid);
  });
  session.on(CLOSED, () => {
    for (const end of running.values()) end(false);
  });
}

export async function openTabSession(port: number, id: string, events: BrowserEvents): Promise<TabSession> {
  const session = await openSession(port, "page", id);
  reportDownloads(session, events);
  session.on<PageDialog>("Page.javascriptDialogOpening", ({ message, type }) => {
    events.dialogOpened(session, message || type);
  });
  for (const end of ["Page.javascriptDialogClosed", CLOSED]) session.on(end, () => events.dialogClosed(session));
  return {
    ...session,
    frame: (frameId) => openSession(port, "page", frameId),
    onDialog(listener) {
      const answer: PageDialog["answer"] = (accept, promptText) =>
        session.send("Page.handleJavaScriptDialog", { accept, promptText });
      session.on<PageDialog>("Page.javascriptDialogOpening", ({ type, message, defaultPrompt = "" }) =>
        listener({ type, message, defaultPrompt, answer }),
      );
      session.on("Page.javascriptDialogClosed", () => listener(undefined));
    },
    onPopup(listener) {
      // Discovery first lists the tabs that are open already.
      let listed = false;
      session.on<{ targetInfo: { targetId: string; openerId?: string } }>("Target.targetCreated", ({ targetInfo }) => {
        if (listed && targetInfo.openerId === id) listener(openTabSession(port, targetInfo.targetId, events));
      });
      session.send("Target.setDiscoverTargets", { discover: true, filter: [{ type: "page" }] }).then(
        () => {
          listed = true;
        },
        () => {},
      );
    },
    onEnd(listener) {
      session.on(CLOSED, () => listener("closed"));
      session.on("Inspector.targetCrashed", () => listener("crashed"));
    },
  };
}
