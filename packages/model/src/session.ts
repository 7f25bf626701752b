// One ONNX network, ready to run.
import { availableParallelism } from "node:os";
import { runtime } from "./runtime.js";

export type Output = { dims: number[]; data: Float32Array };

export type Tensor = { dims: number[]; data: Float32Array | Uint8Array | Int8Array | Int32Array };

export type Session = {
  outputs: readonly string[];
  /** Only the outputs that are `wanted` are copied out of the runtime. */
  run(inputs: Record<string, Tensor>, wanted?: readonly string[]): Promise<Record<string, Output>>;
  close(): Promise<void>;
};

/** nano has too little work for more. */
export const FEW_THREADS = Math.min(4, availableParallelism());

/** Threads that spin while they wait would starve the very application that is being driven, and gain nothing beside it. */
export const sessionOptions = (threads: number, settings: Record<string, string> = {}) =>
  ({
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    logSeverityLevel: 3,
    // Inputs have ever new shapes. With these, each network would keep a plan for every shape, and the most memory that it has needed.
    enableMemPattern: false,
    enableCpuMemArena: false,
    extra: { session: { intra_op: { allow_spinning: "0" }, ...settings } },
  }) as const;

/** `model` is the network itself, or the path of one whose weights lie in a file beside it. */
export async function openSession(
  model: Uint8Array | string,
  threads: number,
  provider: "cpu" | "cuda" = "cpu",
  settings?: Record<string, string>,
): Promise<Session> {
  const options = { ...sessionOptions(threads, settings), executionProviders: [provider] };
  const session = await runtime.InferenceSession.create(model as Uint8Array, options);
  return {
    outputs: session.outputNames,
    async run(inputs, wanted = session.outputNames) {
      const feeds = session.inputNames.map((name) => [
        name,
        new runtime.Tensor(inputs[name].data as Float32Array, inputs[name].dims),
      ]);
      return (await session.run(Object.fromEntries(feeds), wanted)) as unknown as Record<string, Output>;
    },
    close: () => session.release(),
  };
}
