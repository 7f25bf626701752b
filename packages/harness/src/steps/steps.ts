// The single steps of one agent: each request is checked, confined, and run on the agent's display.
import type { Access } from "@gui-agent/desktop";
import { type Locator, Watcher } from "@gui-agent/locate";
import type { DisplaySession } from "../agent.js";
import { DEFAULT_TIMEOUT_S, RequestError } from "../request.js";
import { act } from "./act.js";
import { type Call, Memory, type StepReply } from "./call.js";
import { survey } from "./desktop.js";
import { find } from "./find.js";
import { look } from "./look.js";
import { observe } from "./observe.js";
import { actSchema, desktopSchema, findSchema, lookSchema, observeSchema, parseWith } from "./requests.js";
import { type Confinement, scopeOf } from "./scope.js";

export type StepName = "find" | "look" | "act" | "observe" | "desktop";

/** Each holds a connection and a few frames. */
const MOST_AT_ONCE = 8;
/** Beyond the longest wait, and short of the 60 s after which clients give up. */
const LOOK_WITHIN_S = DEFAULT_TIMEOUT_S + 5;

/** Only `act` sends input, so only it takes turns with tasks. The others may overlap with anything. */
export class Steps {
  private readonly memory = new Memory();
  private looking = 0;

  constructor(
    private readonly session: DisplaySession,
    private readonly locator: Locator,
  ) {
    session.onTask = ({ fields }) => {
      for (const { value } of fields) if (typeof value !== "boolean") this.memory.mask.add(String(value));
      // The task will move the focus.
      Object.assign(this.memory.focus, { window: undefined, click: undefined });
    };
  }

  /** Rejects if nothing was done. Otherwise the reply tells how far the call got. */
  async run(name: StepName, given: unknown, cancel: AbortSignal): Promise<StepReply> {
    if (name === "act") {
      const request = parseWith(actSchema, given);
      return this.session.alone(cancel, (signal) =>
        this.within(request, signal, request.timeout_s, (call) => act(call, request), { exclusive: true }),
      );
    }
    if (this.looking >= MOST_AT_ONCE)
      throw new RequestError(`The server is busy with ${MOST_AT_ONCE} looks; wait for one.`);
    const looking = <Request extends Confinement>(
      request: Request,
      tool: (call: Call, request: Request) => Promise<StepReply>,
    ) =>
      this.within(request, cancel, LOOK_WITHIN_S, async (call) => {
        const front = await call.screen.foreground();
        const reply = await tool(call, request);
        // A wait tells the caller too little of the screen to count as having seen another window come to the front.
        if (name !== "observe" && !this.session.busy()) this.memory.focus.window = front?.id;
        return reply;
      });
    this.looking++;
    try {
      if (name === "find") return await looking(parseWith(findSchema, given), find);
      if (name === "look") return await looking(parseWith(lookSchema, given), look);
      if (name === "observe") return await looking(parseWith(observeSchema, given), observe);
      parseWith(desktopSchema, given);
      return await survey(this.session, this.locator, this.memory);
    } finally {
      this.looking--;
    }
  }

  private async within(
    confinement: Confinement,
    cancel: AbortSignal,
    seconds: number,
    work: (call: Call) => Promise<StepReply>,
    access?: Access,
  ): Promise<StepReply> {
    const { session, locator, memory } = this;
    const { options } = session;
    // Node 20 may collect an `AbortSignal.timeout` that only `any` refers to, and then it never fires.
    const deadline = new AbortController();
    const late = new DOMException(`The call was not finished in ${seconds} s.`, "TimeoutError");
    const timer = setTimeout(() => deadline.abort(late), seconds * 1000);
    const signal = AbortSignal.any([cancel, deadline.signal]);
    try {
      return await session.onDesktop(async (opening) => {
        const screen = await opening;
        const scope = await scopeOf(screen, confinement, options.region);
        const watcher = new Watcher(screen, scope.box, signal);
        return work({ screen, scope, watcher, locator, memory, options, signal });
      }, access);
    } finally {
      clearTimeout(timer);
    }
  }
}
