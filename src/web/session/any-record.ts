import type { Attempt } from '../../core/play/attempt.ts';
import { readAttempt } from '../../record/read.ts';
import type { Result } from '../../core/result.ts';
import type { Variant } from '../../core/rules/variant.ts';
import { games } from '../../games/index.ts';

/**
 * A record of any game, however it is typed, or another program's board of the `assumed` game. It has a file of its own
 * so that a page loads the other games and the tolerant reader only when it must.
 */
export function readAnyRecord(text: string, assumed?: Variant): Result<Attempt> {
  return readAttempt(text, games, assumed);
}
