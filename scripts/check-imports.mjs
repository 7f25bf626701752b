// Fails on an import that goes against the arrows between packages, round a package's index, or in a circle.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import ts from "typescript";

/** A package may also import whatever its imports may. */
const ARROWS = {
  common: [],
  actions: [],
  desktop: ["actions", "common"],
  model: ["actions", "common"],
  form: ["model"],
  store: ["model"],
  capture: ["desktop", "form", "store"],
  envs: ["desktop", "form", "store"],
  data: ["envs"],
  locate: ["desktop", "form"],
  harness: ["locate", "store"],
  train: ["data", "harness"],
};
/** Serving must not need the pool's database. */
const ONLY_ON_DEMAND = { harness: "store" };

const root = resolve(process.argv[2] ?? ".");
const reach = (name) => ARROWS[name].flatMap((next) => [next, ...reach(next)]);

function faultOf(owner, file, source, { fileName: target, pos }) {
  if (target.startsWith(".")) {
    const [top, name] = resolve(root, dirname(file), target)
      .slice(root.length + 1)
      .split(sep);
    const stays = owner ? top === "packages" && name === owner : top !== "packages";
    return stays ? undefined : "import another package by its name, not by a path";
  }
  const [, name, rest] = /^@gui-agent\/([^/]+)(.*)$/.exec(target) ?? [];
  if (rest) return "a package's index is its whole public face";
  if (!name || !owner) return undefined;
  if (!reach(owner).includes(name)) return `${owner} may not import ${name}`;
  const dynamic = /import\(\s*$/.test(source.slice(0, pos));
  if (ONLY_ON_DEMAND[owner] === name && !dynamic) return `${owner} may load ${name} only with import()`;
}

/** Each file's imports of other files. Imports of types count, since a reader has to follow those too. */
const graph = new Map();

function circles() {
  const finished = new Set();
  function visit(file, path) {
    if (path.includes(file)) return [`${[...path.slice(path.indexOf(file)), file].join(" -> ")}: a circle of imports`];
    if (finished.has(file)) return [];
    const found = [...(graph.get(file) ?? [])].flatMap((next) => visit(next, [...path, file]));
    finished.add(file);
    return found;
  }
  return [...graph.keys()].flatMap((file) => visit(file, []));
}

function faultsIn(folder, owner) {
  if (owner && !ARROWS[owner]) return [`${folder}: this package has no place among the arrows`];
  return readdirSync(join(root, folder), { recursive: true })
    .map((name) => join(folder, name))
    .filter((file) => file.endsWith(".ts") && !file.includes("node_modules"))
    .flatMap((file) => {
      const source = readFileSync(join(root, file), "utf8");
      const { importedFiles } = ts.preProcessFile(source);
      const paths = importedFiles.map(({ fileName }) => fileName).filter((target) => target.startsWith("."));
      graph.set(file, new Set(paths.map((target) => join(dirname(file), target.replace(/\.js$/, ".ts")))));
      return importedFiles.flatMap((imported) => {
        const fault = faultOf(owner, file, source, imported);
        return fault ? [`${file}: "${imported.fileName}": ${fault}`] : [];
      });
    });
}

const packages = readdirSync(join(root, "packages"));
const faults = [...faultsIn("src"), ...packages.flatMap((name) => faultsIn(join("packages", name), name))];
faults.push(...circles());
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exit(1);
console.log(`Imports follow the arrows in ${packages.length} packages.`);
