// Waits until another X client has read the events sent to it so far, by asking it something and awaiting the answer.
import { type Connection, numbersOf, unlessClosed } from "./connection.js";
import { type XEvent, x11 } from "./protocol.js";

const ANSWER_WITHIN_MS = 2000;

export class EventSync {
  private serial = 0;
  private readonly probe: number;
  private managerAnswers: boolean | undefined;

  constructor(private readonly x: Connection) {
    this.probe = x.client.AllocID();
    x.client.CreateWindow(this.probe, x.root, 0, 0, 1, 1);
    x.client.ChangeWindowAttributes(x.root, { eventMask: x11.eventMask.SubstructureNotify });
  }

  /** False if the application of `window` has no way to answer, or is hung. */
  async application(window: number): Promise<boolean> {
    const { x } = this;
    const [protocols, ping] = [await x.atom("WM_PROTOCOLS"), await x.atom("_NET_WM_PING")];
    const known = await unlessClosed(x.property(window, "WM_PROTOCOLS"));
    if (!numbersOf(known).includes(ping)) return false;
    const serial = ++this.serial;
    x.client.SendClientMessage(window, window, protocols, 32, [ping, serial, window, 0, 0], 0);
    return this.answer(({ name, data }) => name === "ClientMessage" && data?.[0] === ping && data[1] === serial);
  }

  /**
   * A window manager sees a click first and passes it on, so keys sent meanwhile would overtake it. Moving a window,
   * even a hidden one, goes through the same queue; with no manager, it is done at once.
   */
  async manager(): Promise<void> {
    this.x.check();
    if (this.managerAnswers !== false) {
      const place = 1 + (++this.serial % 10_000);
      this.x.client.MoveWindow(this.probe, place, 0);
      const answered = await this.answer(
        ({ name, wid1, x }) => name === "ConfigureNotify" && wid1 === this.probe && x === place,
      );
      // One that ignores such requests must not slow every click.
      this.managerAnswers ??= answered;
      if (answered) return;
    }
    await this.x.sync();
  }

  private answer(matches: (event: XEvent) => boolean): Promise<boolean> {
    const { client } = this.x;
    return new Promise((resolve) => {
      const finish = (answered: boolean) => {
        clearTimeout(timer);
        client.off("event", listen);
        resolve(answered);
      };
      const listen = (event: XEvent) => matches(event) && finish(true);
      const timer = setTimeout(finish, ANSWER_WITHIN_MS, false);
      client.on("event", listen);
    });
  }
}
