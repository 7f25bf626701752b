// One way to ask where things are, whether the map or a provider answers. Nothing is loaded until it is needed.
import { contains, type Frame } from "@gui-agent/actions";
import { copyFrame } from "@gui-agent/desktop";
import {
  type ClickTarget,
  type LocateAnswer,
  type Located,
  type ScreenElement,
  type TextMatch,
  targetsOf,
} from "./answer.js";
import { type ElementMap, openMap, recall } from "./map/element-map.js";
import { defaultSettings, type Settings } from "./settings.js";

const MAX_QUERY = 300;
/** Below a remote model's confidence, so that its own answers are used again whatever `fallback_below` is. */
const SURE = 0.75;

/** `scale` is the frame's pixels for each pixel of an ordinary screen. By default it is found from the text. */
export type LookOptions = { scale?: number };

export type LocateOptions = LookOptions & {
  /** Remembers the element under this name. A known id needs no query. */
  id?: string;
  /** With false, what the map holds is not used, and the new answer replaces it. */
  cache?: boolean;
  /** Asks the provider to confirm the map's answer. */
  verify?: boolean;
  signal?: AbortSignal;
};

/** Each call copies its frame immediately, and calls may overlap. */
export type Locator = {
  locate(frame: Frame, query: string | undefined, options?: LocateOptions): Promise<LocateAnswer>;
  /** Every control, line of text and coloured shape, in reading order. Always local. */
  elements(frame: Frame, options?: LookOptions): Promise<ScreenElement[]>;
  /** Every place where `text` stands, whatever its case, in reading order. Always local. */
  findText(frame: Frame, text: string, options?: LookOptions): Promise<TextMatch[]>;
  close(): Promise<void>;
};

export function checkQuery(query: string): void {
  if (!/\S/.test(query)) throw new Error('Name the thing to find, such as "the Save button".');
  if (query.length > MAX_QUERY) throw new Error(`The query has ${query.length} characters; give at most ${MAX_QUERY}.`);
}

/** A model that answers with a point gives a box of one pixel, so either may hold the other. */
const agree = (a: ClickTarget, b: ClickTarget): boolean =>
  contains(a.box, b.click_point) || contains(b.box, a.click_point);

/** With no settings it is local, and reads no settings file. */
export function openLocator(settings: Settings = defaultSettings()): Locator {
  const openLocal = async () => (await import("./local/local.js")).openLocal();
  let opened: ReturnType<typeof openLocal> | undefined;
  let map: ElementMap | undefined;
  const local = () => {
    opened ??= openLocal();
    return opened;
  };

  async function ask(frame: Frame, query: string, { scale, signal }: LocateOptions): Promise<Located> {
    if (settings.provider === "local") return (await local()).locate(frame, query, scale);
    // Opened first, so that a fault in its settings shows at once and not at the first hard query.
    const remote = (await import("./remote/remote.js")).openRemote(settings);
    if (settings.provider === "remote") return remote(frame, query, signal);
    const finding = await (await local()).locate(frame, query, scale);
    const { answer } = finding;
    return answer.status === "found" && answer.confidence >= settings.fallback_below
      ? finding
      : remote(frame, query, signal);
  }

  async function locateById(
    frame: Frame,
    given: string | undefined,
    id: string,
    options: LocateOptions,
  ): Promise<LocateAnswer> {
    map ??= openMap(settings);
    const [entry] = map.entries(id);
    if (!entry && given === undefined) {
      throw new Error(`The map has no "${id}" in the session "${settings.session}"; give a query with it once.`);
    }
    const query = given ?? entry.query ?? undefined;
    const usable = entry && options.cache !== false && (entry.query === null || entry.query === query);
    const known = usable ? recall(entry, frame) : undefined;
    const doubted =
      known && settings.provider !== "local" && known.confidence < Math.min(SURE, settings.fallback_below);
    if (known && !options.verify && !doubted) return known;
    if (query === undefined) {
      if (!options.verify && options.cache !== false) return { status: "not_found", provider: "map" };
      throw new Error(`"${id}" was set without a query, so no provider can look for it; give one.`);
    }
    const { answer, evidence } = await ask(frame, query, options);
    if (known && !targetsOf(answer).some((target) => agree(target, known))) map.miss(id);
    const remembered = answer.status === "found" && map.set(id, frame, { ...answer, query, evidence });
    // Otherwise the id alone would go on naming what it named before.
    if (entry && !usable && !remembered) map.reset(id, query);
    return answer;
  }

  return {
    async locate(shown, query, options = {}) {
      const frame = copyFrame(shown);
      if (query !== undefined || options.id === undefined) checkQuery(query ?? "");
      if (options.id !== undefined) return locateById(frame, query, options.id, options);
      return (await ask(frame, query ?? "", options)).answer;
    },
    async elements(shown, { scale } = {}) {
      const frame = copyFrame(shown);
      return (await local()).elements(frame, scale);
    },
    async findText(shown, text, { scale } = {}) {
      const frame = copyFrame(shown);
      checkQuery(text);
      return (await local()).findText(frame, text, scale);
    },
    async close() {
      map?.close();
      // A failure to load has already been reported to the call that met it.
      await (await opened?.catch(() => undefined))?.close();
    },
  };
}
