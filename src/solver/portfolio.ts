import type { Move } from '../core/model/move.ts';
import type { Entry, Outcome, Search } from './search.ts';
import { MemorySpent } from './store/memory.ts';

/** Long enough that a search keeps its tables in the processor's cache. */
const TURN_NODES = 2048;

interface Member {
  readonly entry: Entry;
  search: Search | null;
}

function servedOf({ entry, search }: Member): number {
  return (search?.nodes ?? 0) / entry.share;
}

/** Serves several searches in turn, the first first, until one wins, a complete one is exhausted, or none is left. */
export class Portfolio implements Search {
  complete = false;
  nodes = 0;
  private members: Member[];
  private current: Member;
  private turnEnd = TURN_NODES;

  constructor(entries: readonly Entry[]) {
    this.members = entries.map((entry) => ({ entry, search: null }));
    this.current = this.members[0];
  }

  advance(nodes: number): Outcome {
    if (this.nodes >= this.turnEnd) {
      this.current = this.members.reduce((least, member) => (servedOf(member) < servedOf(least) ? member : least));
      this.turnEnd = this.nodes + TURN_NODES;
    }
    const search = (this.current.search ??= this.current.entry.start());
    const before = search.nodes;
    try {
      const outcome = search.advance(nodes);
      if (outcome !== 'exhausted') return outcome;
      this.complete = search.complete;
    } catch (error) {
      if (!(error instanceof MemorySpent)) throw error;
    } finally {
      this.nodes += search.nodes - before;
    }
    search.release();
    this.members = this.members.filter((member) => member !== this.current);
    this.turnEnd = 0;
    return this.complete || this.members.length === 0 ? 'exhausted' : 'paused';
  }

  line(): Move[] {
    return this.current.search?.line() ?? [];
  }

  release(): void {
    for (const { search } of this.members) search?.release();
  }
}
