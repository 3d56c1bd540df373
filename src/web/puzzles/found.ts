import type { PuzzleEntry } from '../../coach/puzzles/puzzle.ts';
import type { Variant } from '../../core/rules/variant.ts';

/** The puzzle that an address names. */
export interface Found {
  /** As in the address: its number, or the name of one of the player's own mistakes. */
  readonly name: string;
  readonly isOwn: boolean;
  readonly variant: Variant;
  readonly entry: PuzzleEntry;
}
