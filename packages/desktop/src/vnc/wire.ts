// The socket to a VNC server: exact reads, the switch to TLS, and one error for however it ends.
import { BlockList, connect, isIP, isIPv6, type Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import { DisplayError } from "../screen.js";
import type { VncServer } from "./options.js";

const SILENCE_MS = 10_000;
const CHUNK_BYTES = 2 ** 16;
const MAX_TEXT_BYTES = 4096;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** `address` is an IP address. A name is never this machine, whatever it says. */
export const isLoopback = (address: string): boolean =>
  isIP(address) !== 0 && LOOPBACK.check(address, isIPv6(address) ? "ipv6" : "ipv4");

export class Wire {
  private socket: Socket;
  private readonly ender = new AbortController();
  /** Its reason is the `DisplayError` that every later call gets. */
  readonly ended = this.ender.signal;
  private stage: "connecting" | "securing" | "open" = "connecting";
  private expected = 0;
  private wake = () => {};

  constructor(private readonly server: VncServer) {
    this.socket = this.watch(connect({ host: server.host, port: server.port, noDelay: true }), "connect");
  }

  private watch(socket: Socket, ready: "connect" | "secureConnect"): Socket {
    return socket
      .once(ready, () => {
        this.stage = "open";
        this.wake();
      })
      .on("readable", () => this.wake())
      .on("error", (error) => this.fail(this.explain(error)))
      .on("end", () => this.fail(this.explain()))
      .on("close", () => this.fail(this.explain()))
      .setTimeout(SILENCE_MS)
      .on("timeout", () => {
        if (this.expected > 0) this.fail(`was silent for ${SILENCE_MS / 1000} s; check it and the network`);
      });
  }

  private explain(error?: NodeJS.ErrnoException): string {
    const code = error?.code ?? "closed";
    if (this.stage === "connecting") return `cannot be reached (${code}); check that it runs, and its address`;
    if (this.stage === "open") return "dropped the connection; look at the screen before you call again";
    return `could not be verified (${code}); give --vnc-ca its certificate, which must name ${this.server.host}`;
  }

  /** Ends the connection. `problem` completes "The VNC server at HOST:PORT ...". The first one stands. */
  fail(problem: string): DisplayError {
    this.ender.abort(new DisplayError(`The VNC server at ${this.server.address} ${problem}.`));
    this.socket.destroy();
    this.wake();
    return this.ended.reason;
  }

  /** For what no server that follows the protocol sends. */
  broken(what: string): DisplayError {
    return this.fail(`sent ${what}; check that this is a VNC server's port, or try another server`);
  }

  /** A server is rightly silent while nothing is drawn, so silence is a fault only during `work`. */
  async expecting<T>(work: Promise<T>): Promise<T> {
    this.expected++;
    return work.finally(() => this.expected--);
  }

  private async until<T>(ready: () => T | null | false): Promise<T> {
    for (;;) {
      this.ended.throwIfAborted();
      const result = ready();
      if (result) return result;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  /** The address that the host's name resolved to. */
  async peer(): Promise<string> {
    await this.until(() => this.stage === "open");
    return this.socket.remoteAddress ?? "";
  }

  /** The certificate must chain to `ca`, or else to one of Node's roots, and name the host. */
  async startTls(): Promise<void> {
    const { host, ca } = this.server;
    const servername = isIP(host) ? undefined : host;
    this.stage = "securing";
    const socket = this.socket.setTimeout(0).removeAllListeners("readable");
    this.socket = this.watch(connectTls({ socket, host, servername, ca, rejectUnauthorized: true }), "secureConnect");
    await this.until(() => this.stage === "open");
  }

  /** Memory is taken as the bytes arrive, never on the server's word. */
  async read(length: number): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for (let left = length; left > 0; left -= chunks[chunks.length - 1].length) {
      const { socket } = this;
      // A read of nothing asks the socket for more, and lets it report its end.
      chunks.push(await this.until<Buffer>(() => socket.read(Math.min(left, socket.readableLength))));
    }
    return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
  }

  async skip(length: number): Promise<void> {
    for (let left = length; left > 0; left -= CHUNK_BYTES) await this.read(Math.min(left, CHUNK_BYTES));
  }

  /** An unsigned number of that many bytes. */
  async number(bytes: 1 | 2 | 4): Promise<number> {
    return (await this.read(bytes)).readUIntBE(0, bytes);
  }

  /** A length and a string, cut down to what is safe to print. */
  async text(): Promise<string> {
    const length = await this.number(4);
    if (length > MAX_TEXT_BYTES) throw this.broken(`a name or reason of ${length} bytes`);
    return (await this.read(length)).toString().replace(/\p{C}/gu, "").slice(0, 120);
  }

  write(...messages: Uint8Array[]): void {
    this.ended.throwIfAborted();
    this.socket.write(Buffer.concat(messages));
  }
}
