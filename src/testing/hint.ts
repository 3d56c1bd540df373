import type { GameRecord } from '../core/play/game-record.ts';
import type { Attempt } from '../core/play/attempt.ts';
import { expertAtHand } from '../expert/at-hand.ts';
import { playOut } from '../expert/play-out.ts';
import { adviserFor } from '../hint/adviser-for.ts';
import { adviserAtHand } from '../hint/at-hand.ts';
import { tapDestination as destinationBy } from '../hint/destination.ts';
import { hint as hintBy, type Hint } from '../hint/hint.ts';

/** From an adviser that has been asked nothing before. */
export function hint(attempt: Attempt, asked = 0): Hint {
  return hintBy(adviserFor(attempt.variant, expertAtHand), attempt, asked);
}

export function followHint(attempt: Attempt): boolean {
  return playOut(adviserAtHand(attempt.variant), attempt);
}

export function tapDestination(
  game: Pick<GameRecord, 'start' | 'moves'>,
  from: number,
  count: number,
): number | undefined {
  return destinationBy(adviserAtHand(game.start.variant), game, from, count);
}
