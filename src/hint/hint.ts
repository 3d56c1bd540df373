import { Board } from '../core/model/board.ts';
import type { Move } from '../core/model/move.ts';
import type { Attempt } from '../core/play/attempt.ts';
import { wordAdvice, wordNoMove } from '../wording/hint.ts';
import { Planner } from './planner.ts';
import { explain } from './reasons/explain.ts';
import type { Advice, NoMove } from './reasons/facts.ts';
import { warningFor } from './reasons/warning.ts';
import { heuristicFor } from './weights.ts';

export interface Hint {
  /** Null when the game is won or stuck, or when no progress was found. */
  readonly move: Move | null;
  /** The move and those that follow it, as far as the goal that the text names. Empty without a move. */
  readonly plan: readonly Move[];
  readonly text: string;
  /** 0 for the best move, 1 for the next best, and so on. */
  readonly rank: number;
  /** The facts that the text puts into words. */
  readonly facts: Advice | NoMove;
}

/** How many different moves Hint offers in one position. */
const MOST_CHOICES = 3;

function noMove(facts: NoMove): Hint {
  return { move: null, plan: [], text: wordNoMove(facts), rank: 0, facts };
}

/**
 * One useful move and why it is good. `asked` is how often Hint has been asked in this position already: each time
 * brings the next best move, and the best again when there is no other. The same record and count always get the same
 * answer, and the attempt is left as it was.
 */
export function hint(attempt: Attempt, asked = 0): Hint {
  if (attempt.state !== 'playing') return noMove(attempt.state);
  const planner = new Planner(attempt.start, attempt.moves);
  const lines = [planner.advise()];
  if (lines[0].length === 0) return noMove('none-found');
  while (lines.length <= asked && lines.length < MOST_CHOICES) {
    const other = planner.otherThan(lines.map(([move]) => move));
    if (other.length === 0) break;
    lines.push(other);
  }
  const rank = asked % lines.length;
  const { position, unseen } = planner.view();
  const board = new Board(position);
  const { plan, reason } = explain(board, attempt.bestHome, lines[rank], rank === 0);
  const warning = rank === 0 ? warningFor(board, heuristicFor(board, unseen), lines[0]) : null;
  const facts = { plan, reason, warning, rank };
  return { move: plan[0], plan, text: wordAdvice(board, facts), rank, facts };
}
