// Which cards a gesture picks up, and where they can go.

import type { Board } from '../../core/model/board.ts';
import { destinations, reach } from '../../core/play/assist.ts';
import type { Take } from '../../core/rules/vocabulary.ts';
import type { Selection, Spot } from './table.ts';

/** Whether the player picks a card of the pile, or any card of it stands for the exposed one. */
const PICKS_A_CARD: Readonly<Record<Take, boolean>> = {
  run: true,
  'face-up': true,
  exposed: false,
  nothing: false,
  return: false,
  transfer: false,
};

/** The cards that a gesture on that spot asks for, whether or not they can be lifted. */
export function aimedAt(board: Board, { pile, index, squeezed = false }: Spot): Selection {
  const most = Math.max(1, reach(board, pile));
  if (index === undefined) return { pile, count: most, loose: true };
  const count = Math.max(1, board.sizes[pile] - index);
  if (count <= most) return { pile, count, loose: squeezed };
  if (!PICKS_A_CARD[board.variant.piles[pile].take]) return { pile, count: 1, loose: false };
  return { pile, count: squeezed ? most : count, loose: squeezed };
}

/** The counts that a selection may move as, the likeliest first. */
export function countsOf(board: Board, { pile, count, loose }: Selection): number[] {
  const others = loose ? Array.from({ length: reach(board, pile) }, (_, index) => index + 1).reverse() : [];
  return [...new Set([count, ...others])];
}

export function targetsOf(board: Board, selection: Selection): readonly number[] {
  const all = countsOf(board, selection).flatMap((count) => destinations(board, selection.pile, count));
  return selection.choices ?? [...new Set(all)];
}
