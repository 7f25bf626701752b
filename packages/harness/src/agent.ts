// An agent: one policy and one display, which take one request at a time.

import type { Task } from "@gui-agent/actions";
import { type ChatOptions, closing, openChat } from "@gui-agent/common";
import {
  type Access,
  BusyError,
  type Desktop,
  isPrivateBrowser,
  openScreenSource,
  type ScreenOptions,
  type ScreenSource,
} from "@gui-agent/desktop";
import { type Device, loadPolicy, type Policy, resolveCheckpoint, sharedTextModel } from "@gui-agent/model";
import { checkedFolder } from "./executor/files.js";
import { type GuardOptions, History } from "./guard/guard.js";
import { requireSandbox } from "./guard/sandbox.js";
import { openKeeping } from "./replay/kept-run.js";
import { parseRequest, type Request, RequestError } from "./request.js";
import type { Reply } from "./result.js";
import { type CallOptions, runTask, unless, type ViewOptions } from "./run.js";

export type AgentOptions = Omit<GuardOptions, "history"> &
  Pick<ScreenOptions, "display" | "url" | "headless" | "profile" | "allowOrigins" | "port" | "offline" | "screen"> &
  ViewOptions & {
    /** A checkpoint's folder, or a policy that the caller will close. By default the shipped weights. */
    policy?: string | Policy;
    /** Where a base policy runs. By default on CUDA if that is installed, and otherwise on the CPU. */
    device?: Device;
    /** A vision model that has the last word on a DONE. It is sent the instruction and screenshots. */
    judge?: ChatOptions;
    /** With false, the gate holds nothing back. That is for a policy of your own whose scenes the gate cannot read. */
    gate?: boolean;
    /** Keeps each run's frames and scenes, encrypted, for `gui-agent replay`. */
    keepFrames?: boolean;
    /** A value that is the path of a file in this folder may be attached to a file input. By default none may. */
    files?: string;
  };

export type Agent = {
  /** Rejects with `RequestError` if the request is bad or another is running. Every other failure is a reply. */
  execute(request: Request, options?: CallOptions): Promise<Reply>;
  /** Loads the policy now rather than in the first task's time. */
  warmUp(): Promise<void>;
  /** Cancels the running task, and ends what the agent started. */
  close(): Promise<void>;
};

/** What single steps share with an agent's tasks. */
export type DisplaySession = {
  options: GuardOptions & ViewOptions;
  /** Whether something that may send input is running. */
  busy(): boolean;
  /** Runs `work` as the one thing that may send input. Rejects with `RequestError` if another is running. */
  alone<T>(signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
  /**
   * Connects afresh, and leaves nothing pressed afterwards. With `exclusive` access it rejects with `RequestError` if
   * another process is sending input to the screen.
   */
  onDesktop<T>(work: (screen: Promise<Desktop>) => Promise<T>, access?: Access): Promise<T>;
  /** Told of each task as it starts. */
  onTask?(task: Task): void;
};

const CLOSE_WITHIN_MS = 1000;

/** A load that failed is tried again the next time, since the checkpoint or the network may have been mended. */
function policyLoader({ policy: source, device }: AgentOptions): { get(): Promise<Policy>; close(): Promise<void> } {
  if (typeof source === "object") return { get: async () => source, close: async () => {} };
  let loading: Promise<Policy> | undefined;
  let loaded: Policy | undefined;
  const load = async () => {
    loaded = await loadPolicy(resolveCheckpoint(source ?? "shipped"), { device });
    await rehearse(loaded);
    return loaded;
  };
  return {
    get() {
      loading ??= load().catch((error) => {
        loading = undefined;
        throw error;
      });
      return loading;
    },
    close: async () => loaded?.close(),
  };
}

/** A network's first run allocates its memory and picks its kernels, which no task should wait for. */
async function rehearse(policy: Policy): Promise<void> {
  const [width, height] = [256, 128];
  const data = Uint8Array.from({ length: width * height * 4 }, (_, at) => (at % 44 < 8 ? 0 : 255));
  await policy.eyes().see({ width, height, data });
  await policy.begin({ instruction: "warm up", fields: [] });
}

function checkUrl(source: ScreenSource, url: string): void {
  if (!source.checkUrl) {
    throw new RequestError("url needs a server that drives a browser, as with --headless or --port; leave it out.");
  }
  try {
    source.checkUrl(url);
  } catch (error) {
    throw new RequestError(`url is refused. ${(error as Error).message}`);
  }
}

/** Rejects outside a sandbox, unless the screen is private. */
export const createAgent = async (options: AgentOptions = {}): Promise<Agent> => (await openAgent(options)).agent;

export async function openAgent(given: AgentOptions): Promise<{ agent: Agent; session: DisplaySession }> {
  // A running browser may hold any of the user's logins, but confined, it offers only those of the sites that they named.
  const confined = given.port !== undefined && Boolean(given.allowOrigins?.length);
  const privateScreen = given.privateScreen || isPrivateBrowser(given) || confined;
  if (given.files !== undefined && given.vnc)
    throw new Error("--files names a folder here, which a VNC server's file dialog cannot reach; leave it out.");
  const files = given.files === undefined ? undefined : await checkedFolder(given.files);
  const options = { ...given, files, privateScreen, history: new History() };
  requireSandbox(options);
  for (const name of ["maxRate", "maxActions"] as const) {
    if (!((options[name] ?? 1) > 0)) throw new RangeError(`${name} is ${options[name]}; give a number above 0.`);
  }
  const judge = options.judge && openChat({ retries: 1, ...options.judge });
  const keep = options.keepFrames ? await openKeeping() : undefined;
  const source = await openScreenSource(options);
  const policy = policyLoader(options);
  let running: { signal: AbortSignal; stopper: AbortController; ended: Promise<unknown> } | undefined;
  let closed = false;
  let unsent = {};

  const session: DisplaySession = {
    options,
    busy: () => running !== undefined,
    async alone(cancel, work) {
      while (running?.signal.aborted) await running.ended;
      if (closed) throw new RequestError("The agent has been closed.");
      if (running) throw new RequestError("The agent is busy with another task; wait for its reply, or cancel it.");
      const stopper = new AbortController();
      const signal = AbortSignal.any([stopper.signal, ...(cancel ? [cancel] : [])]);
      const reply = work(signal).finally(() => {
        running = undefined;
      });
      running = { signal, stopper, ended: reply.catch(() => {}) };
      return reply;
    },
    async onDesktop(work, access) {
      const screen = source.connect(access);
      // A task turns every failure of its screen into a reply, but a busy screen refuses the request.
      const refusal = new Promise<never>((_, reject) => {
        screen.catch((error) => error instanceof BusyError && reject(new RequestError(error.message)));
      });
      try {
        return await Promise.race([refusal, work(screen)]);
      } finally {
        const released = screen.then((opened) => opened.close());
        await unless(AbortSignal.timeout(CLOSE_WITHIN_MS), released).catch(() => {});
      }
    },
  };

  const agent: Agent = {
    async execute(request, call = {}) {
      const job = parseRequest(request);
      const { url } = job;
      if (url !== undefined) checkUrl(source, url);
      return session.alone(call.signal, (signal) => {
        if (url !== undefined) unsent = {};
        session.onTask?.(job.task);
        const all = { ...options, ...call, signal, judge, keep, unsent, policy: policy.get() };
        return session.onDesktop((screen) => runTask(job, { ...all, screen }), { exclusive: true, url, signal });
      });
    },
    async warmUp() {
      await Promise.all([policy.get(), sharedTextModel().then((text) => text.goals("warm up"))]);
    },
    async close() {
      closed = true;
      running?.stopper.abort();
      await running?.ended;
      await source.close();
      await policy.close();
    },
  };
  return { agent, session };
}

/** The tool as one call. For several tasks, `createAgent` loads the policy only once. */
export async function executeLowLevelTask(request: Request, options: AgentOptions & CallOptions = {}): Promise<Reply> {
  // A bad request is refused before any browser starts.
  parseRequest(request);
  await using agent = closing(await createAgent(options));
  // The reply reports a policy that fails to load.
  await unless(options.signal ?? new AbortController().signal, agent.warmUp()).catch(() => {});
  return await agent.execute(request, options);
}
