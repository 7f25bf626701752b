// Subscribes to the X DAMAGE extension, so that an unchanged screen need not be grabbed.
import { Flag } from "../flag.js";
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
  const flag = new Flag();
  x.client.on("event", ({ name }: XEvent) => name === "DamageNotify" && flag.raise());
  extension.Create(id, x.root, NON_EMPTY);
  return {
    forget() {
      x.check();
      flag.lower();
      extension.Subtract(id, 0, 0);
    },
    drawn: async (withinMs, signal) => void (await flag.wait(withinMs, signal)),
  };
}
