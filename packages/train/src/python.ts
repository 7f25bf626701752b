// The Python environment that the engine runs in, built once under the cache folder.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder, installRoot } from "@gui-agent/common";
import { withoutKeys } from "@gui-agent/desktop";
import which from "which";

export const ENGINE_DIR = join(installRoot, "packages", "train", "engine");

const PROJECT = join(ENGINE_DIR, "pyproject.toml");
/** PyTorch's wheels are several gigabytes, which uv installs many times faster than pip. */
const UV = "uv==0.13.15";
const PARTIAL = "partial-";
const ABANDONED_AFTER_MS = 6 * 60 * 60 * 1000;
const WAY_OUT =
  "Training needs Python 3.10 or later with venv (apt install python3 python3-venv) and access to PyPI. " +
  "Or set GUI_AGENT_PYTHON to an interpreter that has the packages in packages/train/engine/pyproject.toml.";

const interpreterOf = (environment: string): string => join(environment, "bin", "python");

async function run(what: string, program: string, args: string[]): Promise<void> {
  const [code, signal] = await once(spawn(program, args, { stdio: ["ignore", 2, 2], env: withoutKeys() }), "close");
  if (code !== 0) throw new Error(`Could not ${what} (${signal ?? `exit code ${code}`}). ${WAY_OUT}`);
}

async function removeAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((name) => name.startsWith(PARTIAL))) {
    const path = join(folder, name);
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path, { recursive: true, force: true });
  }
}

/** Builds aside and renames, so an environment that exists is whole, whatever was interrupted or ran beside it. */
async function build(folder: string, environment: string): Promise<void> {
  const system = await which("python3", { nothrow: true });
  if (!system) throw new Error(`python3 is not on the PATH. ${WAY_OUT}`);
  console.error(`Installing PyTorch into ${environment}. This happens once, and takes several gigabytes.`);
  await mkdir(folder, { recursive: true });
  await removeAbandoned(folder);
  const partial = await mkdtemp(join(folder, PARTIAL));
  const python = interpreterOf(partial);
  try {
    await run("create a Python environment", system, ["-m", "venv", partial]);
    await run("install uv", python, ["-m", "pip", "install", "--quiet", UV]);
    const install = ["pip", "install", "--system-certs", "--python", python, "-r", PROJECT, "--extra", "checks"];
    await run("install PyTorch", python, ["-m", "uv", ...install]);
    await rename(partial, environment).catch((error) => {
      if (!existsSync(environment)) throw error;
    });
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

/** The interpreter that has the engine's packages, mypy and Ruff. Run those two with `-m`. */
export async function enginePython(): Promise<string> {
  const chosen = process.env.GUI_AGENT_PYTHON;
  if (chosen) {
    const python = await which(chosen, { nothrow: true });
    if (!python) throw new Error(`GUI_AGENT_PYTHON is "${chosen}", which is not a program. Correct it, or unset it.`);
    return python;
  }
  const folder = join(cacheFolder(), "python");
  const requirements = createHash("sha256").update(await readFile(PROJECT));
  const environment = join(folder, requirements.digest("hex").slice(0, 12));
  if (!existsSync(interpreterOf(environment))) {
    // An upgrade of the system's Python leaves the folder with a dead link for an interpreter.
    await rm(environment, { recursive: true, force: true });
    await build(folder, environment);
  }
  return interpreterOf(environment);
}

/** The environment variables of a Python process that loads PyTorch. */
export const engineVariables = (threads: number): NodeJS.ProcessEnv => ({
  // Otherwise glibc hands each step's large tensors back to the kernel, and the next step faults them in again.
  MALLOC_TRIM_THRESHOLD_: "4000000000",
  MALLOC_MMAP_THRESHOLD_: "1000000000",
  ...withoutKeys(),
  PYTHONPATH: ENGINE_DIR,
  ORT_DISABLE_TELEMETRY: "1",
  HF_HUB_DISABLE_TELEMETRY: "1",
  // Many container images set this, and every start would then spend ten seconds compiling PyTorch's modules.
  PYTHONDONTWRITEBYTECODE: "",
  OMP_NUM_THREADS: String(threads),
  MKL_NUM_THREADS: String(threads),
});
