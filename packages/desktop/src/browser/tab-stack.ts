// A tab and the tabs that it has opened. The newest is driven, and when it closes, the one before it again.
import { EventEmitter } from "node:events";
import { DisplayError } from "../screen.js";
import { gone, type TabSession } from "./devtools.js";
import { DrivenTab, type TabOptions } from "./driven-tab.js";

export class TabStack {
  /** Emits "drawn" when a grab may differ from the last. */
  readonly changes = new EventEmitter().setMaxListeners(0);
  /** How many tabs these have opened. */
  opened = 0;
  private tabs: DrivenTab[] = [];
  private arriving: Promise<unknown> = Promise.resolve();
  private screens = 0;
  private closed = false;

  private constructor(private readonly options: TabOptions) {}

  static async of(session: TabSession, options: TabOptions = {}): Promise<TabStack> {
    const stack = new TabStack(options);
    await stack.push(session);
    return stack;
  }

  /** Those that are still open, the oldest first. */
  get open(): DrivenTab[] {
    return this.tabs.filter(({ ended }) => ended !== "closed");
  }

  async front(): Promise<DrivenTab> {
    await this.arriving;
    const tab = this.open.at(-1);
    if (!tab || this.closed) throw gone();
    if (tab.ended) throw new DisplayError("The page crashed in the browser; open it again.");
    return tab;
  }

  /** Stops following the tabs that were opened after `tab`, and leaves them open. */
  backTo(tab: DrivenTab): void {
    for (const later of this.tabs.splice(this.tabs.indexOf(tab) + 1)) later.session.close();
  }

  /** Call it as a screen opens, and what it returns as that closes. The last to close leaves the tabs as it found them. */
  use(): () => Promise<void> {
    this.screens++;
    return async () => {
      if (--this.screens === 0) await Promise.all(this.open.map((tab) => tab.rest()));
    };
  }

  close(): void {
    this.closed = true;
    for (const tab of this.tabs) tab.session.close();
  }

  private async push(session: TabSession): Promise<void> {
    const drawn = () => void this.changes.emit("drawn");
    const tab = new DrivenTab(session, this.options, drawn);
    session.onPopup((popup) => {
      this.opened++;
      // A tab that turns out to be a download closes at once.
      const arrived = popup.then((next) => this.push(next)).catch(() => {});
      this.arriving = Promise.all([this.arriving, arrived]).then(() => {});
    });
    try {
      await tab.start();
      if (this.closed) throw gone();
    } catch (error) {
      session.close();
      throw error;
    }
    this.tabs = [...this.open, tab];
    drawn();
  }
}
