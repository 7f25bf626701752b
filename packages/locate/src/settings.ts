// The settings of locating: flags over the environment, over a profile, over the project's file, over the user's.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { configFolder, dataFolder } from "@gui-agent/common";
import { parse } from "smol-toml";
import { z } from "zod";
import { findProject, SETTINGS_FILE } from "./project.js";
import { FAMILY_NAMES } from "./remote/families.js";

const VERSION = 1;
export const PROVIDERS = ["local", "remote", "fallback"] as const;

const address = z
  .url({ protocol: /^https?$/, abort: true, error: "give an http or https URL" })
  .refine((url) => !new URL(url).username && !new URL(url).password, "a URL may not hold a password; give a key");

/** A variable gives its number as text. Coercing anything else would read `true` as 1 and "" as 0. */
const numeric = (range: z.ZodNumber) =>
  z.preprocess((value) => (typeof value === "string" && value.trim() ? Number(value) : value), range);

const layerSchema = z
  .strictObject({
    provider: z.string().toLowerCase().pipe(z.enum(PROVIDERS)),
    url: address,
    model: z.string().min(1),
    family: z.string().toLowerCase().pipe(z.enum(FAMILY_NAMES)),
    key: z.string().min(1),
    timeout_s: numeric(z.number().positive().max(600)),
    retries: numeric(z.number().int().min(0).max(10)),
    max_pixels: numeric(z.number().int().min(100_000)),
    fallback_below: numeric(z.number().min(0).max(1)),
    session: z.string().min(1).max(200),
  })
  .partial();
const fileSchema = layerSchema.extend({
  version: z.literal(VERSION).optional(),
  trusted_origins: z.array(address).optional(),
  profiles: z.record(z.string(), layerSchema).optional(),
});

type SettingsLayer = z.output<typeof layerSchema>;
type SettingName = keyof SettingsLayer;
const NAMES = Object.keys(layerSchema.shape) as SettingName[];
const DEFAULTS = { provider: "local", timeout_s: 30, retries: 1, fallback_below: 0.75, session: "default" } as const;

export type Settings = SettingsLayer &
  Required<Pick<SettingsLayer, keyof typeof DEFAULTS>> & {
    /** The element map's file. */
    map: string;
    /** Where each value came from, in words. */
    sources: Partial<Record<SettingName | "map", string>>;
  };
export type SettingFlags = { use?: string } & Partial<Record<SettingName, string | number>>;

const variableOf = (name: SettingName) =>
  name === "key" ? "GUI_AGENT_LLM_KEY" : `GUI_AGENT_LOCATE_${name.toUpperCase()}`;
const originOf = (url?: string) => url && new URL(url).origin;

export const defaultSettings = (): Settings => ({ ...DEFAULTS, map: join(dataFolder(), "map.sqlite"), sources: {} });

function checked<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Error(`${[where, path.join("."), message].filter(Boolean).join(": ")}. docs/steps.md lists the settings.`);
}

function readFile(path: string): z.output<typeof fileSchema> {
  if (!existsSync(path)) return {};
  let content: Record<string, unknown>;
  try {
    content = parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    // The rest of the message quotes the file, which may hold a key.
    const { message, line } = error as Error & { line?: number };
    throw new Error(`${path}${line ? ` line ${line}` : ""}: ${message.split("\n")[0]}. Save it as TOML, in UTF-8.`);
  }
  if (Number(content.version) > VERSION) {
    throw new Error(`${path} has format ${content.version}, newer than ${VERSION}; upgrade gui-agent.`);
  }
  return checked(fileSchema, content, path);
}

export function loadSettings(flags: SettingFlags = {}, { cwd = process.cwd(), env = process.env } = {}): Settings {
  const project = findProject(cwd, env.GUI_AGENT_PROJECT);
  const ownPath = join(configFolder(), SETTINGS_FILE);
  const paths = project ? [ownPath, join(project, SETTINGS_FILE)] : [ownPath];
  const files = paths.map((path) => ({ path, own: path === ownPath, content: readFile(path) }));
  for (const { path, content } of files.filter(({ own }) => !own)) {
    if (content.trusted_origins || [content, ...Object.values(content.profiles ?? {})].some(({ key }) => key)) {
      throw new Error(
        `${path} travels with the project, so it may hold no key or trusted_origins; move that to ${ownPath}.`,
      );
    }
  }

  const use = flags.use ?? env.GUI_AGENT_LOCATE_USE;
  const profiles = files.flatMap(({ path, own, content: { profiles = {} } }) =>
    Object.entries(profiles).map(([name, values]) => ({ name, own, values, source: `profile ${name} in ${path}` })),
  );
  if (use && !profiles.some(({ name }) => name === use)) {
    const known = [...new Set(profiles.map(({ name }) => name))].join(", ") || "none";
    throw new Error(`No profile is called "${use}" (there are: ${known}); add [profiles.${use}] to ${paths.at(-1)}.`);
  }
  const fromFiles = [
    ...files.map(({ path, own, content }) => ({ own, values: content as SettingsLayer, source: path })),
    ...profiles.filter(({ name }) => name === use),
  ];
  const given = (read: (name: SettingName) => [string, unknown]) =>
    NAMES.flatMap((name) => {
      const [source, value] = read(name);
      return value === undefined || value === ""
        ? []
        : [{ source, values: checked(layerSchema, { [name]: value }, source) }];
    });
  const layers = [
    { values: DEFAULTS as SettingsLayer, source: "default" },
    ...fromFiles,
    ...given((name) => [variableOf(name), env[variableOf(name)]]),
    ...given((name) => [`--${name}`, flags[name]]),
  ];

  const settings = defaultSettings();
  for (const name of NAMES) {
    const layer = layers.findLast(({ values }) => values[name] !== undefined);
    if (!layer) continue;
    Object.assign(settings, { [name]: layer.values[name] });
    settings.sources[name] = layer.source;
  }
  if (project) settings.map = join(project, "map.sqlite");
  settings.sources.map = project ? "the project" : "default";

  const { url, provider, sources } = settings;
  const trusted = files[0].content.trusted_origins?.map(originOf).includes(originOf(url));
  if (provider !== "local" && !trusted && fromFiles.some(({ own, source }) => !own && source === sources.url)) {
    throw new Error(
      `${sources.url} would send screenshots to ${originOf(url)}. ` +
        `To allow that, add trusted_origins = ["${originOf(url)}"] at the top of ${ownPath}.`,
    );
  }
  // A key in the file was written for the URL beside it or above it, and goes to no other.
  const keyAt = fromFiles.findIndex(({ source }) => source === sources.key);
  const keyUrl = fromFiles.findLast(({ own, values }, at) => own && at <= keyAt && values.url)?.values.url;
  if (keyAt >= 0 && originOf(keyUrl) !== originOf(url)) {
    settings.key = undefined;
    sources.key = `withheld: the one in ${sources.key} is for another url`;
  }
  return settings;
}

/** Every setting, fit to be shown. A URL's query may hold a key too. */
export function describeSettings(
  settings: Settings,
): { name: string; value: string | number | null; source: string }[] {
  const shown = { ...settings, key: settings.key && "(hidden)", url: settings.url?.replace(/\?.+/s, "?(hidden)") };
  return [...NAMES, "map" as const].map((name) => ({
    name,
    value: shown[name] ?? null,
    source: settings.sources[name] ?? "not set",
  }));
}
