// Builds scripted-program.ts, so that a test can start it as a process.
import { join } from "node:path";
import { installRoot } from "@gui-agent/common";
import { build } from "esbuild";

export async function scriptedCommand(...args: string[]) {
  // Inside the checkout, where its dependencies can be found.
  const outfile = join(installRoot, "node_modules", ".cache", "scripted-program.mjs");
  const names = ["actions", "desktop", "model", "harness"];
  await build({
    entryPoints: [join(installRoot, "packages", "train", "test", "scripted-program.ts")],
    alias: Object.fromEntries(names.map((name) => [`@gui-agent/${name}`, join(installRoot, "packages", name, "src")])),
    bundle: true,
    packages: "external",
    platform: "node",
    target: "node20",
    format: "esm",
    outfile,
  });
  return [process.execPath, outfile, ...args];
}
