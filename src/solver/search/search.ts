import type { Move } from '../../core/model/move.ts';
import type { Seen } from '../store/seen.ts';

/** `exhausted` means that nothing is left to try, which proves a loss only where the search is complete. */
export type SearchStatus = 'won' | 'exhausted' | 'paused';

/** A search from one position, made a little at a time. It never reads a clock, so a count of nodes fixes its course. */
export interface Search {
  /** Whether it passes over no win, and so may prove a loss. Read once it is exhausted. */
  readonly complete: boolean;
  /** How many positions it has looked at. */
  readonly nodes: number;
  /** The hashes of positions that it reached by legal moves. If the start is proved lost, so are they all. */
  readonly visited?: Seen;
  /** Looks at about that many more, and at least one. It may throw `MemorySpent`, which ends it. */
  advance(nodes: number): SearchStatus;
  /** The winning moves, once it has won. */
  line(): Move[];
  /** Gives back its memory. */
  release(): void;
}

/** A search that a portfolio starts when its first turn comes. */
export interface Entry {
  /** Its part of the nodes, relative to the other entries'. */
  readonly share: number;
  /** Set where it is there to prove a loss more than to find a win. */
  readonly proves?: boolean;
  /** Set where it is costly to start, so that it waits as if it had already had a turn. */
  readonly waits?: boolean;
  start(): Search;
}
