// Makes dist/: the command line, the library and its types, and the inference runtime that they load.
// npm runs it on the user's machine for an install from git, so it uses no shell and nothing of one system.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Node takes 0.1 s longer to import these two, file by file, and every command needs them. */
const quickStart = {
  name: "quick start",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^zod$/ }, () => ({ path: fileURLToPath(import.meta.resolve("zod")), sideEffects: false }));
    onResolve({ filter: /^sharp$/ }, ({ path }) => ({ path, namespace: "required" }));
    onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `import { createRequire } from "node:module"; export default createRequire(import.meta.url)("${path}");`,
    }));
  },
};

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
    plugins: [quickStart],
    logLevel: "warning",
  });
  cpSync("node_modules/zod/LICENSE", "dist/zod.LICENSE", { dereference: true });
}

/**
 * What the CPU provider loads on each system. The rest is DirectML, which Windows loads only on demand, a second copy
 * of the macOS library, and any CUDA libraries.
 */
const LIBRARIES = {
  "linux/x64": "libonnxruntime.so.1",
  "linux/arm64": "libonnxruntime.so.1",
  "darwin/arm64": "libonnxruntime.1.dylib",
  "win32/x64": "onnxruntime.dll",
  "win32/arm64": "onnxruntime.dll",
};

/** A tarball may be installed anywhere. A checkout, or an install from git, is built where it runs. */
function binaries() {
  const forAll = ["pack", "publish"].includes(process.env.npm_command) || process.argv.includes("--all-systems");
  return Object.entries(LIBRARIES)
    .filter(([system]) => forAll || system === `${process.platform}/${process.arch}`)
    .flatMap(([system, library]) =>
      [library, "onnxruntime_binding.node"].map((name) => `bin/napi-v6/${system}/${name}`),
    );
}

/** The copy of a package that `user` imports: npm and pnpm lay them out differently, and there are two versions. */
const dependencyOf = (user, name) =>
  createRequire(join(user, "package.json"))
    .resolve.paths(name)
    .map((folder) => join(folder, name))
    .find(existsSync);

/**
 * Installing onnxruntime-node runs a script that downloads CUDA libraries, and fails where it cannot. A package has
 * no way to turn that off for its users, so it carries the CPU runtime itself, and transformers.js, which depends on it.
 */
function carryRuntime() {
  const runtime = realpathSync("node_modules/onnxruntime-node");
  const carried = [
    ["onnxruntime-node", runtime, ["package.json", "dist", ...binaries()]],
    ["onnxruntime-node", "licenses/onnxruntime", ["LICENSE", "ThirdPartyNotices.txt"]],
    ["onnxruntime-common", dependencyOf(runtime, "onnxruntime-common"), ["package.json", "dist"]],
    ["onnxruntime-common", "licenses/onnxruntime", ["LICENSE"]],
    [
      "@huggingface/transformers",
      "node_modules/@huggingface/transformers",
      ["package.json", "dist/transformers.node.mjs", "LICENSE"],
    ],
  ];
  for (const [name, source, parts] of carried) {
    for (const part of parts) {
      cpSync(join(source, part), join("dist/node_modules", name, part), { recursive: true, dereference: true });
    }
  }
}

/** The workspace's package names mean nothing once installed, so the declarations import by path. */
function declareTypes() {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
  for (const name of readdirSync("dist/types", { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
    const file = join("dist/types", name);
    const byPath = (_, target) =>
      `"./${relative(dirname(file), `dist/types/packages/${target}/src/index.js`).replaceAll(sep, "/")}"`;
    writeFileSync(file, readFileSync(file, "utf8").replace(/"@gui-agent\/(\w+)"/g, byPath));
  }
}

rmSync("dist", { recursive: true, force: true });
await bundle();
carryRuntime();
if (!process.argv.includes("--no-types")) declareTypes();
