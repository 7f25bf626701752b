// Other people's pages, fetched once from their pinned packages into the cache folder.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { cacheFolder, installRoot } from "@gui-agent/common";

export const SETS_DIR = join(installRoot, "eval_sets");

const run = promisify(execFile);

/** `build` leaves its result in `scratch/package`. That is renamed into place, so a folder that exists is whole. */
export async function cached(name: string, needs: string, build: (scratch: string) => Promise<void>): Promise<string> {
  const parent = join(cacheFolder(), "eval");
  const folder = join(parent, name);
  if (existsSync(folder)) return folder;
  console.error(`Fetching ${name} into ${parent}. This happens once.`);
  await mkdir(parent, { recursive: true });
  const scratch = await mkdtemp(join(parent, "partial-"));
  try {
    await build(scratch);
    await rename(join(scratch, "package"), folder);
  } catch (cause) {
    // Another shard may have fetched it meanwhile.
    if (!existsSync(folder)) throw new Error(`Could not fetch ${name}, which needs ${needs}. ${cause}`, { cause });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return folder;
}

/** Only unpacks: the package's scripts do not run, and its dependencies are not installed. */
export async function npmSource(pin: string): Promise<string> {
  // A second version of a package is pinned as NAME@SOMETHING.
  const name = pin.replace(/(?<=.)@.*/, "");
  const { version, sha512 } = JSON.parse(await readFile(join(SETS_DIR, "npm-pins.json"), "utf8"))[pin];
  return cached(`${name.replace("/", "-")}-${version}`, "npm, tar and access to the npm registry", async (cwd) => {
    await run("npm", ["pack", "--loglevel=error", "--pack-destination", cwd, `${name}@${version}`], { cwd });
    const [archive] = await readdir(cwd);
    const digest = createHash("sha512").update(await readFile(join(cwd, archive)));
    if (digest.digest("base64") !== sha512) throw new Error(`${archive} does not have the pinned checksum.`);
    await run("tar", ["--no-same-owner", "-xzf", archive], { cwd });
  });
}

/** Only unpacks, as above. The pins are those of Debian 12 on amd64. */
export async function debianSource(name: string): Promise<string> {
  const { version, sha256 } = JSON.parse(await readFile(join(SETS_DIR, "debian-pins.json"), "utf8"))[name];
  const needs = "apt with the package lists of Debian 12 on amd64 (apt-get update)";
  return cached(`${name}-${sha256.slice(0, 12)}`, needs, async (cwd) => {
    await run("apt-get", ["download", `${name}=${version}`], { cwd });
    const [archive] = await readdir(cwd);
    const digest = createHash("sha256").update(await readFile(join(cwd, archive)));
    if (digest.digest("hex") !== sha256) throw new Error(`${archive} does not have the pinned checksum.`);
    await run("dpkg-deb", ["--extract", archive, "package"], { cwd });
  });
}

/** A folder for PYTHONPATH, with exactly the packages that `requirements` pins by hash. */
export async function pypiSource(name: string, requirements: string): Promise<string> {
  const pins = createHash("sha256").update(await readFile(requirements));
  const needs = "Python 3.10 or later with venv (apt install python3 python3-venv) and access to PyPI";
  return cached(`${name}-${pins.digest("hex").slice(0, 12)}`, needs, async (cwd) => {
    // Debian's Python has pip only inside an environment.
    await run("python3", ["-m", "venv", "venv"], { cwd });
    const install = ["install", "--quiet", "--no-deps", "--only-binary=:all:", "--require-hashes"];
    await run(join(cwd, "venv", "bin", "pip"), [...install, "--target", "package", "-r", requirements], { cwd });
  });
}
