// Reads a file with one JSON value a line, checking each against a schema.
import { existsSync, readFileSync } from "node:fs";
import type { z } from "zod";

/** A UTF-8 file, without its byte order mark. */
export function readText(file: string): string {
  if (!existsSync(file)) throw new Error(`${file} does not exist; check the path.`);
  try {
    // Bytes of another encoding would otherwise become U+FFFD, and be typed into a form as that.
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (cause) {
    throw new Error(`Cannot read ${file} (${(cause as Error).message}); give a UTF-8 text file under 512 MB.`, {
      cause,
    });
  }
}

/** Yields each value with its line number, from 1. Errors never quote a line, which may hold form values. */
export function* jsonLines<T>(file: string, schema: z.ZodType<T>): Generator<{ value: T; line: number }> {
  const lines = readText(file).split(/\r\n?|\n/);
  for (const [index, text] of lines.entries()) {
    if (text.trim() === "") continue;
    const line = index + 1;
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      throw new Error(`${file} line ${line}: not valid JSON; write one whole object a line, in UTF-8.`);
    }
    const parsed = schema.safeParse(json);
    if (!parsed.success) {
      const [{ path, message }] = parsed.error.issues;
      throw new Error(`${file} line ${line}: ${path.length > 0 ? `${path.join(".")}: ` : ""}${message}`);
    }
    yield { value: parsed.data, line };
  }
}

export const readJsonLines = <T>(file: string, schema: z.ZodType<T>): T[] =>
  Array.from(jsonLines(file, schema), ({ value }) => value);

/** A whole file as one value. Whatever is wrong with it, the error says `problem`. */
export function readJson<T>(file: string, schema: z.ZodType<T>, problem: string): T {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (cause) {
    throw new Error(`${file} ${problem}`, { cause });
  }
}
