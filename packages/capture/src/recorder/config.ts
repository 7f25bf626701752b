// The recorder's settings, from a TOML file.
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { configFolder } from "@gui-agent/common";
import { parse } from "smol-toml";
import { z } from "zod";

const names = z.array(z.string().trim().min(1).toLowerCase()).default([]);
const letter = z
  .string()
  .toLowerCase()
  .regex(/^[a-z]$/, "give one letter, which goes with Ctrl+Alt");

// A misspelt setting must not pass for an empty blocklist.
const schema = z
  .strictObject({
    block_apps: names,
    block_titles: names,
    allow_apps: names,
    allow_titles: names,
    trust_typing_in: names,
    pause_key: letter.default("p"),
    mark_key: letter.default("l"),
  })
  .refine(({ pause_key, mark_key }) => pause_key !== mark_key, "pause_key and mark_key are the same");

export type Config = z.infer<typeof schema>;

export const defaultConfigPath = (): string => join(configFolder(), "capture.toml");

export const defaultConfig = (): Config => schema.parse({});

/** Only the default file may be missing. */
export function loadConfig(given?: string): Config {
  const path = given ?? defaultConfigPath();
  try {
    // A broken link, or a folder that cannot be entered, must not pass for having no blocklist.
    if (given === undefined && !lstatSync(path, { throwIfNoEntry: false })) return defaultConfig();
    const result = schema.safeParse(parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path))));
    if (result.success) return result.data;
    const [{ path: at, message }] = result.error.issues;
    throw new Error([at.join("."), message].filter(Boolean).join(": "));
  } catch (cause) {
    const { message, line } = cause as Error & { line?: number };
    const where = line ? `${path} line ${line}` : path;
    throw new Error(`${where}: ${message.split("\n")[0]}. Mend it; docs/recording.md lists the settings.`, { cause });
  }
}
