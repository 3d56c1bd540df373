import type { Move } from '../core/model/move.ts';
import type { Outcome, Search } from './search.ts';
import { MemorySpent } from './store/memory.ts';

const GROWTH = 1.15;

/** One shortcut after another, each until it is exhausted, fills the memory or has had its growing budget of nodes. */
export class Rounds implements Search {
  readonly complete = false;
  private readonly start: (round: number) => Search;
  private search: Search;
  private budget: number;
  private round = 0;
  private spent = 0;

  constructor(budget: number, start: (round: number) => Search) {
    this.budget = budget;
    this.start = start;
    this.search = start(0);
  }

  get nodes(): number {
    return this.spent + this.search.nodes;
  }

  advance(nodes: number): Outcome {
    try {
      const outcome = this.search.advance(nodes);
      if (outcome === 'won' || (outcome === 'paused' && this.search.nodes < this.budget)) return outcome;
      if (outcome === 'paused') this.budget *= GROWTH;
    } catch (error) {
      if (!(error instanceof MemorySpent)) throw error;
    }
    this.spent = this.nodes;
    this.search.release();
    this.search = this.start(++this.round);
    return 'paused';
  }

  line(): Move[] {
    return this.search.line();
  }

  release(): void {
    this.search.release();
  }
}
