// A checkpoint: a folder of ONNX networks, and a manifest that says what they were trained to speak.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { SIGNATURE } from "@gui-agent/actions";
import { z } from "zod";
import { installRoot, WEIGHTS_PATH } from "./folders.js";

export const NETWORKS = ["finder", "reader", "prefix", "decider"] as const;
export type Network = (typeof NETWORKS)[number];

export const SHIPPED = join(installRoot, WEIGHTS_PATH);

const VERSION = 1;
const MANIFEST = "checkpoint.json";
const STAGED = ".staged-";

const manifestSchema = z.object({
  version: z.literal(VERSION),
  preset: z.literal("nano"),
  signature: z.string(),
  features: z.string(),
  sha256: z.record(z.enum(NETWORKS), z.string().regex(/^[0-9a-f]{64}$/)),
  training: z.record(z.string(), z.unknown()),
});
export type Manifest = z.infer<typeof manifestSchema>;

export type Checkpoint = {
  manifest: Manifest;
  /** Each network, checked against the manifest. */
  files: Record<Network, Uint8Array>;
  /** Where those bytes lie. After an interrupted write, that is not always `NAME.onnx`. */
  paths: Record<Network, string>;
};

const sha256 = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

const eachNetwork = <T>(make: (network: Network) => T): Record<Network, T> =>
  Object.fromEntries(NETWORKS.map((network) => [network, make(network)])) as Record<Network, T>;

const finalPath = (dir: string, network: Network): string => join(dir, `${network}.onnx`);

const stagedPath = (dir: string, network: Network, manifest: Manifest): string =>
  join(dir, `${STAGED}${network}-${manifest.sha256[network]}.onnx`);

const damaged = (dir: string, cause: string): Error =>
  new Error(`The checkpoint in ${dir} is damaged: ${cause}. Copy, install or train it again.`);

export const resolveCheckpoint = (name: string): string => (name === "shipped" ? SHIPPED : resolve(name));

function readManifest(dir: string): Manifest {
  const path = join(dir, MANIFEST);
  if (!existsSync(path)) {
    throw new Error(
      `No checkpoint in ${dir}: ${MANIFEST} is missing. Name a folder like runs/stage2/best, or "shipped".`,
    );
  }
  const text = new TextDecoder().decode(readFileSync(path));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged(dir, `${MANIFEST} is not JSON`);
  }
  const version = z.object({ version: z.number() }).safeParse(json).data?.version;
  if (version !== undefined && version > VERSION) {
    throw new Error(`The checkpoint in ${dir} has format ${version}, newer than ${VERSION}; upgrade gui-agent.`);
  }
  const parsed = manifestSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw damaged(dir, `${[MANIFEST, issue.path.join(".")].join(" ").trim()}: ${issue.message}`);
}

/** `features` names the tensor layout that the caller will feed the networks. */
export function readCheckpoint(dir: string, features: string): Checkpoint {
  const manifest = readManifest(dir);
  const agreements = [
    ["action vocabulary", manifest.signature, SIGNATURE],
    ["feature layout", manifest.features, features],
  ];
  for (const [what, theirs, ours] of agreements) {
    if (theirs === ours) continue;
    throw new Error(
      `The checkpoint in ${dir} does not match this gui-agent: its ${what} is "${theirs}", not "${ours}". ` +
        "Use the version that trained it, or train it again.",
    );
  }
  const paths = eachNetwork((network) => {
    const path = [stagedPath(dir, network, manifest), finalPath(dir, network)].find(existsSync);
    if (!path) throw damaged(dir, `${network}.onnx is missing`);
    return path;
  });
  const files = eachNetwork((network) => {
    const bytes = readFileSync(paths[network]);
    if (sha256(bytes) !== manifest.sha256[network]) throw damaged(dir, `${network}.onnx fails its checksum`);
    return bytes;
  });
  return { manifest, files, paths };
}

function writeWhole(dir: string, path: string, content: Uint8Array | string): void {
  const partial = join(dir, `${STAGED}partial`);
  writeFileSync(partial, content, { flush: true });
  renameSync(partial, path);
}

/**
 * Five files cannot be replaced at once. So the networks are first staged under their checksums, where a reader also
 * looks, and replacing the manifest is the one step that switches from the old checkpoint to the new.
 */
export function writeCheckpoint(
  dir: string,
  content: { files: Record<Network, string>; features: string; training: Record<string, unknown> },
): Manifest {
  const files = eachNetwork((network) => readFileSync(content.files[network]));
  const manifest: Manifest = {
    version: VERSION,
    preset: "nano",
    signature: SIGNATURE,
    features: content.features,
    sha256: eachNetwork((network) => sha256(files[network])),
    training: content.training,
  };
  mkdirSync(dir, { recursive: true });
  for (const network of NETWORKS) writeWhole(dir, stagedPath(dir, network, manifest), files[network]);
  writeWhole(dir, join(dir, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  for (const network of NETWORKS) renameSync(stagedPath(dir, network, manifest), finalPath(dir, network));
  for (const name of readdirSync(dir)) if (name.startsWith(STAGED)) rmSync(join(dir, name));
  return manifest;
}
