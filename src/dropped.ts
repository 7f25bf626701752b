// Counts the sampled tasks that a command dropped, by their reason.
import type { DroppedTask } from "@gui-agent/envs";

export class DropCount {
  total = 0;
  private readonly reasons = new Map<string, number>();

  /** Also prints it. */
  add = (name: string, { reason, message }: DroppedTask): void => {
    this.total++;
    this.reasons.set(reason, (this.reasons.get(reason) ?? 0) + 1);
    console.error(`Dropped ${name}: ${message}`);
  };

  /** A sentence to follow another, or nothing if none was dropped. */
  text(kept: number): string {
    const counts = [...this.reasons].sort((a, b) => b[1] - a[1]).map(([reason, count]) => `${count} ${reason}`);
    return this.total > 0 ? ` Dropped ${this.total} of ${kept + this.total} sampled tasks (${counts.join(", ")}).` : "";
  }
}
