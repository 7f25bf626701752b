// A checkpoint: a folder of ONNX networks, and a manifest with the vocabulary and tensor layout of their training.
import { createHash } from "node:crypto";
import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { SIGNATURE, tokensUnder } from "@gui-agent/actions";
import { installRoot, WEIGHTS_PATH } from "@gui-agent/common";
import { z } from "zod";

export const NETWORKS = ["finder", "reader", "prefix", "decider"] as const;
export type Network = (typeof NETWORKS)[number];

/** What each preset's checkpoint holds. A name with no dot is the ONNX file `NAME.onnx`. */
// biome-ignore format: one preset a line
const CONTENTS = {
  nano: NETWORKS,
  base: ["finder", "reader", "vit", "vit.data", "lm", "lm.data", "tokenizer.json", "base.json", "adapter.safetensors"],
} as const;
export type PresetName = keyof typeof CONTENTS;
export const PRESET_NAMES = Object.keys(CONTENTS) as PresetName[];
export type Paths<P extends PresetName> = Record<(typeof CONTENTS)[P][number], string>;

const ENCODER_FILES = ["encoder", "encoder.json"] as const;
export type EncoderFiles = Record<(typeof ENCODER_FILES)[number], string>;
export const DOWNLOADED_ENCODER = "all-MiniLM-L6-v2";
/** The text encoder that a nano policy was trained with: the paths of its files, or the one that is downloaded. */
export type EncoderChoice = EncoderFiles | typeof DOWNLOADED_ENCODER;

/** A second finder, for the windows of programs. A nano checkpoint may have one. */
const WINDOW_FINDER = "window-finder";

export const SHIPPED = join(installRoot, WEIGHTS_PATH);

const VERSION = 2;
const MANIFEST = "checkpoint.json";
const STAGED = ".staged-";

const checksum = z.string().regex(/^[0-9a-f]{64}$/);
const checksums = (names: readonly string[]): z.ZodType<Record<string, string | undefined>> =>
  z.strictObject({
    ...Object.fromEntries(names.map((name) => [name, checksum])),
    [WINDOW_FINDER]: checksum.optional(),
  });
const common = z.object({
  version: z.int().min(1).max(VERSION),
  signature: z.string(),
  features: z.string(),
  training: z.record(z.string(), z.unknown()),
});
const nano = common.extend({ preset: z.literal("nano") });
const manifestSchema = z.discriminatedUnion("preset", [
  z.discriminatedUnion("encoder", [
    nano.extend({ encoder: z.literal("own"), sha256: checksums([...NETWORKS, ...ENCODER_FILES]) }),
    // Version 1 knew no other encoder, and names none.
    nano.extend({ encoder: z.literal(DOWNLOADED_ENCODER).optional(), sha256: checksums(NETWORKS) }),
  ]),
  common.extend({ preset: z.literal("base"), sha256: checksums(CONTENTS.base) }),
]);
export type Manifest = z.infer<typeof manifestSchema>;

export type Checkpoint = {
  manifest: Manifest;
  /** Each network, checked against the manifest. */
  files: Record<Network, Uint8Array>;
  /** Where those bytes lie. After an interrupted write, that is not always `NAME.onnx`. */
  paths: Record<Network, string>;
  encoder: EncoderChoice;
  /** Its path. */
  windowFinder?: string;
};

/** In pieces, since an LM's weights can outgrow a buffer. */
function sha256(path: string): string {
  const [hash, piece, file] = [createHash("sha256"), Buffer.allocUnsafe(2 ** 20), openSync(path, "r")];
  try {
    for (let size = readSync(file, piece); size > 0; size = readSync(file, piece)) hash.update(piece.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}

const each = <Name extends string, T>(names: readonly Name[], make: (name: Name) => T): Record<Name, T> =>
  Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, T>;

export const fileNameOf = (name: string): string => (name.includes(".") ? name : `${name}.onnx`);

const stagedPath = (dir: string, name: string, manifest: Manifest): string =>
  join(dir, `${STAGED}${manifest.sha256[name]}-${fileNameOf(name)}`);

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

export const presetOf = (dir: string): PresetName => readManifest(dir).preset;

function verifiedPath(dir: string, name: string, manifest: Manifest): string {
  const path = [stagedPath(dir, name, manifest), join(dir, fileNameOf(name))].find(existsSync);
  if (!path) throw damaged(dir, `${fileNameOf(name)} is missing`);
  if (sha256(path) !== manifest.sha256[name]) throw damaged(dir, `${fileNameOf(name)} fails its checksum`);
  return path;
}

function encoderOf(dir: string, manifest: Manifest): EncoderChoice {
  if (manifest.preset !== "nano") throw new Error(`The checkpoint in ${dir} is not nano, so it has no text encoder.`);
  return manifest.encoder === "own"
    ? each(ENCODER_FILES, (name) => verifiedPath(dir, name, manifest))
    : DOWNLOADED_ENCODER;
}

/** `dir` is a nano checkpoint, or the output of `train encoder`. */
export function encoderIn(dir: string): EncoderChoice {
  if (existsSync(join(dir, MANIFEST))) return encoderOf(dir, readManifest(dir));
  const files = each(ENCODER_FILES, (name) => join(dir, fileNameOf(name)));
  if (Object.values(files).every(existsSync)) return files;
  throw new Error(
    `No text encoder in ${dir}. Name a checkpoint, or the folder that "gui-agent train encoder" printed.`,
  );
}

/** `features` names the tensor layout that the caller will feed the networks. */
export function verifyCheckpoint<P extends PresetName>(
  dir: string,
  preset: P,
  features: string,
): { manifest: Manifest; paths: Paths<P> } {
  const manifest = readManifest(dir);
  if (manifest.preset !== preset) {
    throw new Error(`The checkpoint in ${dir} is of the ${manifest.preset} preset, and this needs one of ${preset}.`);
  }
  const agreements = [
    ["action vocabulary", tokensUnder(manifest.signature) ? SIGNATURE : manifest.signature, SIGNATURE],
    ["feature layout", manifest.features, features],
  ];
  for (const [what, theirs, ours] of agreements) {
    if (theirs === ours) continue;
    throw new Error(
      `The checkpoint in ${dir} does not match this gui-agent: its ${what} is "${theirs}", not "${ours}". ` +
        "Use the version that trained it, or train it again.",
    );
  }
  const paths = each<string, string>(CONTENTS[preset], (name) => verifiedPath(dir, name, manifest));
  return { manifest, paths: paths as Paths<P> };
}

/** A nano checkpoint, which is small enough to hold in memory. */
export function readCheckpoint(dir: string, features: string): Checkpoint {
  const { manifest, paths } = verifyCheckpoint(dir, "nano", features);
  const files = each(NETWORKS, (network) => readFileSync(paths[network]));
  const windowFinder = manifest.sha256[WINDOW_FINDER] && verifiedPath(dir, WINDOW_FINDER, manifest);
  return { manifest, paths, files, windowFinder, encoder: encoderOf(dir, manifest) };
}

function writeWhole(dir: string, path: string, write: (partial: string) => void): void {
  const partial = join(dir, `${STAGED}partial`);
  write(partial);
  const file = openSync(partial, "r");
  fsyncSync(file);
  closeSync(file);
  renameSync(partial, path);
}

/** The last step of a write. It also completes an interrupted one, for a reader that needs the files under their own names. */
export function finishCheckpoint(dir: string, manifest: Manifest): void {
  for (const name of Object.keys(manifest.sha256)) {
    const staged = stagedPath(dir, name, manifest);
    if (existsSync(staged)) renameSync(staged, join(dir, fileNameOf(name)));
  }
}

/**
 * Several files cannot be replaced at once. So they are first staged under their checksums, where a reader also looks,
 * and replacing the manifest is the one step that switches from the old checkpoint to the new.
 */
export function writeCheckpoint<P extends PresetName = "nano">(
  dir: string,
  content: {
    preset?: P;
    files: Paths<NoInfer<P>>;
    /** Of a nano checkpoint. */
    encoder?: EncoderChoice;
    windowFinder?: string;
    features: string;
    training: Record<string, unknown>;
  },
): Manifest {
  const { preset = "nano", encoder, windowFinder } = content;
  const own = typeof encoder === "object" ? encoder : undefined;
  const files: Record<string, string> = {
    ...content.files,
    ...own,
    ...(windowFinder && { [WINDOW_FINDER]: windowFinder }),
  };
  const names = [...CONTENTS[preset], ...(own ? ENCODER_FILES : []), ...(windowFinder ? [WINDOW_FINDER] : [])];
  const manifest = {
    version: VERSION,
    preset,
    signature: SIGNATURE,
    features: content.features,
    ...(encoder && { encoder: own ? "own" : encoder }),
    sha256: each(names, (name) => sha256(files[name])),
    training: content.training,
  } as Manifest;
  mkdirSync(dir, { recursive: true });
  for (const name of names) {
    const copy = (partial: string) => copyFileSync(files[name], partial, constants.COPYFILE_FICLONE);
    writeWhole(dir, stagedPath(dir, name, manifest), copy);
  }
  writeWhole(dir, join(dir, MANIFEST), (partial) => writeFileSync(partial, `${JSON.stringify(manifest, null, 2)}\n`));
  finishCheckpoint(dir, manifest);
  for (const name of readdirSync(dir)) if (name.startsWith(STAGED)) rmSync(join(dir, name));
  return manifest;
}
