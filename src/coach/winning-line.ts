import type { Move } from '../core/model/move.ts';
import type { Position } from '../core/model/position.ts';
import type { Attempt } from '../core/play/attempt.ts';
import { firstPlan, goalByGoal } from './lines/goals.ts';
import { after, comesFullCircle, keyOf } from './lines/positions.ts';
import { QUICK_NODES, search } from './search.ts';
import { runJob, type Context, type Work } from './work/work.ts';

/** How many moves longer the win may become for the sake of a Hint that reaches no goal. */
const HINT_SLACK = 2;

/** A win that starts with those moves, where one is found at once and does not turn back. */
function* winAfter(context: Context, position: Position, opening: readonly Move[]): Work<Move[] | null> {
  const reached = after(position, opening);
  const verdict = yield* search(context, reached, { nodes: 2 * QUICK_NODES, aim: 'win', nearWin: position });
  if (verdict !== 'winnable') return null;
  const line = [...opening, ...context.findings.lineFrom(reached)];
  return comesFullCircle(position, line) ? null : line;
}

/**
 * A win from a position known to have one, in a form that a person could follow: goal by goal, and with Hint's own
 * move first where that also wins. The findings keep it. Hint's move is never taken back to a position that the player
 * has been in, so following this again and again ends in a win.
 */
export function* followableWin(
  context: Context,
  { start, moves, position, visited }: Pick<Attempt, 'start' | 'moves' | 'position' | 'visited'>,
): Work<Move[]> {
  const known = context.findings.lineFrom(position);
  const plan = yield* runJob(context, 'hint', start, moves);
  const first = plan.slice(0, 1);
  let hinted: Move[] | null = null;
  if (first.length > 0 && !visited.includes(keyOf(after(position, first)))) {
    // Hint plans on a masked board, so only its moves as far as the first goal are sure to be legal on the real one.
    const toGoal = firstPlan(position, plan)?.moves;
    hinted = toGoal ? yield* winAfter(context, position, toGoal) : null;
    const alone = hinted ? null : yield* winAfter(context, position, first);
    if (alone && alone.length <= known.length + HINT_SLACK) hinted = alone;
  }
  const line = goalByGoal(position, hinted ?? known, hinted !== null);
  context.findings.addWin(position, line);
  return line;
}
