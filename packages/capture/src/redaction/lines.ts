// Finds secrets among the lines of one screen, which may be broken in two, wrapped, or explained by a label beside them.
import { type Box, union } from "@gui-agent/actions";
import { neighboursOf } from "@gui-agent/form";
import type { KnownSecrets, SecretMatch } from "./known-secrets.js";
import { joined, looksRandom } from "./patterns.js";

export type TextLine = { box: Box; text: string };
/** What was found in each line. */
export type Marks<L extends TextLine = TextLine> = Map<L, SecretMatch[]>;

const LONGEST_LABEL = 40;
/** A line that wrapped is not short. Cells above each other mostly are. */
const SHORTEST_WRAPPED = 18;

const level = (a: Box, b: Box): boolean => Math.abs(a.y + a.h / 2 - b.y - b.h / 2) < Math.min(a.h, b.h) / 2;
const gapAfter = (left: Box, right: Box): number => right.x - left.x - left.w;
const gapBelow = (upper: Box, lower: Box): number => lower.y - upper.y - upper.h;

/** Lines that follow each other as closely as words do. */
function runsOf(lines: TextLine[]): TextLine[][] {
  const runs: TextLine[][] = [];
  for (const line of lines.toSorted((a, b) => a.box.x - b.box.x)) {
    const follows = ({ box }: TextLine) => level(box, line.box) && gapAfter(box, line.box) < 1.1 * line.box.h;
    const run = runs.find((other) => follows(other[other.length - 1]));
    if (run) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

const textOf = (run: TextLine[]): string => run.map(({ text }) => text).join(" ");

const asLine = (run: TextLine[]): TextLine => ({ box: run.map(({ box }) => box).reduce(union), text: textOf(run) });

/** A neighbour that is long, or holds a number or an address, is a value itself. */
function labelOf(run: TextLine[], lines: TextLine[]): string {
  const neighbours = neighboursOf(run[0].box, lines).map(({ text }) => text);
  return neighbours.find((text) => text.length <= LONGEST_LABEL && !/\d{3}|@/.test(text)) ?? "";
}

function wrappedTo(run: TextLine[], runs: TextLine[][]): TextLine[] | undefined {
  const [{ box }] = run;
  if (textOf(run).length < SHORTEST_WRAPPED) return undefined;
  const under = (other: Box) => other.y > box.y + box.h / 2 && gapBelow(box, other) < 0.7 * box.h;
  return runs.find(([first]) => under(first.box) && Math.abs(first.box.x - box.x) < box.h);
}

const isWord = (token: string): boolean =>
  /^\W*(\p{Lu}?\p{Ll}+|\p{Lu}{1,5})([-']\p{L}+)?\W*$/u.test(token) && (/[aeiouy]/i.test(token) || token.endsWith(":"));

/** The reader puts spaces into long strings, so a secret takes in the scraps on either side of it. */
function widened(text: string, finding: SecretMatch): SecretMatch {
  const tokens = [...text.matchAll(/\S+/g)].map(({ 0: token, index }) => ({
    start: index,
    end: index + token.length,
    scrap: /[\p{L}\p{N}]/u.test(token) && !isWord(token),
  }));
  let first = tokens.findIndex(({ end }) => end > finding.start);
  let last = tokens.findLastIndex(({ start }) => start < finding.end);
  if (first < 0 || last < first) return finding;
  while (tokens[first - 1]?.scrap) first--;
  while (tokens[last + 1]?.scrap) last++;
  return { ...finding, start: tokens[first].start, end: tokens[last].end };
}

export function mark<L extends TextLine>(marks: Marks<L>, line: L, finding: SecretMatch): void {
  marks.set(line, joined([...(marks.get(line) ?? []), widened(line.text, finding)]));
}

/** Hands a finding in the text of a run to the lines that it lies in. */
function share(marks: Marks, run: TextLine[], { start, end, secret }: SecretMatch): void {
  let offset = 0;
  for (const line of run) {
    const part = { start: Math.max(0, start - offset), end: Math.min(line.text.length, end - offset), secret };
    if (part.end > part.start) mark(marks, line, part);
    offset += line.text.length + 1;
  }
}

/** Secrets that the lines show by themselves. They are added to `secrets`. */
export function discoverIn<L extends TextLine>(lines: L[], secrets: KnownSecrets): Marks<L> {
  const marks: Marks<L> = new Map();
  const runs = runsOf(lines).sort(([a], [b]) => a.box.y - b.box.y);
  const wholeLines = runs.map(asLine);
  for (const run of runs) {
    const [text, below] = [textOf(run), wrappedTo(run, runs)];
    const setting = { misread: true, label: labelOf(run, wholeLines) };
    for (const finding of secrets.discover(text, setting)) share(marks, run, widened(text, finding));
    // The reader breaks long strings at thin letters, and each part may be too short to tell.
    if (run.length > 1)
      for (const line of run) for (const finding of secrets.discover(line.text, setting)) mark(marks, line, finding);
    if (!below) continue;
    const both = `${text} ${textOf(below)}`;
    for (const finding of secrets.discover(both, { misread: true }, text.length))
      share(marks, [...run, ...below], finding);
    const last = run[run.length - 1];
    const cut = marks.get(last as L)?.find(({ end }) => end === last.text.length);
    const [rest] = below[0].text.split(" ");
    if (cut?.secret.why === "api-key" && (below[0].text === rest || looksRandom(rest)) && !isWord(rest))
      mark(marks, below[0], { start: 0, end: rest.length, secret: cut.secret });
  }
  return marks;
}
