import type { Move } from '../../core/model/move.ts';
import { MemorySpent } from '../store/memory.ts';
import type { Seen } from '../store/seen.ts';
import type { Entry, Search, SearchStatus } from './search.ts';

/** Long enough that a search keeps its tables in the processor's cache. */
const TURN_NODES = 2048;

interface Member {
  readonly entry: Entry;
  search: Search | null;
}

function servedOf({ entry, search }: Member): number {
  return (search?.nodes ?? (entry.waits ? TURN_NODES : 0)) / entry.share;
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

  advance(nodes: number): SearchStatus {
    if (this.nodes >= this.turnEnd) {
      this.current = this.members.reduce((least, member) => (servedOf(member) < servedOf(least) ? member : least));
      this.turnEnd = this.nodes + TURN_NODES;
    }
    const search = (this.current.search ??= this.current.entry.start());
    const before = search.nodes;
    try {
      const status = search.advance(nodes);
      this.complete = status === 'exhausted' && search.complete;
      if (status !== 'exhausted' || this.complete) return status;
    } catch (error) {
      if (!(error instanceof MemorySpent)) throw error;
    } finally {
      this.nodes += search.nodes - before;
    }
    search.release();
    this.members = this.members.filter((member) => member !== this.current);
    this.turnEnd = 0;
    return this.members.length === 0 ? 'exhausted' : 'paused';
  }

  /** What each search that is still going has visited. */
  tables(): Seen[] {
    return this.members.flatMap(({ search }) => search?.visited ?? []);
  }

  line(): Move[] {
    return this.current.search?.line() ?? [];
  }

  release(): void {
    for (const { search } of this.members) search?.release();
  }
}
