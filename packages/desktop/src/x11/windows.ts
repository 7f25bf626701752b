// Which application an X window belongs to, with or without a window manager.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Box } from "@gui-agent/actions";
import type { AppWindow } from "../screen.js";
import { type Connection, unlessClosed } from "./connection.js";
import type { Extensions } from "./protocol.js";

const POINTER_ROOT = 1;
const VIEWABLE = 2;
/** Window managers wrap an application's window in one to three of their own. */
const FRAME_DEPTH = 3;
const KERNEL_NAME_LENGTH = 15;

/** The kernel answers at once, so a turn through the thread pool would take longer than the reading. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

export function processName(pid: number): string {
  const name = readProc(pid, "comm").trim();
  if (name.length < KERNEL_NAME_LENGTH) return name;
  const parts = readProc(pid, "cmdline")
    .split(/[\0 ]/)
    .map((part) => basename(part));
  return parts.find((part) => part.startsWith(name)) ?? name;
}

export class Windows {
  constructor(
    private readonly x: Connection,
    private readonly res: Extensions["res"],
  ) {}

  /** The innermost window that keys go to, or 0. Without a window manager, that is often the one under the pointer. */
  async focus(): Promise<number> {
    const { x } = this;
    const { focus } = await x.request("GetInputFocus");
    if (focus !== POINTER_ROOT && focus !== x.root) return focus;
    return (await x.request("QueryPointer", x.root)).child;
  }

  async under(at: { x: number; y: number }): Promise<number> {
    const { x } = this;
    return (await x.request("TranslateCoordinates", x.root, x.root, at.x, at.y)).child;
  }

  /** The application's top-level window for `window`, which may be its child, its frame or its popup. */
  async owner(window: number): Promise<number | undefined> {
    return window === 0 ? undefined : unlessClosed(this.findOwner(window));
  }

  async describe(window: number): Promise<AppWindow | undefined> {
    const id = await this.owner(window);
    return id === undefined ? undefined : unlessClosed(this.identify(id));
  }

  /** The applications' windows that are shown, topmost first. */
  async list(): Promise<(AppWindow & { box: Box })[]> {
    const placed = async (id: number) => {
      const { x } = this;
      const [app, { width, height }, { destX, destY }] = await Promise.all([
        this.identify(id),
        x.request("GetGeometry", id),
        x.request("TranslateCoordinates", id, x.root, 0, 0),
      ]);
      return app && { ...app, box: { x: destX, y: destY, w: width, h: height } };
    };
    const found = await Promise.all((await this.shown()).map((id) => unlessClosed(placed(id))));
    return found.filter((window) => window !== undefined).reverse();
  }

  /** The window that a window manager has marked as an application's, at or inside `window`. */
  private async managed(window: number, depth = FRAME_DEPTH): Promise<number | undefined> {
    const [state, { children }] = await Promise.all([
      this.x.property(window, "WM_STATE"),
      this.x.request("QueryTree", window),
    ]);
    if (state) return window;
    if (depth === 0) return undefined;
    const found = await Promise.all(children.map((child) => unlessClosed(this.managed(child, depth - 1))));
    return found.findLast((id) => id !== undefined);
  }

  private async findOwner(window: number): Promise<number | undefined> {
    let top = window;
    for (;;) {
      const [state, { parent }] = await Promise.all([
        this.x.property(top, "WM_STATE"),
        this.x.request("QueryTree", top),
      ]);
      if (state) return top;
      if (parent === this.x.root || parent === 0) break;
      top = parent;
    }
    // A window manager parks the focus on a window of its own when no application has it.
    const [parking, managed] = await Promise.all([this.x.property(top, "_NET_SUPPORTING_WM_CHECK"), this.managed(top)]);
    if (parking) return undefined;
    if (managed !== undefined) return managed;
    if (!(await this.x.request("GetWindowAttributes", top)).overrideRedirect) return top;
    return (await this.openerOf(top)) ?? ((await this.x.property(top, "WM_CLASS")) ? top : undefined);
  }

  /** From the bottom up, without popups. */
  private async shown(): Promise<number[]> {
    const inside = async (top: number) => {
      const { mapState, overrideRedirect } = await this.x.request("GetWindowAttributes", top);
      if (mapState !== VIEWABLE) return undefined;
      return (await this.managed(top)) ?? (overrideRedirect ? undefined : top);
    };
    const { children } = await this.x.request("QueryTree", this.x.root);
    const windows = await Promise.all(children.map((top) => unlessClosed(inside(top))));
    return windows.filter((id) => id !== undefined);
  }

  /** The front window of the same X client. A popup's own hints are often missing, and may name anyone. */
  private async openerOf(popup: number): Promise<number | undefined> {
    const client = (id: number) => id & ~this.x.setup.resource_mask;
    return (await this.shown()).findLast((id) => client(id) === client(popup));
  }

  private async identify(id: number): Promise<AppWindow | undefined> {
    const { x, res } = this;
    const [names, title, oldTitle, clients] = await Promise.all([
      x.property(id, "WM_CLASS"),
      x.property(id, "_NET_WM_NAME"),
      x.property(id, "WM_NAME"),
      // The server takes the process id from the socket, whereas a window can put anything in _NET_WM_PID.
      x.ask<{ value: number[] }[]>((reply) =>
        res.QueryClientIds([{ client: id, mask: res.ClientIdMask.LocalClientPID }], reply),
      ),
    ]);
    const [instance = "", className = ""] = names?.toString("latin1").split("\0") ?? [];
    const pid = clients[0]?.value[0];
    const process = pid ? processName(pid) : "";
    if (!className && !instance && !process) return undefined;
    return { id, class: className, instance, process, title: title?.toString() ?? oldTitle?.toString("latin1") ?? "" };
  }
}
