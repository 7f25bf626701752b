// One worker's private display and browser, kept for as long as its tasks want the same kind.
import { isDeepStrictEqual } from "node:util";
import type { Page } from "playwright-core";
import { type Desk, type DeskOptions, openDesk } from "@gui-agent/envs";
import type { Assignment } from "./assignments.js";

export class Station {
  private held: { options: DeskOptions; desk: Desk; page?: Page; generated?: boolean } | undefined;

  suits(options: DeskOptions): boolean {
    return isDeepStrictEqual(this.held?.options, options);
  }

  /** The desk, with the tab that `assignment` is to be opened in. */
  async prepare(options: DeskOptions, { seed, trial }: Assignment): Promise<{ desk: Desk; page: Page }> {
    if (!this.suits(options)) await this.close();
    this.held ??= { options, desk: await openDesk(options) };
    const { held } = this;
    // A new tab costs more than a small generated page does, and loading one resets all but an open list.
    const reused = seed === undefined ? trial.continues : held.generated;
    if (!held.page || held.page.isClosed() || !reused) held.page = await held.desk.freshPage();
    else if (seed !== undefined) await held.desk.screen.key("ESCAPE");
    held.generated = seed !== undefined;
    return { desk: held.desk, page: held.page };
  }

  async close(): Promise<void> {
    const { held } = this;
    this.held = undefined;
    await held?.desk.close();
  }
}
