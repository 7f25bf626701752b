// The badge that says a recording is on. No window manager sees it, so it takes no focus, and clicks fall through it.
import { overlap } from "@gui-agent/actions";
import type { Connection } from "../x11/connection.js";
import { type XEvent, x11 } from "../x11/protocol.js";
import type { Layer, Stack } from "./stack.js";

export type Badge = { state: "recording" | "paused" | "labelling"; text: string };

export type Indicator = {
  id: number;
  show(badge: Badge): void;
  /** Keeps it above the other windows, in the corner of the screen. */
  keepVisible(stack: Stack): void;
};

const COLOURS = { recording: 0xc01c28, paused: 0x3d3846, labelling: 0x1a5fb4 };
/** The size of a character in the font that every X server has built in. */
const FONT = { width: 6, baseline: 13 };
const [HEIGHT, PADDING, MAX_CHARACTERS] = [18, 6, 80];
const [SET, INPUT_SHAPE, REPLACE, STRING, WM_NAME] = [0, 2, 0, 31, 39];
/** A screen lock raises itself too, and without a limit the two would keep raising over each other. */
const RAISE_EVERY_MS = 500;

export async function openIndicator(x: Connection): Promise<Indicator> {
  const { client } = x;
  const shape = await x.extension("shape");
  const [id, gc] = [client.AllocID(), client.AllocID()];
  let screen = { width: x.screen.pixel_width, height: x.screen.pixel_height };
  let badge: Badge | undefined;
  let raisedAt = Number.NEGATIVE_INFINITY;
  client.CreateWindow(id, x.root, 0, 0, 1, 1);
  client.ChangeWindowAttributes(id, { overrideRedirect: 1 });
  client.CreateGC(gc, id, {});
  shape.Rectangles(SET, INPUT_SHAPE, id, 0, 0, []);

  const draw = () => badge && client.ImageText16(id, gc, PADDING, FONT.baseline, badge.text);
  client.on("event", ({ name, wid }: XEvent) => name === "Expose" && wid === id && draw());

  function show({ state, text }: Badge): void {
    x.check();
    badge = { state, text: text.slice(-MAX_CHARACTERS) };
    const width = badge.text.length * FONT.width + 2 * PADDING;
    client.ChangeProperty(REPLACE, id, WM_NAME, STRING, 8, `gui-agent: ${state}`);
    client.ChangeWindowAttributes(id, { backgroundPixel: COLOURS[state], eventMask: x11.eventMask.Exposure });
    client.ChangeGC(gc, { foreground: 0xffffff, background: COLOURS[state] });
    client.MoveResizeWindow(id, screen.width - width, screen.height - HEIGHT, width, HEIGHT);
    client.MapWindow(id);
    client.ClearArea(id, 0, 0, 0, 0, 0);
    draw();
  }

  return {
    id,
    show,
    keepVisible({ width, height, layers }) {
      if (!badge) return;
      const resized = width !== screen.width || height !== screen.height;
      screen = { width, height };
      if (resized) show(badge);
      const place = layers.findIndex((layer) => layer.id === id);
      const own = layers[place]?.box;
      // A window of this height is another recorder's badge, which may cover this one.
      const covers = ({ box }: Layer) => overlap(box, own) > 0 && box.h !== HEIGHT;
      if (!own || !layers.slice(place + 1).some(covers) || performance.now() - raisedAt < RAISE_EVERY_MS) return;
      raisedAt = performance.now();
      client.RaiseWindow(id);
    },
  };
}
