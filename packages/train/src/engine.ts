// Starts the PyTorch engine and talks to it. engine/wire.py is the other end.

import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { Tensor } from "@gui-agent/model";
import { z } from "zod";
import type { Json } from "./preset.js";
import { ENGINE_DIR, enginePython, engineVariables } from "./python.js";
import { TENSOR_SIZES } from "./sizes.js";

export type Engine = {
  /**
   * Calls may overlap, and are answered in order. The tensors are copied, so their arrays can be reused at once.
   * The engine reads two calls ahead and later ones wait in memory: await the oldest reply before making more.
   */
  call(header: Json, tensors?: Record<string, Tensor>): Promise<Json>;
  /** Node writes to the pipe only while it is idle, so wait for this before a long computation. */
  sent(): Promise<void>;
  /** Lets the calls already made finish, and waits for the process to end. */
  close(): Promise<void>;
};

const STDERR_KEPT = 2000;

const answerSchema = z.union([z.object({ reply: z.record(z.string(), z.unknown()) }), z.object({ error: z.string() })]);

function dtypeOf(data: Tensor["data"]): string {
  if (data instanceof Float32Array) return "float32";
  if (data instanceof Int32Array) return "int32";
  if (data instanceof Int8Array) return "int8";
  if (data instanceof Uint8Array) return "uint8";
  throw new Error("A tensor's data must be a Float32Array, Int32Array, Int8Array or Uint8Array.");
}

/** Undefined for the part of a line that a dying engine left, whose caller hears of the death instead. */
function decodeAnswer(line: string): z.infer<typeof answerSchema> | undefined {
  try {
    return (
      answerSchema.safeParse(JSON.parse(line)).data ?? { error: "The training engine's reply is not a JSON object." }
    );
  } catch {
    return undefined;
  }
}

function encodeRequest(header: Json, tensors: Record<string, Tensor>): Buffer {
  const layout = Object.entries(tensors).map(([name, { dims, data }]) => {
    // One wrong length would shift every later byte on the pipe.
    if (dims.some((dim) => !Number.isInteger(dim) || dim < 0) || dims.reduce((a, b) => a * b, 1) !== data.length) {
      throw new Error(`Tensor ${name} has ${data.length} values, which do not fill dims [${dims}].`);
    }
    return { name, dims, dtype: dtypeOf(data) };
  });
  const json = Buffer.from(JSON.stringify({ header, tensors: layout }));
  const size = Buffer.alloc(4);
  size.writeUInt32LE(json.length);
  const values = Object.values(tensors).map(({ data }) => Buffer.from(data.buffer, data.byteOffset, data.byteLength));
  return Buffer.concat([size, json, ...values]);
}

/** `program` is a Python file that calls `wire.serve`; the engine's own `main.py` by default. */
export async function startEngine(options: { threads: number; program?: string }): Promise<Engine> {
  const child = spawn(await enginePython(), ["-u", options.program ?? join(ENGINE_DIR, "main.py")], {
    env: { ...engineVariables(options.threads), GUI_AGENT_TENSOR_SIZES: JSON.stringify(TENSOR_SIZES) },
    stdio: ["pipe", 2, "pipe", "pipe"],
  });
  const [requests, , stderr, replies] = child.stdio as unknown as [Writable, null, Readable, Readable];
  const waiting: { resolve(reply: Json): void; reject(error: Error): void }[] = [];
  let sent = Promise.resolve();
  let lastWords = "";
  let refusal: Error | undefined;

  stderr.setEncoding("utf8").on("data", (text: string) => {
    process.stderr.write(text);
    lastWords = (lastWords + text).slice(-STDERR_KEPT);
  });
  createInterface({ input: replies }).on("line", (line) => {
    const answer = decodeAnswer(line);
    if (!answer) return;
    const caller = waiting.shift();
    if ("reply" in answer) caller?.resolve(answer.reply);
    else caller?.reject(new Error(answer.error.trim()));
  });
  // A broken pipe only means that the process died, which "close" reports with the cause.
  requests.on("error", () => {});
  child.on("error", (error) => {
    lastWords = error.message;
  });
  const ended = new Promise<void>((resolve) => {
    child.on("close", (code, signal) => {
      const hint = signal === "SIGKILL" ? " It may have run out of memory." : "";
      refusal = new Error(
        `The training engine stopped (${signal ?? `exit code ${code}`}).${hint}\n${lastWords}`.trim(),
      );
      for (const caller of waiting.splice(0)) caller.reject(refusal);
      resolve();
    });
  });

  return {
    call(header, tensors = {}) {
      const reply = new Promise<Json>((resolve, reject) => {
        if (refusal) throw refusal;
        const bytes = encodeRequest(header, tensors);
        sent = new Promise((written) => requests.write(bytes, () => written()));
        waiting.push({ resolve, reject });
      });
      // A caller with several calls in flight awaits them one by one; the others must not crash Node meanwhile.
      reply.catch(() => {});
      return reply;
    },
    sent: () => sent,
    close() {
      refusal ??= new Error("The training engine is closed.");
      requests.end();
      return ended;
    },
  };
}
