// Keeps the stopwatch in a process of its own, so that its time and memory leave out the expert's.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { openX11Screen } from "@gui-agent/desktop";
import type { Policy } from "@gui-agent/model";
import type { CommandLine } from "../evaluation/client.js";
import { Stopwatch } from "./stopwatch.js";

type Method = keyof Stopwatch;
type WorkerReply = { value?: unknown; error?: string };

export type Worker = {
  ask<M extends Method>(method: M, ...args: Parameters<Stopwatch[M]>): Promise<Awaited<ReturnType<Stopwatch[M]>>>;
  close(): Promise<void>;
};

/** The child's side. It drives `$DISPLAY`, and ends with its parent. */
export async function runBenchmarkWorker(load: () => Promise<Policy>): Promise<void> {
  if (!process.send) throw new Error("This command is started by `gui-agent train benchmark`; run that instead.");
  process.once("disconnect", () => process.exit());
  let stopwatch: Stopwatch | undefined;
  for await (const [{ method, argument }] of on(process, "message")) {
    try {
      stopwatch ??= new Stopwatch(await load(), await openX11Screen());
      process.send({ value: await stopwatch[method as Method](argument as never) });
    } catch (error) {
      process.send({ error: (error as Error).message });
    }
  }
}

export function startWorker([command, ...args]: CommandLine, display: string): Worker {
  const env = { ...process.env, DISPLAY: display };
  const child = spawn(command, args, { env, stdio: ["ignore", 2, 2, "ipc"] });
  const ended = once(child, "exit").then(
    ([code, signal]): [WorkerReply] => [{ error: `The timed process ended early (${signal ?? `exit code ${code}`}).` }],
    (error): [WorkerReply] => [{ error: `The timed process did not start: ${error.message}` }],
  );
  return {
    async ask(method, ...[argument]) {
      // A send that fails means that the child has ended, which is reported below.
      child.send({ method, argument }, () => {});
      const [{ value, error }] = await Promise.race([once(child, "message").catch(() => ended), ended]);
      if (error !== undefined) throw new Error(error);
      return value;
    },
    async close() {
      child.kill();
      await ended;
    },
  };
}
