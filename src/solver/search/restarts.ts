import type { Move } from '../../core/model/move.ts';
import { MemorySpent } from '../store/memory.ts';
import type { Seen } from '../store/seen.ts';
import type { Search, SearchStatus } from './search.ts';

export interface Round {
  readonly search: Search;
  /** How many nodes it may have; without this, as many as it needs. */
  readonly nodes?: number;
}

/** Why the round before came to an end. */
export type RoundEnd = 'exhausted' | 'nodes' | 'memory';

/** Rounds count from 0, and the first has no round before it. Null ends the series. */
export type NextRound = (round: number, before: RoundEnd | null) => Round | null;

/** One search after another, each from the start, until one wins or a complete one is exhausted. */
export class Restarts implements Search {
  complete = false;
  nodes = 0;
  private readonly next: NextRound;
  private current: Round | null = null;
  private round = 0;
  private before: RoundEnd | null = null;

  constructor(next: NextRound) {
    this.next = next;
  }

  get visited(): Seen | undefined {
    return this.current?.search.visited;
  }

  advance(nodes: number): SearchStatus {
    this.current ??= this.next(this.round++, this.before);
    if (!this.current) return 'exhausted';
    const { search, nodes: budget = Infinity } = this.current;
    const start = search.nodes;
    try {
      const status = search.advance(nodes);
      this.complete = status === 'exhausted' && search.complete;
      if (status === 'won' || this.complete || (status === 'paused' && search.nodes < budget)) return status;
      this.before = status === 'paused' ? 'nodes' : status;
    } catch (error) {
      if (!(error instanceof MemorySpent)) throw error;
      this.before = 'memory';
    } finally {
      this.nodes += Math.max(1, search.nodes - start);
    }
    search.release();
    this.current = null;
    return 'paused';
  }

  line(): Move[] {
    return this.current?.search.line() ?? [];
  }

  release(): void {
    this.current?.search.release();
  }
}
