import type { Attempt } from '../core/play/attempt.ts';
import { Board } from '../core/model/board.ts';
import { Explorer } from '../core/play/explorer.ts';
import type { Move } from '../core/model/move.ts';
import { wayForward } from '../core/play/progress.ts';
import { Adviser } from './adviser.ts';
import { describePlan } from '../wording/hint.ts';
import { mask } from './mask.ts';

export interface Hint {
  /** Null when the game is won or stuck, or when no progress was found. */
  readonly move: Move | null;
  readonly text: string;
}

function whyNoMove(board: Board, bestHome: number): string {
  const { mark } = board;
  const way = wayForward(new Explorer(board, bestHome));
  if (way === 'stuck') return 'The game is stuck: no sequence of moves makes progress.';
  if (way === 'unknown') return 'Hint found no progress in its short search, though the game may not be over.';
  board.rewind(mark);
  return `Hint found no progress without repeating a position. ${describePlan(board, bestHome, way)}`;
}

/** One useful move and why it is good. The same record always gets the same answer, and the attempt is left as it was. */
export function hint(attempt: Attempt): Hint {
  if (attempt.board.won) return { move: null, text: 'The game is won.' };
  const plan = new Adviser(attempt.start, attempt.moves).advise();
  const board = new Board(mask(attempt.board).position);
  if (plan.length === 0) return { move: null, text: whyNoMove(board, attempt.bestHome) };
  return { move: plan[0], text: describePlan(board, attempt.bestHome, plan) };
}
