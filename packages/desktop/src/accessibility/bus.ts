// A connection to a D-Bus bus on this machine, whose calls are promises that never hang.
import type { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import type { Socket } from "node:net";

export type Address = { destination: string; path: string };
export type Signal = { sender: string; path: string; member: string; body: unknown[] };

export type Bus = {
  /** `method` is whole, as in "org.a11y.Bus.GetAddress". */
  call<T>(to: Address, method: string, signature?: string, ...body: unknown[]): Promise<T>;
  property<T>(of: Address, name: string): Promise<T>;
  listen(rule: string, listener: (signal: Signal) => void): Promise<void>;
  close(): void;
};

type BusClient = {
  connection: EventEmitter & { stream: Socket };
  cookies: Record<number, unknown>;
  invoke(message: object, reply: (error: { name?: string } | null, value: unknown) => void): void;
};

export const DAEMON = { destination: "org.freedesktop.DBus", path: "/org/freedesktop/DBus" };
const ANSWER_WITHIN_MS = 5000;
const SIGNAL = 4;

/** The library would follow an address to another machine, or run a program that it names. */
function socketOf(address: string): string {
  const [, kind, name] = /(?:^|;)unix:(?:[^;]*,)?(path|abstract)=([^,;]+)/.exec(address) ?? [];
  if (!name) throw new Error(`${JSON.stringify(address)} is not the address of a local D-Bus bus`);
  return (kind === "abstract" ? "\0" : "") + decodeURIComponent(name);
}

function split(name: string): [string, string] {
  const dot = name.lastIndexOf(".");
  return [name.slice(0, dot), name.slice(dot + 1)];
}

export function openBus(address: string): Bus {
  const library = createRequire(import.meta.url)("@homebridge/dbus-native");
  const client: BusClient = library.createClient({ socket: socketOf(address), authMethods: ["EXTERNAL"] });
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  const fail = (error: Error) => {
    failure ??= error;
    for (const reject of waiting) reject(failure);
  };
  client.connection.on("error", fail).stream.on("close", () => fail(new Error("the bus has gone")));

  async function call<T>(to: Address, method: string, signature?: string, ...body: unknown[]): Promise<T> {
    if (failure) throw failure;
    const [name, member] = split(method);
    const message = { ...to, interface: name, member, serial: 0, ...(signature && { signature, body }) };
    let stop = (_: Error): void => {};
    const timer = setTimeout(() => stop(new Error(`${to.destination} does not answer`)), ANSWER_WITHIN_MS);
    try {
      return await new Promise<T>((resolve, reject) => {
        stop = reject;
        waiting.add(stop);
        client.invoke(message, (error, value) => (error ? reject(new Error(error.name)) : resolve(value as T)));
      });
    } finally {
      clearTimeout(timer);
      waiting.delete(stop);
      delete client.cookies[message.serial];
    }
  }

  return {
    call,
    async property<T>(of: Address, name: string) {
      return (await call<[unknown, [T]]>(of, "org.freedesktop.DBus.Properties.Get", "ss", ...split(name)))[1][0];
    },
    async listen(rule, listener) {
      client.connection.on("message", (message) => message.type === SIGNAL && message.body && listener(message));
      await call(DAEMON, "org.freedesktop.DBus.AddMatch", "s", rule);
    },
    close: () => void client.connection.stream.destroy(),
  };
}
