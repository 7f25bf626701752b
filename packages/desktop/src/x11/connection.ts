// A connection to an X server whose requests are promises, and all reject once the server is gone.
import { existsSync } from "node:fs";
import { DisplayError } from "../screen.js";
import { type Callback, type Client, type Extensions, type Requests, type Setup, x11 } from "./protocol.js";

/** A stopped server keeps its socket open, and would otherwise hang its caller for ever. */
const ANSWER_WITHIN_MS = 10_000;

export type Cookie = { name: string; data: string };

export const socketOf = (number: number | string): string => `/tmp/.X11-unix/X${number}`;

function checkName(name: string): void {
  let address: { host: string; displayNum: string };
  try {
    address = x11.parseDisplay(name);
  } catch {
    throw new DisplayError(`${JSON.stringify(name)} is not an X display; set DISPLAY to a name such as :0.`);
  }
  // Without its socket the library would go on to try a TCP port, where something else may be listening.
  if (!address.host && !existsSync(socketOf(address.displayNum))) {
    throw new DisplayError(`There is no X display ${name}; start one, or set DISPLAY to one that is running.`);
  }
}

export class Connection {
  client!: Client;
  setup!: Setup;
  root = 0;
  private failure: DisplayError | undefined;
  private readonly waiting = new Set<(error: Error) => void>();

  private constructor(readonly name: string) {}

  static async open(name: string | undefined, cookie?: Cookie): Promise<Connection> {
    if (!name) {
      throw new DisplayError(
        'DISPLAY is not set; set it to a running X display, such as :0. "gui-agent doctor" lists the other screens.',
      );
    }
    checkName(name);
    const connection = new Connection(name);
    try {
      await connection.connect(cookie);
    } catch (error) {
      throw connection.end(
        `Cannot open the X display ${name} (${(error as Error).message}); check DISPLAY and XAUTHORITY.`,
      );
    }
    return connection;
  }

  /** Opens a connection for what `build` makes of it, and ends it if that fails. */
  static async openFor<T>(name: string | undefined, build: (x: Connection) => Promise<T>): Promise<T> {
    const x = await Connection.open(name);
    return build(x).catch((error) => {
      x.end(`The display ${x.name} did not open.`);
      throw error;
    });
  }

  private async connect(auth?: Cookie): Promise<void> {
    this.setup = await this.ask<Setup>((reply) => {
      // Each write wakes the server, which may then take the core, so the requests of one turn go together.
      this.client = x11.createClient({ display: this.name, auth, bufferRequests: { flushOnReply: false } }, reply);
      this.client.on("error", (error: Error) => {
        if (!this.setup) reply(error, this.setup);
        // An X error with no waiting request is about a window that has just closed, and is harmless.
        else if (!isRefusal(error)) this.lose();
      });
    });
    this.client.on("end", () => this.lose());
    this.client.stream?.on("close", () => this.lose());
    // The library shares one cache of atoms among all connections, though each server numbers its own.
    this.client.atoms = {};
    if (!this.screen) throw new Error("it has no such screen");
    this.root = this.screen.root;
  }

  get screen(): Setup["screen"][number] {
    return this.setup.screen[Number(this.client.screenNum)];
  }

  private lose(): void {
    this.end(`The X display ${this.name} has gone; start it again.`);
  }

  /** Disconnects. Every request, waiting or later, rejects with the first reason that was given. */
  end(reason: string): DisplayError {
    this.failure ??= new DisplayError(reason);
    for (const reject of this.waiting) reject(this.failure);
    this.client?.stream?.destroy();
    return this.failure;
  }

  /** Call before a request that has no reply. */
  check(): void {
    if (this.failure) throw this.failure;
  }

  async ask<T>(request: (reply: Callback<T>) => void): Promise<T> {
    this.check();
    let stop = (_: Error): void => {};
    // Timers run before sockets are read: after a pause of this process, the answer gets one more turn to arrive.
    const timer = setTimeout(() => {
      setImmediate(() => this.waiting.has(stop) && this.end(`The X display ${this.name} does not answer; restart it.`));
    }, ANSWER_WITHIN_MS);
    try {
      return await new Promise<T>((resolve, reject) => {
        stop = reject;
        this.waiting.add(stop);
        request((error, value) => {
          if (error) reject(error);
          else resolve(value);
          return true;
        });
      });
    } finally {
      clearTimeout(timer);
      this.waiting.delete(stop);
    }
  }

  request<Name extends keyof Requests>(name: Name, ...args: Parameters<Requests[Name]>) {
    return this.ask<ReturnType<Requests[Name]>>((reply) =>
      Reflect.get(this.client, name).call(this.client, ...args, reply),
    );
  }

  /** Sends a request that the library does not know. A reply comes without its first 8 bytes. */
  async raw(request: Buffer, answer: "reply" | "none"): Promise<Buffer> {
    const { client } = this;
    const done = this.ask<Buffer>((reply) => {
      client.replies[++client.seq_num] = [answer === "reply" ? (body) => body : null, reply];
      client.pack_stream.put(request);
      client.pack_stream.submit(answer === "reply");
    });
    // A request with no reply is known to have worked only when a later one is answered.
    return (await Promise.all([done, this.sync()]))[0];
  }

  /** Resolves once the server has carried out every request so far. */
  async sync(): Promise<void> {
    await this.request("GetInputFocus");
  }

  async extension<Name extends keyof Extensions>(name: Name): Promise<Extensions[Name]> {
    try {
      return await this.ask<Extensions[Name]>((reply) => this.client.require(name, reply));
    } catch {
      this.check();
      throw new DisplayError(`The X display ${this.name} lacks the ${name} extension; use Xorg or Xvfb with it on.`);
    }
  }

  async atom(name: string): Promise<number> {
    return this.client.atoms[name] ?? this.request("InternAtom", false, name);
  }

  /** The first 4 KB of a window's property, if it has it. */
  async property(window: number, name: string): Promise<Buffer | undefined> {
    const atom = await this.atom(name);
    const { type, data } = await this.request("GetProperty", 0, window, atom, 0, 0, 1024);
    return type === 0 ? undefined : data;
  }
}

/** A property's value as 32-bit numbers. */
export const numbersOf = (data?: Buffer): number[] =>
  data ? [...new Uint32Array(Uint8Array.from(data).buffer, 0, data.length >> 2)] : [];

/** Whether the server refused one request, as it does when a window has closed in the meantime. */
export const isRefusal = (error: unknown): boolean => error instanceof Error && "majorOpcode" in error;

/** A window can close between any two requests. */
export const unlessClosed = <T>(lookup: Promise<T>): Promise<T | undefined> =>
  lookup.catch((error) => {
    if (!isRefusal(error)) throw error;
    return undefined;
  });
