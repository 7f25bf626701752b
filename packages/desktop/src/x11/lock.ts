// Lets one process at a time send input to a display. The lock is an X selection, which ends with its connection.
import { BusyError } from "../screen.js";
import type { Connection } from "./connection.js";

export async function lockInput(x: Connection): Promise<void> {
  const selection = await x.atom("_GUI_AGENT_INPUT");
  const window = x.client.AllocID();
  x.client.CreateWindow(window, x.root, 0, 0, 1, 1);
  // The server serves no other client between the question and the claim.
  x.client.GrabServer();
  const owner = await x.request("GetSelectionOwner", selection);
  if (!owner) x.client.SetSelectionOwner(window, selection);
  x.client.UngrabServer();
  await x.sync();
  if (owner) {
    throw new BusyError(
      `The display ${x.name} is busy with another gui-agent's task; wait for it, or use another display.`,
    );
  }
}
