// Embeds the phrases with the two models that the text encoder learns from, into files that the engine reads.
import { existsSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DOWNLOADED_ENCODER, EMBEDDING_SIZE, loadTextEncoder, type TextTeacher } from "@gui-agent/model";

const CHUNK = 2000;

/** A file has a row of floats for each phrase. One that an interrupted run finished is kept. */
async function embedInto(file: string, phrases: string[], embed: (chunk: string[]) => Promise<ArrayLike<number>[]>) {
  if (existsSync(file)) return file;
  const rows = new Float32Array(phrases.length * EMBEDDING_SIZE);
  for (let from = 0; from < phrases.length; from += CHUNK)
    for (const [at, row] of (await embed(phrases.slice(from, from + CHUNK))).entries())
      rows.set(row, (from + at) * EMBEDDING_SIZE);
  await writeFile(`${file}.partial`, rows);
  await rename(`${file}.partial`, file);
  return file;
}

/** `general` is the downloaded sentence encoder, in whose space the first policies were trained. `tuned` is the text model. */
export async function teacherFiles(
  folder: string,
  phrases: string[],
  textModel: TextTeacher,
  threads: number,
): Promise<Record<"general" | "tuned", string>> {
  const encoder = await loadTextEncoder({ encoder: DOWNLOADED_ENCODER, threads, cacheSize: 1 });
  const general = await embedInto(join(folder, "general.f32"), phrases, async (chunk) => {
    const rows = await encoder.embed(chunk);
    return chunk.map((_, at) => rows.subarray(at * EMBEDDING_SIZE, (at + 1) * EMBEDDING_SIZE));
  }).finally(encoder.close);
  return { general, tuned: await embedInto(join(folder, "tuned.f32"), phrases, textModel.embed) };
}
