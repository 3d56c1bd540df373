import type { Move } from '../../core/model/move.ts';
import type { Outcome, Search } from '../search.ts';

/** One search for so many nodes, and then, if that has settled nothing, another from the start. */
export class Relay implements Search {
  nodes = 0;
  private search: Search;
  private next: (() => Search) | null;
  private readonly handover: number;

  constructor(first: Search, handover: number, next: () => Search) {
    this.search = first;
    this.handover = handover;
    this.next = next;
  }

  get complete(): boolean {
    return this.search.complete;
  }

  advance(nodes: number): Outcome {
    if (this.next && this.nodes >= this.handover) {
      this.search.release();
      this.search = this.next();
      this.next = null;
    }
    const before = this.search.nodes;
    const outcome = this.search.advance(nodes);
    this.nodes += this.search.nodes - before;
    return outcome;
  }

  line(): Move[] {
    return this.search.line();
  }

  release(): void {
    this.search.release();
  }
}
