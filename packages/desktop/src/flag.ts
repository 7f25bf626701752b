// A flag that can be waited for, such as that something has been drawn since the last grab.

export class Flag {
  private raised = true;
  private wake = () => {};

  raise(): void {
    this.raised = true;
    this.wake();
  }

  lower(): void {
    this.raised = false;
  }

  /** Resolves once the flag is up, or else after `withinMs` or on the signal. Returns whether it is up. */
  async wait(withinMs: number, signal?: AbortSignal): Promise<boolean> {
    if (this.raised || signal?.aborted) return this.raised;
    await new Promise<void>((resolve) => {
      const end = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", end);
        resolve();
      };
      const timer = setTimeout(end, withinMs);
      signal?.addEventListener("abort", end);
      this.wake = end;
    });
    return this.raised;
  }
}
