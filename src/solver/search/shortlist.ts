import type { List } from '../store/list.ts';
import type { Memory } from '../store/memory.ts';
import { Queue } from '../store/queue.ts';

const TALLIES = 1024;

/** Keeps the few nodes with the lowest scores, and prefers them varied. */
export class Shortlist {
  room: number;
  best = Infinity;
  /** By negated score, so that the worst leaves first. */
  private readonly queue: Queue;
  private readonly sameness: number;
  private readonly kinship: number;
  private readonly scores = new Uint16Array(TALLIES);
  private readonly families = new Uint16Array(TALLIES);

  constructor(memory: Memory, room: number, sameness: number, kinship: number) {
    this.queue = new Queue(memory);
    this.room = room;
    this.sameness = sameness;
    this.kinship = kinship / room;
  }

  get size(): number {
    return this.queue.size;
  }

  get isFull(): boolean {
    return this.queue.size >= this.room;
  }

  admits(score: number, family: number): boolean {
    return !this.isFull || this.handicapped(score, family) < -this.queue.lowest;
  }

  add(score: number, family: number, node: number): void {
    if (this.isFull) this.queue.pop();
    this.queue.push(-this.handicapped(score, family), node);
    this.scores[score & (TALLIES - 1)]++;
    this.families[family & (TALLIES - 1)]++;
    if (score < this.best) this.best = score;
  }

  /** Moves the nodes to a list, the best last. */
  drain(nodes: List): void {
    while (this.queue.size > 0) nodes.push(this.queue.pop());
    this.scores.fill(0);
    this.families.fill(0);
    this.best = Infinity;
  }

  clear(): void {
    this.queue.clear();
  }

  private handicapped(score: number, family: number): number {
    return (
      (score +
        this.sameness * this.scores[score & (TALLIES - 1)] +
        this.kinship * this.families[family & (TALLIES - 1)]) |
      0
    );
  }
}
