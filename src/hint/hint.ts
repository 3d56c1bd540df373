import { Board } from '../core/model/board.ts';
import type { Attempt } from '../core/play/attempt.ts';
import type { Adviser } from './adviser.ts';
import { explain } from './reasons/explain.ts';
import type { Hint } from './reasons/facts.ts';
import { warningFor } from './reasons/warning.ts';

export type { Hint };

/** How many different moves Hint offers in one position. */
const MOST_CHOICES = 3;

/**
 * One useful move and why it is good. `asked` is how often Hint has been asked in this position already: each time
 * brings the next best move, and the best again when there is no other. The same record and count always get the same
 * answer, and the attempt is left as it was.
 */
export function hint(adviser: Adviser, attempt: Attempt, asked = 0): Hint {
  if (attempt.state !== 'playing') return { move: null, plan: [], why: attempt.state };
  const lines = [adviser.line(attempt)];
  if (lines[0].length === 0) return { move: null, plan: [], why: 'none-found' };
  while (lines.length <= asked && lines.length < MOST_CHOICES) {
    const offered = lines.map(([move]) => move);
    const other = adviser.otherThan(attempt, offered);
    // A supermove is another plan, but may begin with a move that has been offered.
    if (other.length === 0 || offered.includes(other[0])) break;
    lines.push(other);
  }
  const rank = asked % lines.length;
  const { seen } = attempt;
  const board = new Board(seen);
  const { plan, reason } = explain(board, attempt.bestHome, lines[rank], rank === 0);
  const warning = rank === 0 ? warningFor(board, lines[0], (move) => adviser.strategy.dislikes(seen, move)) : null;
  return { move: plan[0], plan, reason, warning, rank };
}
