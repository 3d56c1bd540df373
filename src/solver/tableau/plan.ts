import type { Position } from '../../core/position.ts';
import { BestFirst, type Guide } from '../best-first.ts';
import type { Entry } from '../search.ts';
import type { Memory } from '../store/memory.ts';
import { SAFE_MOVES } from '../tactics.ts';

/** The searches for games that are won by building on the tableau. */
export function planTableau(position: Position, memory: Memory): Entry[] {
  const guide: Guide = { score: (board) => -board.home * 8, stage: () => 0, stepCost: 1 };
  return [{ share: 1, start: () => new BestFirst(position, memory, SAFE_MOVES, guide) }];
}
