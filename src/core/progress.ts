import { apply } from './apply.ts';
import { Board } from './board.ts';
import { Hasher } from './hash.ts';
import { TURNED_UP } from './journal.ts';
import { DRAW, ROTATE, type Move } from './move.ts';
import { legalMoves } from './moves.ts';
import type { Position } from './position.ts';
import { NO_PILE, hasEndlessStock } from './variant.ts';

/** Keeps the search within a few milliseconds, so that a move stays instant. */
const MOST_POSITIONS = 4000;

function cardsInHand({ variant, sizes }: Board): number {
  return [variant.stock, variant.waste].reduce((sum, pile) => sum + (pile === NO_PILE ? 0 : sizes[pile]), 0);
}

/** A shortest way to progress that passes none of the positions to avoid. */
export function wayForward(
  position: Position,
  bestHome: number,
  avoid: readonly number[] = [],
): Move[] | 'stuck' | 'unknown' {
  const board = new Board(position);
  const hasher = new Hasher(board);
  const inHand = cardsInHand(board);
  const seen = new Set([hasher.key(), ...avoid]);
  const lines: Move[][] = [[]];
  for (const line of lines) {
    if (lines.length > MOST_POSITIONS) return 'unknown';
    board.rewind(0);
    for (const move of line) apply(board, move);
    const { mark } = board;
    for (const move of legalMoves(board)) {
      if (move === ROTATE || (move === DRAW && !hasEndlessStock(board.variant))) return [...line, move];
      apply(board, move);
      if (board.home > bestHome || board.changedBy(TURNED_UP, mark) || cardsInHand(board) < inHand)
        return [...line, move];
      const key = hasher.key();
      if (!seen.has(key)) lines.push([...line, move]);
      seen.add(key);
      board.rewind(mark);
    }
  }
  return 'stuck';
}

/**
 * Whether any sequence of moves makes progress: `unknown` where the search was cut short.
 * `bestHome` is the most cards that the foundations have held in this game.
 */
export function prospectOf(position: Position, bestHome: number): 'progress' | 'stuck' | 'unknown' {
  const way = wayForward(position, bestHome);
  return typeof way === 'string' ? way : 'progress';
}
