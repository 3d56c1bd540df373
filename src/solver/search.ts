import type { Move } from '../core/model/move.ts';

/** `exhausted` means that nothing is left to try, which proves a loss only where the search is complete. */
export type Outcome = 'won' | 'exhausted' | 'paused';

/** A search from one position, made a little at a time. It never reads a clock, so a count of nodes fixes its course. */
export interface Search {
  /** Whether it passes over no win, and so may prove a loss. Otherwise it is a shortcut. Read once it is exhausted. */
  readonly complete: boolean;
  /** How many positions it has looked at. */
  readonly nodes: number;
  /** Looks at about that many more, and at least one. It may throw `MemorySpent`, which ends it. */
  advance(nodes: number): Outcome;
  /** The winning moves, once it has won. */
  line(): Move[];
  /** Gives back its memory. */
  release(): void;
}

/** A search that a portfolio starts when its first turn comes. */
export interface Entry {
  /** Its part of the nodes, relative to the other entries'. */
  readonly share: number;
  start(): Search;
}
