// Everything that a recorder needs of a display, over one connection, so that its events come in one order.
import { CELL, type Frame } from "@gui-agent/actions";
import { Connection } from "../x11/connection.js";
import { type FrameGrabber, openGrabber } from "../x11/grabber.js";
import { NO_KEY } from "../x11/keymap.js";
import { FAKE, type XEvent } from "../x11/protocol.js";
import { ServerClock } from "./clock.js";
import { type Indicator, openIndicator } from "./indicator.js";
import { hearInput, type InputListener, type InputWatch } from "./input.js";
import { KeyboardLayout, MOD } from "./layout.js";
import { type Stack, StackTracker } from "./stack.js";

/** Whole rows of the screen, from `top` down. The pixels are valid until the next grab, and may be painted on. */
export type Band = { top: number; frame: Frame };

export type Viewer = {
  clock: Pick<ServerClock, "now" | "at">;
  indicator: Indicator;
  survey(): Promise<Stack>;
  /**
   * The rows that were drawn on since the last grab, or `all`. Nothing if there are none, and nothing if any window
   * changed between `stack`, the last survey, and the grab: the pixels could then belong to a blocked window.
   */
  grab(stack: Stack, all: boolean): Promise<Band | undefined>;
  hearInput(listener: InputListener): Promise<InputWatch>;
  /** Keeps Ctrl+Alt with this letter from the applications, unless another program has taken it. */
  reserveChord(letter: string): Promise<void>;
  /** Keeps all keys from the applications. False if another program has the keyboard. */
  takeKeyboard(): Promise<boolean>;
  releaseKeyboard(): void;
  /** Presses a key with no meaning, to test that the input hook gets it. */
  tapNothing(): Promise<void>;
  close(): void;
};

const BOUNDING_BOX = 2;

/** A client that grabs keys gets no raw events for them, so `grabs` is a second connection. */
async function viewerOf(x: Connection, grabs: Connection): Promise<Viewer> {
  const { client } = x;
  const clock = new ServerClock(x);
  const tracker = await StackTracker.open(x, clock);
  const [damage, damageId] = [await x.extension("damage"), client.AllocID()];
  let grabber: FrameGrabber & { size: string } = {
    ...(await openGrabber(x)),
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
    survey: () => tracker.survey(),
    async grab({ width, height }, all) {
      if (all) widen(0, height);
      if (drawn === NONE) return undefined;
      if (grabber.size !== `${width}x${height}`) {
        grabber.close();
        grabber = { ...(await openGrabber(x, width, height)), size: `${width}x${height}` };
      }
      // The server reports only drawing outside the damage so far, so the damage is cleared before each grab.
      const earlier = drawn;
      drawn = NONE;
      damage.Subtract(damageId, 0, 0);
      await x.sync();
      const first = Math.max(0, Math.min(earlier.top, drawn.top));
      const [top, bottom] = [first - (first % CELL), Math.min(height, Math.max(earlier.bottom, drawn.bottom))];
      if (bottom <= top) return undefined;
      const frame = tracker.holds && (await grabber.grab(top, bottom - top));
      if (frame && tracker.holds) return { top, frame };
      widen(top, bottom);
      return undefined;
    },
    hearInput: (listener) => hearInput(x, clock, listener),
    async reserveChord(letter) {
      const layout = await KeyboardLayout.read(x, await x.extension("xkb"));
      for (const code of layout.codesOf(letter.charCodeAt(0))) {
        for (const locks of [0, MOD.lock, MOD.numLock, MOD.lock | MOD.numLock]) {
          grabs.client.GrabKey(x.root, 0, MOD.ctrl | MOD.alt | locks, code, 1, 1);
        }
      }
      await grabs.sync();
    },
    takeKeyboard: async () => (await grabs.request("GrabKeyboard", x.root, 0, 0, 1, 1)) === 0,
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
      grabber.close();
    },
  };
}

export const openViewer = (display: string | undefined): Promise<Viewer> =>
  Connection.openFor(display, (x) => Connection.openFor(display, (grabs) => viewerOf(x, grabs)));
