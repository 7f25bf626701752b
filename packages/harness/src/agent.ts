// An agent: one policy and one display, which take one request at a time.
import { openX11Screen, type Screen } from "@gui-agent/desktop";
import { type ChatOptions, type Device, loadPolicy, openChat, type Policy, resolveCheckpoint } from "@gui-agent/model";
import type { GuardOptions } from "./guard/guard.js";
import { requireSandbox } from "./guard/sandbox.js";
import { openPrivateBrowser } from "./private-browser.js";
import { openKeeping } from "./replay/kept-run.js";
import { type Job, parseRequest, type Request, RequestError } from "./request.js";
import type { Reply } from "./result.js";
import { type CallOptions, runTask, unless, type ViewOptions } from "./run.js";

export type AgentOptions = GuardOptions &
  ViewOptions & {
    /** A checkpoint's folder, or a policy that the caller will close. By default the shipped weights. */
    policy?: string | Policy;
    /** Where a base policy runs. By default on CUDA if that is installed, and otherwise on the CPU. */
    device?: Device;
    /** The X display to drive. By default `$DISPLAY`. */
    display?: string;
    /** Opens this page in a private browser, and drives that instead. */
    url?: string;
    /** A vision model that has the last word on a DONE. It is sent the instruction and screenshots. */
    judge?: ChatOptions;
    /** Keeps each run's frames and scenes, encrypted, for `gui-agent replay`. */
    keepFrames?: boolean;
  };

export type Agent = {
  /** Rejects with `RequestError` if the request is bad or another is running. Every other failure is a reply. */
  execute(request: Request, options?: CallOptions): Promise<Reply>;
  /** Loads the policy now rather than in the first task's time. */
  warmUp(): Promise<void>;
  /** Cancels the running task, and ends what the agent started. */
  close(): Promise<void>;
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
  await policy.meanings?.of(["warm up"]);
}

/** Rejects outside a sandbox, unless the screen is private. */
export async function createAgent(given: AgentOptions = {}): Promise<Agent> {
  const options = { ...given, privateScreen: given.privateScreen || given.url !== undefined };
  requireSandbox(options);
  for (const name of ["maxRate", "maxActions"] as const) {
    if (!((options[name] ?? 1) > 0)) throw new RangeError(`${name} is ${options[name]}; give a number above 0.`);
  }
  const judge = options.judge && openChat({ retries: 1, ...options.judge });
  const keep = options.keepFrames ? await openKeeping() : undefined;
  const browser = options.url === undefined ? undefined : await openPrivateBrowser(options.url);
  const policy = policyLoader(options);
  let running: { signal: AbortSignal; stopper: AbortController; ended: Promise<unknown> } | undefined;
  let closed = false;

  /** Each task connects afresh, so a display that was missing or has died may be back for the next. */
  async function run(job: Job, call: CallOptions): Promise<Reply> {
    const screen: Promise<Screen> = openX11Screen(browser?.display ?? options.display);
    try {
      return await runTask(job, { ...options, ...call, judge, keep, screen, policy: policy.get() });
    } finally {
      const closing = screen.then((opened) => opened.close());
      await unless(AbortSignal.timeout(CLOSE_WITHIN_MS), closing).catch(() => {});
    }
  }

  return {
    async execute(request, call = {}) {
      const job = parseRequest(request);
      while (running?.signal.aborted) await running.ended;
      if (closed) throw new RequestError("The agent has been closed.");
      if (running) throw new RequestError("The agent is busy with another task; wait for its reply, or cancel it.");
      const stopper = new AbortController();
      const signal = AbortSignal.any([stopper.signal, ...(call.signal ? [call.signal] : [])]);
      const reply = run(job, { ...call, signal }).finally(() => {
        running = undefined;
      });
      running = { signal, stopper, ended: reply.catch(() => {}) };
      return reply;
    },
    async warmUp() {
      await policy.get();
    },
    async close() {
      closed = true;
      running?.stopper.abort();
      await running?.ended;
      await browser?.close();
      await policy.close();
    },
  };
}

/** The tool as one call. For several tasks, `createAgent` loads the policy only once. */
export async function executeLowLevelTask(request: Request, options: AgentOptions & CallOptions = {}): Promise<Reply> {
  // A bad request is refused before any browser starts.
  parseRequest(request);
  const agent = await createAgent(options);
  try {
    // The reply reports a policy that fails to load.
    await unless(options.signal ?? new AbortController().signal, agent.warmUp()).catch(() => {});
    return await agent.execute(request, options);
  } finally {
    await agent.close();
  }
}
