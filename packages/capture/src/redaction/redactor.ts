// Redaction: replaces the secrets in a segment's texts and frames.
import { area, type Box, overlap } from "@gui-agent/actions";
import { frameToPng, pngToFrame } from "@gui-agent/desktop";
import { type Eyes, loadSight, type Region, type Sight, writtenText } from "@gui-agent/model";
import type { Segment, SegmentStep, Withheld } from "@gui-agent/store";
import { type CarriedMask, markCarried } from "./carry-over.js";
import { markEchoes } from "./echoes.js";
import { lineReader, paintOver } from "./frames.js";
import { KnownSecrets, replaced, type Secret } from "./known-secrets.js";
import { discoverIn, type Marks, mark, type TextLine } from "./lines.js";
import { joined } from "./patterns.js";
import { discoverInFields, findingsIn, redactInstruction, redactKeys, redactText } from "./typed.js";

/** The segment cannot be made safe. The message says why, and quotes nothing from it. */
export class UnsafeError extends Error {}

export type RedactOptions = {
  /** Redaction misses a few in a hundred, so a screen with more secrets than this probably has one left. */
  maxSecrets?: number;
  /** Where earlier segments left withheld typing on the screen. */
  carried?: CarriedMask[];
};

export type Redactor = {
  /** The perception that redaction uses, for deriving the segment too. */
  eyes(): Eyes;
  redact(segment: Segment, options?: RedactOptions): Promise<Segment>;
  close(): Promise<void>;
};

export const MAX_SECRETS = 20;
const MOST_PASSES = 3;
/** The lines after this have no shape to find them by. The reader may miss a letter or the dashes. */
const PRIVATE_KEY = /[B8]E[G6][Il1]?N.{0,12}PR[Il1]?VATE ?KEY|PR[Il1]?VATE ?KEY( BLOCK)? ?--/i;

/** Steps that saw the same frame share one screen. */
type ReadFrame = { png?: Uint8Array; lines: Region[]; marks: Marks<Region> };

async function screensOf(steps: SegmentStep[], sight: Sight, secrets: KnownSecrets): Promise<ReadFrame[]> {
  const read = lineReader(sight.parts());
  const screens: ReadFrame[] = [];
  for (const [index, { frame: png, scene }] of steps.entries()) {
    const last = screens[index - 1];
    if (png && last?.png && Buffer.compare(png, last.png) === 0) screens.push(last);
    else {
      const lines = png ? await read(await pngToFrame(png)) : (scene?.regions.filter(writtenText) ?? []);
      screens.push({ png, lines, marks: discoverIn(lines, secrets) });
    }
  }
  return screens;
}

function refuseUnsafe({ task }: Segment, screens: ReadFrame[], maxSecrets: number): void {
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
function recogniseOn({ lines, marks }: ReadFrame, secrets: KnownSecrets, harmless: Set<string>): void {
  for (const line of lines) {
    for (const finding of secrets.recognise(line.text, true)) mark(marks, line, finding);
    const secret = marks.has(line) || harmless.has(line.text) ? undefined : secrets.begunBy(line.text);
    if (secret) mark(marks, line, { start: 0, end: line.text.length, secret });
  }
}

/** Paints over the marked lines, and reads the frame again to see that nothing is left. */
async function mask(screen: ReadFrame, read: ReturnType<typeof lineReader>, secrets: KnownSecrets): Promise<void> {
  if (!screen.png || screen.marks.size === 0) return;
  const frame = await pngToFrame(screen.png);
  for (let pass = 0, left = screen.marks; left.size > 0; pass++) {
    if (pass === MOST_PASSES) throw new UnsafeError("a secret can still be read after masking");
    for (const line of left.keys()) paintOver(frame, line);
    left = discoverIn(await read(frame), secrets);
    for (const [line, findings] of left) {
      screen.lines = [...screen.lines.filter(({ box }) => !coincide(box, line.box)), line];
      screen.marks.set(line, findings);
    }
  }
  screen.png = await frameToPng(frame);
}

const coincide = (a: Box, b: Box): boolean => overlap(a, b) > Math.min(area(a), area(b)) / 2;

/** A region keeps its place and kind, and its secret becomes the same stand-in as in the task's fields. */
function redactRegion<T extends TextLine>(region: T, { lines, marks }: ReadFrame, secrets: KnownSecrets): T {
  if (!writtenText(region)) return region;
  const own = lines.filter(({ box }) => coincide(box, region.box));
  if (own.some((line) => marks.has(line))) {
    const texts = own.sort((a, b) =>
      Math.abs(a.box.y - b.box.y) > a.box.h / 2 ? a.box.y - b.box.y : a.box.x - b.box.x,
    );
    return { ...region, text: texts.map((line) => replaced(line.text, marks.get(line) ?? [])).join(" ") };
  }
  if (own.some(({ text }) => text === region.text)) return region;
  const findings = joined([
    ...secrets.discover(region.text, { misread: true }),
    ...secrets.recognise(region.text, true),
  ]);
  return { ...region, text: replaced(region.text, findings) };
}

async function redact(
  segment: Segment,
  sight: Sight,
  { maxSecrets = MAX_SECRETS, carried = [] }: RedactOptions,
): Promise<Segment> {
  const { task, titles = [] } = segment;
  const secrets = new KnownSecrets();
  const typed = discoverInFields(task, secrets);
  for (const text of [task.instruction, ...titles]) secrets.discover(text);
  const screens = await screensOf(segment.steps, sight, secrets);
  const distinct = [...new Set(screens)];
  refuseUnsafe(segment, screens, maxSecrets);

  const inValues = task.fields.map(({ key, value }, field) =>
    typed[field].length > 0 || typeof value === "boolean" ? typed[field] : findingsIn(String(value), secrets, key),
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
  for (const [field, { standIn }] of markEchoes(segment, secretFields, screens, secrets)) values[field] ||= standIn;
  markCarried(segment, carried, screens, secrets);

  const read = lineReader(sight.parts());
  for (const screen of distinct) {
    recogniseOn(screen, secrets, new Set(values.map(String)));
    await mask(screen, read, secrets);
  }

  const keys = redactKeys(
    task.fields.map(({ key }) => key),
    secrets,
  );
  const steps = segment.steps.map(({ scene, elements, ...step }, index): SegmentStep => {
    const screen = screens[index];
    const redacted = <T extends TextLine>(region: T) => redactRegion(region, screen, secrets);
    return {
      ...step,
      frame: screen.png,
      scene: scene && { ...scene, regions: scene.regions.map(redacted) },
      elements: elements?.map((old) => (redacted(old).text === old.text ? old : { ...redacted(old), inexact: true })),
    };
  });
  const whole: Segment = {
    ...segment,
    task: { ...task, fields: keys.map((key, field) => ({ key, value: values[field] })) },
    titles: segment.titles?.map((title) => redactText(title, secrets)),
    aliases: segment.aliases?.map((names) => redactKeys(names, secrets)),
    withheld: [...withheld.values()].sort((a, b) => a.field - b.field),
    masked: distinct.reduce((sum, { marks }) => sum + marks.size, 0),
    steps,
  };
  return redactInstruction(whole, secrets);
}

/** Reads with the shipped networks, whatever policy made the segment, since those are the ones that were measured. */
export async function openRedactor(): Promise<Redactor> {
  const sight = await loadSight();
  return { eyes: sight.eyes, close: sight.close, redact: (segment, options = {}) => redact(segment, sight, options) };
}
