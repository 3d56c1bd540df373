import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import type { Memory } from '../store/memory.ts';
import { Seen } from '../store/seen.ts';

export interface Win {
  readonly position: Position;
  readonly moves: readonly Move[];
}

/** The most cards that any search has brought home, and how. */
export class BestResult {
  home: number;
  moves: () => Move[] = () => [];

  constructor(home: number) {
    this.home = home;
  }

  /** The moves are asked for later or never, so the function must not depend on anything that the search changes. */
  offer(home: number, moves: () => Move[]): void {
    if (home <= this.home) return;
    this.home = home;
    this.moves = moves;
  }
}

/** What all the searches from one position share. */
export interface Context {
  readonly memory: Memory;
  /** 0 for the usual searches. Any other whole number varies them, so that threads do not repeat each other's work. */
  readonly seed: number;
  readonly best: BestResult;
  /** The hashes of positions that earlier proofs showed to be lost. */
  readonly lost: Pick<Seen, 'has'>;
  /** The known win whose position is most like this one. Its moves do not win from here, but may be a good start. */
  readonly nearWin: Win | null;
}

/** The context of a search that knows nothing beforehand. */
export function freshContext(memory: Memory): Context {
  return { memory, seed: 0, best: new BestResult(0), lost: new Seen(memory), nearWin: null };
}
