import { formatMove, type Move } from '../core/model/move.ts';
import type { Attempt } from '../core/play/attempt.ts';
import { CARD_UNKNOWN } from '../core/rules/refusal-codes.ts';
import type { Played } from './situation.ts';

/** The expert, or Hint. */
export interface Player {
  line(game: Played): readonly Move[];
}

/**
 * Makes the player's move until the game is won, or it has none, or the move would turn up a card that nobody has named.
 * Says whether it won.
 */
export function playOut(player: Player, attempt: Attempt): boolean {
  for (let line = player.line(attempt); line.length > 0; line = player.line(attempt)) {
    const played = attempt.play([line[0]]);
    if (!played.ok && played.refused.code === CARD_UNKNOWN) break;
    if (!played.ok) throw new Error(`the illegal move ${formatMove(attempt.variant, line[0])} was chosen`);
  }
  return attempt.board.won;
}
