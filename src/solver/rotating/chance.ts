import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export function lowestOf(piles: number): number {
  return 31 - Math.clz32(piles & -piles);
}

/** Random choices that are the same on every run. */
export class Chance {
  private readonly random = xoroshiro128plus(1);

  /** From 0 up to 1. */
  fraction(): number {
    return (this.random.next() >>> 8) / 2 ** 24;
  }

  occurs(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** One pile of a bit mask that is not empty. */
  pick(piles: number): number {
    let count = 0;
    for (let rest = piles; rest !== 0; rest &= rest - 1) count++;
    for (let skip = count > 1 ? (this.fraction() * count) | 0 : 0; skip > 0; skip--) piles &= piles - 1;
    return lowestOf(piles);
  }
}
