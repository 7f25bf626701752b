// Subscribes to the X DAMAGE extension, so that an unchanged screen need not be grabbed.
import type { Connection } from "./connection.js";
import type { XEvent } from "./protocol.js";

/** One event when the damage stops being empty, however much is drawn after that. */
const NON_EMPTY = 3;

export type Damage = {
  /** Call just before a grab. */
  forget(): void;
  drawn(withinMs: number, signal?: AbortSignal): Promise<void>;
};

/** Undefined if the server lacks the extension. */
export async function watchDamage(x: Connection): Promise<Damage | undefined> {
  const extension = await x.extension("damage").catch(() => undefined);
  if (!extension) return undefined;
  const id = x.client.AllocID();
  let damaged = true;
  let wake = () => {};
  x.client.on("event", ({ name }: XEvent) => {
    if (name !== "DamageNotify") return;
    damaged = true;
    wake();
  });
  extension.Create(id, x.root, NON_EMPTY);
  return {
    forget() {
      x.check();
      damaged = false;
      extension.Subtract(id, 0, 0);
    },
    async drawn(withinMs, signal) {
      if (damaged || signal?.aborted) return;
      await new Promise<void>((resolve) => {
        const end = () => {
          clearTimeout(timer);
          signal?.removeEventListener("abort", end);
          resolve();
        };
        const timer = setTimeout(end, withinMs);
        signal?.addEventListener("abort", end);
        wake = end;
      });
    },
  };
}
