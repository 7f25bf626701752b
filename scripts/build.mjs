// Makes dist/: the command line, the library and its types, and the inference runtime that they load.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

async function bundle() {
  const packages = readdirSync("packages").map((name) => [`@gui-agent/${name}`, `./packages/${name}/src/index.ts`]);
  // No minifying and no keepNames: functions that run in a page are sent as their source, which must stand alone.
  await build({
    entryPoints: ["src/cli.ts", "src/index.ts"],
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    alias: Object.fromEntries(packages),
    logLevel: "warning",
  });
}

/**
 * Installing onnxruntime-node runs a script that downloads CUDA libraries, and fails where it cannot. A package has
 * no way to turn that off for its users, so it carries the CPU runtime itself, and transformers.js, which depends on it.
 */
function carryRuntime() {
  const runtime = realpathSync("node_modules/onnxruntime-node");
  const carried = [
    ["onnxruntime-node", runtime, ["dist", "bin/napi-v6/linux"]],
    ["onnxruntime-common", join(runtime, "../onnxruntime-common"), ["dist"]],
    ["@huggingface/transformers", "node_modules/@huggingface/transformers", ["dist/transformers.node.mjs", "LICENSE"]],
  ];
  for (const [name, source, parts] of carried) {
    for (const part of ["package.json", ...parts]) {
      cpSync(join(source, part), join("dist/node_modules", name, part), { recursive: true, dereference: true });
    }
  }
}

/** The workspace's package names mean nothing once installed, so the declarations import by path. */
function declareTypes() {
  execFileSync("node_modules/.bin/tsc", ["-p", "tsconfig.types.json"], { stdio: "inherit" });
  for (const name of readdirSync("dist/types", { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
    const file = join("dist/types", name);
    const byPath = (_, target) => `"./${relative(dirname(file), `dist/types/packages/${target}/src/index.js`)}"`;
    writeFileSync(file, readFileSync(file, "utf8").replace(/"@gui-agent\/(\w+)"/g, byPath));
  }
}

rmSync("dist", { recursive: true, force: true });
await bundle();
carryRuntime();
if (!process.argv.includes("--no-types")) declareTypes();
