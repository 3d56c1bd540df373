import type { Attempt } from '../core/play/attempt.ts';
import { Planner } from './planner.ts';
import { refusedText } from '../wording/refusals.ts';

/**
 * Plays Hint's moves until it has none, and says whether they won. They are the moves that `hint` gives one by one, but
 * each plan is worked out only once. It ends because every plan leads to progress and no position comes twice.
 */
export function followHint(attempt: Attempt): boolean {
  const planner = new Planner(attempt.start, attempt.moves);
  for (let plan = planner.advise(); plan.length > 0; plan = planner.advise()) {
    const played = attempt.play([plan[0]]);
    if (!played.ok) throw new Error(`Hint chose an illegal move: ${refusedText(played.refused)}`);
    planner.note(plan[0]);
  }
  return attempt.board.won;
}
