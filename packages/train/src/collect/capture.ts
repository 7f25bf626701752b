// What collecting on a user's own pages needs of the `capture` package. The command passes it in.
import type { Task } from "@gui-agent/actions";
import type { Screen } from "@gui-agent/desktop";
import type { Eyes } from "@gui-agent/model";
import type { Segment } from "@gui-agent/store";

export type Capture = {
  openRedactor(): Promise<{ redact(segment: Segment): Promise<Segment>; close(): Promise<void> }>;
  UnsafeError: new (message: string) => Error;
  watchForPerson(display: string): Promise<{
    /** For the policy. Presses that did not come through it are the person's. */
    screen: Screen;
    tookOver: AbortSignal;
    /** Resolves once the person has been idle for `idleMs`; with nothing, if they never took over. */
    segment(task: Task, eyes: Eyes, idleMs: number, signal?: AbortSignal): Promise<Segment | undefined>;
    close(): Promise<void>;
  }>;
};
