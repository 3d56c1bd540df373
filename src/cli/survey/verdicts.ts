import type { Verdict } from '../../solver/solve.ts';

export const VERDICTS: readonly Verdict[] = ['winnable', 'unwinnable', 'unknown'];

const PAGE = 256;

/** A verdict for each deal, in about a byte a deal: a study may have more deals than a Map has room for. */
export class Verdicts {
  size = 0;
  /** Each byte is 1 more than its verdict's index, or 0 for a deal with none. */
  private readonly pages = new Map<number, Uint8Array>();

  get(deal: number): Verdict | undefined {
    const stored = this.pages.get(Math.floor(deal / PAGE))?.[deal % PAGE];
    return stored ? VERDICTS[stored - 1] : undefined;
  }

  set(deal: number, verdict: Verdict): void {
    const number = Math.floor(deal / PAGE);
    const page = this.pages.get(number) ?? new Uint8Array(PAGE);
    if (page[deal % PAGE] === 0) this.size++;
    page[deal % PAGE] = VERDICTS.indexOf(verdict) + 1;
    this.pages.set(number, page);
  }

  /** From the lowest deal up. */
  *[Symbol.iterator](): Generator<[deal: number, verdict: Verdict]> {
    for (const [number, page] of [...this.pages].sort(([one], [other]) => one - other)) {
      for (const [index, stored] of page.entries()) if (stored > 0) yield [number * PAGE + index, VERDICTS[stored - 1]];
    }
  }

  deals(): number[] {
    return Array.from(this, ([deal]) => deal);
  }
}
