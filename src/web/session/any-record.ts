import type { Attempt } from '../../core/play/attempt.ts';
import { readAttempt } from '../../record/read.ts';
import type { Result } from '../../core/result.ts';
import { games } from '../../games/index.ts';

/** A record of any game. It has a file of its own so that a page loads the other games only when it meets one. */
export function readAnyRecord(text: string): Result<Attempt> {
  return readAttempt(text, games);
}
