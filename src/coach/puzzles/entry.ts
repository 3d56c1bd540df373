import { formatMove, type Move } from '../../core/model/move.ts';
import { unwrap } from '../../core/result.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { parseMove } from '../../record/parse-move.ts';
import { positionOfEntry, writePiles, type Puzzle, type PuzzleEntry } from './puzzle.ts';

export function entryOf({ position, obvious, solution }: Puzzle): PuzzleEntry {
  const write = (move: Move): string => formatMove(position.variant, move);
  return [writePiles(position), position.rotations, write(obvious), solution.map(write).join(' ')];
}

/** Throws if a move of the entry is not well written. */
export function puzzleOf(variant: Variant, entry: PuzzleEntry): Puzzle {
  const read = (word: string): Move => unwrap(parseMove(variant, word));
  return {
    position: positionOfEntry(variant, entry),
    obvious: read(entry[2]),
    solution: entry[3].split(' ').map(read),
  };
}
