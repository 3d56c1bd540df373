import { Board } from '../../core/model/board.ts';
import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { apply } from '../../core/rules/apply.ts';
import { NO_MOVE, intentOf, moveFor } from './intent.ts';

/**
 * A line that wins from `position`, made by moving the same cards in the same order as a line that won from `origin`
 * and leaving out what can no longer be done, as when a card has gone home early. Null where that does not win.
 */
export function carryOver(origin: Position, line: readonly Move[], position: Position): Move[] | null {
  const old = new Board(origin);
  const board = new Board(position);
  const carried: Move[] = [];
  for (const meant of line) {
    if (board.won) break;
    const move = moveFor(board, intentOf(old, meant));
    apply(old, meant);
    if (move === NO_MOVE) continue;
    apply(board, move);
    carried.push(move);
  }
  return board.won ? carried : null;
}
