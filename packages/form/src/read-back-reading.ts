// Weighs an expected text against what the reader makes of a line, through one crop or several.
import type { LineReader, Reading } from "@gui-agent/model";
import type { Crops } from "./read-back-crops.js";
import { spellingOf } from "./read-back-text.js";

/** A text that is less likely than the best by more than this many nats counts as this unlikely. */
const MOST_COST = 5;
/** One crop settles it if the expected text leads every other by this much. */
const CLEAR_LEAD = 1;

/** How far behind the likeliest text the expected one may be, in nats a crop. */
const [STRICT_MARGIN, WORD_MARGIN] = [1, 2.5];

/** Figures with their signs and points, and Roman numerals. */
const numbersIn = (text: string): string => spellingOf(text.match(/-?\d+(?:[.,]\d+)*|\b[IVXl]+\b/g)?.join("") ?? "");

/** A line's readings. Each crop is read at most once. */
export class LineReadings {
  private first?: Promise<Reading[][]>;
  private others?: Promise<Reading[][]>;

  constructor(
    private readonly picture: Crops,
    private readonly reader: LineReader,
  ) {}

  async best(): Promise<Reading[]> {
    this.first ??= this.reader.read(this.picture.frame, this.picture.crops.slice(0, 1), MOST_COST);
    return (await this.first)[0];
  }

  async all(): Promise<Reading[][]> {
    this.others ??= this.reader.read(this.picture.frame, this.picture.crops.slice(1), MOST_COST);
    return [await this.best(), ...(await this.others)];
  }

  /** Whether the first crop leaves no doubt that the line is a text that `fits`. */
  async clearly(fits: (text: string) => boolean): Promise<boolean> {
    return (await this.best()).every(({ text, cost }) => cost >= CLEAR_LEAD || fits(text));
  }

  /**
   * How far a text that `fits` is behind the likeliest one, as a share of what is forgiven: up to 1 passes. It is a mean
   * over all crops, so that one bad crop neither stops a right value nor passes a wrong one. Less is forgiven if the
   * line is `strict`, or if its likeliest text has other numbers.
   */
  async doubt(fits: (text: string) => boolean, strict: boolean): Promise<number> {
    const crops = await this.all();
    const support = new Map<string, { text: string; sum: number }>();
    const own = { text: "", sum: 0 };
    for (const readings of crops) {
      const fitting = readings.find(({ text }) => fits(text));
      own.text ||= fitting?.text ?? "";
      own.sum += MOST_COST - (fitting?.cost ?? MOST_COST);
      for (const [spelling, { text, cost }] of new Map(
        readings.toReversed().map((one) => [spellingOf(one.text), one]),
      )) {
        const rival = support.get(spelling) ?? { text, sum: 0 };
        support.set(spelling, { ...rival, sum: rival.sum + MOST_COST - cost });
      }
    }
    const best = [...support.values()].reduce((a, b) => (b.sum > a.sum ? b : a));
    const margin = strict || numbersIn(best.text) !== numbersIn(own.text) ? STRICT_MARGIN : WORD_MARGIN;
    return own.sum > 0 ? Math.max(0, best.sum - own.sum) / (margin * crops.length) : Number.POSITIVE_INFINITY;
  }
}
