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

/**
 * Whether any sequence of moves makes progress: `unknown` where the search was cut short.
 * `bestHome` is the most cards that the foundations have held in this game.
 */
export function prospectOf(position: Position, bestHome: number): 'progress' | 'stuck' | 'unknown' {
  const board = new Board(position);
  const hasher = new Hasher(board);
  const inHand = cardsInHand(board);
  const seen = new Set([hasher.key()]);
  const pending: { mark: number; move: Move }[] = [];
  while (seen.size <= MOST_POSITIONS) {
    const { mark } = board;
    for (const move of legalMoves(board)) {
      if (move === ROTATE || (move === DRAW && !hasEndlessStock(board.variant))) return 'progress';
      apply(board, move);
      if (board.home > bestHome || board.changedBy(TURNED_UP, mark) || cardsInHand(board) < inHand) return 'progress';
      const key = hasher.key();
      if (!seen.has(key)) pending.push({ mark, move });
      seen.add(key);
      board.rewind(mark);
    }
    const next = pending.pop();
    if (!next) return 'stuck';
    board.rewind(next.mark);
    apply(board, next.move);
  }
  return 'unknown';
}
