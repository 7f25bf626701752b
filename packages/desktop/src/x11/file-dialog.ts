// Answers the file dialog that a program opens, by typing a path into it.
import { setTimeout as sleep } from "node:timers/promises";
import { chordOf } from "@gui-agent/actions";
import { type AppWindow, type Chord, type Desktop, FocusLostError } from "../screen.js";

const TITLE =
  /^(open( files?)?|file upload|(select|choose) (a )?files?|datei(en)? (öffnen|hochladen)|ouvrir|envoi du fichier|abrir( archivos?)?|apri file)\W*$/i;
const OPEN: Chord = { modifiers: ["ALT"], key: "o" };
const [OPENS_WITHIN_MS, CLOSES_WITHIN_MS] = [8000, 2500];
const POLL_MS = 50;
/** A dialog has the focus a moment before it takes keys, and completes a path a moment after it has been typed. */
const PAUSE_MS = 400;

/** Whether a window is the one in which a browser asks for a file to hand to a page. */
export const isUploadDialog = (window?: AppWindow): boolean =>
  window !== undefined && TITLE.test(window.title) && /chrom|firefox|msedge|brave/i.test(window.process);

type Keyboard = Pick<Desktop, "chord" | "foreground" | "key" | "typeText">;

/** As `Screen.attach`. */
export async function attachThroughDialog(
  screen: Keyboard,
  path: string,
  open: () => Promise<void>,
  signal?: AbortSignal,
): Promise<boolean> {
  async function inFront(wanted: (window: AppWindow) => boolean, withinMs: number): Promise<AppWindow | undefined> {
    for (const end = performance.now() + withinMs; performance.now() < end; await sleep(POLL_MS, 0, { signal })) {
      const window = await screen.foreground();
      if (window && wanted(window)) return window;
    }
  }
  const owner = await screen.foreground();
  await open();
  const dialog = await inFront(
    ({ id, title, process }) =>
      id !== owner?.id && TITLE.test(title) && (process === owner?.process || process.startsWith("xdg-desktop-por")),
    OPENS_WITHIN_MS,
  );
  if (!dialog) return false;
  const beforeKey = async () => {
    if ((await screen.foreground())?.id !== dialog.id) throw new FocusLostError();
  };
  // The first slash opens the dialog's own box for a path.
  for (const part of [path.slice(0, 1), path.slice(1)]) {
    await sleep(PAUSE_MS, 0, { signal });
    await screen.typeText(part, { signal, beforeKey });
  }
  await sleep(PAUSE_MS, 0, { signal });
  // This drops whatever the dialog has added to complete the name.
  await screen.key("DELETE", { signal, beforeKey });
  // In Chromium's dialog Enter means Cancel, so the Open button's own key comes first.
  for (const chord of [OPEN, chordOf("ENTER")]) {
    await screen.chord(chord, { signal, beforeKey });
    if (await inFront(({ id }) => id !== dialog.id, CLOSES_WITHIN_MS)) return true;
  }
  await screen.key("ESCAPE", { signal, beforeKey });
  return false;
}
