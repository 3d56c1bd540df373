// A supermove carries a run as a series of single moves, by way of empty cells and gaps.

import type { Board } from '../model/board.ts';
import { makeMove, type Move } from '../model/move.ts';
import { runLength } from '../rules/refusal.ts';
import { isTableau, type Variant } from '../rules/variant.ts';

/** The empty piles that a supermove may pass through. */
export interface Spaces {
  readonly cells: readonly number[];
  readonly gaps: readonly number[];
}

function gapsStayOpen({ rules: { tableau } }: Variant): boolean {
  return tableau.gap === 'any' && tableau.refill === null;
}

/** Whether cards move singly, and there are cells or gaps in which any card can wait. */
export function allowsSupermoves(variant: Variant): boolean {
  const { tableau, cells } = variant.rules;
  return tableau.take === 'exposed' && !tableau.closedOnBase && (cells > 0 || gapsStayOpen(variant));
}

/** How many cards of a pile lie in order, ready for a supermove. */
export function supermoveLength(board: Board, pile: number): number {
  const { variant } = board;
  return allowsSupermoves(variant) && isTableau(variant, pile) ? runLength(board, pile, variant.build) : 0;
}

export function spacesBeside({ variant, sizes }: Board, destination: number): Spaces {
  const isSpace = (pile: number): boolean => pile !== destination && sizes[pile] === 0;
  return {
    cells: variant.cellPiles.filter(isSpace),
    gaps: gapsStayOpen(variant) ? variant.tableauPiles.filter(isSpace) : [],
  };
}

/** The longest run that the spaces can carry: each cell adds a card, and each gap doubles the sum. */
export function capacityOf({ cells, gaps }: Spaces): number {
  return (cells.length + 1) * 2 ** gaps.length;
}

/** The single moves that carry a run, which must be within the spaces' capacity. */
export function supermove(from: number, to: number, count: number, { cells, gaps }: Spaces): Move[] {
  if (count <= cells.length + 1) {
    const used = cells.slice(0, count - 1);
    const back = used.map((cell) => makeMove(cell, to)).reverse();
    return [...used.map((cell) => makeMove(from, cell)), makeMove(from, to), ...back];
  }
  const [gap, ...otherGaps] = gaps;
  const rest = { cells, gaps: otherGaps };
  const parked = Math.max(1, count - capacityOf(rest));
  return [
    ...supermove(from, gap, parked, rest),
    ...supermove(from, to, count - parked, rest),
    ...supermove(gap, to, parked, rest),
  ];
}
