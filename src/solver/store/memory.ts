export const PAGE_BITS = 14;
/** How many 32-bit words a page holds. */
export const PAGE_WORDS = 1 << PAGE_BITS;
const PAGES_PER_MB = 2 ** 20 / (PAGE_WORDS * 4);

export class MemorySpent extends Error {}

// Held weakly: the next search takes over these pages if they are still about, and an idle program loses them.
let leftOver = new WeakRef<Int32Array[]>([]);

/** Lends equal pages up to a limit. All that grows in a search is made of them, so growth leaves no garbage. */
export class Memory {
  /** How many pages it can still lend. */
  available: number;
  private readonly spare = leftOver.deref() ?? [];

  constructor(megabytes: number) {
    this.available = Math.floor(megabytes * PAGES_PER_MB);
    leftOver = new WeakRef(this.spare);
  }

  /** A page with anything in it. Throws `MemorySpent` at the limit, or when the system has no more to give. */
  take(): Int32Array {
    if (this.available <= 0) throw new MemorySpent();
    const page = this.spare.pop() ?? this.allocate();
    this.available--;
    return page;
  }

  /** Takes the pages back, and empties the list. */
  give(pages: Int32Array[]): void {
    this.available += pages.length;
    for (const page of pages) this.spare.push(page);
    pages.length = 0;
  }

  private allocate(): Int32Array {
    try {
      return new Int32Array(PAGE_WORDS);
    } catch (cause) {
      this.available = 0;
      throw new MemorySpent('the system refused more memory', { cause });
    }
  }
}
