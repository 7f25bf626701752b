// A screen: pixels out, input in, and which window that input would reach.
import { type Box, contains, type Frame, type KeyName, type Modifier, type Point } from "@gui-agent/actions";

export type Button = "left" | "middle" | "right";

/** An application's top-level window. A menu or a select's list is reported as the window of its application. */
export type AppWindow = {
  id: number;
  /** Both halves of WM_CLASS, such as "XTerm" and "xterm". This and `process` are empty where the window has none. */
  class: string;
  instance: string;
  /** The name of the program that owns the window. */
  process: string;
  /** Whatever the window chose to show, so a web page controls it. */
  title: string;
};

export type TypeOptions = {
  /** Stops before the next key, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Awaited before each key. Throw from it to stop; `typeText` rejects with that error. */
  beforeKey?: () => void | Promise<void>;
  /** A pause after each character, for fields that lose keys while they reformat. */
  delayMs?: number;
  /** So many keys may be sent at once, as if they were one. By default 1. */
  burst?: number;
  /** The text must come as keys, as for a search in a list. Otherwise a screen may paste what it has no keys for. */
  keysOnly?: boolean;
};

/** Something that the pixels do not tell in full. A dialog stays open until it is answered on the screen. */
export type ScreenEvent =
  | { kind: "dialog"; text: string }
  | { kind: "download"; path: string }
  /** A frame was kept from an origin that is not allowed. */
  | { kind: "blocked"; origin: string };

/** Calls must not overlap, except `releaseAll` and `close`, which stop any typing. */
export type Screen = {
  /** Where a grabbed frame lies, in screen pixels. The origin may be negative. */
  readonly bounds: Box;
  /**
   * The whole of `bounds`, without the pointer. Buffers are reused: a frame survives the next grab, so that the two
   * can be compared, and is overwritten by the one after. Keep it for longer with `copyFrame`.
   */
  grab(): Promise<Frame>;
  /**
   * Resolves as soon as anything has been drawn since the last grab, or else after `withinMs` or on the signal.
   * A screen that cannot tell lacks it, and has to be polled.
   */
  drawn?(withinMs: number, signal?: AbortSignal): Promise<void>;
  pointer(): Promise<Point<"screen">>;
  move(to: Point<"screen">): Promise<void>;
  /** Presses or releases a button where the pointer is. */
  button(button: Button, state: "down" | "up"): Promise<void>;
  /** Moves, then clicks `count` times with `modifier` held. By default one plain left click. */
  click(at: Point<"screen">, options?: { button?: Button; count?: number; modifier?: Modifier }): Promise<void>;
  /** In notches, where the pointer is; positive is right and down. */
  wheel(dx: number, dy: number): Promise<void>;
  /** Presses and releases a chord. */
  key(name: KeyName, options?: TypeOptions): Promise<void>;
  /**
   * Types exactly `text`, whatever the layout and Caps Lock. A line break is Enter and a tab is Tab, so the caller
   * decides whether the control may have them; other control characters are refused before any key is sent.
   * Rejects with `FocusLostError` as soon as another window takes the focus.
   */
  typeText(text: string, options?: TypeOptions): Promise<void>;
  /** Stops any typing, lets go of every key and button that this screen holds, and restores the key map. */
  releaseAll(): Promise<void>;
  /** The window that keys would go to, or undefined if there is none or nothing identifies it. */
  foreground(): Promise<AppWindow | undefined>;
  /** The window that a click at `at` would go to, or undefined as above. */
  windowAt(at: Point<"screen">): Promise<AppWindow | undefined>;
  /**
   * Runs `open`, and answers the file chooser that comes of it with this absolute path. Resolves to whether one came
   * and took it. A screen on another machine lacks it.
   */
  attach?(path: string, open: () => Promise<void>, signal?: AbortSignal): Promise<boolean>;
  /** What has happened since the last call. A download is listed once it has finished. */
  events?(): ScreenEvent[];
  /** Resolves once every download that has begun has finished, or on the signal. Await it before the last `events`. */
  downloaded?(signal?: AbortSignal): Promise<void>;
  /** Releases all, and disconnects. It never rejects, and leaves the display or page running. */
  close(): Promise<void>;
};

/** What can be seen and pointed at, but not typed on. */
export type Surface = Omit<Screen, "key" | "typeText">;

/** `key` is one character, a modifier, or a name such as ENTER or F5. */
export type Chord = { modifiers: Modifier[]; key: string };

/** Its box is cut to the screen. */
export type Monitor = { name: string; box: Box; primary: boolean };

/** A whole display, which has more to it than a policy needs. */
export type Desktop = Screen & {
  /** Presses any chord. One that is held for `holdMs` is let go early on the signal, or if the focus moves. */
  chord(chord: Chord, options?: TypeOptions & { holdMs?: number }): Promise<void>;
  /** The applications' windows that are on the screen, topmost first. A box has no frame, and is cut to the screen. */
  windows(): Promise<(AppWindow & { box: Box })[]>;
  monitors(): Promise<Monitor[]>;
};

export type Access = {
  /** For sending input: connecting rejects with `BusyError` while another such screen is open. */
  exclusive?: boolean;
  /** A page to open first, on a source that has `checkUrl`. */
  url?: string;
  /** Stops the wait for that page. */
  signal?: AbortSignal;
};

/** Something that outlasts single calls, such as a display or a browser, and gives each call a screen. */
export type ScreenSource = {
  /** Connects afresh, so a display that was missing or has died may be back. The caller closes the screen. */
  connect(access?: Access): Promise<Desktop>;
  /** Only a browser has it. It throws `OriginError` for a page that may not be opened. */
  checkUrl?(url: string): void;
  /** Ends whatever the source started. */
  close(): Promise<void>;
};

/** `screen` with `more` laid over it. Unlike a spread, this keeps a class's methods and getters. */
export const extendScreen = <S extends Screen, More extends object>(screen: S, more: More): S & More =>
  new Proxy(more, {
    has: (_, name) => name in more || name in screen,
    get(_, name) {
      const member = Reflect.get(name in more ? more : screen, name);
      return typeof member === "function" ? member.bind(screen) : member;
    },
  }) as S & More;

/** The display is missing or has gone. Every later call on the screen rejects in the same way. */
export class DisplayError extends Error {
  override name = "DisplayError";
}

/** Another process is sending input to the screen. */
export class BusyError extends Error {
  override name = "BusyError";
}

/** A tab was kept from an origin that is not allowed, or is at one. */
export class OriginError extends Error {
  override name = "OriginError";
  constructor(origin: string) {
    super(`The browser may not be at ${origin}. Whoever starts gui-agent can allow that with --allow-origin.`);
  }
}

export class FocusLostError extends Error {
  override name = "FocusLostError";
  constructor() {
    super("Another window took the keyboard focus, so typing stopped; bring the target back to the front.");
  }
}

/** A display would move the pointer to its edge instead, and click whatever is there. */
export function checkInside(bounds: Box, at: Point<"screen">): void {
  if (!contains(bounds, at)) throw new RangeError(`(${at.x}, ${at.y}) is outside the ${bounds.w}x${bounds.h} screen.`);
}
