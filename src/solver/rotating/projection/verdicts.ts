import { PAGE_BITS, PAGE_WORDS, type Memory } from '../../store/memory.ts';

export const NEW = 0;
/** Lost, unless the search that reached it is still going. */
export const REACHED = 1;
export const WON = 2;
/** A search ran out of nodes before it could tell. */
export const UNDECIDED = 3;

const STATUS_MASK = 3;

/** A transposition table from 62 bits of a hash to one of the statuses above. */
export class VerdictTable {
  private readonly memory: Memory;
  /** Pairs of words, the status in the low bits of the second. A pair whose second word is 0 is free. */
  private pages: Int32Array[] = [];
  private size = 0;

  constructor(memory: Memory) {
    this.memory = memory;
  }

  /** Returns the status, and marks a new position as reached. */
  reach(low: number, high: number): number {
    if (this.size * 3 >= this.pages.length * PAGE_WORDS) this.grow();
    const at = this.find(low, high);
    const page = this.pages[at >> PAGE_BITS];
    const offset = at & (PAGE_WORDS - 1);
    const status = page[offset + 1] & STATUS_MASK;
    if (status !== NEW) return status;
    page[offset] = low;
    page[offset + 1] = (high & ~STATUS_MASK) | REACHED;
    this.size++;
    return NEW;
  }

  /** Changes the status of a position that has been reached. */
  set(low: number, high: number, status: number): void {
    const at = this.find(low, high);
    this.pages[at >> PAGE_BITS][(at & (PAGE_WORDS - 1)) + 1] = (high & ~STATUS_MASK) | status;
  }

  clear(): void {
    this.size = 0;
    this.memory.give(this.pages);
  }

  private find(low: number, high: number): number {
    const { pages } = this;
    const mask = pages.length * PAGE_WORDS - 2;
    for (let at = (low << 1) & mask; ; at = (at + 2) & mask) {
      const page = pages[at >> PAGE_BITS];
      const offset = at & (PAGE_WORDS - 1);
      const word = page[offset + 1];
      if (word === 0 || (page[offset] === low && ((word ^ high) & ~STATUS_MASK) === 0)) return at;
    }
  }

  private grow(): void {
    const old = this.pages;
    this.pages = [];
    try {
      while (this.pages.length < Math.max(1, old.length * 2)) this.pages.push(this.memory.take().fill(0));
      for (const page of old) {
        for (let offset = 0; offset < PAGE_WORDS; offset += 2) {
          if (page[offset + 1] === 0) continue;
          const at = this.find(page[offset], page[offset + 1]);
          this.pages[at >> PAGE_BITS][at & (PAGE_WORDS - 1)] = page[offset];
          this.pages[at >> PAGE_BITS][(at & (PAGE_WORDS - 1)) + 1] = page[offset + 1];
        }
      }
    } finally {
      this.memory.give(old);
    }
  }
}
