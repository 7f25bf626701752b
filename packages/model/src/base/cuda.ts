// Puts the base preset's networks on a GPU, with the CUDA provider that `gui-agent cuda` has installed.
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { cacheFolder } from "@gui-agent/common";
import { runtime } from "../runtime.js";
import { openSession, type Session } from "../session.js";

export const DEVICES = ["auto", "cpu", "cuda"] as const;
export type Device = (typeof DEVICES)[number];

/** A provider works only with the very version of the runtime that it was built with. */
export const CUDA_PACKAGE = `onnxruntime-gpu[cuda,cudnn]==${runtime.env.versions.node}`;
export const cudaFolder = (): string => join(cacheFolder(), `cuda-${runtime.env.versions.node}`);

const PROVIDERS = ["libonnxruntime_providers_shared.so", "libonnxruntime_providers_cuda.so"];
// biome-ignore format: a short list
const LIBRARIES = [
  "cu13/lib/libcudart.so.13", "cu13/lib/libcublas.so.13", "cu13/lib/libcurand.so.10", "cu13/lib/libnvrtc.so.13",
  "cu13/lib/libcufft.so.12", "cudnn/lib/libcudnn.so.9",
];
const RTLD_NODELETE = 0x1000;

/** The runtime looks for providers only beside itself, in a folder that every install or build makes afresh. */
function linkProviders(): void {
  const folder = dirname(createRequire(import.meta.url).resolve("onnxruntime-node/package.json"));
  for (const name of PROVIDERS) {
    const link = join(folder, "bin", "napi-v6", process.platform, process.arch, name);
    if (existsSync(link)) continue;
    rmSync(link, { force: true });
    symlinkSync(join(cudaFolder(), "onnxruntime", "capi", name), link);
  }
}

/** The provider asks for NVIDIA's libraries by name, and finds those that are loaded already with no search path. */
function loadLibraries(): void {
  for (const library of LIBRARIES) {
    try {
      process.dlopen(
        { exports: {} },
        join(cudaFolder(), "nvidia", library),
        constants.dlopen.RTLD_LAZY | RTLD_NODELETE,
      );
    } catch (error) {
      // Node turns down a library that is no addon, but by then it is loaded for good.
      if (!/did not self-register/.test((error as Error).message)) throw error;
    }
  }
}

async function openAll(paths: string[], threads: number, provider: "cpu" | "cuda"): Promise<Session[]> {
  const sessions: Session[] = [];
  try {
    for (const path of paths) sessions.push(await openSession(path, threads, provider));
    return sessions;
  } catch (error) {
    await Promise.all(sessions.map((session) => session.close()));
    throw error;
  }
}

/** `auto` is CUDA once that is installed, and the CPU if it is not or cannot start. */
export async function openOn(device: Device, paths: string[], threads: number): Promise<Session[]> {
  const installed = existsSync(cudaFolder());
  if (device === "cuda" && !installed)
    throw new Error('The CUDA provider is not installed; run "gui-agent cuda" once.');
  if (device === "cpu" || !installed) return openAll(paths, threads, "cpu");
  try {
    linkProviders();
    loadLibraries();
    return await openAll(paths, threads, "cuda");
  } catch (cause) {
    const { message } = cause as Error;
    // The runtime wraps the driver's few words in a page of C++ signatures.
    const reason = /CUDA failure [^;]*/.exec(message)?.[0].trim() ?? message.trim();
    const failure = `CUDA did not start (${reason}). It needs an NVIDIA GPU, and a driver for CUDA 13`;
    if (device === "cuda") throw new Error(`${failure}.`, { cause });
    console.error(`${failure}; running on the CPU.`);
    return openAll(paths, threads, "cpu");
  }
}
