// `gui-agent locate`: where a thing is on a screenshot or on the screen, and `locate bench`, which scores a provider.

import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { closing } from "@gui-agent/common";
import {
  annotate,
  type LocateAnswer,
  loadSettings,
  openLocator,
  readGrounding,
  readScreenshot,
  runBench,
  sheetOf,
  totalsOf,
  totalsText,
} from "@gui-agent/locate";
import { type Command, InvalidArgumentError } from "commander";
import { answerText, EXIT_CODES, type LocateFlags, withLocateFlags, withProviderFlags } from "../locate-flags.js";
import { scale } from "./numbers.js";

type Wish = { id?: string; query?: string };
type Flags = LocateFlags & { json?: boolean; annotate?: string; fill?: Wish[]; sheet?: string };

function wish(text: string, earlier: Wish[] = []): Wish[] {
  const [, id, query] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!id) throw new InvalidArgumentError('Give ID=QUERY, such as save="the Save button".');
  if (earlier.some((other) => other.id === id)) throw new InvalidArgumentError(`The id ${id} is given twice.`);
  return [...earlier, { id, query }];
}

/** A query may end as a file's name does: "the link to logo.png". Other formats count so as to be refused by name. */
const namesImage = (text: string): boolean =>
  /\.(?:png|jpe?g|webp|gif|bmp|tiff?|avif)$/i.test(text) && (existsSync(text) || !/\s/.test(text));

async function locate(first: string | undefined, second: string | undefined, flags: Flags): Promise<void> {
  const { fill, id, json } = flags;
  const isFile = second !== undefined || fill || namesImage(first ?? "");
  const [screenshot, query] = isFile ? [first, second] : [undefined, first];
  if (fill && (id || query)) throw new Error("--fill brings its own ids and queries; give no other.");
  if (!fill && !id && query === undefined) throw new Error('Name the thing to find, such as "the Save button".');
  await using locator = closing(openLocator(loadSettings(flags)));
  const frame = await readScreenshot(screenshot);
  const answers = new Map<string | undefined, LocateAnswer>();
  for (const one of fill ?? [{ id, query }])
    answers.set(one.id, await locator.locate(frame, one.query, { ...flags, id: one.id }));
  // The picture shows whatever the screen showed.
  if (flags.annotate) await writeFile(flags.annotate, await annotate(frame, [...answers.values()]), { mode: 0o600 });
  if (json) console.log(JSON.stringify(fill ? Object.fromEntries(answers) : answers.get(id)));
  else for (const [name, answer] of answers) console.log(`${fill ? `${name}: ` : ""}${answerText(answer)}`);
  process.exitCode = Math.max(...[...answers.values()].map(({ status }) => EXIT_CODES[status]));
}

async function bench(file: string, flags: Flags): Promise<void> {
  await using locator = closing(openLocator(loadSettings(flags)));
  const trials = await runBench(locator, readGrounding(file), { scale: flags.scale });
  const misses = trials.filter(({ passed, query }) => !passed && query.split !== "test");
  const listed = misses.map(({ query: { line, instruction }, answer, error }) => ({
    line,
    instruction,
    answer,
    error,
  }));
  console.log(flags.json ? JSON.stringify({ ...totalsOf(trials), misses: listed }) : totalsText(totalsOf(trials)));
  if (flags.sheet) await writeFile(flags.sheet, await sheetOf(misses));
}

export function register(parent: Command): void {
  const command = withLocateFlags(parent.command("locate"))
    .description("find a thing on a screenshot or on $DISPLAY; exits 2 if it is not found, and 3 if it is ambiguous")
    .argument("[screenshot]", "a PNG, JPEG or WebP file (default: the screen)")
    .argument("[query]", 'the thing, such as "the Save button"')
    .option("--fill <id=query>", "find and remember several things in one look (repeatable)", wish)
    .option("--scale <n>", "2 for a HiDPI screenshot (default: found from the text)", scale)
    .option("--json", "print the answer as JSON")
    .option("--annotate <file>", "write a PNG with the answer drawn on it")
    .action(locate);

  withProviderFlags(command.command("bench"))
    .description("score a provider on a grounding file")
    .argument("<file>", "one query a line, with its screenshot and its box")
    .option("--scale <n>", "2 for HiDPI screenshots (default: found from the text)", scale)
    .option("--sheet <file>", "write a PNG of the misses, except those of the test split")
    .option("--json", "print the totals and the misses as JSON")
    .action((file: string, _, own: Command) => bench(file, own.optsWithGlobals()));
}
