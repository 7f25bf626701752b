// Bundles and runs one of the measurements in scripts/measure/: `node scripts/measure.mjs NAME [FLAGS]`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const MEASUREMENTS =
  "recorder perception labels redaction streaming base teaching xdotool tesseract locate icons playwright soak scaling read-back backends".split(
    " ",
  );
const [name] = process.argv.splice(2, 1);
if (!MEASUREMENTS.includes(name)) {
  console.error(`Name a measurement: ${MEASUREMENTS.join(", ")}.`);
  process.exit(1);
}

const packages = readdirSync(join(root, "packages"));
const outfile = join(root, "runs", "measure", `${name}.mjs`);
await build({
  entryPoints: [join(root, "scripts", "measure", `${name}.ts`)],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  alias: Object.fromEntries(packages.map((one) => [`@gui-agent/${one}`, join(root, "packages", one, "src/index.ts")])),
});
await import(pathToFileURL(outfile));
