// MCP on standard input and output. The SDK's own transport ends on a huge message, and leaves a malformed one unanswered.
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ErrorCode, type JSONRPCMessage, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";

/** Several times the largest valid request, so that one over the limits is still read, and told which it broke. */
const MAX_MESSAGE = 128 * 1024 * 1024;

/** From its construction on, anything else that is written to standard output goes to standard error. */
export class StdioTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  private readonly write = process.stdout.write.bind(process.stdout);
  /** Undefined while the rest of an overlong line is being skipped. */
  private line: string | undefined = "";

  constructor() {
    process.stdout.write = process.stderr.write.bind(process.stderr);
  }

  async start(): Promise<void> {
    process.stdout.on("error", () => this.close());
    process.stdin.setEncoding("utf8");
    process.stdin.on("error", () => this.close()).on("end", () => this.close());
    process.stdin.on("data", (chunk: string) => {
      for (const [index, piece] of chunk.split("\n").entries()) {
        if (index > 0) this.endLine();
        if (this.line !== undefined) this.line = this.line.length > MAX_MESSAGE ? undefined : this.line + piece;
      }
    });
  }

  send(message: object): Promise<void> {
    return new Promise((resolve) => this.write(`${JSON.stringify(message)}\n`, () => resolve()));
  }

  async close(): Promise<void> {
    process.stdin.destroy();
    this.onclose?.();
  }

  private refuse(code: ErrorCode, message: string, id?: unknown): void {
    void this.send({
      jsonrpc: "2.0",
      id: ["string", "number"].includes(typeof id) ? id : null,
      error: { code, message },
    });
  }

  private endLine(): void {
    const line = this.line?.trim();
    this.line = "";
    if (line === undefined) this.refuse(ErrorCode.InvalidRequest, "The message is over 128 MB long.");
    if (!line) return;
    let json: { id?: unknown } | null;
    try {
      json = JSON.parse(line);
    } catch {
      // The parser's own message quotes the line, which may hold a value.
      this.refuse(ErrorCode.ParseError, "The message is not JSON.");
      return;
    }
    const { data } = JSONRPCMessageSchema.safeParse(json);
    if (data) this.onmessage?.(data);
    else this.refuse(ErrorCode.InvalidRequest, "The message is not JSON-RPC 2.0.", json?.id);
  }
}
