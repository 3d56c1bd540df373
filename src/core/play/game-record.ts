import type { Move } from '../model/move.ts';
import type { Position } from '../model/position.ts';

/** What a record's text says: a start and the moves made from it. */
export interface GameRecord {
  readonly start: Position;
  /** The start's deal number, where the record names it so. */
  readonly deal: number | null;
  readonly moves: readonly Move[];
}
