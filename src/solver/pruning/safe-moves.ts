import { safeMove } from '../../core/play/safe-moves.ts';
import { UNPRUNED, type SearchSpace, type Walker } from '../search/space.ts';

/** Sends home every card that cannot cost the game. It holds for any rules, since `safeMove` checks them itself. */
export function forceSafeMoves(walker: Walker): void {
  for (let move = safeMove(walker.board); move !== null; move = safeMove(walker.board)) walker.make(move);
}

export const SAFE_MOVES: SearchSpace = { ...UNPRUNED, force: forceSafeMoves };
