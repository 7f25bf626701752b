// Everything that a recorder needs of a display, over one connection, so that its events come in one order.
import { CELL, type Frame } from "@gui-agent/actions";
import { DisplayError } from "../screen.js";
import { type Camera, openCamera } from "../x11/camera.js";
import { Connection } from "../x11/connection.js";
import { NO_KEY } from "../x11/keymap.js";
import { FAKE, type XEvent } from "../x11/protocol.js";
import { Clock } from "./clock.js";
import { type Indicator, openIndicator } from "./indicator.js";
import { hearInput, type InputListener, type InputWatch } from "./input.js";
import { Layout, MOD } from "./layout.js";
import { type Stack, Surveyor } from "./stack.js";

/** Whole rows of the screen, from `top` down. The pixels are valid until the next grab, and may be painted on. */
export type Band = { top: number; frame: Frame };

export type Viewer = {
  clock: Pick<Clock, "now" | "at">;
  indicator: Indicator;
  survey(): Promise<Stack>;
  /**
   * The rows that were drawn on since the last grab, or `all`. Nothing if there are none, and nothing if any window
   * changed between `stack`, the last survey, and the grab: those pixels could be anyone's.
   */
  grab(stack: Stack, all: boolean): Promise<Band | undefined>;
  hearInput(listener: InputListener): Promise<InputWatch>;
  /** Keeps Ctrl+Alt with this letter from the applications, unless another program has taken it. */
  reserveChord(letter: string): Promise<void>;
  /** Keeps all keys from the applications. False if another program has the keyboard. */
  takeKeyboard(): Promise<boolean>;
  releaseKeyboard(): void;
  /** Presses a key that means nothing, to show that it is heard. */
  tapNothing(): Promise<void>;
  close(): void;
};

const BOUNDING_BOX = 2;

/** The server keeps its account of keys from a client that has grabbed them, so `grabs` is a second one. */
async function viewerOf(x: Connection, grabs: Connection): Promise<Viewer> {
  const { client } = x;
  const clock = new Clock(x);
  const surveyor = await Surveyor.open(x, clock);
  const [damage, damageId] = [await x.extension("damage"), client.AllocID()];
  let camera: Camera & { size: string } = {
    ...(await openCamera(x)),
    size: `${x.screen.pixel_width}x${x.screen.pixel_height}`,
  };
  const NONE = { top: Number.POSITIVE_INFINITY, bottom: 0 };
  let drawn = NONE;
  const widen = (top: number, bottom: number) => {
    drawn = { top: Math.min(drawn.top, top), bottom: Math.max(drawn.bottom, bottom) };
  };
  client.on("event", ({ name, area }: XEvent) => name === "DamageNotify" && area && widen(area.y, area.y + area.h));
  damage.Create(damageId, x.root, BOUNDING_BOX);
  await clock.now();

  return {
    clock,
    indicator: await openIndicator(x),
    survey: () => surveyor.survey(),
    async grab({ width, height }, all) {
      if (all) widen(0, height);
      if (drawn === NONE) return undefined;
      if (camera.size !== `${width}x${height}`) {
        camera.close();
        camera = { ...(await openCamera(x, width, height)), size: `${width}x${height}` };
      }
      // The server tells only of drawing outside what it has told of, until it is asked to start afresh.
      const earlier = drawn;
      drawn = NONE;
      damage.Subtract(damageId, 0, 0);
      await x.sync();
      const first = Math.max(0, Math.min(earlier.top, drawn.top));
      const [top, bottom] = [first - (first % CELL), Math.min(height, Math.max(earlier.bottom, drawn.bottom))];
      if (bottom <= top) return undefined;
      const frame = surveyor.holds && (await camera.grab(top, bottom - top));
      if (frame && surveyor.holds) return { top, frame };
      widen(top, bottom);
      return undefined;
    },
    hearInput: (listener) => hearInput(x, clock, listener),
    async reserveChord(letter) {
      const layout = await Layout.read(x, await x.extension("xkb"));
      for (const code of layout.codesOf(letter.charCodeAt(0))) {
        for (const locks of [0, MOD.lock, MOD.numLock, MOD.lock | MOD.numLock]) {
          grabs.client.GrabKey(x.root, 0, MOD.ctrl | MOD.alt | locks, code, 1, 1);
        }
      }
      await grabs.sync();
    },
    takeKeyboard: async () =>
      (await grabs.ask<number>((reply) => grabs.client.GrabKeyboard(x.root, 0, 0, 1, 1, reply))) === 0,
    releaseKeyboard() {
      grabs.check();
      grabs.client.UngrabKeyboard(0);
    },
    async tapNothing() {
      const xtest = await x.extension("xtest");
      for (const type of [FAKE.keyDown, FAKE.keyUp]) xtest.FakeInput(type, NO_KEY, 0, 0, 0, 0);
      await x.sync();
    },
    close() {
      for (const connection of [x, grabs]) connection.end(`The display ${x.name} is no longer watched.`);
      camera.close();
    },
  };
}

export async function openViewer(display: string | undefined): Promise<Viewer> {
  if (!display) throw new DisplayError("DISPLAY is not set; set it to a running X display, such as :0.");
  const x = await Connection.open(display);
  let grabs: Connection | undefined;
  try {
    grabs = await Connection.open(display);
    return await viewerOf(x, grabs);
  } catch (error) {
    for (const connection of [x, grabs]) connection?.end("The display did not open.");
    throw error;
  }
}
