// A player expects cards that can finish a suit to do so, even where the search sees another way to it.

import type { Board } from '../core/model/board.ts';
import { countOf, isCardMove, sourceOf, type Move } from '../core/model/move.ts';
import { destinations, stepTo } from '../core/play/assist.ts';
import { askAfter } from '../core/play/questions.ts';
import { apply } from '../core/rules/apply.ts';

function sendsHome(board: Board, moves: readonly Move[]): boolean {
  return askAfter(board, moves, () => board.home) > board.home;
}

/** The pile on which those cards would finish a suit. */
export function finishingPile(board: Board, from: number, count: number): number | undefined {
  if (board.variant.rules.foundationMoves !== 'collect') return undefined;
  return destinations(board, from, count).find((to) => sendsHome(board, stepTo(board, from, count, to) ?? []));
}

/** Unless the line wins, cuts it at the first cards that it takes past a suit which they would finish, and finishes that. */
export function finishingFirst(board: Board, line: readonly Move[]): readonly Move[] {
  if (askAfter(board, line, () => board.won)) return line;
  return askAfter(board, [], () => {
    for (const [made, move] of line.entries()) {
      const [from, count] = [sourceOf(move), countOf(move)];
      const to = isCardMove(move) && !sendsHome(board, [move]) ? finishingPile(board, from, count) : undefined;
      if (to !== undefined) return [...line.slice(0, made), ...(stepTo(board, from, count, to) ?? [])];
      apply(board, move);
    }
    return line;
  });
}
