// Several processes on one run. torchrun starts a whole command for each, which makes its own batches for its own engine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { enginePython, engineVariables } from "./python.js";

/** `neighbours` is the number of processes on this machine. */
export function placeInCluster(): { rank: number; processes: number; neighbours: number } {
  const { TORCHELASTIC_RUN_ID, RANK, WORLD_SIZE, LOCAL_WORLD_SIZE } = process.env;
  if (TORCHELASTIC_RUN_ID === undefined) return { rank: 0, processes: 1, neighbours: 1 };
  return { rank: Number(RANK), processes: Number(WORLD_SIZE), neighbours: Number(LOCAL_WORLD_SIZE) };
}

/** Runs `command` under the torchrun of the engine's environment, and returns its exit code. */
export async function torchrun(options: { flags: string[]; command: string[]; signal?: AbortSignal }): Promise<number> {
  const args = ["-m", "torch.distributed.run", ...options.flags, "--no-python", ...options.command];
  const child = spawn(await enginePython(), args, {
    stdio: "inherit",
    // A key in the environment must pass through to the commands, each of which keeps it from its engine.
    env: { ...process.env, ...engineVariables(1) },
    // Ctrl-C would otherwise reach it twice, and the second time it does not wait for its processes to save.
    detached: true,
  });
  options.signal?.addEventListener("abort", () => child.kill("SIGTERM"));
  const [code] = await once(child, "close");
  return code ?? 1;
}
