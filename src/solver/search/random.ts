import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** The lowest pile of a bit mask that is not empty. */
export function lowestOf(piles: number): number {
  return 31 - Math.clz32(piles & -piles);
}

/** Random choices that are the same on every run with the same seed. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed + 1);
  }

  /** From 0 up to 1. */
  fraction(): number {
    return (this.generator.next() >>> 8) / 2 ** 24;
  }

  /** A whole number from 0 up to the limit. */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  /** True that many times for each time that it is false. */
  hasOdds(odds: number): boolean {
    return this.fraction() < odds / (1 + odds);
  }

  /** One pile of a bit mask that is not empty. */
  pick(piles: number): number {
    let count = 0;
    for (let rest = piles; rest !== 0; rest &= rest - 1) count++;
    for (let skip = count > 1 ? this.below(count) : 0; skip > 0; skip--) piles &= piles - 1;
    return lowestOf(piles);
  }
}
