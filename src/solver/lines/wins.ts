import { Board } from '../../core/model/board.ts';
import type { Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { apply } from '../../core/rules/apply.ts';
import { LEGAL } from '../../core/rules/refusal-codes.ts';
import { refusalOf } from '../../core/rules/refusal.ts';

/** Whether the rules allow every move, and the last one wins. */
export function wins(position: Position, moves: readonly Move[]): boolean {
  const board = new Board(position);
  for (const move of moves) {
    if (refusalOf(board, move) !== LEGAL) return false;
    apply(board, move);
  }
  return board.won;
}
