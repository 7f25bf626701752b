// The sweep: takes the secrets out of a segment's texts and frames, and leaves it fit to learn from. See docs/privacy.md.
import { area, type Box, overlap } from "@gui-agent/actions";
import { frameToPng, pngToFrame } from "@gui-agent/desktop";
import { type Eyes, loadSight, type Region, type Sight } from "@gui-agent/model";
import type { Segment, Step, Withheld } from "@gui-agent/store";
import { markEchoes } from "./echoes.js";
import { lineReader, paintOver } from "./frames.js";
import { Ledger, replaced, type Secret } from "./ledger.js";
import { discoverIn, type Line, type Marks, mark } from "./lines.js";
import { joined } from "./patterns.js";
import { discoverInFields, findingsIn, sweptKeys, sweptText, withSweptWords } from "./typed.js";

/** The segment cannot be made safe. The message says why, and quotes nothing from it. */
export class UnsafeError extends Error {}

export type SweepOptions = {
  /** The sweep misses a few in a hundred, so a screen with more secrets than this probably has one left. */
  maxSecrets?: number;
};

export type Sweeper = {
  /** The eyes that the sweep reads with. */
  eyes(): Eyes;
  sweep(segment: Segment, options?: SweepOptions): Promise<Segment>;
  close(): Promise<void>;
};

export const MAX_SECRETS = 20;
const MOST_PASSES = 3;
/** The lines after this have no shape to find them by. The reader may miss a letter or the dashes. */
const PRIVATE_KEY = /[B8]E[G6][Il1]?N.{0,12}PR[Il1]?VATE ?KEY|PR[Il1]?VATE ?KEY( BLOCK)? ?--/i;

/** Steps that saw the same frame share one screen. */
type Screen = { png?: Uint8Array; lines: Region[]; marks: Marks<Region> };

async function screensOf(steps: Step[], sight: Sight, ledger: Ledger): Promise<Screen[]> {
  const read = lineReader(sight.lines());
  const screens: Screen[] = [];
  for (const [index, { frame: png, scene }] of steps.entries()) {
    const last = screens[index - 1];
    if (png && last?.png && Buffer.compare(png, last.png) === 0) screens.push(last);
    else {
      const lines = png ? await read(await pngToFrame(png)) : (scene?.regions.filter(({ text }) => text) ?? []);
      screens.push({ png, lines, marks: discoverIn(lines, ledger) });
    }
  }
  return screens;
}

function refuseUnsafe({ task }: Segment, screens: Screen[], maxSecrets: number): void {
  const typed = [task.instruction, ...task.fields.map(({ value }) => String(value))];
  const shown = screens.flatMap(({ lines }) => lines.map(({ text }) => text));
  if ([...typed, ...shown].some((text) => PRIVATE_KEY.test(text))) throw new UnsafeError("it shows a private key");
  for (const [step, { marks }] of screens.entries()) {
    const count = new Set([...marks.values()].flat().map(({ secret }) => secret)).size;
    if (count > maxSecrets)
      throw new UnsafeError(`the screen of step ${step} shows ${count} secrets, more than ${maxSecrets}`);
  }
}

/** Marks what is known from typing and from other screens. `harmless` are the values that stay. */
function recogniseOn({ lines, marks }: Screen, ledger: Ledger, harmless: Set<string>): void {
  for (const line of lines) {
    for (const finding of ledger.recognise(line.text, true)) mark(marks, line, finding);
    const secret = marks.has(line) || harmless.has(line.text) ? undefined : ledger.begunBy(line.text);
    if (secret) mark(marks, line, { start: 0, end: line.text.length, secret });
  }
}

/** Paints over the marked lines, and reads the frame again to see that nothing is left. */
async function mask(screen: Screen, read: ReturnType<typeof lineReader>, ledger: Ledger): Promise<void> {
  if (!screen.png || screen.marks.size === 0) return;
  const frame = await pngToFrame(screen.png);
  for (let pass = 0, left = screen.marks; left.size > 0; pass++) {
    if (pass === MOST_PASSES) throw new UnsafeError("a secret can still be read after masking");
    for (const line of left.keys()) paintOver(frame, line);
    left = discoverIn(await read(frame), ledger);
    for (const [line, findings] of left) {
      screen.lines = [...screen.lines.filter(({ box }) => !coincide(box, line.box)), line];
      screen.marks.set(line, findings);
    }
  }
  screen.png = await frameToPng(frame);
}

const coincide = (a: Box, b: Box): boolean => overlap(a, b) > Math.min(area(a), area(b)) / 2;

/** A region keeps its place and kind, and its secret becomes the same stand-in as in the task's fields. */
function sweptRegion<T extends Line>(region: T, { lines, marks }: Screen, ledger: Ledger): T {
  if (!region.text) return region;
  const own = lines.filter(({ box }) => coincide(box, region.box));
  if (own.some((line) => marks.has(line))) {
    const texts = own.sort((a, b) =>
      Math.abs(a.box.y - b.box.y) > a.box.h / 2 ? a.box.y - b.box.y : a.box.x - b.box.x,
    );
    return { ...region, text: texts.map((line) => replaced(line.text, marks.get(line) ?? [])).join(" ") };
  }
  if (own.some(({ text }) => text === region.text)) return region;
  const findings = joined([...ledger.discover(region.text, { misread: true }), ...ledger.recognise(region.text, true)]);
  return { ...region, text: replaced(region.text, findings) };
}

async function sweep(segment: Segment, sight: Sight, { maxSecrets = MAX_SECRETS }: SweepOptions): Promise<Segment> {
  const { task, titles = [] } = segment;
  const ledger = new Ledger();
  const typed = discoverInFields(task, ledger);
  for (const text of [task.instruction, ...titles]) ledger.discover(text);
  const screens = await screensOf(segment.steps, sight, ledger);
  const distinct = [...new Set(screens)];
  refuseUnsafe(segment, screens, maxSecrets);

  const inValues = task.fields.map(({ key, value }, field) =>
    typed[field].length > 0 || typeof value === "boolean" ? typed[field] : findingsIn(String(value), ledger, key),
  );
  const withheld = new Map(segment.withheld?.map((one) => [one.field, one]));
  const secretFields = new Map<number, Secret | Withheld["why"]>([...withheld].map(([field, { why }]) => [field, why]));
  const values = task.fields.map(({ value }, field) => {
    const [first] = inValues[field];
    if (!first) return value;
    withheld.set(field, { field, why: first.secret.why, count: String(value).length });
    const text = replaced(String(value), inValues[field]);
    if (text === first.secret.standIn) secretFields.set(field, first.secret);
    return text;
  });
  for (const [field, { standIn }] of markEchoes(segment, secretFields, screens, ledger)) values[field] ||= standIn;

  const read = lineReader(sight.lines());
  for (const screen of distinct) {
    recogniseOn(screen, ledger, new Set(values.map(String)));
    await mask(screen, read, ledger);
  }

  const keys = sweptKeys(
    task.fields.map(({ key }) => key),
    ledger,
  );
  const steps = segment.steps.map(({ scene, elements, ...step }, index): Step => {
    const screen = screens[index];
    const swept = <T extends Line>(region: T) => sweptRegion(region, screen, ledger);
    return {
      ...step,
      frame: screen.png,
      scene: scene && { ...scene, regions: scene.regions.map(swept) },
      elements: elements?.map((old) => (swept(old).text === old.text ? old : { ...swept(old), inexact: true })),
    };
  });
  const whole: Segment = {
    ...segment,
    task: { ...task, fields: keys.map((key, field) => ({ key, value: values[field] })) },
    titles: segment.titles?.map((title) => sweptText(title, ledger)),
    aliases: segment.aliases?.map((names) => sweptKeys(names, ledger)),
    withheld: [...withheld.values()].sort((a, b) => a.field - b.field),
    masked: distinct.reduce((sum, { marks }) => sum + marks.size, 0),
    steps,
  };
  return withSweptWords(whole, ledger);
}

/** Reads with the shipped networks, whatever policy made the segment, since those are the ones that were measured. */
export async function openSweeper(): Promise<Sweeper> {
  const sight = await loadSight();
  return { eyes: sight.eyes, close: sight.close, sweep: (segment, options = {}) => sweep(segment, sight, options) };
}
