// Downloads a model's files from the Hugging Face hub, each pinned by its hash.
import { createHash, randomUUID } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { proxiedFetch } from "./proxy.js";
import { asWriteError } from "./writing.js";

/** `files` has the SHA-256 of each path, as it is at `commit`. */
export type PinnedModel = { name: string; commit: string; files: Record<string, string> };

async function sha256Of(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** Writes aside and renames, so that no reader sees a file that is cut short or was not checked. */
async function download(url: string, path: string, sha256: string): Promise<void> {
  const partial = `${path}.partial-${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    const { ok, status, body } = await proxiedFetch(url);
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    await writeFile(partial, body as unknown as AsyncIterable<Uint8Array>);
    if ((await sha256Of(partial)) !== sha256) throw new Error("what came does not have the pinned hash");
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Fetches the files that `folder` lacks, or holds damaged. `HF_ENDPOINT` names a mirror. */
export async function downloadModel({ name, commit, files }: PinnedModel, folder: string): Promise<void> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  for (const [file, sha256] of Object.entries(files)) {
    const path = join(folder, file);
    if (existsSync(path) && (await sha256Of(path)) === sha256) continue;
    await download(`${hub}/${name}/resolve/${commit}/${file}`, path, sha256).catch((cause: Error) => {
      const { code, message } = (cause.cause ?? cause) as NodeJS.ErrnoException;
      const reason = typeof code === "string" ? code : message;
      const wayOut = `Check the network, set HTTPS_PROXY or HF_ENDPOINT, or put a copy at ${path}`;
      throw (
        asWriteError(cause) ?? new Error(`Could not download ${file} of ${name} (${reason}). ${wayOut}.`, { cause })
      );
    });
  }
}
