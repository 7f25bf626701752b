// A private display that turns dialogs into segments. It has no window manager, whose title bars no label would describe.
import { closing } from "@gui-agent/common";
import { openX11Screen, startDisplay } from "@gui-agent/desktop";
import { DESKTOP_SCREEN } from "../desk/desk.js";
import { type Demonstrator, demonstrate, segmentFrom } from "../sampling/demonstration.js";
import type { FieldType } from "../sampling/survey.js";
import { serverHost } from "../web/servers.js";
import { showDialog } from "./dialog-desk.js";
import type { Dialog } from "./sampled-dialog.js";

export async function openBareDesk() {
  const display = await startDisplay(DESKTOP_SCREEN);
  const screen = await openX11Screen(display.name).catch(async (error) => {
    await display.close();
    throw error;
  });
  const hosts = serverHost();
  async function close(): Promise<void> {
    await hosts.close();
    await screen.close();
    await display.close();
  }
  return { display: display.name, screen, scale: DESKTOP_SCREEN.scale, host: hosts.host, close };
}

export async function openDialogDemonstrator(types: FieldType[]): Promise<Demonstrator<Dialog>> {
  const desk = await openBareDesk();
  return {
    async segmentOf(dialog, seed, options) {
      await using episode = closing(await showDialog(desk, dialog, seed, types));
      return segmentFrom(episode, DESKTOP_SCREEN, await demonstrate(episode.stage, episode, options));
    },
    close: desk.close,
  };
}
