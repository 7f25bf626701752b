// The part of the `x11` package that is used here, with the types that it lacks.
import type { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import type { Box } from "@gui-agent/actions";

/** A reply's callback returns true to say that it has dealt with an error. */
export type Callback<T> = (error: Error | null | undefined, value: T) => boolean;

/** Each kind of event has only some of these. */
export type XEvent = { name?: string; data?: number[]; area?: Box } & Partial<
  Record<
    "wid" | "wid1" | "x" | "y" | "width" | "height" | "borderWidth" | "atom" | "time" | "detail" | "mode",
    number
  > &
    Record<"xkbType" | "mods" | "group", number>
>;

export type SharedMemory = {
  buffer: Buffer;
  getImage(
    ...args: [
      drawable: number,
      x: number,
      y: number,
      w: number,
      h: number,
      planes: number,
      format: number,
      at: number,
      Callback<unknown>,
    ]
  ): void;
};

export type Extensions = {
  shm: {
    provider: { create(size: number): unknown; destroy(memory: unknown): void } | null;
    createSegment(size: number, reply: Callback<SharedMemory>): void;
  };
  xtest: { FakeInput(type: number, detail: number, time: number, root: number, x: number, y: number): void };
  xkb: {
    majorOpcode: number;
    UseCoreKbd: number;
    GetState(device: number, reply: Callback<Record<"mods" | "group" | "lockedMods" | "lockedGroup", number>>): void;
    SelectEvents(device: number, which: number, clear: 0, all: number, affectMap: number, map: number): void;
    LatchLockState(
      ...args: [
        device: number,
        affectLocks: number,
        locks: number,
        lockGroup: boolean,
        group: number,
        ...latches: [number, 0, false, 0],
      ]
    ): void;
  };
  randr: { majorOpcode: number; major_version: number; minor_version: number };
  xinput: { XISelectEvents(window: number, selection: { deviceId: number; mask: string[] }): void };
  damage: {
    Create(id: number, drawable: number, level: number): void;
    Subtract(id: number, repair: 0, parts: 0): void;
  };
  shape: {
    Rectangles(operation: number, kind: number, window: number, x: 0, y: 0, rectangles: []): void;
    QueryExtents(window: number, reply: Callback<{ boundingShaped: boolean }>): void;
  };
  res: {
    ClientIdMask: { LocalClientPID: number };
    QueryClientIds(specs: { client: number; mask: number }[], reply: Callback<{ value: number[] }[]>): void;
  };
};

/** The core requests that are answered, each with its answer. The library takes a `Reply` after these arguments. */
export type Requests = {
  GetGeometry(window: number): Record<"xPos" | "yPos" | "width" | "height" | "borderWidth" | "depth", number>;
  GetImage(format: number, from: number, x: number, y: number, w: number, h: number, planes: number): { data: Buffer };
  GetInputFocus(): { focus: number };
  GetProperty(drop: 0, window: number, name: number, type: 0, at: 0, words: number): { type: number; data: Buffer };
  GetSelectionOwner(selection: number): number;
  GetWindowAttributes(window: number): { mapState: number; overrideRedirect: number; klass: number };
  GrabKeyboard(window: number, ownerEvents: 0, time: 0, pointerMode: 1, keyboardMode: 1): number;
  InternAtom(onlyIfExists: boolean, name: string): number;
  QueryExtension(name: string): { present: number };
  QueryPointer(window: number): { child: number; rootX: number; rootY: number };
  QueryTree(window: number): { parent: number; children: number[] };
  TranslateCoordinates(from: number, to: number, x: number, y: number): { child: number; destX: number; destY: number };
};

export type Client = EventEmitter & {
  stream?: Socket;
  screenNum: string | number;
  atoms: Record<string, number>;
  seq_num: number;
  replies: Record<number, [unpack: ((body: Buffer) => Buffer) | null, Callback<Buffer>]>;
  pack_stream: { put(request: Buffer): void; submit(expectsReply: boolean): void };
  require<Name extends keyof Extensions>(name: Name, reply: Callback<Extensions[Name]>): void;
  AllocID(): number;
  ChangeHosts(mode: number, family: number, address: Buffer): void;
  ChangeProperty(mode: number, window: number, name: number, type: number, format: 8, data: string): void;
  DeleteProperty(window: number, name: number): void;
  SetSelectionOwner(window: number, selection: number): void;
  ChangeWindowAttributes(
    window: number,
    values: { eventMask?: number; overrideRedirect?: 1; backgroundPixel?: number },
  ): void;
  ChangeGC(id: number, values: { foreground: number; background: number }): void;
  ClearArea(window: number, x: 0, y: 0, w: 0, h: 0, exposures: 0): void;
  CreateGC(id: number, drawable: number, values: object): void;
  GrabKey(window: number, ownerEvents: 0, modifiers: number, code: number, pointerMode: 1, keyboardMode: 1): void;
  UngrabKeyboard(time: 0): void;
  ImageText16(window: number, gc: number, x: number, y: number, text: string): void;
  MapWindow(window: number): void;
  MoveResizeWindow(window: number, x: number, y: number, w: number, h: number): void;
  RaiseWindow(window: number): void;
  CreateWindow(id: number, parent: number, x: number, y: number, w: number, h: number): void;
  GrabServer(): void;
  MoveWindow(window: number, x: number, y: number): void;
  SendClientMessage(to: number, window: number, type: number, format: 32, data: number[], eventMask: number): void;
  UngrabServer(): void;
};

export type Setup = {
  resource_mask: number;
  screen: { root: number; root_depth: number; pixel_width: number; pixel_height: number }[];
};

type Library = {
  createClient(
    options: { display: string; auth?: object; bufferRequests?: { flushOnReply: boolean } },
    ready: (error: Error | undefined, setup: Setup) => void,
  ): Client;
  parseDisplay(name: string): { host: string; displayNum: string };
  eventMask: Record<"SubstructureNotify" | "StructureNotify" | "PropertyChange" | "FocusChange" | "Exposure", number>;
  keySyms: Record<string, { code: number; description: string | null }>;
};

let library: Library | undefined;

/** Loaded on first use, since most systems have no X server. */
export const x11 = new Proxy({} as Library, {
  get(_, name: keyof Library) {
    library ??= createRequire(import.meta.url)("x11") as Library;
    return library[name];
  },
});

export const FAKE = { keyDown: 2, keyUp: 3, buttonDown: 4, buttonUp: 5, motion: 6 } as const;
export const [Z_PIXMAP, ALL_PLANES] = [2, 0xffffffff];
