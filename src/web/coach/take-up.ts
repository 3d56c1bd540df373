import type { Move } from '../../core/model/move.ts';
import type { Attempt, Step } from '../../core/play/attempt.ts';
import type { Origin, Session } from '../session/session.ts';

/** How many whole steps fit in that many moves. A run carried through the cells is one step of several moves. */
export function stepsWithin(steps: readonly Step[], moves: number): number {
  let count = 0;
  for (let made = 0; count < steps.length && made + steps[count].length <= moves; count++) made += steps[count].length;
  return count;
}

/** Puts a reviewed game on the table after those moves, which keep to its own for a while. A past game is practice. */
export function takeUp(session: Session, attempt: Attempt, origin: Origin | undefined, moves: readonly Move[]): void {
  const own = attempt.steps.flat();
  const leaves = moves.findIndex((move, index) => move !== own[index]);
  const cursor = stepsWithin(attempt.steps, leaves < 0 ? moves.length : leaves);
  const rest = moves.slice(attempt.steps.slice(0, cursor).flat().length);
  if (attempt === session.attempt) session.seek(cursor);
  else {
    attempt.seek(cursor);
    session.beginPractice(attempt, origin);
  }
  for (const move of rest) session.play([move]);
}
