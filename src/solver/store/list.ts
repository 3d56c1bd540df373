import { PAGE_BITS, PAGE_WORDS, type Memory } from './memory.ts';

/** A growing list of 32-bit integers. */
export class List {
  /** May be lowered, to drop the end. */
  length = 0;
  private readonly memory: Memory;
  private readonly pages: Int32Array[] = [];

  constructor(memory: Memory) {
    this.memory = memory;
  }

  get(index: number): number {
    return this.pages[index >> PAGE_BITS][index & (PAGE_WORDS - 1)];
  }

  set(index: number, value: number): void {
    this.pages[index >> PAGE_BITS][index & (PAGE_WORDS - 1)] = value;
  }

  /** Returns the new item's index. */
  push(value: number): number {
    if (this.length >> PAGE_BITS === this.pages.length) this.pages.push(this.memory.take());
    this.set(this.length, value);
    return this.length++;
  }

  pop(): number {
    return this.get(--this.length);
  }

  /** Empties it and gives back its memory. */
  clear(): void {
    this.length = 0;
    this.memory.give(this.pages);
  }
}
