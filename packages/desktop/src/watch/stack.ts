// The windows on a display, bottom to top, and whether that list is still up to date.
import type { Box } from "@gui-agent/actions";
import type { AppWindow } from "../screen.js";
import { type Connection, numbersOf, unlessClosed } from "../x11/connection.js";
import { type Extensions, type XEvent, x11 } from "../x11/protocol.js";
import { Windows } from "../x11/windows.js";
import type { ServerClock } from "./clock.js";

/** A visible child of the root window: an application's window with its frame, or a popup. */
export type Layer = {
  id: number;
  box: Box;
  /** The parts that nothing shows through. */
  opaque: Box[];
  /** A `stray` is a popup that belongs to no application's window: a notice, a switcher, a screen lock. */
  kind: "window" | "popup" | "stray" | "notification" | "panel";
  app?: AppWindow;
};

export type Stack = {
  width: number;
  height: number;
  layers: Layer[];
  /** The window that has the focus. Keys go elsewhere while the keyboard is `grabbed`. */
  front?: AppWindow;
  grabbed: boolean;
  composited: boolean;
  /** A count of all changes of focus, including those that were undone before anyone looked. */
  focusMoves: number;
  /** Where windows have been since the previous stack, and whether one opened and closed in between. */
  trails: { id: number; box: Box }[];
  missedWindow: boolean;
  /** This stack is right for input from `heldSince` to `heldUntil`, which is set when a window changes. */
  heldSince: number;
  heldUntil?: number;
};

const [VIEWABLE, INPUT_ONLY, POINTER_ROOT] = [2, 2, 1];
const GRAB_MODES = [1, 3];
const MAX_TRAILS = 500;
const NAMELESS_EVERY_MS = 300;
const CHANGES = /^((Map|Unmap|Configure|Circulate|Reparent|Gravity)Notify|Focus(In|Out))$/;
const PROPERTIES = "WM_NAME _NET_WM_NAME WM_CLASS WM_STATE _NET_WM_WINDOW_TYPE _NET_WM_OPAQUE_REGION".split(" ");

export class StackTracker {
  private stack: Stack | undefined;
  private changed = true;
  private layoutChanged = true;
  private readAt = 0;
  private watched = new Set<number>();
  /** The time of the last key or button event. The server sends all events in order. */
  private lastInput = Number.NEGATIVE_INFINITY;
  private since = { trails: [] as Stack["trails"], unmapped: new Set<number>() };
  private focus = { grabbed: false, focusMoves: 0 };
  private heldSince = Number.NEGATIVE_INFINITY;

  private constructor(
    private readonly x: Connection,
    private readonly windows: Windows,
    private readonly shape: Extensions["shape"],
  ) {}

  static async open(x: Connection, clock: ServerClock): Promise<StackTracker> {
    const tracker = new StackTracker(x, new Windows(x, await x.extension("res")), await x.extension("shape"));
    const atoms = await Promise.all(PROPERTIES.map((name) => x.atom(name)));
    x.client.on("event", (event: XEvent) => {
      const { name = "", wid = 0, atom = 0, time = 0 } = event;
      if (name.startsWith("XIRaw")) tracker.lastInput = clock.unwrap(time);
      const retitled = name === "PropertyNotify" && atoms.includes(atom) && tracker.watched.has(wid);
      if (retitled || CHANGES.test(name)) tracker.notice(event);
    });
    const { SubstructureNotify, StructureNotify, FocusChange } = x11.eventMask;
    x.client.ChangeWindowAttributes(x.root, { eventMask: SubstructureNotify | StructureNotify | FocusChange });
    return tracker;
  }

  /** Whether no window has come, gone, moved or been renamed since the last survey began. */
  get holds(): boolean {
    return !this.layoutChanged;
  }

  /** The same object for as long as nothing changes. */
  async survey(): Promise<Stack> {
    const { x, windows } = this;
    // A frame can appear before its application is known, and no event marks that moment, so it is polled.
    const nameless = this.stack?.layers.some(({ kind, app }) => kind === "window" && !app);
    if (nameless && performance.now() > this.readAt + NAMELESS_EVERY_MS) this.notice({});
    if (this.stack && !this.changed && this.stack.heldUntil === undefined) return this.stack;
    const { stack: before, focus, heldSince } = this;
    const { trails, unmapped } = this.since;
    const kept = this.layoutChanged ? undefined : before;
    this.changed = this.layoutChanged = false;
    this.since = { trails: [], unmapped: new Set() };
    const [{ width, height, layers, composited }, focusWindow, focused] = await Promise.all([
      kept ?? this.readLayers(),
      windows.focus(),
      x.request("GetInputFocus"),
    ]);
    const front = layers.find(({ app }) => app?.id === focusWindow)?.app ?? (await this.describe(focusWindow));
    // The focus may have moved before its window was subscribed to.
    if (focusWindow !== (await windows.focus())) this.changed = true;
    this.watched = new Set([front, ...layers.map(({ app }) => app)].flatMap((app) => app?.id ?? []));
    const unseen = (id: number) => !before?.layers.some((layer) => layer.id === id);
    const missedWindow = [...unmapped].some(unseen) || trails.length >= MAX_TRAILS;
    this.stack = { width, height, layers, front, composited, trails, missedWindow, heldSince, ...focus };
    // With no window manager the focus follows the pointer, and no event tells of it.
    if (this.changed || focused.focus === POINTER_ROOT) this.stack.heldUntil = Number.NEGATIVE_INFINITY;
    return this.stack;
  }

  private async readLayers(): Promise<Pick<Stack, "width" | "height" | "layers" | "composited">> {
    const { x } = this;
    const [{ children }, { width, height }, composited] = await Promise.all([
      x.request("QueryTree", x.root),
      x.request("GetGeometry", x.root),
      this.isComposited(),
    ]);
    const found = await Promise.all(children.map((id) => unlessClosed(this.layer(id, composited))));
    this.readAt = performance.now();
    return { width, height, composited, layers: found.filter((layer) => layer !== undefined) };
  }

  private notice({ name, wid = 0, wid1 = 0, mode = 0, ...at }: XEvent): void {
    this.changed = true;
    this.layoutChanged ||= !name?.startsWith("Focus") || this.stack?.composited === true;
    this.heldSince = this.lastInput;
    if (this.stack) this.stack.heldUntil ??= this.lastInput;
    if (name === "UnmapNotify") this.since.unmapped.add(wid);
    if (name?.startsWith("Focus"))
      this.focus = { grabbed: GRAB_MODES.includes(mode), focusMoves: this.focus.focusMoves + 1 };
    if (name === "ConfigureNotify" && this.since.trails.length < MAX_TRAILS) {
      const { x = 0, y = 0, width = 0, height = 0, borderWidth = 0 } = at;
      this.since.trails.push({ id: wid1, box: { x, y, w: width + 2 * borderWidth, h: height + 2 * borderWidth } });
    }
  }

  /** A window is watched before its title is read, so that no change of title is missed. */
  private async describe(window: number): Promise<AppWindow | undefined> {
    const id = await this.windows.owner(window);
    if (id === undefined) return undefined;
    const { PropertyChange, FocusChange } = x11.eventMask;
    if (id !== this.x.root) this.x.client.ChangeWindowAttributes(id, { eventMask: PropertyChange | FocusChange });
    this.watched.add(id);
    return this.windows.describe(id);
  }

  private async isComposited(): Promise<boolean> {
    const selection = await this.x.atom(`_NET_WM_CM_S${this.x.client.screenNum}`);
    return (await this.x.request("GetSelectionOwner", selection)) !== 0;
  }

  private async layer(id: number, composited: boolean): Promise<Layer | undefined> {
    const { x } = this;
    const attributes = await x.request("GetWindowAttributes", id);
    if (attributes.mapState !== VIEWABLE || attributes.klass === INPUT_ONLY) return undefined;
    const [{ xPos, yPos, width, height, borderWidth, depth }, app, { boundingShaped }] = await Promise.all([
      x.request("GetGeometry", id),
      this.describe(id),
      x.ask<{ boundingShaped: boolean }>((reply) => this.shape.QueryExtents(id, reply)),
    ]);
    const box = { x: xPos, y: yPos, w: width + 2 * borderWidth, h: height + 2 * borderWidth };
    const framed = app !== undefined && (await this.isInside(app.id, id));
    const popup = attributes.overrideRedirect && !(framed && app.id !== id);
    const types = numbersOf(await x.property(framed ? app.id : id, "_NET_WM_WINDOW_TYPE"));
    const is = async (type: string) => types.includes(await x.atom(`_NET_WM_WINDOW_TYPE_${type}`));
    let kind: Layer["kind"] = popup ? (app && !framed ? "popup" : "stray") : "window";
    if (await is("NOTIFICATION")) kind = "notification";
    if (await is("DOCK")) kind = "panel";
    let opaque = boundingShaped ? [] : [box];
    if (composited && (await this.isFaded([id, framed ? app.id : id]))) opaque = [];
    else if (composited && depth === 32) opaque = framed ? await this.opaqueRegion(app.id) : [];
    // With no class and no application inside, it may be a window manager's frame around anything.
    const nameless = app?.id === id && !app.class && !app.instance;
    return { id, box, opaque, kind, app: nameless ? undefined : app };
  }

  private async isInside(window: number, top: number): Promise<boolean> {
    if (window === top || window === 0) return window === top;
    return this.isInside((await this.x.request("QueryTree", window)).parent, top);
  }

  private async isFaded(ids: number[]): Promise<boolean> {
    const opacities = await Promise.all(ids.map((id) => this.x.property(id, "_NET_WM_WINDOW_OPACITY")));
    return opacities.flatMap(numbersOf).some((opacity) => opacity !== 0xffffffff);
  }

  /** A window with an alpha channel is opaque only in its declared region. One without is opaque all over. */
  private async opaqueRegion(window: number): Promise<Box[]> {
    const { x } = this;
    const [{ width, height, depth }, region, { destX, destY }] = await Promise.all([
      x.request("GetGeometry", window),
      x.property(window, "_NET_WM_OPAQUE_REGION"),
      x.request("TranslateCoordinates", window, x.root, 0, 0),
    ]);
    const numbers = depth === 32 ? numbersOf(region) : [0, 0, width, height];
    return Array.from({ length: numbers.length >> 2 }, (_, index) => {
      const [left, top, w, h] = numbers.slice(4 * index);
      return { x: destX + left, y: destY + top, w: Math.min(w, width - left), h: Math.min(h, height - top) };
    });
  }
}
