import type { Attempt } from '../attempt.ts';
import { hint } from './hint.ts';

/** Plays Hint's moves until it has none, and says whether they won. It ends because no position comes twice. */
export function followHint(attempt: Attempt): boolean {
  for (let { move } = hint(attempt); move !== null; { move } = hint(attempt)) {
    const played = attempt.play([move]);
    if (!played.ok) throw new Error(`Hint chose an illegal move: ${played.refusal.text}`);
  }
  return attempt.board.won;
}
