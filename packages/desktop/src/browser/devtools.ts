// The DevTools protocol as the browser's screens need it, whether Playwright or a debugging port carries it.
import { DisplayError } from "../screen.js";

export const ANSWER_WITHIN_MS = 10_000;

export type DevToolsSession = {
  /** Rejects with `DisplayError` if the other side has gone or is silent for `withinMs`. */
  send<Result = unknown>(method: string, params?: object, withinMs?: number): Promise<Result>;
  on<Params>(event: string, listener: (params: Params) => void): void;
  close(): void | Promise<void>;
};

/** An alert, a confirm, a prompt, or the question before a page is left. The page is frozen until it is answered. */
export type PageDialog = {
  type: string;
  message: string;
  defaultPrompt: string;
  answer(accept: boolean, promptText?: string): Promise<unknown>;
};

export type TabSession = DevToolsSession & {
  /** The session of a frame that runs in another process. The caller closes it. */
  frame(id: string): Promise<DevToolsSession>;
  /** Told of a dialog that is open or opens, and with undefined when it has closed. */
  onDialog(listener: (dialog: PageDialog | undefined) => void): void;
  /** Told of each tab that this one opens. */
  onPopup(listener: (popup: Promise<TabSession>) => void): void;
  onEnd(listener: (why: "closed" | "crashed") => void): void;
};

export const gone = () => new DisplayError("The browser tab has gone; open it again.");
export const silent = () => new DisplayError("The browser tab does not answer; close any dialog that it shows.");

/** An isolated world of a frame, by default the top one. The page's scripts have redefined nothing there. */
export async function isolatedWorld(session: DevToolsSession, frame?: string): Promise<number> {
  const frameId =
    frame ?? (await session.send<{ frameTree: { frame: { id: string } } }>("Page.getFrameTree")).frameTree.frame.id;
  const world = await session.send<{ executionContextId: number }>("Page.createIsolatedWorld", {
    frameId,
    worldName: "gui-agent",
  });
  return world.executionContextId;
}

/** Runs `code`, which must stand alone, in the top frame's isolated world. */
export async function evaluate<Result>(
  session: DevToolsSession,
  code: (...args: number[]) => Result,
  ...args: number[]
): Promise<Awaited<Result>> {
  const { result } = await session.send<{ result: { value: Awaited<Result> } }>("Runtime.evaluate", {
    expression: `(${code})(${args})`,
    contextId: await isolatedWorld(session),
    returnByValue: true,
    awaitPromise: true,
  });
  return result.value;
}

/** An object in an isolated world. */
export type Handle = { session: DevToolsSession; objectId: string };

/** Runs `code`, which must stand alone, with the object as `this`. The arguments travel as data, never as source. */
export async function callOn<This, Args extends unknown[], Result>(
  { session, objectId }: Handle,
  code: (this: This, ...args: Args) => Result,
  ...args: Args
): Promise<Result> {
  const { result, exceptionDetails } = await session.send<{ result: { value: Result }; exceptionDetails?: object }>(
    "Runtime.callFunctionOn",
    { objectId, functionDeclaration: String(code), arguments: args.map((value) => ({ value })), returnByValue: true },
  );
  if (exceptionDetails) throw new Error(`${code.name} failed in the page.`);
  return result.value;
}
