// Seeded randomness, so that a seed names one page or one batch for good.
import { createHash } from "node:crypto";

/** A seed of its own for each list of names and numbers. */
export const seedOf = (...parts: (string | number)[]): number =>
  createHash("sha256").update(parts.join(" ")).digest().readUIntBE(0, 6);

export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed ^ 0x5bd1e995, 0x9e3779b1) ^ Math.floor(seed / 2 ** 32);
  }

  /** From 0 up to 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  between = (low: number, high: number): number => low + this.next() * (high - low);

  /** Both ends included. */
  int = (low: number, high: number): number => Math.floor(this.between(low, high + 1));

  chance = (share: number): boolean => this.next() < share;

  normal = (): number => Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next());

  pick = <T>(items: readonly T[]): T => items[this.int(0, items.length - 1)];

  /** Favours the start of a list that has its commonest first. */
  early = <T>(items: readonly T[]): T => items[Math.floor(this.next() ** 1.6 * items.length)];

  /** One of `"a|b|c"`. */
  of = (choices: string): string => this.pick(choices.split("|"));

  maybe = (share: number, text: string): string => (this.chance(share) ? text : "");

  weighted<K extends string>(weights: Record<K, number>): K {
    const entries = Object.entries(weights) as [K, number][];
    let rest = this.next() * entries.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [key, weight] of entries) {
      rest -= weight;
      if (rest < 0) return key;
    }
    return entries[0][0];
  }

  shuffle<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  sample = <T>(items: readonly T[], count: number): T[] => this.shuffle(items).slice(0, count);

  times = <T>(low: number, high: number, make: (index: number) => T): T[] =>
    Array.from({ length: this.int(low, high) }, (_, index) => make(index));
}
