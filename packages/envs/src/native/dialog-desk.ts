// Shows the dialogs of either toolkit on one display, with a host for each that starts on first use.
import type { Desk } from "../desk/desk.js";
import type { FieldType } from "../sampling/survey.js";
import { type DialogHost, startHost, type Toolkit } from "./host.js";
import { type Dialog, openSampledDialog } from "./sampled-dialog.js";

type DialogDesk = Pick<Desk, "display" | "screen" | "scale" | "host">;

/** A desk knows its servers by the functions that start them. */
const startersOf = (desk: DialogDesk) => ({ gtk: () => startHost("gtk", desk), qt: () => startHost("qt", desk) });
const starters = new WeakMap<DialogDesk, ReturnType<typeof startersOf>>();

/** The toolkit's host, ready for its next dialog. */
export async function hostOn(desk: DialogDesk, toolkit: Toolkit): Promise<DialogHost> {
  const own = starters.get(desk) ?? startersOf(desk);
  starters.set(desk, own);
  // Under the pointer a widget would look different from one run to the next.
  await desk.screen.move({ x: 0, y: 0, space: "screen" });
  return desk.host(own[toolkit]);
}

/** Closing the episode closes its dialog. Throws a `DroppedTask`, and leaves the screen empty, if there is no task. */
export async function showDialog(desk: DialogDesk, dialog: Dialog, seed: number, types: FieldType[]) {
  const host = await hostOn(desk, dialog.toolkit);
  try {
    return { ...(await openSampledDialog(host, desk.screen, dialog, seed, types)), close: host.closeDialog };
  } catch (error) {
    await host.closeDialog();
    throw error;
  }
}
