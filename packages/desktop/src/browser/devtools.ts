// The DevTools protocol, spoken to one tab. Playwright would attach to every tab, and hangs on any that is asleep.
import { once } from "node:events";
import { z } from "zod";
import { DisplayError } from "../screen.js";

export const ANSWER_WITHIN_MS = 10_000;

export type DevToolsSession = {
  send<Result = unknown>(method: string, params?: object): Promise<Result>;
  on(event: string, listener: () => void): void;
  close(): void | Promise<void>;
};

export const gone = () => new DisplayError("The browser tab has gone; open it again.");

const targetsSchema = z.array(z.object({ id: z.string().regex(/^[\w-]+$/), type: z.string(), url: z.string() }));

/** The ids of the tabs, the last used first. */
async function listTabs(port: number): Promise<string[]> {
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const response = await fetch(`http://127.0.0.1:${port}/json/list`, { signal, redirect: "error" });
    const targets = targetsSchema.parse(await response.json());
    return targets.filter(({ type, url }) => type === "page" && !url.startsWith("devtools:")).map(({ id }) => id);
  } catch (cause) {
    throw new DisplayError(
      `No Chromium answers on port ${port}; start it with --remote-debugging-port=${port} and a --user-data-dir.`,
      { cause },
    );
  }
}

/** The address is made here, and not taken from the list of tabs, so that it is always on this machine. */
async function openSession(port: number, tab: string): Promise<DevToolsSession> {
  const { WebSocket } = await import("ws");
  const socket = new WebSocket(`ws://127.0.0.1:${port}/devtools/page/${tab}`, { handshakeTimeout: ANSWER_WITHIN_MS });
  const waiting = new Map<number, (error: Error | undefined, result?: unknown) => void>();
  let sent = 0;
  socket.on("error", () => socket.terminate());
  socket.on("close", () => {
    for (const settle of waiting.values()) settle(gone());
  });
  socket.on("message", (data) => {
    const { id, method, result, error } = JSON.parse(String(data));
    if (method) socket.emit(method);
    else waiting.get(id)?.(error && new Error(`Chromium refused a request: ${error.message}.`), result);
  });
  await once(socket, "open").catch(() => Promise.reject(gone()));
  return {
    send: (method, params) =>
      new Promise((resolve, reject) => {
        if (socket.readyState !== socket.OPEN) return reject(gone());
        const id = ++sent;
        const settle = (error: Error | undefined, result?: unknown) => {
          clearTimeout(timer);
          waiting.delete(id);
          if (error) reject(error);
          else resolve(result as never);
        };
        const late = () => settle(new DisplayError("The browser tab does not answer; close any dialog that it shows."));
        const timer = setTimeout(late, ANSWER_WITHIN_MS);
        waiting.set(id, settle);
        socket.send(JSON.stringify({ id, method, params }));
      }),
    on: (event, listener) => void socket.on(event, listener),
    close: () => socket.terminate(),
  };
}

/** Runs `code` in an isolated world, where the page's scripts have redefined nothing. */
export async function evaluate<Result>(
  session: DevToolsSession,
  code: (...args: number[]) => Result,
  ...args: number[]
): Promise<Awaited<Result>> {
  const { frameTree } = await session.send<{ frameTree: { frame: { id: string } } }>("Page.getFrameTree");
  const world = await session.send<{ executionContextId: number }>("Page.createIsolatedWorld", {
    frameId: frameTree.frame.id,
  });
  const { result } = await session.send<{ result: { value: Awaited<Result> } }>("Runtime.evaluate", {
    expression: `(${code})(${args})`,
    contextId: world.executionContextId,
    returnByValue: true,
    awaitPromise: true,
  });
  return result.value;
}

/** The tab that is in front in a Chromium that someone else started. */
export async function frontSession(port: number): Promise<DevToolsSession> {
  for (const tab of await listTabs(port)) {
    const session = await openSession(port, tab);
    let visible = false;
    try {
      visible = await evaluate(session, () => document.visibilityState === "visible");
      if (visible) return session;
    } finally {
      if (!visible) session.close();
    }
  }
  throw new DisplayError(`The Chromium on port ${port} shows no tab; open one, or restore its window.`);
}
