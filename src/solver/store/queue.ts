import { List } from './list.ts';
import type { Memory } from './memory.ts';

/** A binary heap of integers by integer score: the lowest score leaves first, and among equals the highest item. */
export class Queue {
  /** A score, then its item. */
  private readonly pairs: List;

  constructor(memory: Memory) {
    this.pairs = new List(memory);
  }

  get size(): number {
    return this.pairs.length >> 1;
  }

  /** The score of the item that leaves next. */
  get lowest(): number {
    return this.pairs.get(0);
  }

  push(score: number, item: number): void {
    const { pairs } = this;
    let at = pairs.push(score);
    pairs.push(item);
    while (at > 0) {
      const parent = ((at - 2) >> 2) << 1;
      if (this.precedes(parent, score, item)) break;
      this.place(at, pairs.get(parent), pairs.get(parent + 1));
      at = parent;
    }
    this.place(at, score, item);
  }

  pop(): number {
    const { pairs } = this;
    const first = pairs.get(1);
    const item = pairs.pop();
    const score = pairs.pop();
    let at = 0;
    for (let child = 2; child < pairs.length; child = at * 2 + 2) {
      if (child + 2 < pairs.length && this.precedes(child + 2, pairs.get(child), pairs.get(child + 1))) child += 2;
      if (!this.precedes(child, score, item)) break;
      this.place(at, pairs.get(child), pairs.get(child + 1));
      at = child;
    }
    this.place(at, score, item);
    return first;
  }

  clear(): void {
    this.pairs.clear();
  }

  private precedes(at: number, score: number, item: number): boolean {
    const own = this.pairs.get(at);
    return own < score || (own === score && this.pairs.get(at + 1) > item);
  }

  private place(at: number, score: number, item: number): void {
    this.pairs.set(at, score);
    this.pairs.set(at + 1, item);
  }
}
