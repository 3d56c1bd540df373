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

  pushAll(values: Int32Array): void {
    const start = this.length & (PAGE_WORDS - 1);
    if (start === 0 || start + values.length > PAGE_WORDS) {
      for (let index = 0; index < values.length; index++) this.push(values[index]);
      return;
    }
    const page = this.pages[this.length >> PAGE_BITS];
    for (let index = 0; index < values.length; index++) page[start + index] = values[index];
    this.length += values.length;
  }

  /** Fills `values` with the items from that index on. */
  read(first: number, values: Int32Array): void {
    const page = this.pages[first >> PAGE_BITS];
    const start = first & (PAGE_WORDS - 1);
    const inPage = Math.min(values.length, PAGE_WORDS - start);
    for (let index = 0; index < inPage; index++) values[index] = page[start + index];
    for (let index = inPage; index < values.length; index++) values[index] = this.get(first + index);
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
