// Installs ONNX Runtime's CUDA provider, which is too large for npm, and NVIDIA's libraries with it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { CUDA_PACKAGE, cudaFolder, openOn, SHIPPED } from "@gui-agent/model";

async function run(program: string, ...args: string[]): Promise<void> {
  const [code] = await once(spawn(program, args, { stdio: ["ignore", 2, 2] }), "close").catch(() => []);
  if (code === 0) return;
  throw new Error(
    `Could not install ${CUDA_PACKAGE}. That needs Python 3.11 or later with venv (apt install python3 python3-venv), and access to PyPI.`,
  );
}

/** Microsoft's Python package holds the same provider as its Node package would fetch, and brings CUDA and cuDNN. */
async function install(folder: string): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const partial = await mkdtemp(`${folder}-partial-`);
  try {
    await run("python3", "-m", "venv", join(partial, "venv"));
    await run(join(partial, "venv", "bin", "pip"), "install", "--target", join(partial, "files"), CUDA_PACKAGE);
    await rename(join(partial, "files"), folder);
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

/** Returns the folder, once a network has been loaded onto the GPU from it. */
export async function installCuda(): Promise<string> {
  if (process.platform !== "linux" || process.arch !== "x64") {
    throw new Error(`The CUDA provider is built for Linux on x64, and this is ${process.platform} on ${process.arch}.`);
  }
  if (!existsSync(cudaFolder())) await install(cudaFolder());
  const [session] = await openOn("cuda", [join(SHIPPED, "reader.onnx")], 1);
  await session.close();
  return cudaFolder();
}
