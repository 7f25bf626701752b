// Which application an X window belongs to, with or without a window manager.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { AppWindow } from "../screen.js";
import { type Connection, isRefusal } from "./connection.js";
import { type Extensions, type XEvent, x11 } from "./protocol.js";

const POINTER_ROOT = 1;
const VIEWABLE = 2;
/** Window managers wrap an application's window in one to three of their own. */
const FRAME_DEPTH = 3;
const KERNEL_NAME_LENGTH = 15;
const PING_WITHIN_MS = 2000;

async function processName(pid: number): Promise<string> {
  const read = (file: string) => readFile(`/proc/${pid}/${file}`, "utf8").catch(() => "");
  const name = (await read("comm")).trim();
  if (name.length < KERNEL_NAME_LENGTH) return name;
  const parts = (await read("cmdline")).split(/[\0 ]/).map((part) => basename(part));
  return parts.find((part) => part.startsWith(name)) ?? name;
}

/** A window can close between any two requests. */
const unlessClosed = <T>(lookup: Promise<T>): Promise<T | undefined> =>
  lookup.catch((error) => {
    if (!isRefusal(error)) throw error;
    return undefined;
  });

export class Windows {
  private pings = 0;

  constructor(
    private readonly x: Connection,
    private readonly res: Extensions["res"],
  ) {}

  /** The very window that keys go to, or 0. Without a window manager, that is often the one under the pointer. */
  async focus(): Promise<number> {
    const { x } = this;
    const { focus } = await x.ask<{ focus: number }>((reply) => x.client.GetInputFocus(reply));
    if (focus !== POINTER_ROOT && focus !== x.root) return focus;
    return (await x.ask<{ child: number }>((reply) => x.client.QueryPointer(x.root, reply))).child;
  }

  async under(at: { x: number; y: number }): Promise<number> {
    const { x } = this;
    const found = await x.ask<{ child: number }>((reply) =>
      x.client.TranslateCoordinates(x.root, x.root, at.x, at.y, reply),
    );
    return found.child;
  }

  /** The application's top-level window that `window` is part of, frames or pops up from. */
  async owner(window: number): Promise<number | undefined> {
    return window === 0 ? undefined : unlessClosed(this.findOwner(window));
  }

  async describe(window: number): Promise<AppWindow | undefined> {
    const id = await this.owner(window);
    return id === undefined ? undefined : unlessClosed(this.identify(id));
  }

  /** Waits until the application has read every event sent so far. False if it has no way to say so, or is hung. */
  async caughtUp(window: number): Promise<boolean> {
    const { x } = this;
    const [protocols, ping] = [await x.atom("WM_PROTOCOLS"), await x.atom("_NET_WM_PING")];
    const known = await unlessClosed(x.property(window, "WM_PROTOCOLS"));
    if (!known || !new Uint32Array(Uint8Array.from(known).buffer, 0, known.length >> 2).includes(ping)) return false;
    const serial = ++this.pings;
    x.client.ChangeWindowAttributes(x.root, { eventMask: x11.eventMask.SubstructureNotify });
    x.client.SendClientMessage(window, window, protocols, 32, [ping, serial, window, 0, 0], 0);
    return new Promise((resolve) => {
      const finish = (answered: boolean) => {
        clearTimeout(timer);
        x.client.off("event", listen);
        resolve(answered);
      };
      const listen = ({ name, data }: XEvent) => {
        if (name === "ClientMessage" && data?.[0] === ping && data[1] === serial) finish(true);
      };
      const timer = setTimeout(finish, PING_WITHIN_MS, false);
      x.client.on("event", listen);
    });
  }

  private tree(window: number): Promise<{ parent: number; children: number[] }> {
    return this.x.ask((reply) => this.x.client.QueryTree(window, reply));
  }

  private attributes(window: number): Promise<{ mapState: number; overrideRedirect: number }> {
    return this.x.ask((reply) => this.x.client.GetWindowAttributes(window, reply));
  }

  /** The window that a window manager has marked as an application's, at or inside `window`. */
  private async managed(window: number, depth = FRAME_DEPTH): Promise<number | undefined> {
    if (await this.x.property(window, "WM_STATE")) return window;
    if (depth === 0) return undefined;
    const { children } = await this.tree(window);
    const found = await Promise.all(children.map((child) => unlessClosed(this.managed(child, depth - 1))));
    return found.findLast((id) => id !== undefined);
  }

  private async findOwner(window: number): Promise<number | undefined> {
    let top = window;
    for (;;) {
      if (await this.x.property(top, "WM_STATE")) return top;
      const { parent } = await this.tree(top);
      if (parent === this.x.root || parent === 0) break;
      top = parent;
    }
    const managed = await this.managed(top);
    if (managed !== undefined) return managed;
    if (!(await this.attributes(top)).overrideRedirect) return top;
    return (await this.openerOf(top)) ?? ((await this.x.property(top, "WM_CLASS")) ? top : undefined);
  }

  /** The front window of the same X client. A popup's own hints are often missing, and may name anyone. */
  private async openerOf(popup: number): Promise<number | undefined> {
    const client = (id: number) => id & ~this.x.setup.resource_mask;
    const shown = async (top: number) => {
      const { mapState, overrideRedirect } = await this.attributes(top);
      if (mapState !== VIEWABLE) return undefined;
      return (await this.managed(top)) ?? (overrideRedirect ? undefined : top);
    };
    const { children } = await this.tree(this.x.root);
    const windows = await Promise.all(children.map((top) => unlessClosed(shown(top))));
    return windows.findLast((id) => id !== undefined && client(id) === client(popup));
  }

  private async identify(id: number): Promise<AppWindow | undefined> {
    const { x, res } = this;
    const [names, title, oldTitle, clients] = await Promise.all([
      x.property(id, "WM_CLASS"),
      x.property(id, "_NET_WM_NAME"),
      x.property(id, "WM_NAME"),
      // The server knows who is at the other end of a socket, whereas _NET_WM_PID is whatever a window claims.
      x.ask<{ value: number[] }[]>((reply) =>
        res.QueryClientIds([{ client: id, mask: res.ClientIdMask.LocalClientPID }], reply),
      ),
    ]);
    const [instance = "", className = ""] = names?.toString("latin1").split("\0") ?? [];
    const pid = clients[0]?.value[0];
    const process = pid ? await processName(pid) : "";
    if (!className && !instance && !process) return undefined;
    return { id, class: className, instance, process, title: title?.toString() ?? oldTitle?.toString("latin1") ?? "" };
  }
}
