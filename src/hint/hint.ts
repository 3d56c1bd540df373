import type { Attempt } from '../core/play/attempt.ts';
import { Board } from '../core/model/board.ts';
import { Explorer } from '../core/play/explorer.ts';
import type { Move } from '../core/model/move.ts';
import { wayForward } from '../core/play/progress.ts';
import { Planner } from './planner.ts';
import { describePlan, untilProgress } from '../wording/hint.ts';
import { mask } from './mask.ts';

export interface Hint {
  /** Null when the game is won or stuck, or when no progress was found. */
  readonly move: Move | null;
  /** The move and those that follow it, as far as the goal that the text names. Empty without a move. */
  readonly plan: readonly Move[];
  readonly text: string;
  /** 0 for the best move, 1 for the next best, and so on. */
  readonly rank: number;
}

/** How many different moves Hint offers in one position. */
const MOST_CHOICES = 3;

function whyNoMove(board: Board, bestHome: number): string {
  const { mark } = board;
  const way = wayForward(new Explorer(board, bestHome));
  if (way === 'stuck') return 'The game is stuck: no sequence of moves makes progress.';
  if (way === 'unknown') return 'Hint found no progress in its short search, though the game may not be over.';
  board.rewind(mark);
  return `Hint found no progress without repeating a position. ${describePlan(board, bestHome, way)}`;
}

/**
 * One useful move and why it is good. `asked` is how often Hint has been asked in this position already: each time
 * brings the next best move, and the best again when there is no other. The same record and count always get the same
 * answer, and the attempt is left as it was.
 */
export function hint(attempt: Attempt, asked = 0): Hint {
  if (attempt.board.won) return { move: null, plan: [], text: 'The game is won.', rank: 0 };
  const planner = new Planner(attempt.start, attempt.moves);
  const plans = [planner.advise()];
  const board = new Board(mask(attempt.board).position);
  if (plans[0].length === 0) return { move: null, plan: [], text: whyNoMove(board, attempt.bestHome), rank: 0 };
  while (plans.length <= asked && plans.length < MOST_CHOICES) {
    const other = planner.otherThan(plans.map(([move]) => move));
    if (other.length === 0) break;
    plans.push(other);
  }
  const rank = asked % plans.length;
  const plan = untilProgress(board, attempt.bestHome, plans[rank]);
  return { move: plan[0], plan, text: describePlan(board, attempt.bestHome, plan), rank };
}
